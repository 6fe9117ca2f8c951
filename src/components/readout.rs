use leptos::prelude::*;

/// A result: plain for scripts, and in words for people.
#[derive(Clone, PartialEq)]
pub struct Reading {
    value: Option<String>,
    text: String,
}

impl Reading {
    pub fn new(value: impl ToString, text: String) -> Self {
        Self { value: Some(value.to_string()), text }
    }

    /// Where there is no value.
    pub fn none(text: String) -> Self {
        Self { value: None, text }
    }

    /// While the value is being computed.
    pub fn pending() -> Self {
        Self::none("…".into())
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same value in other words.
    pub fn worded(self, text: String) -> Self {
        Self { text, ..self }
    }

    /// A number, or dots while it is being computed.
    pub fn of(value: Option<f64>, text: impl FnOnce(f64) -> String) -> Self {
        value.map_or_else(Self::pending, |value| Self::new(value, text(value)))
    }
}

#[component]
pub fn Readout(
    #[prop(optional_no_strip)] id: Option<&'static str>,
    #[prop(into)] reading: Signal<Reading>,
) -> impl IntoView {
    let reading = Memo::new(move |_| reading.get());
    view! {
        <span
            class="readout"
            id=id
            data-value=move || reading.read().value.clone()
            prop:textContent=move || reading.read().text.clone()
        ></span>
    }
}

/// A readout under its name.
#[component]
pub fn Fact(
    name: String,
    #[prop(optional)] id: Option<&'static str>,
    #[prop(into)] reading: Signal<Reading>,
) -> impl IntoView {
    view! {
        <p class="fact">
            <span>{name}</span>
            " "
            <Readout id reading />
        </p>
    }
}
