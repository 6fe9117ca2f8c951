//! Opens the page that the address names, and keeps the address in step with it.

use super::display::Display;
use super::prelude::*;
use crate::browser::{address, find, focus, listen};
use bittersweet::link::{Route, Settings};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;

/// Each page as it was last seen, so that a look at another page does not cost a game.
type LastSeen = Rc<RefCell<[Settings; 4]>>;

pub fn start() {
    // Never dropped, so that the display's signals outlive every page.
    let root = Box::leak(Box::new(Owner::new()));
    root.set();
    let display = Display::watch();
    let last_seen = Rc::new(RefCell::new(Route::ALL.map(|route| Settings { route, ..Settings::default() })));
    let mounted = RefCell::new(None);
    let open = move || {
        let Some(main) = find("#page") else { return };
        mounted.take();
        main.set_inner_html("");
        let last_seen = last_seen.clone();
        mounted.replace(Some(
            root.with(|| leptos::mount::mount_to(main.unchecked_into(), move || page(display, last_seen))),
        ));
    };
    open();
    listen(&window(), "hashchange", move |_| {
        let title = document().title();
        open();
        if document().title() != title {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            focus("h1");
        }
    });
    address::follow_gestures();
}

fn page(display: Display, last_seen: LastSeen) -> AnyView {
    let (settings, problems) = Settings::from_link(&address::read());
    let route = settings.route;
    let mut written = settings.to_link();
    let page = Page { settings: RwSignal::new(settings), has_guessed: RwSignal::new(false), display };
    let (title, content): (_, fn(Page) -> AnyView) = match route {
        Route::Bar => ("The bitter bar", super::bar::view),
        Route::Gasket => ("The gasket", super::gasket::view),
        Route::Bag => ("The bag of chocolates", super::bag::view),
        Route::Race => ("The chopstick race", super::race::view),
    };
    document().set_title(&format!("{title} · Bittersweet"));

    // The address is left as it was typed until something changes, so that a mistake in it can be mended.
    effect(move || {
        let link = page.read(Settings::to_link);
        last_seen.borrow_mut()[route as usize] = page.snapshot();
        if link != written {
            written.clone_from(&link);
            address::write(link);
        }
        update_frame(page, &*last_seen.borrow());
    });
    view! {
        {link_problems(problems)}
        <h1 tabindex="-1">{title}</h1>
        {content(page)}
        {super::share::view(page)}
    }
    .into_any()
}

/// The static header follows the page.
fn update_frame(page: Page, last_seen: &[Settings]) {
    let here = page.snapshot();
    for settings in last_seen {
        let Some(tab) = find(&format!("#tab-{}", settings.route.name())) else { continue };
        let current = if settings.route == here.route { "page" } else { "false" };
        for (name, value) in [("href", page.link_to(settings.clone()).as_str()), ("aria-current", current)] {
            if tab.get_attribute(name).as_deref() != Some(value) {
                let _ = tab.set_attribute(name, value);
            }
        }
    }
    if let Some(root) = document().document_element() {
        let _ = root.class_list().toggle_with_force("embed", here.shared.embed);
    }
}

fn link_problems(problems: Vec<String>) -> AnyView {
    let is_shown = RwSignal::new(!problems.is_empty());
    when(
        move || is_shown.get(),
        move || {
            let lines: Vec<AnyView> =
                problems.iter().map(|problem| view! { <p>{problem.clone()}</p> }.into_any()).collect();
            let dismiss = button("Dismiss").on(move || {
                is_shown.set(false);
                focus("h1");
            });
            view! { <div class="notice"><div role="alert">{lines}</div>{dismiss}</div> }.into_any()
        },
    )
}
