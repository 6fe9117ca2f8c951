//! Whether the claim holds, and if not, where and why.

use super::Lab;
use super::findings::Findings;
use crate::components::hooks::on_change;
use crate::components::{Announcer, Button, Fact, Prose, Reading, Readout, Reveal, judgement};
use crate::jobs::lab::{BarDetails, SearchResult};
use crate::pages::lab::model::{Action, LabModel, Slot};
use crate::pages::lab::proof;
use crate::pages::lab::settings::checked_start;
use crate::puzzles::lab::played::Move;
use crate::puzzles::lab::{Play, Report};
use crate::puzzles::prover::Verdict;
use crate::text::{Html, bar_name, rounded};
use crate::{prose, t};
use leptos::html::Section;
use leptos::prelude::*;

/// Why a bar is won or lost.
pub fn reason(details: &BarDetails, play: Play) -> Html {
    let bar = bar_name(details.bar);
    let outcome = match (details.winning_moves().next(), details.value) {
        (Some((Move::Pass, _)), _) => prose!("lab-wins-by-pass", bar = bar),
        (Some((Move::To(left), _)), _) => prose!("lab-wins-by-move", bar = bar, left = bar_name(left)),
        (Some((cut, left)), _) => prose!("lab-wins-by", bar = bar, cut = cut.to_string(), left = bar_name(left)),
        (None, 0) => prose!("lab-has-no-win", bar = bar, count = details.options.len()),
        (None, _) => prose!("lab-wins-as-it-stands", bar = bar),
    };
    if play == Play::Misere { outcome } else { outcome.then(prose!("lab-has-grundy", value = details.value)) }
}

fn headline(report: &Report) -> Reading {
    match report.counterexamples.first() {
        Some(&[x, y, z]) => Reading::new(format!("{x},{y},{z}"), t!("lab-fails", bar = bar_name([x, y, z]))),
        None if report.checked == 0 => Reading::new("empty", t!("lab-empty")),
        None => Reading::new("holds", t!("lab-holds")),
    }
}

/// Beside a proof, which is then the page's one verdict.
fn search_note(report: &Report) -> Reading {
    headline(report).worded(t!("lab-searched"))
}

/// What the verdict is about, which is not what a box holds once its text has been refused.
fn subject(lab: &LabModel) -> Html {
    let shape = lab.experiment().ruleset.to_string();
    let [claim, only_where] = [Slot::Claim, Slot::Where].map(|slot| lab.text(slot));
    let tested = match (claim.is_empty(), only_where.is_empty()) {
        (true, _) => return Html::default(),
        (_, true) => prose!("lab-subject", claim = claim, shape = shape),
        (_, false) => prose!("lab-subject-where", claim = claim, shape = shape, condition = only_where),
    };
    let has_refused =
        [Slot::Shape, Slot::Game, Slot::Claim, Slot::Where].into_iter().any(|slot| lab.draft(slot).is_some());
    if has_refused { prose!("lab-subject-earlier").then(tested) } else { tested }
}

/// Of the picked bar if it is a listed counterexample, and otherwise of the first.
fn remark(SearchResult { report, first }: &SearchResult, picked: Option<&BarDetails>, play: Play, n: u32) -> Html {
    match picked.filter(|picked| report.counterexamples.contains(&picked.bar)).or(first.as_ref()) {
        Some(details) => reason(details, play),
        None if report.checked == 0 => prose!("lab-empty-remark", n = n),
        None => prose!("lab-no-proof", n = n),
    }
}

/// Bars to pick.
#[component]
pub fn BarChips(store: Lab, #[prop(into)] bars: Signal<Vec<[u32; 3]>>, name: String) -> impl IntoView {
    let picked = store.select(LabModel::picked);
    let bars = Memo::new(move |_| bars.get());
    let chip = move |bar: [u32; 3]| {
        view! {
            <Button
                class:quiet=true
                attr:aria-pressed=move || (picked.get() == Some(bar)).to_string()
                label=bar_name(bar)
                on_press=store.does(Action::Pick(bar))
            />
        }
    };
    view! {
        <div class="row chips" role="group" translate="no" aria-label=name>
            {move || bars.get().into_iter().map(chip).collect_view()}
        </div>
    }
}

#[component]
pub fn VerdictCard(
    store: Lab,
    findings: Findings,
    card: NodeRef<Section>,
    #[prop(into)] on_prove: Callback<()>,
    on_play: Callback<[u32; 3]>,
) -> impl IntoView {
    let verdict = findings.verdict;
    let has_claim = store.select(|lab| lab.link_settings().claim.is_some());
    let is_proving = store.select(|lab| lab.link_settings().prove);
    let experiment = store.select(|lab| lab.experiment().clone());
    let read = move |reading: fn(&Report) -> Reading, blank: fn() -> String| {
        move || match &*verdict.read() {
            Some(verdict) => reading(&verdict.report),
            None if has_claim.get() => Reading::pending(),
            None => Reading::none(blank()),
        }
    };
    fn count(count: u64) -> Reading {
        Reading::new(count, rounded(count as f64, 0))
    }
    let words = move || match &*verdict.read() {
        Some(verdict) => {
            let picked = findings.details.current.get().and_then(|found| (*found.finding).clone());
            remark(verdict, picked.as_ref(), experiment.read().play, experiment.read().n)
        }
        None if has_claim.get() => Html::default(),
        None => prose!("lab-no-claim-remark"),
    };
    let announcer = Announcer::expect();
    let first = Memo::new(move |_| Some(headline(&verdict.read().as_ref()?.report)));
    let spoken = Memo::new(move |last: Option<&Option<Reading>>| first.get().or_else(|| last.cloned().flatten()));
    on_change(
        move || spoken.get(),
        move |news| {
            if let Some(news) = news.filter(|_| findings.proof.read().is_none()) {
                announcer.say(news.text().into())
            }
        },
    );
    // While a search runs, it stays as it was.
    let can_prove = Memo::new(move |last: Option<&bool>| match &*verdict.read() {
        Some(verdict) => verdict.report.failures == 0,
        None => !has_claim.get() || last == Some(&true),
    });
    let is_settled = Memo::new(move |_| {
        findings
            .proof
            .read()
            .as_ref()
            .is_some_and(|(_, answer)| matches!(answer.verdict, Verdict::Proved(_) | Verdict::False(_)))
    });
    let no_claim = || t!("lab-no-claim");
    let prove_label = move || if has_claim.get() { t!("proof-prove") } else { t!("proof-find") };
    let counterexamples = move || verdict.get().map(|verdict| verdict.report.counterexamples).unwrap_or_default();
    let playable =
        Memo::new(move |_| findings.marked.get().filter(|&bar| checked_start(&experiment.read(), bar).is_ok()));
    let failures = move || {
        view! {
            <div class="row chips">
                <Button
                    attr:id="lab-play-failure"
                    primary=true
                    label=t!("lab-play-it")
                    disabled=move || playable.read().is_none()
                    on_press=move || _ = playable.get().map(|bar| on_play.run(bar))
                />
                <BarChips store bars=counterexamples name=t!("lab-counterexamples") />
            </div>
        }
    };
    view! {
        <section class="card verdict" class:settled=is_settled tabindex="-1" node_ref=card aria-label=t!("lab-verdict")>
            <Readout
                id=Some("lab-verdict")
                reading=move || read(if is_settled.get() { search_note } else { headline }, no_claim)()
            />
            <div class="facts">
                <Fact
                    name=t!("lab-checked")
                    id="lab-checked"
                    reading=read(|report| count(report.checked), || "–".into())
                />
                <Fact
                    name=t!("lab-failures")
                    id="lab-failures"
                    reading=read(|report| count(report.failures), || "–".into())
                />
            </div>
            <Prose class="subject note" text=store.select(subject) />
            <Show when=move || !is_settled.get()>
                <Prose class="remark" text=words />
                <Show when=move || can_prove.get() fallback=failures>
                    <div class="row chips">
                        <Button
                            attr:id="lab-prove"
                            primary=move || !is_proving.get()
                            label=prove_label
                            on_press=move || on_prove.run(())
                        />
                    </div>
                </Show>
            </Show>
        </section>
    }
}

#[component]
pub fn DoesItHold(store: Lab, findings: Findings) -> impl IntoView {
    let guess = store.select(LabModel::guess);
    let has_claim = store.select(|lab| lab.link_settings().claim.is_some());
    let is_about_claim = store.select(LabModel::is_guess_about_claim);
    // It follows the page's verdict for as long as that is about the claim that was guessed at.
    let outcome = Memo::new(move |last: Option<&Option<Html>>| {
        let Some(holds) = guess.get()? else { return Some(prose!("lab-guess-shown")) };
        let last = last.cloned().flatten();
        if !is_about_claim.get() {
            return last.or(Some(prose!("lab-guess-shown")));
        }
        let Some(SearchResult { report, .. }) = findings.verdict.get() else { return last.or(Some(Html::default())) };
        let (truth, verdict) = match findings.proof.get() {
            Some((question, answer)) if matches!(answer.verdict, Verdict::Proved(_) | Verdict::False(_)) => {
                (proof::settles(&answer.verdict), proof::headline(&answer.verdict, question.test.as_ref()).1)
            }
            // A search that finds nothing settles nothing.
            _ => ((report.failures > 0).then_some(false), headline(&report).text().into()),
        };
        let judged = match truth {
            Some(truth) => judgement(holds == truth),
            None if report.checked == 0 => Html::default(),
            None if holds => prose!("lab-guess-right-so-far"),
            None => prose!("lab-guess-open"),
        };
        let claim = store.with_untracked(|lab| lab.text(Slot::Claim));
        Some(judged.then(prose!("lab-guess-answer", claim = claim, verdict = verdict)))
    });
    view! {
        <Reveal
            attr:id="guess"
            question=move || if has_claim.get() { prose!("lab-question") } else { prose!("lab-question-open") }
            outcome
            on_ask=store.does(Action::Guess(None))
        >
            <Show when=move || has_claim.get()>
                <Button primary=true label=t!("lab-guess-holds") on_press=store.does(Action::Guess(Some(true))) />
                <Button primary=true label=t!("lab-guess-fails") on_press=store.does(Action::Guess(Some(false))) />
            </Show>
        </Reveal>
    }
}
