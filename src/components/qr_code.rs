//! A link as a QR code: a picture of one, and a button that fills the screen with it.

use super::hooks::effect;
use super::{Button, CopyLink, Text};
use crate::browser::address::absolute;
use crate::browser::has_refused_text;
use crate::link::qr::{Qr, Reach};
use crate::t;
use leptos::ev;
use leptos::html::Dialog;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

/// Black on white in either theme, since not every scanner reads the reverse.
#[component]
pub fn QrPicture(#[prop(into)] code: Signal<Option<Qr>>) -> impl IntoView {
    move || {
        code.get().map(|Qr { side, path }| {
            view! {
                <svg
                    class="qr"
                    viewBox=format!("0 0 {side} {side}")
                    role="img"
                    aria-label=t!("qr-name")
                    shape-rendering="crispEdges"
                >
                    <rect width=side height=side fill="#fff" />
                    <path d=path fill="#000" />
                </svg>
            }
        })
    }
}

/// Says so if pupils' phones may not reach this site.
#[component]
pub fn ReachWarning() -> impl IntoView {
    let host = window().location().hostname().unwrap_or_default();
    let warning = match Reach::of(&host) {
        Reach::ThisDevice => t!("qr-this-device", host = host),
        Reach::ThisNetwork => t!("qr-this-network", host = host),
        Reach::Anyone => return None,
    };
    Some(view! {
        <p class="alert" role="alert">
            {warning}
        </p>
    })
}

#[component]
pub fn QrButton(
    /// Each link with its name. With several, the reader chooses.
    #[prop(into)]
    links: Signal<Vec<(String, String)>>,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button class:qr-button=true label=t!("qr-show") on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <QrScreen links on_close=move || _ = is_open.try_set(false) />
        </Show>
    }
}

/// Three ways to give one link to a class.
#[component]
pub fn HandOut(link: Memo<String>) -> impl IntoView {
    view! {
        <div class="row">
            <QrButton links=move || vec![(String::new(), link.get())] />
            <CopyLink label=t!("copy-link") link />
            <a href=link>{t!("class-open")}</a>
        </div>
    }
}

#[component]
fn QrScreen(links: Signal<Vec<(String, String)>>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    // The page behind may play on, and a code that changed could not be scanned.
    let links = StoredValue::new(links.get_untracked());
    let dialog = NodeRef::<Dialog>::new();
    let chosen = RwSignal::new(0);
    effect(move || {
        if let Some(dialog) = dialog.get() {
            _ = dialog.show_modal();
        }
    });
    let close = move || {
        if let Some(dialog) = dialog.get_untracked() {
            dialog.close();
        }
    };
    let _ = use_event_listener(window(), ev::hashchange, move |_| close());
    let address = Memo::new(move |_| absolute(&links.read_value()[chosen.get()].1));
    let code = Memo::new(move |_| Qr::of(&address.read()));
    let warning = move || match code.get() {
        Some(code) => code.is_dense().then(|| t!("qr-dense", count = address.read().len())),
        None => Some(t!("qr-too-long", count = address.read().len())),
    };
    // The screen covers the box's own message.
    let hides_refusal = has_refused_text();
    let option = move |(index, (label, _))| {
        view! {
            <Button
                label
                attr:aria-pressed=move || (chosen.get() == index).to_string()
                on_press=move || chosen.set(index)
            />
        }
    };
    let options = links.get_value().into_iter().enumerate().filter(|_| links.read_value().len() > 1);
    view! {
        <dialog class="qr-screen" aria-label=t!("qr-name") node_ref=dialog on:close=move |_| _ = on_close.try_run(())>
            <div class="code">
                <QrPicture code />
            </div>
            <div class="stack">
                <div class="row spread">
                    <h2>{t!("qr-title")}</h2>
                    <Button primary=true label=t!("qr-close") on_press=close />
                </div>
                <div class="row">{options.map(option).collect_view()}</div>
                {hides_refusal
                    .then(|| {
                        view! {
                            <p class="alert" role="alert">
                                {t!("qr-refused")}
                            </p>
                        }
                    })}
                <ReachWarning />
                {move || {
                    warning()
                        .map(|warning| {
                            view! {
                                <p class="alert" role="alert">
                                    {warning}
                                </p>
                            }
                        })
                }}
                <p class="address" translate="no">
                    <Text text=address />
                </p>
            </div>
        </dialog>
    }
}
