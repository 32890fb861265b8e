//! The phrases that only the app has.

/// Declares phrases as methods of a trait that `Lang` has. One without both languages does not compile.
macro_rules! phrases {
    (
        pub trait $trait:ident;
        $($name:ident($($argument:ident: $kind:ty),*) { en: $en:literal, ko: $ko:literal $(,)? })*
    ) => {
        pub trait $trait {
            $(fn $name(self, $($argument: $kind),*) -> String;)*
        }

        impl $trait for outplay::report::words::Lang {
            $(fn $name(self, $($argument: $kind),*) -> String {
                if self.is_korean() { format!($ko) } else { format!($en) }
            })*
        }
    };
}
