//! The simulation's controls and results. The link's `trials` drives it.

use super::Study;
use super::run::{Run, State};
use crate::browser::clock::now;
use crate::ui::chart::{SharedFigure, chart};
use crate::ui::job::worker_failure;
use crate::ui::page::fresh_seed;
use crate::ui::prelude::*;
use bittersweet::charts::Convergence;
use bittersweet::jobs::Simulation;
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::bag::estimate::{History, Tally};
use bittersweet::puzzles::bag::{Bag, Rule};
use std::rc::Rc;

/// All that a result depends on.
#[derive(Clone, Copy, PartialEq)]
struct Order {
    bag: Bag,
    rule: Rule,
    seed: Option<Seed>,
    trials: u64,
}

#[derive(Clone)]
struct News {
    order: Order,
    history: History,
    state: State,
    seconds: f64,
}

#[derive(Clone, Copy)]
struct Simulator {
    study: Study,
    order: Memo<Option<Order>>,
    /// A long run that came in the link, and waits for Start.
    held: RwSignal<Option<Order>>,
    news: RwSignal<Option<News>>,
    run: StoredValue<Option<Rc<Run>>, LocalStorage>,
}

impl Simulator {
    fn new(study: Study) -> Self {
        let order = memo(move || {
            let seed = study.page.read(|settings| settings.shared.seed);
            Some(Order { bag: study.bag(), rule: study.rule(), seed, trials: study.settings.read().trials? })
        });
        let held = order.get_untracked().filter(|_| study.settings.get_untracked().waits_for_start());
        let simulator = Self {
            study,
            order,
            held: RwSignal::new(held),
            news: RwSignal::new(None),
            run: StoredValue::new_local(None),
        };
        effect(move || {
            let (order, is_held) = (order.get(), simulator.is_held());
            untrack(|| match order {
                Some(_) if simulator.news().is_some() => {}
                Some(_) if !is_held => simulator.start(),
                _ => {
                    simulator.run.set_value(None);
                    simulator.news.set(None);
                }
            });
        });
        simulator
    }

    /// A seed that another part of the page makes in the meantime does not release it.
    fn is_held(self) -> bool {
        self.held.get().zip(self.order.get()).is_some_and(|(held, order)| order == Order { seed: order.seed, ..held })
    }

    /// Only while it belongs to the present settings.
    fn news(self) -> Option<News> {
        self.news.get().filter(|news| Some(news.order) == self.order.get())
    }

    fn state(self) -> Option<State> {
        self.news().map(|news| news.state)
    }

    fn total(self) -> Option<Tally> {
        self.news().map(|news| news.history.total()).filter(|total| total.trials > 0)
    }

    fn start(self) {
        let (seed, began) = (self.study.page.seed(), now());
        let Some(order) = self.order.get_untracked() else { return };
        let tell = move |history, state| {
            self.news.set(Some(News { order, history, state, seconds: (now() - began) / 1000.0 }));
            if state == State::Finished {
                announce(&self.result_words());
            }
        };
        tell(History::default(), State::Running);
        self.run.set_value(None);
        self.run.set_value(Some(Run::start(Simulation::new(order.bag, order.rule, seed, order.trials), tell)));
    }

    /// What is finished so far is a whole run of that many trials, so the link becomes that run's.
    fn stop(self) {
        let (Some(run), Some(news)) = (self.run.write_value().take(), self.news()) else { return };
        let history = run.history();
        let trials = history.total().trials;
        self.news.set(Some(News { order: Order { trials, ..news.order }, history, state: State::Finished, ..news }));
        self.study.page.change(|settings| settings.bag.trials = Some(trials).filter(|&trials| trials > 0));
        announce(&format!("Stopped. {}", self.result_words()));
    }

    fn result_words(self) -> String {
        let words = |total: Tally| {
            format!(
                "{} of {} ended on milk: {}.",
                grouped(total.milk),
                counted(total.trials, "bag"),
                percent(total.share(), 3)
            )
        };
        self.total().map(words).unwrap_or_default()
    }

    fn reading(self) -> Reading {
        match (self.state(), self.total()) {
            (Some(State::Finished), Some(total)) => {
                Reading::new(format!("{}/{}", total.milk, total.trials), self.result_words())
            }
            (Some(_), Some(_)) => Reading::none(&format!("So far, {}", self.result_words())),
            (Some(State::Running), None) => Reading::none("Starting…"),
            _ if self.is_held() => Reading::none("This link asks for a long run. Press Start when you are ready."),
            _ => Reading::none("No bags eaten yet."),
        }
    }

    fn share_done(self) -> f64 {
        self.news().map_or(0.0, |news| news.history.total().trials as f64 / news.order.trials as f64)
    }

    fn comment(self) -> String {
        let (Some(news), Some(total)) = (self.news(), self.total()) else { return String::new() };
        if news.state == State::Running {
            return format!("About {} left.", duration((news.seconds * (1.0 / self.share_done() - 1.0)).ceil()));
        }
        let (low, high) = total.wilson();
        let verdict = |exact: f64| {
            let place = if (low - 1e-12..=high + 1e-12).contains(&exact) {
                "inside it"
            } else {
                "outside it, as happens in one run of twenty"
            };
            format!(
                "The 95% band runs from {} to {}. The exact chance, {}, is {place}.",
                percent(low, 3),
                percent(high, 3),
                percent(exact, 3)
            )
        };
        self.study.chance().map(verdict).unwrap_or_default()
    }

    fn figure(self) -> Option<SharedFigure> {
        let News { order: Order { bag, rule, trials: goal, .. }, history, .. } =
            self.news().filter(|_| self.total().is_some())?;
        Some(Arc::new(Convergence { bag, rule, tallies: history.points().to_vec(), goal, exact: self.study.chance()? }))
    }
}

pub(super) fn view(study: Study) -> AnyView {
    let (page, simulator) = (study.page, Simulator::new(study));
    let is_running = move || simulator.state() == Some(State::Running);
    let preset = move |label, trials: &'static str| button(label).on(move || page.choose("trials", trials));
    let cause = move || if let Some(State::Failed(cause)) = simulator.state() { Some(cause) } else { None };
    let start_or_stop = move || if simulator.is_held() { simulator.held.set(None) } else { simulator.stop() };
    let controls = [
        heading("Simulate it"),
        fixed_prose("", "Let the computer eat this bag again and again, draw by draw, and count how it ends."),
        row([preset("100 bags", "100"), preset("100,000", "1e5"), preset("10 million", "1e7")]),
        number(page, "trials", "Or any number to 10⁹", Slider::None),
        row([
            button_with(words(move || if simulator.is_held() { "Start" } else { "Stop" }.into()))
                .id("bag-stop")
                .primary()
                .enabled(move || is_running() || simulator.is_held())
                .on(start_or_stop),
            button("Again, with new luck")
                .enabled(move || simulator.state() == Some(State::Finished))
                .on(move || page.change(|settings| settings.shared.seed = Some(fresh_seed()))),
        ]),
        when(is_running, move || progress("Bags eaten", move || simulator.share_done())),
        worker_failure(cause, move || simulator.start()),
        readout("bag-simulated", move || simulator.reading()),
        prose("note", move || simulator.comment()),
    ];
    let plot = move || chart(page, "bag-convergence", "The estimate", derived(move || simulator.figure())).view();
    let waiting =
        || group("card placeholder", [note("Run a simulation, and its estimate closes on the exact chance here.")]);
    group(
        "halves simulation",
        [
            group("card stack", controls),
            when(move || simulator.state().is_some(), plot),
            when(move || simulator.state().is_none(), waiting),
        ],
    )
}
