use std::process::Command;

/// Whether MONA calls a script valid. `None` without MONA, which CI must have.
pub fn mona(script: &str) -> Option<bool> {
    let path = format!("{}/{}-{:?}.mona", env!("CARGO_TARGET_TMPDIR"), std::process::id(), std::thread::current().id());
    std::fs::write(&path, script).unwrap();
    let Ok(output) = Command::new("mona").args(["-q", &path]).output() else {
        assert!(std::env::var_os("CI").is_none(), "mona is not installed");
        return None;
    };
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && (said.contains("Formula is") || said.contains("counter-example")), "{said}");
    Some(said.contains("Formula is valid"))
}
