use crate::browser::patch::replace_html;
use crate::ui::prelude::*;
use crate::ui::unhurried::redraw_unhurried;
use leptos::html::Div;
use std::cell::RefCell;

/// Plain text that follows the settings.
pub fn words(text: impl Reader<String>) -> AnyView {
    fn node(text: Memo<String>) -> AnyView {
        (move || text.get()).into_any()
    }
    node(memo(text))
}

fn rendered(class: &'static str, source: Memo<String>, to_html: fn(&str) -> String) -> AnyView {
    let (node, html) = (NodeRef::<Div>::new(), to_html(&source.read_untracked()));
    let shown = RefCell::new(html.clone());
    let redraw = move || {
        if let Some(element) = node.get() {
            let before = shown.replace(to_html(&source.read()));
            replace_html(&element, &before, &shown.borrow());
        }
    };
    redraw_unhurried(node, Box::new(move || drop(source.read())), Box::new(redraw));
    view! { <div class=class node_ref=node inner_html=html></div> }.into_any()
}

/// HTML or SVG that the app wrote itself. Nothing that a reader typed may go in here.
pub fn drawn(class: &'static str, html: impl Reader<String>) -> AnyView {
    rendered(class, memo(html), str::to_owned)
}

/// Paragraphs in the marks of `text::markup`.
pub fn prose(class: &'static str, source: impl Reader<String>) -> AnyView {
    rendered(class, memo(source), markup::paragraphs)
}

pub fn fixed_prose(class: &'static str, source: &'static str) -> AnyView {
    prose(class, move || source.into())
}

pub fn note(source: &'static str) -> AnyView {
    fixed_prose("note", source)
}

pub fn alert(message: impl Reader<String>) -> AnyView {
    fn node(message: AnyView) -> AnyView {
        view! { <p class="alert" role="alert">{message}</p> }.into_any()
    }
    node(words(message))
}

/// A confirmation. It is drawn afresh whenever it is set, so that screen readers speak a repeat too.
pub fn status(message: RwSignal<String>) -> AnyView {
    let node = NodeRef::<Div>::new();
    effect(move || node.get().into_iter().for_each(|node| node.set_text_content(Some(&message.read()))));
    view! { <div role="status" node_ref=node></div> }.into_any()
}

/// A result: plain for scripts, and in words for people.
#[derive(Clone, PartialEq)]
pub struct Reading {
    value: Option<String>,
    text: String,
}

impl Reading {
    pub fn new(value: impl ToString, text: impl Into<String>) -> Self {
        Self { value: Some(value.to_string()), text: text.into() }
    }

    /// Where there is no value.
    pub fn none(text: &str) -> Self {
        Self { value: None, text: text.into() }
    }

    /// A number, or dots while it is being computed.
    pub fn of(value: Option<f64>, text: impl FnOnce(f64) -> String) -> Self {
        value.map_or(Self::none("…"), |value| Self::new(value, text(value)))
    }
}

pub fn readout(id: &'static str, reading: impl Reader<Reading>) -> AnyView {
    fn node(id: &'static str, reading: Memo<Reading>) -> AnyView {
        let text = words(move || reading.read().text.clone());
        view! { <span class="readout" id=id data-value=move || reading.read().value.clone()>{text}</span> }.into_any()
    }
    node(id, memo(reading))
}

/// A readout under its name.
pub fn fact(name: &'static str, readout: AnyView) -> AnyView {
    view! { <p class="fact"><span>{name}</span>" "{readout}</p> }.into_any()
}

pub fn link(class: &'static str, label: AnyView, address: impl Reader<String>) -> AnyView {
    fn node(class: &'static str, label: AnyView, address: Memo<String>) -> AnyView {
        view! { <a class=class href=move || address.get()>{label}</a> }.into_any()
    }
    node(class, label, memo(address))
}
