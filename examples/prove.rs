//! Decides a claim for all bars of a shape. With `--mona`, it prints a script for MONA instead.
//!
//! `cargo run --release --example prove -- '(x+z)/5' 'P iff (x-1) xor y xor (z-1) = 0' 'x >= 1 and z >= 1'`

use bittersweet::puzzles::lab::{Formula, Play, Test};
use bittersweet::puzzles::prover::Question;
use std::time::Instant;

const USAGE: &str = "usage: prove [--misere | --pass] [--mona] SHAPE [CLAIM [WHERE]]";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (flags, texts): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|text| text.starts_with("--"));
    let mut play = Play::Normal;
    let mut wants_script = false;
    for flag in flags {
        match flag.as_str() {
            "--misere" => play = Play::Misere,
            "--pass" => play = Play::Pass,
            "--mona" => wants_script = true,
            _ => return Err(USAGE.into()),
        }
    }
    let statement = |index: usize| texts.get(index).map(|text| Formula::statement(text)).transpose();
    let claim = statement(1)?;
    let only_where = statement(2)?;
    let shape = Formula::shape(texts.first().filter(|_| texts.len() <= 3).ok_or(USAGE)?)?;
    let question = Question { shape, play, test: claim.map(|claim| Test { claim, only_where }) };
    if wants_script {
        print!("{}", question.mona_script().ok_or("this question has no script")?);
        return Ok(());
    }
    let began = Instant::now();
    let answer = question.prove();
    println!("{:?}, in {} steps and {:.1?}.", answer.verdict, answer.steps, began.elapsed());
    if let Some(found) = answer.p_positions.filter(|found| found.covers_all) {
        println!("The automaton of the P-positions has {} states.", found.losing.states());
    }
    Ok(())
}
