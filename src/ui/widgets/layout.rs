use crate::ui::prelude::*;

fn div(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn group(class: &'static str, children: impl Into<Vec<AnyView>>) -> AnyView {
    div(class, children.into())
}

/// Side by side, wrapping when there is no room.
pub fn row(children: impl Into<Vec<AnyView>>) -> AnyView {
    div("row", children.into())
}

pub fn heading(title: &'static str) -> AnyView {
    view! { <h2>{title}</h2> }.into_any()
}

pub fn subheading(title: &'static str) -> AnyView {
    view! { <h3>{title}</h3> }.into_any()
}

pub fn fold(title: &'static str, children: impl Into<Vec<AnyView>>) -> AnyView {
    fn details(title: &'static str, body: AnyView) -> AnyView {
        view! { <details><summary>{title}</summary>{body}</details> }.into_any()
    }
    details(title, div("stack", children.into()))
}

/// Built afresh whenever something that it read has changed.
pub fn rebuilt(content: impl Reader<AnyView>) -> AnyView {
    fn boxed(content: Shared<AnyView>) -> AnyView {
        (move || content()).into_any()
    }
    boxed(Arc::new(content))
}

/// The content exists only while the condition holds.
pub fn when(condition: impl Reader<bool>, content: impl Reader<AnyView>) -> AnyView {
    fn boxed(holds: Memo<bool>, content: Shared<AnyView>) -> AnyView {
        rebuilt(move || if holds.get() { untrack(|| content()) } else { ().into_any() })
    }
    boxed(memo(condition), Arc::new(content))
}

pub fn progress(label: &'static str, share: impl Reader<f64>) -> AnyView {
    fn bar(label: &'static str, share: Memo<String>) -> AnyView {
        view! { <progress aria-label=label max="1" value=move || share.get()></progress> }.into_any()
    }
    bar(label, memo(move || rounded(share(), 3)))
}
