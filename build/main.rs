//! What is done once, at build time.

mod fingerprint;
#[cfg(feature = "models")]
mod languages;
#[cfg(feature = "models")]
mod messages;

use std::path::{Path, PathBuf};
use std::{fs, io};

/// In a fixed order, whatever the file system's.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn main() -> io::Result<()> {
    #[cfg(feature = "models")]
    languages::export()?;
    fingerprint::export()
}
