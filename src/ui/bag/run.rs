//! A simulation in progress, on one worker for each core.

use crate::browser::clock::now;
use crate::browser::workers::{Report, Task, cores};
use bittersweet::jobs::{Request, Simulation};
use bittersweet::puzzles::bag::estimate::History;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Redrawing more often would take time from the workers.
const NEWS_INTERVAL: f64 = 120.0;

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Running,
    Finished,
    Failed(&'static str),
}

/// Dropping it stops every worker at once.
pub struct Run {
    simulation: RefCell<Simulation>,
    tasks: RefCell<Vec<Option<Task>>>,
    last_news: Cell<f64>,
    tell: Box<dyn Fn(History, State)>,
}

impl Run {
    pub fn start(simulation: Simulation, tell: impl Fn(History, State) + 'static) -> Rc<Self> {
        let run = Rc::new(Self {
            simulation: RefCell::new(simulation),
            tasks: RefCell::new((0..cores()).map(|_| None).collect()),
            last_news: Cell::new(0.0),
            tell: Box::new(tell),
        });
        (0..cores()).for_each(|lane| run.feed(lane));
        run
    }

    pub fn history(&self) -> History {
        self.simulation.borrow().history().clone()
    }

    fn feed(self: &Rc<Self>, lane: usize) {
        let Some(batch) = self.simulation.borrow_mut().next_batch() else { return };
        let run = Rc::downgrade(self);
        let listener = move |report| match (run.upgrade(), report) {
            (Some(run), Report::Done(output)) => {
                run.feed(lane);
                run.simulation.borrow_mut().accept(&batch, output);
                run.report();
            }
            (Some(run), Report::Failed(cause)) => {
                run.tasks.borrow_mut().clear();
                (run.tell)(run.history(), State::Failed(cause));
            }
            _ => {}
        };
        self.tasks.borrow_mut()[lane] = Some(Task::start(&Request::BagTrials(batch), Rc::new(listener)));
    }

    fn report(&self) {
        let is_finished = self.simulation.borrow().is_finished();
        if is_finished || now() - self.last_news.get() > NEWS_INTERVAL {
            self.last_news.set(now());
            (self.tell)(self.history(), if is_finished { State::Finished } else { State::Running });
        }
    }
}
