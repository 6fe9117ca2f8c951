//! Where the reader is in the page, for when the page is built afresh.

use super::focus;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDetailsElement};

/// The folds that are open, and how far down the window the focused radio button is.
pub struct ReadingPlace {
    open_folds: Vec<String>,
    radio: Option<(String, f64)>,
}

fn folds() -> impl Iterator<Item = HtmlDetailsElement> {
    let folds = document().get_elements_by_tag_name("details");
    (0..).map_while(move |index| folds.item(index)).map(JsCast::unchecked_into)
}

fn height(element: &Element) -> f64 {
    element.get_bounding_client_rect().top()
}

impl ReadingPlace {
    pub fn note() -> Self {
        let radio = |input: Element| Some((format!("[name={}]:checked", input.get_attribute("name")?), height(&input)));
        let open_folds = folds().filter(HtmlDetailsElement::open).map(|fold| fold.id()).collect();
        Self { open_folds, radio: document().active_element().and_then(radio) }
    }

    pub fn restore(self) {
        for fold in folds() {
            fold.set_open(self.open_folds.contains(&fold.id()));
        }
        if let Some((selector, before)) = self.radio
            && let Ok(Some(radio)) = document().query_selector(&selector)
        {
            focus(&radio);
            window().scroll_by_with_x_and_y(0.0, height(&radio) - before);
        }
    }
}
