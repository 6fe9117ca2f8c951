//! The proof of the experiment, or why there is none.

use super::Lab;
use super::findings::Findings;
use super::walk::BarWalk;
use crate::browser::{files, focus, reveal_top};
use crate::components::hooks::{effect, on_change};
use crate::components::{Announcer, Button, Fact, Prose, Reading, Readout, SpreadsheetButton, WorkStatus};
use crate::jobs::encode;
use crate::model::Model;
use crate::pages::lab::model::Action;
use crate::pages::lab::proof::{bars_stem, coverage, explanation, headline, why_no_script};
use crate::pages::lab::settings::checked_start;
use crate::plot::CsvStyle;
use crate::puzzles::prover::{Answer, GameQuestion, PPositions, Scope, Verdict};
use crate::t;
use leptos::html::{Div, Section};
use leptos::prelude::*;

#[component]
pub fn ProofCard(store: Lab, findings: Findings, on_play: Callback<[u32; 3]>, on_close: Callback<()>) -> impl IntoView {
    let answer = findings.proof;
    let status = findings.proof_status;
    let reading = Memo::new(move |_| match &*answer.read() {
        Some((question, answer)) => {
            let (value, text) = headline(&answer.verdict, question.test.as_ref());
            Reading::new(value, text)
        }
        None => Reading::none(if status.failure.read().is_some() { t!("proof-title") } else { t!("proof-working") }),
    });
    let announcer = Announcer::expect();
    let headline = NodeRef::<Div>::new();
    // Prove goes once it has its answer, so the focus moves from it to the verdict, which is then spoken.
    let tell = move |reading: Reading| {
        let is_awaited = document().active_element().is_none_or(|it| it.matches("body, #lab-prove") == Ok(true));
        match headline.get_untracked() {
            _ if answer.read().is_none() => {}
            Some(headline) if is_awaited && store.with(|lab| !lab.shared().embed) => {
                request_animation_frame(move || focus(&headline))
            }
            _ => announcer.say(reading.text().into()),
        }
    };
    on_change(move || reading.get(), tell);
    // Whoever asks for a proof, by the button or by a link, has come for that.
    let card = NodeRef::<Section>::new();
    effect(move || {
        if let Some(card) = card.get() {
            request_animation_frame(move || reveal_top(&card));
        }
    });
    let close = move || {
        on_close.run(());
        store.dispatch(Action::SetProve(false));
    };
    view! {
        <section class="card stack proof" aria-label=t!("proof-title") node_ref=card>
            <div class="row spread">
                <div tabindex="-1" node_ref=headline>
                    <Readout id=Some("lab-proof") reading />
                </div>
                <Button
                    attr:id="lab-stop"
                    class:quiet=true
                    label=move || if status.share.read().is_some() { t!("proof-stop") } else { t!("proof-close") }
                    on_press=close
                />
            </div>
            <WorkStatus status />
            <For
                each=move || answer.get()
                key=|(question, answer)| encode(&(question, &answer.verdict))
                let((question, answer))
            >
                <Details store question answer on_play />
            </For>
        </section>
    }
}

#[component]
fn Details(store: Lab, question: GameQuestion, answer: Answer, on_play: Callback<[u32; 3]>) -> impl IntoView {
    let small = match &answer.verdict {
        Verdict::False(bar) => bar.each_ref().map(|count| count.try_into().unwrap_or(u32::MAX)).into(),
        _ => None,
    };
    let playable = small.filter(|&bar| store.with_untracked(|lab| checked_start(lab.experiment(), bar).is_ok()));
    let positions = answer.p_positions.clone();
    let save_script = |script: String| {
        let name = format!("lab-proof-{}.mona", bars_stem(&question, Scope::Picked));
        view! {
            <Button
                attr:id="lab-save-mona"
                label=t!("proof-save-mona")
                on_press=move || files::save_text(&script, "text/plain", &name)
            />
        }
    };
    view! {
        <Prose text=explanation(&answer, &question) />
        {playable
            .map(|bar| {
                view! {
                    <Button
                        attr:id="lab-play-counterexample"
                        primary=true
                        label=t!("lab-play-it")
                        on_press=move || on_play.run(bar)
                    />
                }
            })}
        {positions
            .clone()
            .map(|positions| view! { <BarWalk store coverage=coverage(&question, positions.scope) positions /> })}
        <div class="row savers">
            {positions
                .map(|positions| view! { <SaveAutomaton stem=bars_stem(&question, positions.scope) positions /> })}
            {answer.mona_script.clone().map(save_script)}
        </div>
        {why_no_script(&question, &answer)
            .map(|reason| {
                view! {
                    <p id="lab-no-mona" class="note">
                        {reason}
                    </p>
                }
            })}
    }
}

#[component]
fn SaveAutomaton(positions: PPositions, stem: String) -> impl IntoView {
    let states = positions.covers_all.then(|| positions.losing.states());
    let csv = positions.outcomes().to_csv();
    let save = Callback::new(move |style: CsvStyle| {
        files::save_text(&style.applied_to(&csv), "text/csv", &style.file_name(&format!("lab-automaton-{stem}")));
    });
    view! {
        {states
            .map(|count| {
                view! {
                    <Fact name=t!("proof-states") id="lab-states" reading=Reading::new(count, count.to_string()) />
                }
            })}
        <SpreadsheetButton on_save=save />
        <Button attr:id="lab-save-automaton" label=t!("proof-save-table") on_press=move || save.run(CsvStyle::Plain) />
    }
}
