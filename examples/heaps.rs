//! Solves a game on heaps from its moves, and then decides a claim for all its positions.
//!
//! `cargo run --release --example heaps -- "x'+y' = x-1; x'+y' = y-1" "P iff x mod 2 = 0 and y mod 2 = 0"`

use bittersweet::puzzles::lab::{Formula, HeapGame, HeapTable, Play, Ruleset, Test};
use bittersweet::puzzles::prover::GameQuestion;
use std::time::Instant;

const USAGE: &str = "usage: heaps [--misere] [--mona] MOVES [CLAIM [WHERE]]";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (flags, texts): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|text| text.starts_with("--"));
    if texts.len() > 3 || flags.iter().any(|flag| flag != "--misere" && flag != "--mona") {
        return Err(USAGE.into());
    }
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let play = if has("--misere") { Play::Misere } else { Play::Normal };
    let game = HeapGame::new(texts.first().ok_or(USAGE)?)?;
    let statement = |index: usize| texts.get(index).map(|text| Formula::statement(text)).transpose();
    let only_where = statement(2)?;
    let test = statement(1)?.map(|claim| Test { claim, only_where });
    let question = GameQuestion { ruleset: Ruleset::Heaps(game.clone()), play, test };
    if has("--mona") {
        print!("{}", question.mona_script().ok_or("this question has no script")?);
        return Ok(());
    }

    let began = Instant::now();
    let table = HeapTable::solve(&game, game.max_total(), play)?;
    let losing = table.p_positions();
    println!("{} of {} positions lose, found in {:.1?}.", losing.len(), table.positions(), began.elapsed());
    println!("The first are {:?}.", &losing[..losing.len().min(8)]);

    let began = Instant::now();
    let answer = question.prove();
    println!("{:?}, in {} steps and {:.1?}.", answer.verdict, answer.steps, began.elapsed());
    Ok(())
}
