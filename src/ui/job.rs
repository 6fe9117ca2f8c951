//! A computation that follows the settings: on the page if it is light, or else in a worker, where the latest input wins.

use super::prelude::*;
use crate::browser::clock::Timer;
use crate::browser::workers::{Report, Task};
use bittersweet::jobs::{Output, Request};
use std::rc::Rc;

/// An outdated task gets this long to finish, since that is often quicker than starting a new worker.
const GRACE: f64 = 100.0;

#[derive(Clone)]
enum Stage {
    Working(f64),
    Done(Arc<Output>),
    Failed(&'static str),
}

#[derive(Clone, Copy)]
pub struct Job {
    request: Memo<Option<Request>>,
    /// `None` when there is no request, or its answer is not in yet.
    pub output: Memo<Option<Arc<Output>>>,
    stage: RwSignal<Option<(Request, Stage)>>,
    task: StoredValue<Option<Task>, LocalStorage>,
    grace: Keeper,
}

impl Job {
    pub fn new(request: impl Reader<Option<Request>>) -> Self {
        Self::following(memo(request))
    }

    fn following(request: Memo<Option<Request>>) -> Self {
        let stage = RwSignal::new(None);
        let output = Memo::new_with_compare(
            move |_| {
                let request = request.get()?;
                request.run_if_light().map(Arc::new).or_else(|| match stage.get()? {
                    (answered, Stage::Done(output)) if answered == request => Some(output),
                    _ => None,
                })
            },
            |old, new| old.map(address) != new.map(address),
        );
        let job = Self { request, output, stage, task: StoredValue::new_local(None), grace: Keeper::new() };
        effect(move || {
            request.with(|_| ());
            job.catch_up();
        });
        job
    }

    /// The request that a worker should be busy with.
    fn wanted(self) -> Option<Request> {
        self.request.get_untracked().filter(|_| self.output.read_untracked().is_none())
    }

    fn catch_up(self) {
        if self.task.with_value(Option::is_none) {
            return self.restart();
        }
        self.grace.keep(Timer::after(GRACE, move || {
            let is_current = self.stage.read_untracked().as_ref().map(|stage| stage.0) == self.wanted();
            if self.task.with_value(|task| task.as_ref().is_some_and(Task::is_starting)) {
                self.catch_up();
            } else if !is_current {
                self.restart();
            }
        }));
    }

    fn restart(self) {
        self.grace.release();
        self.task.set_value(None);
        let Some(request) = self.wanted() else { return };
        self.stage.set(Some((request, Stage::Working(0.0))));
        let listener = move |report| {
            let stage = match report {
                Report::Progress(share) => return self.stage.set(Some((request, Stage::Working(share)))),
                Report::Done(output) => Stage::Done(Arc::new(output)),
                Report::Failed(cause) => Stage::Failed(cause),
            };
            self.task.set_value(None);
            self.grace.release();
            self.stage.set(Some((request, stage)));
            if self.request.get_untracked() != Some(request) {
                self.restart();
            }
        };
        self.task.set_value(Some(Task::start(&request, Rc::new(listener))));
    }

    /// One of the output's numbers.
    pub fn number(self, index: usize) -> Option<f64> {
        self.output.read().as_ref()?.numbers().get(index).copied()
    }

    fn present_stage(self) -> Option<Stage> {
        let request = self.request.get().filter(|_| self.output.read().is_none())?;
        Some(self.stage.get().filter(|stage| stage.0 == request).map_or(Stage::Working(0.0), |stage| stage.1))
    }

    /// A progress bar while it works, and a message if it fails.
    pub fn status(self) -> AnyView {
        let share = move || if let Stage::Working(share) = self.present_stage()? { Some(share) } else { None };
        let cause = move || if let Stage::Failed(cause) = self.present_stage()? { Some(cause) } else { None };
        group(
            "job",
            [
                when(move || share().is_some(), move || progress("Working it out", move || share().unwrap_or(0.0))),
                worker_failure(cause, move || self.restart()),
            ],
        )
    }
}

fn address(output: &Option<Arc<Output>>) -> Option<*const Output> {
    output.as_ref().map(Arc::as_ptr)
}

pub fn worker_failure(cause: impl Reader<Option<&'static str>> + Copy, retry: impl Reader<()> + Copy) -> AnyView {
    when(
        move || cause().is_some(),
        move || {
            let message = move || format!("The background worker {}.", cause().unwrap_or_default());
            group("notice", [alert(message), button("Start again").on(retry)])
        },
    )
}
