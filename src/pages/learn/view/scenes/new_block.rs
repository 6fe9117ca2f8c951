//! The small gasket with the copies that a new block makes of it, over the blocks of one bar.

use super::gasket::circle;
use super::tray::BlockTray;
use crate::figures::flat::{ROW, Spot, spots};
use crate::pages::learn::blocks::{Tray, TrayTap};
use crate::pages::learn::new_block::{NEW_SIZE, NewBlockScene, Placing};
use crate::pages::learn::tasks::Input;
use crate::t;
use leptos::prelude::*;

fn offset(Spot { across, down }: Spot) -> String {
    format!("{across}px {}px", f64::from(down) * ROW)
}

#[component]
pub fn NewBlockStage(scene: Memo<NewBlockScene>, on_input: Callback<Input>) -> impl IntoView {
    let placing = Memo::new(move |_| scene.read().placing);
    let copy = |placing: Placing| {
        view! {
            <g class=format!("copy {}", placing.name()) style=("--to", offset(placing.shift()))>
                {spots(NEW_SIZE).into_iter().map(circle).collect_view()}
            </g>
        }
    };
    let label = move |placing: Placing| {
        let (x, y) = match placing.name() {
            "left" => (-5.2, 15.0),
            "right" => (5.2, 15.0),
            "behind" => (7.2, 1.6),
            _ => (-6.8, 1.6),
        };
        view! {
            <text x=x y=y>
                {t!("learn-new-block-label", way = placing.name())}
            </text>
        }
    };
    // The copy that lies behind is drawn first.
    let copies = move || {
        let mut copies = Vec::from_iter(scene.get().found.into_iter().chain([Placing::default()]));
        copies.sort_by_key(|placing| placing.name() != "behind");
        copies
    };
    // A bar with a leftover is no losing bar, so its ring waits unseen where it was.
    let ring = Memo::new(move |last: Option<&Placing>| {
        placing.get().filter(|it| it.count() % 2 == 0).or(last.copied()).unwrap_or_default()
    });
    let tray = move |_| {
        let tray = Memo::new(move |_| Tray {
            touch: TrayTap::Slots(NEW_SIZE),
            ..Tray::paired(placing.get().unwrap_or_default().bar())
        });
        view! { <BlockTray tray on_input on_point=|_| () /> }
    };
    view! {
        <svg
            class="drawing new-block"
            viewBox="-13 -2 26 17.8"
            role="img"
            aria-label=move || t!("learn-new-block-picture", count = copies().len())
        >
            <For each=copies key=|placing| *placing children=copy />
            <For each=copies key=|placing| *placing children=label />
            <circle
                class="ring"
                class:gone=move || placing.get() != Some(ring.get())
                r="1.15"
                style:translate=move || offset(Spot::of(ring.get().bar().counts()))
            />
        </svg>
        {placing.get_untracked().map(tray)}
    }
}
