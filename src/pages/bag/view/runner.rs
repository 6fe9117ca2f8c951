//! A simulation in progress, on one worker for each core.

use crate::browser::now;
use crate::browser::workers::{WorkerEvent, WorkerTask, cores};
use crate::jobs::{Simulation, WorkerFailure};
use crate::pages::bag::model::{SimulationPhase, SimulationRequest};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// In milliseconds. Redrawing more often would take time from the workers.
const NEWS_INTERVAL: f64 = 120.0;
/// A longer silence means that the tab was suspended, which says nothing of the time that is left.
const LONGEST_SILENCE: f64 = 3_000.0;

/// Dropping it stops every worker at once.
pub struct Runner {
    simulation: RefCell<Simulation>,
    tasks: RefCell<Vec<Option<WorkerTask>>>,
    last_news: Cell<f64>,
    seconds: Cell<f64>,
    tell: Box<dyn Fn(Result<SimulationPhase, WorkerFailure>)>,
}

impl Runner {
    /// It goes on from `so_far`.
    pub fn start(
        SimulationRequest { bag, rule, seed, trials }: SimulationRequest,
        so_far: SimulationPhase,
        tell: impl Fn(Result<SimulationPhase, WorkerFailure>) + 'static,
    ) -> Rc<Self> {
        let (history, seconds) = if let SimulationPhase::Running { history, seconds } = so_far {
            (history, seconds)
        } else {
            Default::default()
        };
        let runner = Rc::new(Self {
            simulation: RefCell::new(Simulation::new(bag, rule, seed, trials).after(history)),
            tasks: RefCell::new((0..cores()).map(|_| None).collect()),
            last_news: Cell::new(now()),
            seconds: Cell::new(seconds),
            tell: Box::new(tell),
        });
        (0..cores()).for_each(|lane| runner.feed(lane));
        runner
    }

    fn feed(self: &Rc<Self>, lane: usize) {
        let Some(batch) = self.simulation.borrow_mut().next_batch() else { return };
        let runner = Rc::downgrade(self);
        let listener = move |report| match (runner.upgrade(), report) {
            (Some(runner), WorkerEvent::Done(counts)) => {
                runner.feed(lane);
                runner.simulation.borrow_mut().accept(&batch, counts);
                runner.report();
            }
            (Some(runner), WorkerEvent::Failed(failure)) => (runner.tell)(Err(failure)),
            _ => {}
        };
        self.tasks.borrow_mut()[lane] = Some(WorkerTask::start(batch, listener));
    }

    fn report(&self) {
        let simulation = self.simulation.borrow();
        let silence = now() - self.last_news.get();
        if simulation.is_finished() {
            (self.tell)(Ok(SimulationPhase::Finished(simulation.history().clone())));
        } else if silence > NEWS_INTERVAL {
            self.last_news.set(now());
            self.seconds.set(self.seconds.get() + silence.min(LONGEST_SILENCE) / 1000.0);
            (self.tell)(Ok(SimulationPhase::Running {
                history: simulation.history().clone(),
                seconds: self.seconds.get(),
            }));
        }
    }
}
