//! The proof of the experiment, or why there is none.

use super::Lab;
use super::walk::BarWalk;
use crate::browser::files;
use crate::browser::workers::{PersistentWorker, Program, Report};
use crate::components::hooks::Status;
use crate::components::{Announcer, Button, Fact, Keyed, Prose, Reading, Readout, WorkStatus};
use crate::jobs::{Failure, Reply, decode, encode};
use crate::pages::lab::map::shape_stem;
use crate::pages::lab::model::Action;
use crate::pages::lab::proof::{explanation, headline};
use crate::pages::lab::settings::checked_start;
use crate::puzzles::prover::{Answer, Question, Verdict};
use crate::t;
use leptos::prelude::*;

/// The worker is terminated once it has answered, or when the component goes. That frees its memory, and stops a proof.
fn use_answer(question: Question) -> (RwSignal<Option<Answer>>, Status) {
    let (answer, share, failure) = (RwSignal::new(None), RwSignal::new(None), RwSignal::new(None));
    let (worker, request) = (StoredValue::new_local(PersistentWorker::default()), encode(&question));
    let listen = move |report: Report<&[u8]>| {
        match report {
            Report::Progress(done) => return share.set(Some(done)),
            Report::Failed(cause) => failure.set(Some(cause)),
            Report::Done(bytes) => match decode(bytes) {
                Some(Reply::Done(found)) => answer.set(Some(found)),
                _ => failure.set(Some(Failure::OtherVersion)),
            },
        }
        share.set(None);
        worker.set_value(PersistentWorker::default());
    };
    let ask = Callback::new(move |()| {
        failure.set(None);
        share.set(Some(0.0));
        worker.set_value(PersistentWorker::of(Program::Prover));
        worker.read_value().ask(request.clone(), listen);
    });
    ask.run(());
    (answer, Status { share: share.into(), failure: failure.into(), retry: ask })
}

#[component]
pub fn ProofCard(store: Lab, on_play: Callback<[u32; 3]>, on_close: Callback<()>) -> impl IntoView {
    let question = store.select(|lab| lab.link_settings().question());
    view! {
        <section class="card stack proof" aria-label=t!("proof-title")>
            <Keyed value=move || encode(&question.get()) let(_request)>
                <Proof store question=question.get_untracked() on_play on_close />
            </Keyed>
        </section>
    }
}

#[component]
fn Proof(store: Lab, question: Question, on_play: Callback<[u32; 3]>, on_close: Callback<()>) -> impl IntoView {
    let (answer, status) = use_answer(question.clone());
    let test = question.test.clone();
    let reading = Memo::new(move |_| match &*answer.read() {
        Some(answer) => {
            let (value, text) = headline(&answer.verdict, test.as_ref());
            Reading::new(value, text)
        }
        None => Reading::none(if status.failure.read().is_some() { t!("proof-title") } else { t!("proof-working") }),
    });
    let announcer = Announcer::expect();
    Effect::watch(move || reading.get(), move |reading, _, _| announcer.say(reading.text().into()), false);
    let close = move || {
        on_close.run(());
        store.dispatch(Action::SetProve(false));
    };
    view! {
        <div class="row spread">
            <Readout id=Some("lab-proof") reading />
            <Button attr:id="lab-stop" class:quiet=true label=move || if status.share.read().is_some() { t!("proof-stop") } else { t!("proof-close") } on_press=close />
        </div>
        <WorkStatus status />
        {move || answer.get().map(|answer| view! { <Details store question=question.clone() answer on_play /> })}
    }
}

#[component]
fn Details(store: Lab, question: Question, answer: Answer, on_play: Callback<[u32; 3]>) -> impl IntoView {
    let stem = shape_stem(&question.shape, question.play);
    let saver = |id, label, text: String, kind, name: String| {
        view! { <Button attr:id=id label on_press=move || files::save_text(&text, kind, &name) /> }
    };
    let small = match &answer.verdict {
        Verdict::False(bar) => bar.each_ref().map(|count| count.try_into().unwrap_or(u32::MAX)).into(),
        _ => None,
    };
    let playable = small.filter(|&bar| store.with_untracked(|lab| checked_start(lab.experiment(), bar).is_ok()));
    let positions = answer.p_positions;
    let states = positions.as_ref().filter(|it| it.covers_all).map(|it| it.losing.states());
    let table = positions.as_ref().map(|it| it.losing.to_csv());
    view! {
        <Prose text=explanation(&answer.verdict, question.test.as_ref()) />
        {playable.map(|bar| view! { <Button attr:id="lab-play-counterexample" primary=true label=t!("lab-play-it") on_press=move || on_play.run(bar) /> })}
        {positions.map(|positions| view! { <BarWalk positions /> })}
        <div class="row savers">
            {states.map(|count| view! { <Fact name=t!("proof-states") id="lab-states" reading=Reading::new(count, count.to_string()) /> })}
            {table.map(|csv| saver("lab-save-automaton", t!("proof-save-table"), csv, "text/csv", format!("lab-automaton-{stem}.csv")))}
            {answer.mona_script.map(|script| saver("lab-save-mona", t!("proof-save-mona"), script, "text/plain", format!("lab-proof-{stem}.mona")))}
        </div>
    }
}
