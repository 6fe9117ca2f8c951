//! The part of wasm-bindgen's command line that Trunk uses, for machines that cannot download the real one.
//! The real one also brings a web server, TLS and a test runner, which take minutes to compile.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut bindgen, mut folder) = (Bindgen::new(), String::new());
    bindgen.typescript(false).omit_default_module_path(false);
    for argument in std::env::args().skip(1) {
        match argument.split_once('=').filter(|_| argument.starts_with("--")).unwrap_or((&argument, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--target", "no-modules") => _ = bindgen.no_modules(true)?,
            ("--out-dir", path) => folder = path.into(),
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--no-typescript", _) => {}
            (path, _) if !path.starts_with("--") => _ = bindgen.input_path(path),
            _ => return Err(format!("{argument} needs the whole of wasm-bindgen-cli").into()),
        }
    }
    Ok(bindgen.generate(folder)?)
}
