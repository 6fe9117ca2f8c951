//! Questions for the lab's one worker. After each chunk of work it is given the first that is still open, so the latest
//! input wins.

use crate::browser::workers::{PersistentWorker, Program, WorkerEvent};
use crate::components::hooks::{Status, effect};
use crate::jobs::lab::{Chunk, Experiment, LabQuery, LabRequest};
use crate::jobs::{Reply, WorkerFailure, decode, encode};
use crate::puzzles::lab::Flaw;
use leptos::prelude::*;
use std::rc::Rc;
use std::sync::Arc;

/// A finding, with what was asked. It is cheap to clone, and to compare.
pub struct Found<T: LabQuery> {
    pub experiment: Experiment,
    pub query: T,
    pub finding: Arc<T::Finding>,
}

impl<T: LabQuery> Clone for Found<T> {
    fn clone(&self) -> Self {
        Self { experiment: self.experiment.clone(), query: self.query.clone(), finding: self.finding.clone() }
    }
}

impl<T: LabQuery> PartialEq for Found<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.finding, &other.finding)
    }
}

pub struct Inquiry<T: LabQuery> {
    /// `None` when nothing is asked, or its finding is not in yet.
    pub current: Memo<Option<Found<T>>>,
    /// It may be of an earlier question.
    pub latest: Signal<Option<Found<T>>>,
}

impl<T: LabQuery> Clone for Inquiry<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: LabQuery> Copy for Inquiry<T> {}

/// An encoded question, and what takes its encoded reply and says how much is done. That is `None` for an unreadable one.
type PendingRequest = (Vec<u8>, Rc<dyn Fn(&[u8]) -> Option<f64>>);

type NextRequest = Box<dyn Fn() -> Option<PendingRequest>>;

/// The worker lives as long as the component that makes this.
#[derive(Clone, Copy)]
pub struct LabClient {
    experiment: Memo<Experiment>,
    /// Each inquiry's open question, if it has one. The earlier have priority.
    requests: StoredValue<Vec<NextRequest>, LocalStorage>,
    worker: StoredValue<PersistentWorker, LocalStorage>,
    /// There while the worker has a question.
    share: RwSignal<Option<f64>>,
    /// Some question has taken more than one chunk since the worker was last idle.
    is_slow: RwSignal<bool>,
    failure: RwSignal<Option<WorkerFailure>>,
    /// The last experiment that was found to have no table, and the last whose work the reader stopped.
    flawed: RwSignal<Option<(Experiment, Flaw)>>,
    stopped: RwSignal<Option<Experiment>>,
    /// Of the current experiment.
    pub flaw: Memo<Option<Flaw>>,
}

impl LabClient {
    pub fn new(experiment: Memo<Experiment>) -> Self {
        let flawed = RwSignal::new(None::<(Experiment, Flaw)>);
        Self {
            experiment,
            requests: StoredValue::new_local(Vec::new()),
            worker: StoredValue::new_local(PersistentWorker::of(Program::Prover)),
            flawed,
            stopped: RwSignal::new(None),
            flaw: Memo::new(move |_| flawed.get().filter(|(own, _)| *own == *experiment.read()).map(|(_, flaw)| flaw)),
            share: RwSignal::new(None),
            is_slow: RwSignal::new(false),
            failure: RwSignal::new(None),
        }
    }

    pub fn status(self) -> Status {
        let retry = move |()| {
            self.failure.set(None);
            self.wake();
        };
        let share = Signal::derive(move || self.share.get().filter(|_| self.is_slow.get()));
        Status { share, failure: self.failure.into(), retry: Callback::new(retry) }
    }

    pub fn is_stopped(self) -> bool {
        self.stopped.read().as_ref() == Some(&self.experiment.read())
    }

    /// The worker keeps what it has done, so the work can go on from there.
    pub fn set_stopped(self, is_stopped: bool) {
        self.stopped.set(is_stopped.then(|| self.experiment.get_untracked()));
        self.wake();
    }

    pub fn inquire<T: LabQuery>(self, query: impl Fn() -> Option<T> + Send + Sync + 'static) -> Inquiry<T> {
        let asked = Memo::new(move |_| Some((self.experiment.get(), query()?)));
        let latest = RwSignal::new(None);
        let is_asked =
            move |found: &Found<T>| asked.get().is_some_and(|it| it.0 == found.experiment && it.1 == found.query);
        let current = Memo::new(move |_| latest.get().filter(is_asked));
        let pending = move || {
            let (experiment, query) = asked.get_untracked().filter(|_| current.read_untracked().is_none())?;
            let request = encode(&LabRequest::Table(experiment.clone(), query.clone().into()));
            let take = move |bytes: &[u8]| match decode::<Chunk<T::Finding>>(bytes)? {
                Reply::Done(Chunk::Working(share)) => Some(share),
                Reply::Done(Chunk::Found(finding)) => {
                    latest.set(Some(Found {
                        experiment: experiment.clone(),
                        query: query.clone(),
                        finding: Arc::new(finding),
                    }));
                    Some(1.0)
                }
                Reply::Done(Chunk::Flawed(flaw)) => {
                    self.flawed.set(Some((experiment.clone(), flaw)));
                    Some(1.0)
                }
                _ => None,
            };
            Some((request, Rc::new(take) as _))
        };
        self.requests.write_value().push(Box::new(pending));
        effect(move || {
            asked.track();
            untrack(|| self.wake());
        });
        Inquiry { current, latest: latest.into() }
    }

    fn wake(self) {
        if self.share.get_untracked().is_none() && self.failure.get_untracked().is_none() {
            self.go_on(0.0);
        }
    }

    fn go_on(self, done: f64) {
        let pending = self.requests.with_value(|requests| requests.iter().find_map(|pending| pending()));
        let pending = pending.filter(|_| untrack(|| self.flaw.read().is_none() && !self.is_stopped()));
        self.share.set(pending.as_ref().map(|_| done));
        let Some((request, take)) = pending else { return self.is_slow.set(false) };
        let listener = move |report: WorkerEvent<&[u8]>| {
            let done = match report {
                WorkerEvent::Done(bytes) => take(bytes).ok_or(WorkerFailure::OTHER_VERSION),
                WorkerEvent::Failed(failure) => Err(failure),
                WorkerEvent::Progress(_) => return,
            };
            match done {
                Ok(1.0) => self.go_on(0.0),
                Ok(done) => {
                    self.is_slow.set(true);
                    self.go_on(done);
                }
                Err(failure) => {
                    self.share.set(None);
                    self.failure.set(Some(failure));
                }
            }
        };
        self.worker.read_value().ask(request, listener);
    }
}
