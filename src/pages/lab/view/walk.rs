//! A proved automaton, and a typed bar's bits walking through it.

use super::Lab;
use crate::components::hooks::use_animation;
use crate::components::{Button, Keyed, Prose, Reading, Readout, Text, announce_results};
use crate::pages::lab::diagram::{Arrow, Diagram, LETTER, STATE_RADIUS};
use crate::pages::lab::model::Action;
use crate::pages::lab::proof::{Walk, example};
use crate::puzzles::bar::Outcome;
use crate::puzzles::prover::{Outcomes, PPositions};
use crate::t;
use crate::text::Html;
use leptos::prelude::*;
use leptos_use_media_query::use_media_query;

/// In seconds: for one digit of a short bar, and for the whole of a long one.
const DIGIT_TIME: f64 = 0.6;
const LONGEST_TIME: f64 = 4.0;
/// The characters that fit a line of the box, on the narrowest phone.
const LINE: usize = 26;

#[component]
pub fn BarWalk(store: Lab, positions: PPositions, coverage: Html) -> impl IntoView {
    let example = example(&positions);
    let text = store.select(move |lab| lab.tried_bar().unwrap_or(&example).to_owned());
    let covers_all = positions.covers_all;
    let shown = StoredValue::new(positions.outcomes());
    let walk = Memo::new(move |_| Walk::of(&text.read(), &positions, &shown.read_value()));
    let steps = Memo::new(move |_| walk.get().map(|walk| walk.steps).unwrap_or_default());
    let seconds = RwSignal::new(0.0);
    let is_still = use_media_query("(prefers-reduced-motion: reduce)");
    let digits_read = Memo::new(move |_| {
        let count = steps.read().len();
        if is_still.get() {
            count
        } else {
            count.min((seconds.get() / DIGIT_TIME.min(LONGEST_TIME / count as f64)) as usize)
        }
    });
    let is_walking = Memo::new(move |_| digits_read.get() < steps.read().len());
    use_animation(is_walking, Callback::new(move |passed| *seconds.write() += passed));
    // The state before the last digit that was read, and after it.
    let last_move = Memo::new(move |_| {
        let state_after = |count: usize| count.checked_sub(1).map_or(0, |index| steps.read()[index].1);
        (digits_read.get().checked_sub(1).map(state_after), state_after(digits_read.get()))
    });
    let outcome = move || match walk.get() {
        Ok(Walk { is_losing: true, .. }) => Reading::new("P", t!("proof-walk-losing")),
        Ok(_) => Reading::new("N", t!("proof-walk-winning")),
        Err(cause) => Reading::none(cause),
    };
    announce_results(Signal::derive(move || Some(outcome().text().to_owned())));
    let digit = move |(index, (letter, state)): (usize, (usize, u32))| {
        let name = if shown.read_value().automaton.is_dead(state) { "×".into() } else { state.to_string() };
        view! {
            <li class:read=move || digits_read.get().gt(&index) class:last=move || digits_read.get() == index + 1>
                {[4, 2, 1].map(|bit| view! { <span>{usize::from(letter & bit != 0)}</span> })}
                <b>{name}</b>
            </li>
        }
    };
    let diagram = Diagram::of(&shown.read_value().automaton);
    let key = match (diagram.is_some(), covers_all) {
        (true, true) => t!("proof-diagram-key"),
        (true, false) => t!("proof-diagram-key-part"),
        (false, true) => t!("proof-no-diagram"),
        (false, false) => t!("proof-no-diagram-part"),
    };
    view! {
        <div class="walk">
            {diagram.map(|diagram| view! { <Picture diagram shown last_move /> })} <div class="stack">
                <Prose attr:id="lab-covers" text=coverage />
                <Text attr:class="note" text=key />
                <label class="walk-box">
                    <b>{t!("proof-walk-label")}</b>
                    <textarea
                        name="bar"
                        rows=move || text.read().len().div_ceil(LINE).clamp(1, 8)
                        autocomplete="off"
                        spellcheck="false"
                        aria-invalid=move || walk.read().is_err().to_string()
                        prop:value=text.get_untracked()
                        on:input:target=move |event| {
                            store.dispatch(Action::TryBar(event.target().value()));
                            seconds.set(0.0);
                        }
                        on:keydown=|event| {
                            if event.key() == "Enter" {
                                event.prevent_default()
                            }
                        }
                    ></textarea>
                </label>
                <div class="row spread" class:walking=is_walking>
                    <Readout id=Some("lab-walk") reading=outcome />
                    <Button
                        class:quiet=true
                        label=t!("proof-walk-again")
                        disabled=move || walk.read().is_err()
                        on_press=move || seconds.set(0.0)
                    />
                </div>
                <Keyed value=move || steps.get() let(steps)>
                    <ol class="bits" translate="no" aria-hidden="true">
                        <li class="names">
                            <span>"x"</span>
                            <span>"y"</span>
                            <span>"z"</span>
                            <b>{t!("proof-walk-state")}</b>
                        </li>
                        {steps.into_iter().enumerate().map(digit).collect_view()}
                    </ol>
                </Keyed>
            </div>
        </div>
    }
}

#[component]
fn Picture(diagram: Diagram, shown: StoredValue<Outcomes>, last_move: Memo<(Option<u32>, u32)>) -> impl IntoView {
    let Diagram { states, arrows, frame } = diagram;
    let is_taken = move |from, to| move || last_move.get() == (Some(from), to);
    let line = |arrow: &Arrow| {
        view! { <path d=arrow.path.clone() class:now=is_taken(arrow.from, arrow.to) marker-end="url(#arrowhead)" /> }
    };
    let label = |&Arrow { from, to, ref letters, label_at: [x, y], .. }: &Arrow| {
        let top = y - LETTER[1] * (letters.len() - 1) as f64 / 2.0;
        let line = |(index, letter): (usize, &String)| {
            view! {
                <tspan x=x y={top + LETTER[1] * index as f64}>
                    {letter.clone()}
                </tspan>
            }
        };
        view! {
            <text class="letters" class:now=is_taken(from, to)>
                {letters.iter().enumerate().map(line).collect_view()}
            </text>
        }
    };
    let state = move |(state, [x, y]): (u32, [f64; 2])| {
        let outcome = shown.read_value().outcomes[state as usize];
        view! {
            <g class="state" class:uncovered=outcome.is_none() class:now=move || last_move.get().1 == state>
                <circle cx=x cy=y r=STATE_RADIUS />
                {(outcome == Some(Outcome::P)).then(|| view! { <circle cx=x cy=y r={STATE_RADIUS - 3.5} /> })}
                <text x=x y=y>
                    {state}
                </text>
            </g>
        }
    };
    view! {
        <svg
            class="automaton"
            viewBox=frame.map(|side| side.to_string()).join(" ")
            style:max-width=format!("{}px", 1.3 * frame[2])
            role="img"
            aria-label=t!("proof-diagram")
        >
            <marker
                id="arrowhead"
                viewBox="0 0 8 8"
                refX="7"
                refY="4"
                markerWidth="9"
                markerHeight="9"
                markerUnits="userSpaceOnUse"
                orient="auto"
            >
                <polygon points="0,0.5 8,4 0,7.5" />
            </marker>
            {arrows.iter().map(line).collect_view()}
            {arrows.iter().map(label).collect_view()}
            {states.into_iter().map(state).collect_view()}
        </svg>
    }
}
