//! A computation that follows the settings: on the page if it is light, or else in a worker, where the latest input wins.

use super::effect;
use crate::browser::workers::{WorkerEvent, WorkerTask};
use crate::jobs::{Job, JobResult, WorkerFailure};
use leptos::prelude::*;
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};
use std::time::Duration;

/// An outdated task gets this many milliseconds to finish, since that is often quicker than starting a new worker.
const GRACE: f64 = 100.0;

/// At most one of `share` and `failure` is there.
#[derive(Clone, Copy)]
pub struct Status {
    /// How much of the work is done, while it goes on.
    pub share: Signal<Option<f64>>,
    pub failure: Signal<Option<WorkerFailure>>,
    pub retry: Callback<()>,
}

#[derive(Clone, Copy)]
pub struct JobState<J: Job> {
    /// `None` when there is no job, or its answer is not in yet. It is never an earlier job's.
    pub answer: Memo<Option<JobResult<J>>>,
    pub status: Status,
}

pub fn use_job<J: Job>(job: impl Fn() -> Option<J> + Send + Sync + 'static) -> JobState<J> {
    let job = Memo::new(move |_| job());
    let ended = RwSignal::new(None::<(J, Result<JobResult<J>, WorkerFailure>)>);
    let outcome = move || ended.get().filter(|ended| Some(ended.0) == job.get()).map(|ended| ended.1);
    let answer = Memo::new(move |_| match job.get()? {
        job if job.is_light() => Some(job.answer()),
        _ => outcome()?.ok(),
    });
    let wanted = Memo::new(move |_| job.get().filter(|job| !job.is_light() && outcome().is_none()));

    let task = StoredValue::new_local(None::<WorkerTask>);
    let running = RwSignal::new(None::<J>);
    let share = RwSignal::new(0.0);
    let start = move |job: J| {
        let listener = move |report| {
            let outcome = match report {
                WorkerEvent::Progress(done) => return share.set(done),
                WorkerEvent::Done(output) => Ok(JobResult::new(job, output)),
                WorkerEvent::Failed(failure) => Err(failure),
            };
            // Taking in a large answer is one task's work, and showing it is another's.
            let show = move || {
                ended.try_set(Some((job, outcome)));
                running.try_update(|running| running.take_if(|running| *running == job));
            };
            set_timeout(show, Duration::ZERO);
        };
        task.set_value(Some(WorkerTask::start(job, listener)));
        running.set(Some(job));
        share.set(0.0);
    };
    let still_starting = Trigger::new();
    let give_up = move |()| match task.with_value(|task| task.as_ref().is_some_and(WorkerTask::is_starting)) {
        true => still_starting.notify(),
        false => {
            task.set_value(None);
            running.set(None);
        }
    };
    let UseTimeoutFnReturn { start: begin_grace, stop: end_grace, .. } = use_timeout_fn(give_up, GRACE);
    effect(move || {
        still_starting.track();
        match (wanted.get(), running.get()) {
            (wanted, Some(running)) if wanted != Some(running) => begin_grace(()),
            (Some(wanted), None) => {
                end_grace();
                start(wanted);
            }
            _ => end_grace(),
        }
    });

    let status = Status {
        share: Signal::derive(move || {
            wanted.get().map(|job| if running.get() == Some(job) { share.get() } else { 0.0 })
        }),
        failure: Signal::derive(move || outcome()?.err()),
        retry: Callback::new(move |()| ended.set(None)),
    };
    JobState { answer, status }
}
