use crate::browser::focus;
use crate::components::board::BarPicture;
use crate::components::hooks::on_change;
use crate::components::{Announcer, Button, Prose};
use crate::puzzles::bar::Position;
use crate::text::bar_name;
use crate::{prose, t};
use leptos::html::Div;
use leptos::prelude::*;

/// The bar that a dot stands for. Until one is picked, it shows the smallest as an example.
#[component]
pub fn Picked(
    point: Memo<Option<[u16; 3]>>,
    k: Signal<u32>,
    play_link: Callback<Position, String>,
    on_close: Callback<()>,
) -> impl IntoView {
    const EXAMPLE: [u16; 3] = [1, 0, 1];
    let bar = Memo::new(move |_| {
        let [x, y, z] = point.get().unwrap_or(EXAMPLE).map(u32::from);
        Position::new(k.get(), x, y, z).ok()
    });
    let words = Memo::new(move |_| match (point.get().map(|point| bar_name(point.map(u32::from))), bar.get()) {
        (None, _) => prose!("gasket-example", bar = bar_name(EXAMPLE.map(u32::from))),
        (Some(name), None) => prose!("gasket-picked-large", bar = name, limit = Position::MAX_SIDE),
        (Some(name), Some(bar)) if bar.is_over() => prose!("gasket-picked-tile", bar = name),
        (Some(name), Some(_)) => prose!("gasket-picked", bar = name),
    });
    let playable = Memo::new(move |_| bar.get().filter(|bar| point.read().is_some() && !bar.is_over()));
    let announcer = Announcer::expect();
    let tell = move |point: Option<_>| {
        if point.is_some() {
            announcer.say(words.read_untracked().to_text())
        }
    };
    on_change(move || point.get(), tell);
    let card = NodeRef::<Div>::new();
    let close = move || {
        if let Some(card) = card.get() {
            focus(&card);
        }
        on_close.run(());
    };
    view! {
        <div class="card picked" tabindex="-1" node_ref=card class:chosen=move || point.read().is_some()>
            {move || bar.get().map(|bar| view! { <BarPicture bar /> })}
            <div class="stack">
                <Prose text=words />
                <Show when=move || point.read().is_some()>
                    <div class="row">
                        {move || {
                            playable
                                .get()
                                .map(|bar| {
                                    view! {
                                        <a class="button" href=move || play_link.run(bar)>
                                            {t!("gasket-play")}
                                        </a>
                                    }
                                })
                        }} <Button label="✕".to_owned() attr:aria-label=t!("gasket-put-down") on_press=close />
                    </div>
                </Show>
            </div>
        </div>
    }
}
