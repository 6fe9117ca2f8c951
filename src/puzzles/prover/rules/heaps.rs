//! The moves of a game on heaps, as automata, and the proof that such a game ends.

use super::{Mending, Rules, first_by};
use crate::puzzles::automata::{Budget, Dfa, Limited, TooLarge};
use crate::puzzles::lab::formula::automaton::{CompileError, Compiler, NEXT, NOW, SPARE, X, Y, Z};
use crate::puzzles::lab::heaps::{MoveAutomaton, raising_move};
use crate::puzzles::lab::{Formula, HeapGame};
use crate::puzzles::prover::{BigBar, Reason};
use dashu_int::UBig;

/// Among positions of one total, the moves may be ordered by these. `#` is where a prime goes.
const MEASURES: [&str; 5] = ["x#", "y#", "z#", "max(x#,y#,z#)", "min(x#,y#,z#)"];
/// A broken candidate is mended this often. It needs one round for each move in a row that keeps the total.
const MOST_ROUNDS: usize = 12;

/// A number that a move lowers, or leaves as it is.
#[derive(Clone, Copy)]
pub struct OrderKey {
    text: &'static str,
    is_negated: bool,
}

impl OrderKey {
    /// The statement that it is `sign` its old self after a move that changes just these heaps, of those in the game.
    pub fn compared(self, sign: &str, changed: &[usize], named: &[usize]) -> Formula {
        let written = |primed: &[usize]| {
            let mut text = format!("{}{}", if self.is_negated { "-" } else { "" }, self.text);
            for (heap, name) in ["x", "y", "z"].into_iter().enumerate() {
                // A heap that is not in the game must not count as the least.
                let heap = if named.contains(&heap) { heap } else { named[0] };
                let written = format!("{}{}", ["x", "y", "z"][heap], if primed.contains(&heap) { "'" } else { "" });
                text = text.replace(&format!("{name}#"), &written);
            }
            text
        };
        let own = ["x'", "y'", "z'"][changed[0]];
        // A move has a prime, even if this measure has none.
        Formula::read_move(&format!("{} {sign} {} and {own} >= 0", written(changed), written(&[])))
            .expect("it is well formed")
    }
}

pub struct HeapRules<'a, 'b> {
    budget: &'a Budget<'b>,
    named: Vec<usize>,
    legal: Dfa,
    moves: Vec<MoveAutomaton>,
}

impl<'a, 'b> HeapRules<'a, 'b> {
    pub fn new(game: &HeapGame, budget: &'a Budget<'b>) -> Result<Self, CompileError> {
        let named = game.heaps();
        let unnamed = Vec::from_iter((0..3).filter(|heap| !named.contains(heap)).map(|heap| (NOW[heap], 1)));
        let legal = Dfa::natural(&NOW, budget)?.and(&Dfa::at_most(&unnamed, 0, budget)?, budget)?;
        let moves = game.moves().iter().map(|rule| MoveAutomaton::new(rule, budget)).collect::<Result<_, _>>()?;
        Ok(Self { budget, named, legal, moves })
    }

    /// Measures such that each move which keeps the total lowers the first that it changes. A total has only so many
    /// positions, so play then ends. `None` if there are no such measures.
    pub fn descent(&self) -> Limited<Option<Vec<OrderKey>>> {
        let keeping = self.moves.iter().map(|it| Ok((it.growing_by(0, self.budget)?, &it.changed[..])));
        let mut left: Vec<(Dfa, &[usize])> = keeping.collect::<Limited<_>>()?;
        let mut measures = Vec::new();
        'moves: loop {
            left.retain(|(pairs, _)| !pairs.is_empty());
            if left.is_empty() {
                return Ok(Some(measures));
            }
            for measure in
                MEASURES.into_iter().flat_map(|text| [false, true].map(|is_negated| OrderKey { text, is_negated }))
            {
                let those = |sign| -> Limited<Vec<_>> {
                    let pairs = |&(ref pairs, changed): &(Dfa, _)| {
                        let statement = measure.compared(sign, changed, &self.named);
                        let statement = Compiler::new(self.budget).statement(statement.expr()).map_err(|_| TooLarge)?;
                        Ok((pairs.and(&statement, self.budget)?, changed))
                    };
                    left.iter().map(pairs).collect()
                };
                let are_none = |moves: Vec<(Dfa, _)>| moves.iter().all(|(pairs, _)| pairs.is_empty());
                if are_none(those(">")?) && !are_none(those("<")?) {
                    left = those("=")?;
                    measures.push(measure);
                    continue 'moves;
                }
            }
            return Ok(None);
        }
    }

    /// The total is at most the number on the spare track.
    fn within_spare(&self) -> Limited<Dfa> {
        Dfa::at_most(&[(X, 1), (Y, 1), (Z, 1), (SPARE, -1)], 0, self.budget)
    }

    /// The positions whose total is at most one of those on the spare track.
    fn up_to(&self, totals: &Dfa) -> Limited<Dfa> {
        totals.and(&self.within_spare()?, self.budget)?.exists(SPARE, self.budget)?.and(&self.legal, self.budget)
    }
}

impl<'b> Rules<'b> for HeapRules<'_, 'b> {
    fn budget(&self) -> &Budget<'b> {
        self.budget
    }

    fn legal(&self) -> &Dfa {
        &self.legal
    }

    fn flaw(&self) -> Limited<Option<Reason>> {
        for automaton in &self.moves {
            if let Some(pair) = raising_move(automaton, self.budget)? {
                return Ok(Some(Reason::RaisesTotal(pair.into())));
            }
        }
        Ok(self.descent()?.is_none().then_some(Reason::MayNotEnd))
    }

    /// One move at a time, so that only the heaps that it changes get a second track.
    fn moving_into(&self, set: &Dfa) -> Limited<Dfa> {
        let budget = self.budget;
        let mut sources = Dfa::constant(false);
        for MoveAutomaton { changed, pairs } in &self.moves {
            let targets =
                changed.iter().try_fold(set.clone(), |set, &heap| set.renamed(NOW[heap], NEXT[heap], budget))?;
            let moves =
                changed.iter().try_fold(pairs.and(&targets, budget)?, |set, &heap| set.exists(NEXT[heap], budget))?;
            sources = sources.or(&moves, budget)?;
        }
        sources.and(&self.legal, budget)
    }

    /// Those with no greater total.
    fn closure(&self, positions: &Dfa) -> Limited<Dfa> {
        let budget = self.budget;
        let is_no_greater = Dfa::at_most(&[(X, -1), (Y, -1), (Z, -1), (SPARE, 1)], 0, budget)?;
        self.up_to(
            &NOW.into_iter()
                .try_fold(positions.and(&is_no_greater, budget)?, |set, track| set.exists(track, budget))?,
        )
    }

    fn ends(&self) -> Limited<Dfa> {
        self.legal.without(&self.moving_into(&self.legal)?, self.budget)
    }

    /// By their total, and then by x and y.
    fn first(&self, set: &Dfa) -> Limited<Option<BigBar>> {
        first_by(set, &|| self.within_spare(), NOW, self.budget)
    }

    /// An option may come after its position, so the first break need not be wrong. Mending the candidate on that total
    /// until nothing breaks there gives the truth up to it, since play ends.
    fn first_despite(&self, Mending { broken, implied, imply, counterexamples }: Mending) -> Limited<Option<BigBar>> {
        let budget = self.budget;
        let Some(first) = self.first(broken)? else { return Ok(None) };
        let known = self.up_to(&Dfa::number(SPARE, &first.iter().sum::<UBig>(), budget)?)?;
        let mut candidate = implied.and(&known, budget)?;
        for _ in 0..MOST_ROUNDS {
            let mended = imply(&candidate)?.and(&known, budget)?;
            if mended.xor(&candidate, budget)?.is_empty() {
                return self.first(&counterexamples(&mended)?.and(&known, budget)?);
            }
            candidate = mended;
        }
        Err(TooLarge)
    }
}
