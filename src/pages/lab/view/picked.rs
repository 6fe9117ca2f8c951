//! One bar: its value, and its options with theirs.

use super::Lab;
use super::client::Found;
use super::findings::Findings;
use super::verdict::reason;
use crate::components::board::CubePicture;
use crate::components::hooks::{on_change, use_deferred, use_is_in_sight};
use crate::components::{Announcer, Button, Prose, Text};
use crate::figures::cubes::Cubes;
use crate::jobs::lab::{BarAt, BarDetails};
use crate::link::formula::unplayable_message;
use crate::pages::lab::model::LabModel;
use crate::pages::lab::words::move_name;
use crate::puzzles::bar::Axis;
use crate::puzzles::lab::played::{LabPosition, Move};
use crate::puzzles::lab::{Play, Ruleset};
use crate::t;
use crate::text::bar_name;
use leptos::html::Div;
use leptos::prelude::*;
use std::sync::Arc;

/// A position on heaps can have thousands of moves. Its winning ones come first.
fn most_listed(details: &BarDetails) -> usize {
    const MOST_ON_HEAPS: usize = 60;
    let is_on_heaps = details.options.first().is_some_and(|option| option.0.target().is_some());
    details.options.len().min(if is_on_heaps { MOST_ON_HEAPS } else { usize::MAX })
}

/// The cuts of one direction, or with `None` the other moves.
#[component]
fn Options(details: Signal<Option<(BarDetails, Play)>>, axis: Option<Axis>) -> impl IntoView {
    let options = move || {
        let Some((mut details, play)) = details.get() else { return Vec::new() };
        details.options.sort_by_key(|option| option.0.target().is_some() && option.2 != 0);
        details.options.truncate(most_listed(&details));
        let shown = |(chosen, left, value): (Move, [u32; 3], u32)| {
            let text = if play == Play::Misere { ["P", "N"][value.min(1) as usize].into() } else { value.to_string() };
            (chosen, left, text, value == 0)
        };
        details.options.into_iter().filter(|option| option.0.cut().map(|cut| cut.axis) == axis).map(shown).collect()
    };
    let item = move |(chosen, left, value, wins): (Move, [u32; 3], String, bool)| {
        view! {
            <li
                class:wins=wins
                class:wide=chosen.target().is_some()
                data-axis=axis.map(|axis| axis.letter().to_string())
                title=bar_name(left)
            >
                <small>{move_name(&chosen)}</small>
                " "
                <b>{value}</b>
            </li>
        }
    };
    let options = Memo::new(move |_| options());
    move || options.get().into_iter().map(item).collect_view()
}

#[component]
pub fn Picked(store: Lab, findings: Findings, on_play: Callback<[u32; 3]>) -> impl IntoView {
    let place = NodeRef::<Div>::new();
    let found = use_deferred(use_is_in_sight(place), findings.details.latest);
    let details =
        Signal::derive(move || found.get().and_then(|found| Some(((*found.finding).clone()?, found.experiment.play))));
    let cubes = Memo::new(move |_| {
        let (found, bar) = found.get().map(|found| (found.experiment, found.query.0))?;
        let Ruleset::Bar(shape) = &found.ruleset else { return None };
        let shape = LabPosition::shape_under(shape, bar).map_err(|reason| unplayable_message(bar, reason));
        Some(shape.map(|shape| Cubes { shape: Arc::new(shape), counts: bar }))
    });
    let playable = Memo::new(move |_| cubes.get()?.ok());
    let words = move || details.get().map(|(details, play)| reason(&details, play)).unwrap_or_default();

    let announcer = Announcer::expect();
    let picked = store.select(LabModel::picked);
    let news = Memo::new(move |_| findings.details.current.get().filter(|found| Some(found.query.0) == picked.get()));
    // Not from `words`, which lag while the card is out of sight.
    let tell = move |news: Option<Found<BarAt>>| {
        if let Some(news) = news
            && let Some(details) = &*news.finding
        {
            announcer.say(reason(details, news.experiment.play).to_text());
        }
    };
    on_change(move || news.get(), tell);
    let start = Memo::new(move |_| Some(found.get()?.query.0).filter(|_| !matches!(*cubes.read(), Some(Err(_)))));
    let play = move || _ = start.get().map(|start| on_play.run(start));
    let unlisted = move || details.get().map_or(0, |(details, _)| details.options.len() - most_listed(&details));
    let picture = move |first: Cubes| {
        let cubes = Memo::new(move |_| playable.get().unwrap_or_else(|| first.clone()));
        view! { <CubePicture cubes name=move || t!("lab-cubes", bar = bar_name(cubes.read().counts)) /> }
    };
    view! {
        <div class="card stack lab-picked" node_ref=place>
            <div class="row spread">
                <h2>
                    <Text text=move || {
                        found.get().map_or(t!("working"), |found| t!("lab-picked", bar = bar_name(found.query.0)))
                    } />
                </h2>
                <Button
                    attr:id="lab-play-it"
                    primary=true
                    label=t!("lab-play-it")
                    disabled=move || start.read().is_none()
                    on_press=play
                />
            </div>
            <Prose text=words />
            <div class="portrait" hidden=move || cubes.read().is_none()>
                <For each=move || playable.get() key=|_| () children=picture />
                <Text attr:class="note" text=move || cubes.get().and_then(Result::err).unwrap_or_default() />
            </div>
            <Text attr:class="note" text=t!("lab-options") />
            <div class="options" tabindex="0" role="group" aria-label=t!("lab-options-name")>
                <ul translate="no">
                    {[Some(Axis::X), Some(Axis::Y), Some(Axis::Z), None].map(|axis| view! { <Options details axis /> })}
                </ul>
                <Text
                    attr:class="note"
                    text=move || {
                        if unlisted() != 0 { t!("lab-more-options", count = unlisted()) } else { String::new() }
                    }
                />
            </div>
        </div>
    }
}
