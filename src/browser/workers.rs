//! The worker pool. A task takes an idle worker or starts one, and is cancelled by terminating it.

use super::clock::Timer;
use bittersweet::jobs::{BUILD, Output, Reply, Request, decode, encode};
use js_sys::Uint8Array;
use leptos::prelude::window;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

/// A missing wasm file raises no error event, so only a time limit can notice it.
const START_LIMIT: f64 = 12_000.0;

pub enum Report {
    Progress(f64),
    Done(Output),
    Failed(&'static str),
}

type Listener = Rc<dyn Fn(Report)>;

struct Helper {
    worker: Worker,
    is_ready: Cell<bool>,
    /// Held back until the worker is ready, since a message sent earlier is lost.
    unsent: RefCell<Option<Vec<u8>>>,
    /// `None` when there is no task, or its task has ended.
    listener: RefCell<Option<Listener>>,
    start_limit: RefCell<Option<Timer>>,
    on_event: Closure<dyn Fn(Event)>,
}

thread_local! {
    static IDLE: RefCell<Vec<Rc<Helper>>> = RefCell::default();
}

pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).max(1)
}

impl Helper {
    fn spawn() -> Option<Rc<Self>> {
        let worker = Worker::new(&super::find("meta[name=worker]")?.get_attribute("content")?).ok()?;
        let helper = Rc::new_cyclic(|helper: &Weak<Self>| {
            let (for_events, for_limit) = (helper.clone(), helper.clone());
            let too_slow =
                move || for_limit.upgrade().into_iter().for_each(|helper| helper.fail("did not start in time"));
            let on_event = move |event| for_events.upgrade().into_iter().for_each(|helper| helper.hear(&event));
            Self {
                worker,
                is_ready: Cell::new(false),
                unsent: RefCell::default(),
                listener: RefCell::default(),
                start_limit: RefCell::new(Some(Timer::after(START_LIMIT, too_slow))),
                on_event: Closure::wrap(Box::new(on_event) as Box<dyn Fn(Event)>),
            }
        });
        helper.worker.set_onmessage(Some(helper.on_event.as_ref().unchecked_ref()));
        helper.worker.set_onerror(Some(helper.on_event.as_ref().unchecked_ref()));
        Some(helper)
    }

    fn send_if_ready(&self) {
        if let Some(bytes) = self.unsent.borrow_mut().take_if(|_| self.is_ready.get()) {
            let _ = self.worker.post_message(&Uint8Array::from(&bytes[..]));
        }
    }

    fn hear(self: Rc<Self>, event: &Event) {
        let Some(message) = event.dyn_ref::<MessageEvent>() else {
            event.prevent_default();
            let cause = if self.is_ready.get() { "stopped with an error" } else { "could not be loaded" };
            return self.fail(cause);
        };
        match decode(&Uint8Array::new(&message.data()).to_vec()) {
            Some(Reply::Ready { build }) if build == BUILD => {
                self.start_limit.take();
                self.is_ready.set(true);
                self.send_if_ready();
            }
            Some(Reply::Progress(share)) => {
                let listener = self.listener.borrow().clone();
                listener.into_iter().for_each(|listener| listener(Report::Progress(share)));
            }
            Some(Reply::Done(output)) => {
                let Some(listener) = self.listener.take() else { return };
                IDLE.with_borrow_mut(|idle| idle.extend((idle.len() < cores() + 2).then_some(self)));
                listener(Report::Done(output));
            }
            Some(Reply::Ready { .. }) => self.fail("belongs to another version of the app; reload the page"),
            Some(Reply::Refused) | None => self.fail("did not understand the page"),
        }
    }

    fn fail(self: Rc<Self>, cause: &'static str) {
        IDLE.with_borrow_mut(|idle| idle.retain(|other| !Rc::ptr_eq(other, &self)));
        self.worker.terminate();
        self.start_limit.take();
        if let Some(listener) = self.listener.take() {
            listener(Report::Failed(cause));
        }
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

/// Dropping a task that has not ended drops its worker, and that terminates it.
pub struct Task {
    helper: Rc<RefCell<Option<Rc<Helper>>>>,
    _failure: Option<Timer>,
}

impl Task {
    /// `listener` hears of progress and then of one ending, never before this returns.
    pub fn start(request: &Request, listener: Listener) -> Self {
        let Some(helper) = IDLE.with_borrow_mut(Vec::pop).or_else(Helper::spawn) else {
            let failure = Timer::after(0.0, move || listener(Report::Failed("is not allowed in this browser")));
            return Self { helper: Rc::default(), _failure: Some(failure) };
        };
        let slot = Rc::new(RefCell::new(Some(helper.clone())));
        let held = Rc::downgrade(&slot);
        helper.listener.replace(Some(Rc::new(move |report| {
            if let Some(slot) = held.upgrade().filter(|_| !matches!(report, Report::Progress(_))) {
                slot.take();
            }
            listener(report);
        })));
        helper.unsent.replace(Some(encode(request)));
        helper.send_if_ready();
        Self { helper: slot, _failure: None }
    }

    /// Whether its worker is still loading, so that another would begin no sooner.
    pub fn is_starting(&self) -> bool {
        self.helper.borrow().as_ref().is_some_and(|helper| !helper.is_ready.get())
    }
}
