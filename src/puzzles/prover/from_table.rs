//! Guessing the P-positions from larger and larger samples, until a guess is proved.

use super::claim::Forbidden;
use super::guess::{guess, least_states};
use super::heap_sample::{HeapSample, SAMPLE_TOTALS, solved_within};
use super::obstacle::{Attempted, Obstacle};
use super::strategy::{LONG_ATTEMPT, Prover};
use super::sweep::Sweep;
use super::{Automaton, BigBar, Reason};
use crate::puzzles::automata::Dfa;
use crate::puzzles::lab::{Formula, HeapGame, Play, Ruleset};
use std::ops::RangeInclusive;

/// The last sweep has x and z up to 2,047.
const SWEEP_BITS: RangeInclusive<u32> = 5..=11;
const LONGEST_ENDING: u32 = 6;

pub enum FromTable {
    /// The P-positions, proved.
    Losing(Dfa),
    /// It turned up on the way.
    Counterexample(BigBar),
}

/// The guesses so far.
struct Trial<'a> {
    play: Play,
    won: Dfa,
    /// A broken guess may still show a counterexample to this.
    forbidden: Option<&'a Forbidden>,
    tried: Vec<Dfa>,
    has_run_out: bool,
}

impl Trial<'_> {
    fn give_up(&self, reason: Reason) -> Obstacle {
        Obstacle::GaveUp(if self.has_run_out { Reason::TooLarge } else { reason })
    }
}

impl Prover<'_, '_> {
    pub fn losing_from_table(&self, play: Play) -> Attempted<Dfa> {
        match self.guess_from_table(play, None)? {
            FromTable::Losing(losing) => Ok(losing),
            FromTable::Counterexample(_) => unreachable!("nothing is forbidden"),
        }
    }

    pub fn guess_from_table(&self, play: Play, forbidden: Option<&Forbidden>) -> Attempted<FromTable> {
        let trial = Trial { play, won: self.won(play)?, forbidden, tried: Vec::new(), has_run_out: false };
        match &self.question.ruleset {
            Ruleset::Bar(shape) => self.losing_bars(shape, trial),
            Ruleset::Heaps(game) => self.losing_heaps(game, trial),
        }
    }

    fn losing_bars(&self, shape: &Formula, mut trial: Trial) -> Attempted<FromTable> {
        let budget = self.budget;
        let mut last_sweep = None;
        for bits in SWEEP_BITS {
            let sweep = last_sweep.insert(Sweep::new(shape, trial.play, bits, budget)?);
            for reach in 2..=LONGEST_ENDING.min(bits - 3) {
                let Some(losing) = self.untried(guess(sweep, reach, budget)?, &trial)? else { continue };
                if sweep.agrees_with(&losing, budget)?
                    && let Some(found) = self.try_guess(losing, &mut trial)
                {
                    return Ok(found);
                }
            }
            if let Some(forbidden) = trial.forbidden
                && let Ok(Some(bar)) = budget.within(LONG_ATTEMPT, || sweep.counterexample(forbidden, budget))
            {
                return Ok(FromTable::Counterexample(bar));
            }
        }
        Err(trial.give_up(Reason::NoAutomaton(last_sweep.iter().flat_map(least_states).collect())))
    }

    fn losing_heaps(&self, game: &HeapGame, mut trial: Trial) -> Attempted<FromTable> {
        let budget = self.budget;
        let mut reached = 0;
        for n in SAMPLE_TOTALS[game.heaps().len() - 1] {
            let Ok(Some(table)) = budget.within(LONG_ATTEMPT, || solved_within(game, n, trial.play, budget)) else {
                break;
            };
            let sample = HeapSample::new(table);
            for reach in 1..=LONGEST_ENDING {
                let guessed = guess(&sample, reach, budget)?.filter(|guessed| sample.agrees_with(guessed));
                let Some(losing) = self.untried(guessed, &trial)? else { continue };
                if let Some(found) = self.try_guess(losing, &mut trial) {
                    return Ok(found);
                }
            }
            reached = n;
        }
        Err(trial.give_up(Reason::NoPattern(reached)))
    }

    /// The legal positions that a guess accepts.
    fn untried(&self, guessed: Option<Automaton>, trial: &Trial) -> Attempted<Option<Dfa>> {
        let Some(losing) = guessed.map(|it| it.bars(self.budget)).transpose()?.flatten() else { return Ok(None) };
        Ok(Some(losing.and(self.rules.legal(), self.budget)?).filter(|losing| !trial.tried.contains(losing)))
    }

    /// `None` if its induction fails, and shows no counterexample.
    fn try_guess(&self, losing: Dfa, trial: &mut Trial) -> Option<FromTable> {
        let legal = self.rules.legal();
        let won = &trial.won;
        match (self.budget.within(LONG_ATTEMPT, || self.rules.breaks_outcomes(legal, &losing, won)), trial.forbidden) {
            (Ok(broken), _) if broken.is_empty() => return Some(FromTable::Losing(losing)),
            (Ok(broken), Some(forbidden)) => {
                if let Ok(Some(bar)) = self.counterexample_despite(legal, &losing, won, &broken, forbidden) {
                    return Some(FromTable::Counterexample(bar));
                }
            }
            (broken, _) => trial.has_run_out |= broken.is_err(),
        }
        trial.tried.push(losing);
        None
    }
}
