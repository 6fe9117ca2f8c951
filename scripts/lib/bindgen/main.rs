//! Stands in for the `wasm-bindgen` program, of which it takes the flags that Trunk passes. That program's own crate
//! takes minutes to compile, for a test runner that is not needed here.
//!
//! `--split` is ours: it gives each lazy part of a module a file of its own.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

const USAGE: &str = "usage: wasm-bindgen --target=web|no-modules --out-dir=FOLDER [--out-name=NAME] [--split] FILE";

fn main() -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.typescript(false).omit_default_module_path(false);
    let mut file = None;
    let mut folder = None;
    let mut is_split = false;
    for argument in std::env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--target", "no-modules") => _ = bindgen.no_modules(true)?,
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--out-dir", path) => folder = Some(PathBuf::from(path)),
            ("--split", _) => is_split = true,
            ("--no-typescript", _) => {}
            _ if argument.starts_with("--") => return Err(USAGE.into()),
            _ => file = Some(PathBuf::from(argument)),
        }
    }
    let (file, folder) = file.zip(folder).ok_or(USAGE)?;
    bindgen.input_path(&file);
    if is_split {
        split(&file, &folder, &mut bindgen)?;
    }
    Ok(bindgen.generate(folder)?)
}

/// Writes the parts, and leaves `bindgen` with the main module.
fn split(file: &Path, folder: &Path, bindgen: &mut Bindgen) -> Result<(), Box<dyn Error>> {
    let name = file.file_stem().ok_or("the file has no name")?.to_string_lossy();
    let whole = std::fs::read(file)?;
    let main = file.with_extension("main.wasm");
    let glue = format!("./{name}.js");
    let mut options = Options::new(&whole);
    options.output_dir = folder;
    options.main_out_path = &main;
    options.main_module = &glue;
    let files_of_parts = BTreeMap::from_iter(transform(options)?.prefetch_map);
    // The names are plain, so this is JSON.
    std::fs::write(folder.join("parts.json"), format!("{files_of_parts:?}"))?;
    // The parts find the main module's memory and table by the linker's names.
    bindgen.input_path(&main).out_name(&name).keep_lld_exports(true).demangle(false);
    Ok(())
}
