//! Writes the JavaScript bindings of a wasm file. Usage: bindgen KIND FILE FOLDER
//!
//! KIND is `module` for an ES module, `script` for a worker, or `split` for a module whose lazy parts get files of their own.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [kind, file, folder] = &arguments[..] else { return Err("usage: bindgen KIND FILE FOLDER".into()) };
    let file = Path::new(file);
    let folder = Path::new(folder);
    let mut bindgen = Bindgen::new();
    bindgen.typescript(false).omit_default_module_path(false).input_path(file);
    match kind.as_str() {
        "module" => bindgen.web(true)?,
        "script" => bindgen.no_modules(true)?,
        "split" => {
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
            bindgen.input_path(&main).out_name(&name).keep_lld_exports(true).demangle(false).web(true)?
        }
        _ => return Err(format!("there is no kind {kind}").into()),
    };
    Ok(bindgen.generate(folder)?)
}
