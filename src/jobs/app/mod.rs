//! What only the browser app asks: one case at a time, a plan of the user's own, and a field to browse.

pub mod desk;
pub mod distributed;
pub mod equilibrium;
pub mod pasted;
pub mod play;
pub mod settings;
pub mod shots;
pub mod standings;
