//! What a user can set, declared once with its words.
//!
//! Each job has one struct, made by `options!`. The command's flags and help, Python's keywords
//! and the app's forms are all built from its [`Spec`]s, and hand back a [`Given`] for each.

mod common;
mod given;
pub mod list;
mod rules;
mod spec;

pub use common::{ENCODING, LimitOptions, OutputOptions, Points, TIES};
pub use given::{BadValue, Given, Kind, OptionType};
pub use rules::{BadRule, ContestRules, ZoneRules};
pub use spec::{Choice, Opt, Section, Setting, Spec, Words};

/// A struct of options, which may hold others.
pub trait Options: Default {
    /// Every option, in the order of declaration.
    fn specs() -> Vec<Opt>;

    /// Sets each option for which `given` has a value, and leaves the others.
    fn fill<E>(&mut self, given: &mut impl FnMut(Opt) -> Result<Option<Given>, E>)
    -> Result<(), E>;

    /// The defaults, but for what is `given`.
    fn read<E>(mut given: impl FnMut(Opt) -> Result<Option<Given>, E>) -> Result<Self, E> {
        let mut options = Self::default();
        options.fill(&mut given).map(|()| options)
    }
}

/// Declares a struct of [`Options`].
///
/// A member with braces is an option, and they hold the members of its [`Spec`]. It also becomes a
/// constant of its name, by which messages refer to it. A member without braces is another struct
/// of options.
macro_rules! options {
    (
        $(#[$doc:meta])*
        pub struct $name:ident {
            $($member:ident: $kind:ty $({ $($spec:tt)* })?),* $(,)?
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        pub struct $name {
            $(pub $member: $kind),*
        }

        #[allow(non_upper_case_globals, reason = "each is named as its member is")]
        impl $name {
            $($crate::options::options!(@constant $member: $kind $({ $($spec)* })?);)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($member: $crate::options::options!(@default $member $({ $($spec)* })?)),* }
            }
        }

        impl $crate::options::Options for $name {
            fn specs() -> Vec<$crate::options::Opt> {
                [$($crate::options::options!(@specs $member: $kind $({ $($spec)* })?)),*].concat()
            }

            fn fill<E>(
                &mut self,
                given: &mut impl FnMut($crate::options::Opt) -> Result<Option<$crate::options::Given>, E>,
            ) -> Result<(), E> {
                $($crate::options::options!(@fill self given $member $({ $($spec)* })?);)*
                Ok(())
            }
        }
    };

    (@constant $member:ident: $kind:ty) => {};
    (@constant $member:ident: $kind:ty { ..$shared:expr }) => {
        pub const $member: $crate::options::Opt = &$shared;
    };
    (@constant $member:ident: $kind:ty { $($key:ident: $value:expr),* $(,)? }) => {
        pub const $member: $crate::options::Opt = &$crate::options::Spec {
            $($key: $value,)*
            ..$crate::options::Spec::new::<$kind>(stringify!($member))
        };
    };

    (@default $member:ident) => { Default::default() };
    (@default $member:ident $spec:tt) => {
        Self::$member.default_value().map(|it| Self::$member.typed(it)).unwrap_or_default()
    };

    (@specs $member:ident: $kind:ty) => { <$kind as $crate::options::Options>::specs() };
    (@specs $member:ident: $kind:ty { $($spec:tt)* }) => { vec![Self::$member] };

    (@fill $self:ident $given:ident $member:ident) => {
        $crate::options::Options::fill(&mut $self.$member, $given)?
    };
    (@fill $self:ident $given:ident $member:ident $spec:tt) => {
        if let Some(value) = $given(Self::$member)? {
            $self.$member = Self::$member.typed(value);
        }
    };
}

pub(crate) use options;
