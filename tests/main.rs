//! The tests of the command and of the layers under it, as one program, since each costs a build.
//! Those of `check` start compilers and watch for stray processes, so they are a program of their own.

mod any_best;
mod common;
mod contests;
mod docs;
mod equilibrium_command;
mod field_command;
mod keywords;
mod large_points;
mod layers;
mod limits;
mod outputs;
mod outside;
mod pages;
mod reading;
mod sheets;
mod solving;
mod trial;
