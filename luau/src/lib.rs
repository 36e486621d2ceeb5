//! Links Luau into the program. All the work is in `build.rs`.
