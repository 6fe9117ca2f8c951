//! Mounts the app.

mod browser;
mod ui;

fn main() {
    browser::report_panics();
    ui::start();
}
