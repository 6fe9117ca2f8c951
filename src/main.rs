//! Mounts the app.

use bittersweet::{app::App, browser, text};

fn main() {
    browser::report_panics();
    text::use_numerals(browser::numerals("en"));
    leptos::mount::mount_to_body(App);
}
