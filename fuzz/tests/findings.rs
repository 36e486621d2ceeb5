//! What the fuzzer has found, played again. The files named `sound` are its seeds.

use delvekit_engine::Library;
use delvekit_fuzz::{Subject, TARGETS};

#[test]
fn no_finding_comes_back_and_the_seeds_are_accepted() {
    let subject = Subject::new(&Library::new(delvekit_mods::FILES), "basic-game:encounter-1", "fifth-edition").unwrap();
    for target in TARGETS {
        for file in std::fs::read_dir(format!("{}/findings/{target}", env!("CARGO_MANIFEST_DIR"))).unwrap() {
            let file = file.unwrap();
            println!("{}", file.path().display());
            let accepted = subject.feed(target, &std::fs::read(file.path()).unwrap());
            assert!(accepted || !file.file_name().to_string_lossy().starts_with("sound"));
        }
    }
}
