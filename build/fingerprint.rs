//! Fingerprints the code that the page and its workers must share.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

fn hash_tree(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        fs::read(path)?.hash(hasher);
        return Ok(());
    }
    crate::entries(path)?.iter().try_for_each(|entry| hash_tree(entry, hasher))
}

pub fn export() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for folder in ["src/puzzles", "src/jobs"] {
        println!("cargo::rerun-if-changed={folder}");
        hash_tree(Path::new(folder), &mut hasher)?;
    }
    println!("cargo::rustc-env=BITTERSWEET_BUILD={:016x}", hasher.finish());
    Ok(())
}
