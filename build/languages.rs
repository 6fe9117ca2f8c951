//! Compiles every folder of `locales/`, and lists them for the code.

use crate::messages::{compile, formulas};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// `.cargo/config.toml` names a folder outside Cargo's own, where the site's build can find the languages.
const FOR_THE_SITE: &str = "BITTERSWEET_LANGUAGES";

/// In a release, the English of files whose names begin with one of these comes with that page's code.
const DEFERRED: [&str; 7] = ["gasket", "bag", "race", "learn", "lab", "formula", "class"];

pub fn export() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales\ncargo::rerun-if-env-changed={FOR_THE_SITE}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let mut places = vec![out.clone()];
    places.extend(env::var_os(FOR_THE_SITE).map(PathBuf::from).filter(|_| cfg!(feature = "app")));
    places.iter().try_for_each(fs::create_dir_all)?;

    let mut list = String::new();
    let mut spreadsheet_words = String::new();
    for folder in crate::entries(Path::new("locales"))?.iter().filter(|path| path.is_dir()) {
        let code = folder.file_name().unwrap_or_default().display().to_string();
        let fluent = compile(folder, |_| true)? + &formulas()?;
        let name = fluent.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.unwrap_or_else(|| panic!("{} has no message language-name", folder.display()));
        list += &format!("Language {{ code: {code:?}, name: {name:?} }},");
        places.iter().try_for_each(|place| fs::write(place.join(format!("{code}.ftl")), &fluent))?;
        spreadsheet_words += &(fs::read_to_string(folder.join("spreadsheet.txt"))? + "\n");
    }
    let english = |is_wanted: &dyn Fn(&str) -> bool| compile(Path::new("locales/en"), is_wanted);
    for page in DEFERRED {
        fs::write(out.join(format!("en-{page}.ftl")), english(&|name| name.starts_with(page))?)?;
    }
    let is_in_main = |name: &str| !cfg!(feature = "split") || !DEFERRED.iter().any(|page| name.starts_with(page));
    fs::write(out.join("en-main.ftl"), english(&is_in_main)? + &formulas()?)?;
    // A sheet need not be in the page's language, so the app holds these words in all of them.
    fs::write(out.join("spreadsheet.txt"), spreadsheet_words)?;
    fs::write(out.join("languages.rs"), format!("&[{list}]"))
}
