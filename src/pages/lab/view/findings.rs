//! What the page asks of the worker, most urgent first.

use super::Lab;
use super::client::{Inquiry, LabClient};
use super::prover::ProverClient;
use crate::components::hooks::{Status, effect};
use crate::jobs::lab::{BarAt, ColourCheck, MOST_CSV_BARS, SearchResult, SliceOf, Suggest, Survey, WholeCsv};
use crate::pages::lab::model::{Action, LabModel, Slot};
use crate::pages::lab::proof::with_table;
use crate::pages::lab::settings::Colour;
use crate::plot::CsvStyle;
use crate::puzzles::lab::Test;
use crate::puzzles::lab::scan::Blame;
use crate::puzzles::prover::{Answer, GameQuestion};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Findings {
    pub client: LabClient,
    pub census: Inquiry<Survey>,
    pub slice: Inquiry<SliceOf>,
    pub suggestion: Inquiry<Suggest>,
    /// `None` with no claim, and until its search has ended.
    pub verdict: Memo<Option<SearchResult>>,
    /// The picked bar, or else the first counterexample.
    pub marked: Memo<Option<[u32; 3]>>,
    pub details: Inquiry<BarAt>,
    /// The prover's answer to the current question, while the link asks for one.
    pub proof: Memo<Option<(GameQuestion, Answer)>>,
    pub proof_status: Status,
    pub wants_csv: RwSignal<Option<CsvStyle>>,
    pub csv: Inquiry<WholeCsv>,
}

impl Findings {
    pub fn ask(store: Lab) -> Self {
        let client = LabClient::new(store.select(|lab| lab.experiment().clone()));
        let test = store.select(|lab| lab.link_settings().test());
        let layout = store.select(LabModel::layout);
        let colour = store.select(|lab| {
            if let Colour::Formula(formula) = lab.link_settings().colouring() { Some(formula) } else { None }
        });
        let picked = store.select(LabModel::picked);
        let wants_suggestion = store.select(LabModel::wants_suggestion);
        let example = store.select(|lab| lab.positions().example());
        let shown = RwSignal::new(None);

        let census = client.inquire(|| Some(Survey));
        let slice =
            client.inquire(move || Some(SliceOf { layout: layout.get(), test: test.get(), colour: colour.get() }));
        let details = client.inquire(move || shown.get().map(BarAt));
        let search: Inquiry<Test> = client.inquire(move || test.get());
        let colours = client.inquire(move || colour.get().map(ColourCheck));
        let suggestion = client.inquire(move || wants_suggestion.get().then_some(Suggest));
        let wants_csv = RwSignal::new(None);
        let is_small = store.select(|lab| lab.positions().count() <= MOST_CSV_BARS);
        let csv = client.inquire(move || (wants_csv.read().is_some() && is_small.get()).then_some(WholeCsv));

        let verdict = Memo::new(move |_| (*search.current.get()?.finding).clone().ok());
        let marked = Memo::new(move |_| {
            picked.get().or_else(|| verdict.read().as_ref()?.report.counterexamples.first().copied())
        });
        // It is asked for before the search that it may come from, so it cannot be a memo of that.
        effect(move || shown.set(Some(marked.get().unwrap_or(example.get()))));
        effect(move || match search.current.get().and_then(|found| found.finding.as_ref().as_ref().err().copied()) {
            Some(Blame::Claim(undefined)) => store.dispatch(Action::Reject(Slot::Claim, undefined)),
            Some(Blame::Where(undefined)) => store.dispatch(Action::Reject(Slot::Where, undefined)),
            None => {}
        });
        effect(move || {
            let fault = colours.current.get().and_then(|found| found.finding.err());
            if let Some(undefined) = fault {
                store.dispatch(Action::Reject(Slot::Colour, undefined));
            }
        });
        let prover = ProverClient::ask(store);
        let proof = Memo::new(move |_| {
            let (question, answer) = prover.answer.get()?;
            Some((
                question,
                with_table(answer, verdict.read().as_ref().and_then(|it| it.report.counterexamples.first().copied())),
            ))
        });
        Self {
            client,
            census,
            slice,
            suggestion,
            verdict,
            marked,
            details,
            proof,
            proof_status: prover.status,
            wants_csv,
            csv,
        }
    }
}
