//! Tests a claim on a shape, and suggests a better one if it fails.
//!
//! `cargo run --release --example conjecture -- '(x+z)/5' 'P iff x xor y xor z = 0' 64`

use bittersweet::puzzles::lab::{Formula, Play, Shape, Table, Test};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [shape, claim, n] = <[String; 3]>::try_from(Vec::from_iter(std::env::args().skip(1)))
        .map_err(|_| "usage: conjecture SHAPE CLAIM N")?;
    let table = Table::solve(&Shape::new(&Formula::shape(&shape)?, n.parse()?)?, Play::Normal);
    let report = table.test(&Test { claim: Formula::statement(&claim)?, only_where: None })?;
    println!("{} of {} bars break the claim.", report.failures, report.checked);
    if let Some(first) = report.counterexamples.first() {
        let best = table.suggest();
        println!("The first is {first:?}. `{}` has {} exceptions.", best.claim(), best.report.failures);
    }
    Ok(())
}
