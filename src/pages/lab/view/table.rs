//! The table as a whole: its size and rule, its counts, a formula to try, and its download.

use super::Lab;
use super::findings::Findings;
use super::verdict::BarChips;
use crate::browser::files;
use crate::components::hooks::{effect, on_change};
use crate::components::{
    Announcer, Button, Choice, Fact, Keyed, NumberField, Prose, Reading, SpreadsheetButton, Stops, Text,
};
use crate::jobs::lab::MOST_CSV_BARS;
use crate::pages::lab::map::file_stem;
use crate::pages::lab::model::{Action, LabModel};
use crate::pages::lab::settings::{GameKind, PLAY, size_field};
use crate::plot::CsvStyle;
use crate::puzzles::lab::Play;
use crate::puzzles::lab::suggest::REACH;
use crate::text::{Html, approx};
use crate::{prose, t};
use leptos::prelude::*;

#[component]
pub fn TableCard(store: Lab, findings: Findings, #[prop(into)] on_adopt: Callback<()>) -> impl IntoView {
    let experiment = store.select(|lab| lab.experiment().clone());
    let shows_answers = store.select(LabModel::shows_answers);
    let bars = store.select(|lab| lab.positions().count());
    let census = findings.census.current;
    let is_flawed = move || findings.client.flaw.read().is_some();
    let losing = move || Reading::of(census.get().map(|census| census.finding.p_positions.len() as f64), approx);
    let greatest = move || match experiment.read().play {
        Play::Misere => Reading::none(t!("no-value")),
        _ => Reading::of(census.get().and_then(|census| census.finding.max_grundy).map(f64::from), approx),
    };
    let kind = store.select(LabModel::kind);
    let rule = move |kind| {
        let mut options = vec![(Play::Normal, t!("lab-play-normal")), (Play::Misere, t!("lab-play-misere"))];
        options.extend((kind == GameKind::Bar).then(|| (Play::Pass, t!("lab-play-pass"))));
        view! {
            <Choice
                class:unlabelled=true
                field=PLAY
                legend=t!("lab-play")
                options
                value=move || experiment.read().play
                on_change=store.on(Action::SetPlay)
            />
        }
    };
    let most = Memo::new(move |_| size_field(&experiment.read().ruleset).1);
    view! {
        <section class="card stack table-card" aria-label=t!("lab-table")>
            <Keyed value=move || most.get() let(most)>
                <NumberField
                    field=size_field(&experiment.read_untracked().ruleset).0
                    label=t!("gasket-n")
                    stops=Stops::counts(1, most)
                    value=move || experiment.read().n
                    check=move |n| store.with(|lab| lab.positions_at(n)).map(drop)
                    on_change=store.on(Action::SetN)
                />
            </Keyed>
            <Keyed value=move || kind.get() children=rule />
            <Text attr:class="note" text=move || t!("lab-play-note", play = PLAY.write(&experiment.read().play)) />
            <div class="facts thirds">
                <Fact name=t!("lab-bars") id="lab-bars" reading=move || Reading::of(Some(bars.get() as f64), approx) />
                <Show when=move || shows_answers.get() && !is_flawed()>
                    <Fact name=t!("lab-p-count") id="lab-p-count" reading=losing />
                    <Fact name=t!("lab-max-grundy") id="lab-max-grundy" reading=greatest />
                </Show>
            </div>
            <Show when=move || shows_answers.get()>
                <div class="row">
                    <Show when=move || kind.get() == GameKind::Bar>
                        <Button attr:id="lab-suggest" label=t!("lab-suggest") on_press=store.does(Action::Suggest) />
                    </Show>
                    <SaveTable bars findings />
                </div>
                <Suggested store findings on_adopt />
            </Show>
        </section>
    }
}

#[component]
fn SaveTable(bars: Memo<u64>, findings: Findings) -> impl IntoView {
    let is_too_large = move || bars.get() > MOST_CSV_BARS;
    let has_no_file = move || is_too_large() || findings.client.flaw.read().is_some();
    let Findings { csv, wants_csv, .. } = findings;
    effect(move || {
        if let Some((found, style)) = csv.current.get().zip(wants_csv.get_untracked()) {
            wants_csv.set(None);
            let name = style.file_name(&format!("lab-table-{}", file_stem(&found.experiment)));
            files::save_text(&style.applied_to(&found.finding), "text/csv", &name);
        }
    });
    view! {
        <SpreadsheetButton class:extra=true disabled=has_no_file on_save=move |style| wants_csv.set(Some(style)) />
        <Button
            class:extra=true
            label=t!("lab-save-table")
            disabled=has_no_file
            on_press=move || wants_csv.set(Some(CsvStyle::Plain))
        />
        <Show when=is_too_large>
            <p class="note extra">{t!("lab-table-limit", limit = MOST_CSV_BARS)}</p>
        </Show>
    }
}

#[component]
fn Suggested(store: Lab, findings: Findings, on_adopt: Callback<()>) -> impl IntoView {
    let is_wanted = store.select(LabModel::wants_suggestion);
    let found = Memo::new(move |_| {
        Some((
            (*findings.suggestion.current.get()?.finding).clone()?,
            findings.census.current.get()?.finding.p_positions.len(),
        ))
    });
    let best = Memo::new(move |_| found.get().filter(|(best, losing)| best.fits(*losing)).map(|(best, _)| best));
    let words = Memo::new(move |_| match (best.get(), found.get()) {
        (Some(best), _) => {
            prose!("lab-suggestion", reach = REACH, claim = best.claim().to_string(), count = best.report.failures)
        }
        (_, Some((closest, losing))) => {
            prose!("lab-no-suggestion", reach = REACH, count = closest.report.failures, losing = losing)
        }
        _ => Html::default(),
    });
    let announcer = Announcer::expect();
    on_change(
        move || found.get(),
        move |found| {
            if found.is_some() {
                announcer.say(words.get_untracked().to_text())
            }
        },
    );
    let adopt = move || {
        if let Some(best) = best.get() {
            store.dispatch(Action::Adopt(best.claim().to_string()));
            on_adopt.run(());
        }
    };
    view! {
        <Show when=move || is_wanted.get()>
            <div class="stack suggestion">
                <Prose
                    attr:id="lab-suggestion"
                    attr:data-value=move || best.get().map(|best| best.claim().to_string())
                    text=words
                />
                <BarChips
                    store
                    bars=move || best.get().map(|best| best.report.counterexamples).unwrap_or_default()
                    name=t!("lab-exceptions")
                />
                <Show when=move || best.read().is_some()>
                    <Button label=t!("lab-adopt") on_press=adopt />
                </Show>
            </div>
        </Show>
    }
}
