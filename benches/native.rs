//! Baseline: the workers' simulation, run natively. Prints the milk endings and the seconds taken.

use bittersweet::jobs::{Job, Simulation};
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::bag::{Bag, Rule};
use std::time::Instant;

fn main() {
    let trials = std::env::args().nth(1).and_then(|text| text.parse().ok()).expect("usage: native TRIALS");
    let began = Instant::now();
    let mut simulation = Simulation::new(Bag::CLASSIC, Rule::Match, Seed(1), trials);
    while let Some(batch) = simulation.next_batch() {
        simulation.accept(&batch, batch.run(&mut |_| ()));
    }
    println!("{} {}", simulation.history().total().milk, began.elapsed().as_secs_f64());
}
