use std::process::Command;

/// Whether MONA calls a script valid. A test that asks is marked `#[ignore]`, and `scripts/test` includes it if it has MONA.
pub fn mona(script: &str) -> bool {
    let path = format!("{}/{}-{:?}.mona", env!("CARGO_TARGET_TMPDIR"), std::process::id(), std::thread::current().id());
    std::fs::write(&path, script).unwrap();
    let output = Command::new("mona").args(["-q", &path]).output().expect("MONA is installed");
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && (said.contains("Formula is") || said.contains("counter-example")), "{said}");
    said.contains("Formula is valid")
}
