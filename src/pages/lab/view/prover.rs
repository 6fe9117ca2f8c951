//! The prover's worker, which runs while the link asks for a proof.

use super::Lab;
use crate::browser::workers::{PersistentWorker, Program, WorkerEvent};
use crate::components::hooks::{Status, effect};
use crate::jobs::lab::LabRequest;
use crate::jobs::{Reply, WorkerFailure, decode, encode};
use crate::puzzles::prover::{Answer, GameQuestion};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct ProverClient {
    /// With the question, which is the current one.
    pub answer: Memo<Option<(GameQuestion, Answer)>>,
    pub status: Status,
}

impl ProverClient {
    /// The worker is terminated once it has answered, or is no longer asked. That frees its memory, and stops a proof.
    pub fn ask(store: Lab) -> Self {
        let asked = store
            .select(|lab| (lab.link_settings().prove && lab.shows_answers()).then(|| lab.link_settings().question()));
        let latest = RwSignal::new(None::<(GameQuestion, Answer)>);
        let share = RwSignal::new(None);
        let failure = RwSignal::new(None);
        let worker = StoredValue::new_local(PersistentWorker::default());
        let start = Callback::new(move |()| {
            let question = asked.get_untracked();
            failure.set(None);
            latest.set(None);
            share.set(question.as_ref().map(|_| 0.0));
            worker.set_value(PersistentWorker::of(Program::Prover));
            let Some(question) = question else { return };
            worker.read_value().ask(encode(&LabRequest::Proof(question.clone())), move |report| {
                match report {
                    WorkerEvent::Progress(done) => return share.set(Some(done)),
                    WorkerEvent::Failed(cause) => failure.set(Some(cause)),
                    WorkerEvent::Done(bytes) => match decode(bytes) {
                        Some(Reply::Done(answer)) => latest.set(Some((question.clone(), answer))),
                        _ => failure.set(Some(WorkerFailure::OTHER_VERSION)),
                    },
                }
                share.set(None);
                worker.set_value(PersistentWorker::default());
            });
        });
        effect(move || {
            _ = asked.read();
            untrack(|| start.run(()));
        });
        let answer = Memo::new(move |_| latest.get().filter(|(question, _)| asked.read().as_ref() == Some(question)));
        Self { answer, status: Status { share: share.into(), failure: failure.into(), retry: start } }
    }
}
