//! Mounts the app.

use bittersweet::{app::App, browser};

fn main() {
    browser::report_panics();
    leptos::mount::mount_to_body(App);
}
