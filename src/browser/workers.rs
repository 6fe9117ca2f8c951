//! The worker pool. A task takes an idle worker or starts one, and is cancelled by terminating it.

use super::sleep;
use crate::jobs::{BUILD, Job, Reply, WorkerFailure, decode, encode};
use crate::load_error::LoadError;
use js_sys::Uint8Array;
use leptos::prelude::{document, queue_microtask, window};
use leptos::task::spawn_local;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions};

/// In milliseconds: a worker that is not ready by then has its files checked.
const PATIENCE: i32 = 5_000;

pub enum WorkerEvent<T> {
    Progress(f64),
    Done(T),
    Failed(WorkerFailure),
}

/// The two programs that a worker can run.
#[derive(Clone, Copy, Default)]
pub enum Program {
    #[default]
    Jobs,
    Prover,
}

/// It is given a finished job's reply still encoded.
type Listener = Rc<dyn Fn(WorkerEvent<&[u8]>)>;

struct WorkerHandle {
    worker: RefCell<Worker>,
    program: Program,
    /// It goes back to the pool after its task.
    is_pooled: bool,
    is_ready: Cell<bool>,
    /// Its files have been checked, or are being.
    is_checked: Cell<bool>,
    has_retried: Cell<bool>,
    /// Held back until the worker is ready, since a message sent earlier is lost.
    unsent: RefCell<Option<Vec<u8>>>,
    /// `None` when there is no task, or its task has ended.
    listener: RefCell<Option<Listener>>,
    on_event: Closure<dyn Fn(Event)>,
}

thread_local! {
    static IDLE: RefCell<Vec<Rc<WorkerHandle>>> = RefCell::default();
}

pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).max(1)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = bittersweetFiles, js_name = fetch)]
    fn fetch_file(address: &str) -> js_sys::Promise;
}

impl Program {
    fn name(self) -> &'static str {
        ["worker", "prover"][self as usize]
    }
}

fn loader_address() -> Option<String> {
    document().get_element_by_id("worker")?.get_attribute("content")
}

fn load_worker(program: Program) -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_name(program.name());
    Worker::new_with_options(&loader_address()?, &options).ok()
}

/// A worker tells no cause of a failure, so the page fetches its files. That also mends the browser's cache.
async fn check_files(program: Program) -> Result<(), LoadError> {
    let loader = loader_address().unwrap_or_default();
    let beside = |ending| loader.replace("worker_loader.js", &format!("{}{ending}", program.name()));
    for address in [loader.clone(), beside(".js"), beside("_bg.wasm")] {
        let fetched = fetch_file(&address).await;
        fetched.map_err(|error| LoadError::named(&String::from(js_sys::Error::from(error).message())))?;
    }
    Ok(())
}

impl WorkerHandle {
    fn spawn(program: Program, is_pooled: bool) -> Option<Rc<Self>> {
        let worker = RefCell::new(load_worker(program)?);
        let handle = Rc::new_cyclic(|handle: &Weak<Self>| {
            let handle = handle.clone();
            let on_event = Closure::new(move |event| {
                if let Some(handle) = handle.upgrade() {
                    handle.hear(&event);
                }
            });
            Self {
                worker,
                program,
                is_pooled,
                is_ready: Cell::new(false),
                is_checked: Cell::new(false),
                has_retried: Cell::new(false),
                unsent: RefCell::default(),
                listener: RefCell::default(),
                on_event,
            }
        });
        handle.listen();
        let waiting = Rc::downgrade(&handle);
        spawn_local(async move {
            sleep(PATIENCE).await;
            if let Some(handle) = waiting.upgrade().filter(|handle| !handle.is_ready.get()) {
                handle.check();
            }
        });
        Some(handle)
    }

    fn listen(&self) {
        self.worker.borrow().set_onmessage(Some(self.on_event.as_ref().unchecked_ref()));
        self.worker.borrow().set_onerror(Some(self.on_event.as_ref().unchecked_ref()));
    }

    fn stop(&self) {
        let worker = self.worker.borrow();
        worker.set_onmessage(None);
        worker.set_onerror(None);
        worker.terminate();
    }

    /// Ends in a failure with its cause, or in a second try, unless the worker has got ready meanwhile.
    fn check(self: Rc<Self>) {
        if self.is_checked.replace(true) {
            return;
        }
        let program = self.program;
        let handle = Rc::downgrade(&self);
        spawn_local(async move {
            let checked = check_files(program).await;
            let Some(handle) = handle.upgrade().filter(|handle| !handle.is_ready.get()) else { return };
            match checked.map(|()| load_worker(program)) {
                Ok(Some(worker)) => {
                    handle.stop();
                    handle.worker.replace(worker);
                    handle.has_retried.set(true);
                    handle.listen();
                }
                Ok(None) => handle.fail(WorkerFailure::NotAllowed),
                Err(error) => handle.fail(WorkerFailure::NotLoaded(error)),
            }
        });
    }

    fn send_if_ready(&self) {
        if let Some(bytes) = self.unsent.borrow_mut().take_if(|_| self.is_ready.get()) {
            let _ = self.worker.borrow().post_message(&Uint8Array::from(&bytes[..]));
        }
    }

    fn hear(self: Rc<Self>, event: &Event) {
        let Some(message) = event.dyn_ref::<MessageEvent>() else {
            event.prevent_default();
            return match (self.is_ready.get(), self.has_retried.get()) {
                (false, false) => self.check(),
                (false, true) => self.fail(WorkerFailure::NotLoaded(LoadError::Damaged)),
                (true, _) => self.crash(),
            };
        };
        let bytes = message.data().dyn_ref().map(Uint8Array::to_vec).unwrap_or_default();
        match decode::<()>(&bytes) {
            Some(Reply::Ready { build }) if build == BUILD => {
                self.is_ready.set(true);
                self.send_if_ready();
            }
            Some(Reply::Progress(share)) => {
                let listener = self.listener.borrow().clone();
                if let Some(listener) = listener {
                    listener(WorkerEvent::Progress(share));
                }
            }
            Some(Reply::Done(())) => {
                let Some(listener) = self.listener.take() else { return };
                IDLE.with_borrow_mut(|idle| idle.extend((self.is_pooled && idle.len() < cores() + 2).then_some(self)));
                listener(WorkerEvent::Done(&bytes));
            }
            Some(Reply::Ready { .. } | Reply::Refused) | None => self.fail(WorkerFailure::OTHER_VERSION),
        }
    }

    /// A damaged copy may be the cause, and must not be there for the next try.
    fn crash(self: Rc<Self>) {
        let program = self.program;
        spawn_local(async move { _ = check_files(program).await });
        self.fail(WorkerFailure::Crashed);
    }

    fn fail(self: Rc<Self>, failure: WorkerFailure) {
        IDLE.with_borrow_mut(|idle| idle.retain(|other| !Rc::ptr_eq(other, &self)));
        self.stop();
        if let Some(listener) = self.listener.take() {
            listener(WorkerEvent::Failed(failure));
        }
    }
}

impl Drop for WorkerHandle {
    fn drop(&mut self) {
        self.stop();
    }
}

fn hand_over(handle: Option<Rc<WorkerHandle>>, request: Vec<u8>, listener: Listener) {
    let Some(handle) = handle else {
        return queue_microtask(move || listener(WorkerEvent::Failed(WorkerFailure::NotAllowed)));
    };
    handle.listener.replace(Some(listener));
    handle.unsent.replace(Some(request));
    handle.send_if_ready();
}

/// A worker outside the pool, which keeps its memory from one request to the next. Dropping it terminates the worker.
#[derive(Default)]
pub struct PersistentWorker {
    program: Program,
    handle: Rc<RefCell<Option<Rc<WorkerHandle>>>>,
}

impl PersistentWorker {
    /// It starts with its first request.
    pub fn of(program: Program) -> Self {
        Self { program, ..Self::default() }
    }

    /// One request at a time. After a failure, the next gets a new worker.
    pub fn ask(&self, request: Vec<u8>, listener: impl Fn(WorkerEvent<&[u8]>) + 'static) {
        let handle = self.handle.take().or_else(|| WorkerHandle::spawn(self.program, false));
        let held = Rc::downgrade(&self.handle);
        self.handle.replace(handle.clone());
        let listener = move |report: WorkerEvent<&[u8]>| {
            let Some(slot) = held.upgrade() else { return };
            slot.borrow_mut().take_if(|_| matches!(report, WorkerEvent::Failed(_)));
            listener(report);
        };
        hand_over(handle, request, Rc::new(listener));
    }
}

/// Dropping a task that has not ended drops its worker, and that terminates it.
pub struct WorkerTask(Rc<RefCell<Option<Rc<WorkerHandle>>>>);

impl WorkerTask {
    /// `listener` hears of progress and then of one ending, never before this returns or after the task is dropped.
    pub fn start<J: Job>(job: J, listener: impl Fn(WorkerEvent<J::Output>) + 'static) -> Self {
        let decoding = move |report: WorkerEvent<&[u8]>| {
            listener(match report {
                WorkerEvent::Progress(share) => WorkerEvent::Progress(share),
                WorkerEvent::Failed(failure) => WorkerEvent::Failed(failure),
                WorkerEvent::Done(bytes) => match decode(bytes) {
                    Some(Reply::Done(output)) => WorkerEvent::Done(output),
                    _ => WorkerEvent::Failed(WorkerFailure::OTHER_VERSION),
                },
            });
        };
        Self::send(encode(&job.into()), Rc::new(decoding))
    }

    fn send(request: Vec<u8>, listener: Listener) -> Self {
        let handle = IDLE.with_borrow_mut(Vec::pop).or_else(|| WorkerHandle::spawn(Program::Jobs, true));
        let slot = Rc::new(RefCell::new(handle.clone()));
        let held = Rc::downgrade(&slot);
        let listener = move |report: WorkerEvent<&[u8]>| {
            let Some(slot) = held.upgrade() else { return };
            slot.borrow_mut().take_if(|_| !matches!(report, WorkerEvent::Progress(_)));
            listener(report);
        };
        hand_over(handle, request, Rc::new(listener));
        Self(slot)
    }

    /// Whether its worker is still loading, so that another would begin no sooner.
    pub fn is_starting(&self) -> bool {
        self.0.borrow().as_ref().is_some_and(|handle| !handle.is_ready.get())
    }
}
