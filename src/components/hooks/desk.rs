//! Questions for the lab's one worker. After each chunk of work it is given the first that is still open, so the latest
//! input wins.

use super::Status;
use crate::browser::workers::{Report, Resident};
use crate::jobs::lab::{Chunk, Experiment, Topic};
use crate::jobs::{Failure, Reply, Request, decode, encode};
use leptos::prelude::*;
use std::rc::Rc;
use std::sync::Arc;

/// A finding, with what was asked. It is cheap to clone, and to compare.
pub struct Found<T: Topic> {
    pub experiment: Experiment,
    pub topic: T,
    pub finding: Arc<T::Finding>,
}

impl<T: Topic> Clone for Found<T> {
    fn clone(&self) -> Self {
        Self { experiment: self.experiment.clone(), topic: self.topic.clone(), finding: self.finding.clone() }
    }
}

impl<T: Topic> PartialEq for Found<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.finding, &other.finding)
    }
}

pub struct Inquiry<T: Topic> {
    /// `None` when nothing is asked, or its finding is not in yet.
    pub present: Memo<Option<Found<T>>>,
    /// It may be of an earlier question.
    pub latest: Signal<Option<Found<T>>>,
}

impl<T: Topic> Clone for Inquiry<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Topic> Copy for Inquiry<T> {}

/// An encoded question, and what takes its encoded reply and says how much is done. That is `None` for an unreadable one.
type Errand = (Vec<u8>, Rc<dyn Fn(&[u8]) -> Option<f64>>);

type NextErrand = Box<dyn Fn() -> Option<Errand>>;

/// The worker lives as long as the component that makes this.
#[derive(Clone, Copy)]
pub struct RemoteDesk {
    experiment: Memo<Experiment>,
    /// Each inquiry's open question, if it has one. The earlier have priority.
    errands: StoredValue<Vec<NextErrand>, LocalStorage>,
    worker: StoredValue<Resident, LocalStorage>,
    /// There while the worker has a question.
    share: RwSignal<Option<f64>>,
    /// Some question has taken more than one chunk since the worker was last idle.
    is_slow: RwSignal<bool>,
    failure: RwSignal<Option<Failure>>,
}

impl RemoteDesk {
    pub fn new(experiment: Memo<Experiment>) -> Self {
        let (errands, worker) = (StoredValue::new_local(Vec::new()), StoredValue::new_local(Resident::default()));
        Self {
            experiment,
            errands,
            worker,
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

    pub fn inquire<T: Topic>(self, topic: impl Fn() -> Option<T> + Send + Sync + 'static) -> Inquiry<T> {
        let (asked, latest) = (Memo::new(move |_| Some((self.experiment.get(), topic()?))), RwSignal::new(None));
        let is_asked =
            move |found: &Found<T>| asked.get().is_some_and(|it| it.0 == found.experiment && it.1 == found.topic);
        let present = Memo::new(move |_| latest.get().filter(is_asked));
        let errand = move || {
            let (experiment, topic) = asked.get_untracked().filter(|_| present.read_untracked().is_none())?;
            let request = encode(&Request::Lab(experiment.clone(), topic.clone().into()));
            let take = move |bytes: &[u8]| match decode::<Chunk<T::Finding>>(bytes)? {
                Reply::Done(Chunk::Working(share)) => Some(share),
                Reply::Done(Chunk::Found(finding)) => {
                    latest.set(Some(Found {
                        experiment: experiment.clone(),
                        topic: topic.clone(),
                        finding: Arc::new(finding),
                    }));
                    Some(1.0)
                }
                _ => None,
            };
            Some((request, Rc::new(take) as _))
        };
        self.errands.write_value().push(Box::new(errand));
        Effect::watch(move || asked.track(), move |_, _, _| self.wake(), true);
        Inquiry { present, latest: latest.into() }
    }

    fn wake(self) {
        if self.share.get_untracked().is_none() && self.failure.get_untracked().is_none() {
            self.go_on(0.0);
        }
    }

    fn go_on(self, done: f64) {
        let errand = self.errands.with_value(|errands| errands.iter().find_map(|errand| errand()));
        self.share.set(errand.as_ref().map(|_| done));
        let Some((request, take)) = errand else { return self.is_slow.set(false) };
        let listener = move |report: Report<&[u8]>| {
            let done = match report {
                Report::Done(bytes) => take(bytes).ok_or(Failure::OtherVersion),
                Report::Failed(failure) => Err(failure),
                Report::Progress(_) => return,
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
