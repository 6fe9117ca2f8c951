//! What a box holds that is not in force. Its page's model keeps it, so that it outlasts the box.

use crate::model::Typed;
use leptos::prelude::*;
use std::sync::Arc;

pub trait Boxes: Send + Sync {
    fn typed(&self, name: &str) -> Option<Typed>;
    fn set_typed(&self, name: &str, typed: Option<Typed>);
}

/// In context: gives the boxes of the page that is open.
#[derive(Clone, Copy)]
pub struct PageBoxes(pub Callback<(), Arc<dyn Boxes>>);

/// One box's text.
#[derive(Clone, Copy)]
pub struct Unsent(StoredValue<(Arc<dyn Boxes>, String)>);

impl Unsent {
    pub fn of(name: &str) -> Self {
        let PageBoxes(boxes) = expect_context();
        Self(StoredValue::new((untrack(|| boxes.run(())), name.into())))
    }

    /// The name for one of several boxes that have the same key.
    pub fn numbered(key: &str, number: usize) -> String {
        format!("{key} {number}")
    }

    /// The text, if the box's value is still the one that it was typed over.
    pub fn over(self, value: &str) -> Option<String> {
        let typed = self.0.try_with_value(|(boxes, name)| boxes.typed(name))??;
        (typed.over == value).then_some(typed.text)
    }

    pub fn keep(self, text: String, over: &str) {
        self.set((text != over).then(|| Typed { text, over: over.into() }));
    }

    pub fn forget(self) {
        self.set(None);
    }

    fn set(self, typed: Option<Typed>) {
        if let Some((boxes, name)) = self.0.try_get_value().filter(|(boxes, name)| boxes.typed(name) != typed) {
            boxes.set_typed(&name, typed);
        }
    }
}
