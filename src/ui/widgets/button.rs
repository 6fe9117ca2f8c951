use crate::ui::prelude::*;

#[must_use]
pub struct Button {
    label: AnyView,
    id: Option<&'static str>,
    key: Option<&'static str>,
    class: &'static str,
    spoken: Option<&'static str>,
    enabled: Option<Shared<bool>>,
    pressed: Option<Shared<bool>>,
}

pub fn button(label: &'static str) -> Button {
    button_with(label.into_any())
}

pub fn button_with(label: AnyView) -> Button {
    Button { label, id: None, key: None, class: "", spoken: None, enabled: None, pressed: None }
}

impl Button {
    pub fn id(self, id: &'static str) -> Self {
        Self { id: Some(id), ..self }
    }

    /// The link key that it sets.
    pub fn key(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn primary(self) -> Self {
        Self { class: "primary", ..self }
    }

    /// Its name for a screen reader, where the label is only a sign.
    pub fn spoken(self, name: &'static str) -> Self {
        Self { spoken: Some(name), ..self }
    }

    pub fn enabled(self, enabled: impl Reader<bool>) -> Self {
        Self { enabled: Some(Arc::new(enabled)), ..self }
    }

    pub fn pressed(self, pressed: impl Reader<bool>) -> Self {
        Self { pressed: Some(Arc::new(pressed)), ..self }
    }

    pub fn on(self, action: impl Fn() + 'static) -> AnyView {
        self.finish(Box::new(action))
    }

    /// Uses `aria-disabled`, since a button that becomes `disabled` drops the keyboard focus.
    fn finish(self, action: Box<dyn Fn()>) -> AnyView {
        let Self { label, id, key, class, spoken, enabled, pressed } = self;
        let is_off = memo(move || enabled.as_ref().is_some_and(|enabled| !enabled()));
        view! {
            <button
                type="button"
                id=id
                name=key
                class=class
                aria-label=spoken
                aria-disabled=move || is_off.get().then(|| "true".to_owned())
                aria-pressed=move || pressed.as_ref().map(|pressed| pressed().to_string())
                on:click=move |_| {
                    if !is_off.get_untracked() {
                        action();
                    }
                }
            >
                {label}
            </button>
        }
        .into_any()
    }
}
