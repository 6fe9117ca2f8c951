//! Decides a claim for every bar of every size, or every position of a game on heaps, with finite automata. `docs/proofs.md` explains the method.
//!
//! ```
//! use bittersweet::puzzles::lab::{Formula, Play, Test};
//! use bittersweet::puzzles::prover::{Question, Verdict};
//!
//! let claim = |text| Formula::statement(text).map(|claim| Some(Test { claim, only_where: None }));
//! let question = Question { shape: Formula::shape("(x+z)/3")?, play: Play::Normal, test: claim("P iff x xor y xor z = 0")? };
//! let answer = question.prove();
//! assert!(matches!(answer.verdict, Verdict::Proved(_)));
//! assert_eq!(answer.p_positions.unwrap().losing.states(), 3);
//!
//! let answer = Question { test: claim("P implies x+z < 1000000")?, ..question }.prove();
//! assert_eq!(answer.verdict, Verdict::False([500_000u32, 0, 500_000].map(Into::into)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod automaton;
mod claim;
mod from_table;
mod guess;
mod heap_sample;
mod mona;
mod obstacle;
mod outcomes;
mod rules;
mod search;
mod strategy;
mod stronger;
mod sweep;

pub use answer::{Answer, BigBar, Method, PPositions, Reason, Scope, Source, Truth, Verdict};
pub use automaton::Automaton;
pub use outcomes::Outcomes;

use super::Progress;
use super::automata::Budget;
use super::lab::{Formula, Play, Ruleset, Test};
use serde::{Deserialize, Serialize};

/// What to prove.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// From [`Formula::shape`].
    pub shape: Formula,
    /// The rule of play.
    pub play: Play,
    /// `None` asks for the automaton of the P-positions.
    pub test: Option<Test>,
}

impl Question {
    /// The most work that one question gets. A step is about one transition of an automaton.
    pub const MAX_STEPS: u64 = 1_000_000_000;

    /// Every device gives the same answer.
    pub fn prove(&self) -> Answer {
        GameQuestion::from(self.clone()).prove()
    }

    /// Whether an automaton accepts just the P-positions of this shape and rule. `None` if the prover cannot tell.
    pub fn confirms(&self, automaton: &Automaton) -> Option<bool> {
        GameQuestion::from(self.clone()).confirms(automaton)
    }

    /// A script for MONA that states the rules and the claim, and nothing that the prover found. MONA calls it valid
    /// only if the claim is true, and is its own candidate, as when an [`Answer`] comes with this script.
    ///
    /// `None` with no claim or with a pass, if `where` speaks of P or G, or if a formula is outside the prover's reach.
    pub fn mona_script(&self) -> Option<String> {
        GameQuestion::from(self.clone()).mona_script()
    }
}

/// What to prove, of a bar or of any game on heaps.
///
/// ```
/// use bittersweet::puzzles::lab::{Formula, HeapGame, Play, Ruleset, Test};
/// use bittersweet::puzzles::prover::{GameQuestion, Verdict};
///
/// let nim = Ruleset::Heaps(HeapGame::new("x' < x; y' < y; z' < z")?);
/// let test = Test { claim: Formula::statement("G = x xor y xor z")?, only_where: None };
/// let answer = GameQuestion { ruleset: nim, play: Play::Normal, test: Some(test) }.prove();
/// assert!(matches!(answer.verdict, Verdict::Proved(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameQuestion {
    /// The game.
    pub ruleset: Ruleset,
    /// The rule of play. A game on heaps has no pass.
    pub play: Play,
    /// `None` asks for the automaton of the P-positions.
    pub test: Option<Test>,
}

impl From<Question> for GameQuestion {
    fn from(Question { shape, play, test }: Question) -> Self {
        Self { ruleset: Ruleset::Bar(shape), play, test }
    }
}

impl GameQuestion {
    /// As [`Question::prove`].
    pub fn prove(&self) -> Answer {
        self.prove_with(&mut |_| ())
    }

    /// `progress` hears what share of the steps has been spent.
    #[doc(hidden)]
    pub fn prove_with(&self, progress: Progress) -> Answer {
        strategy::answer(self, &Budget::new(Question::MAX_STEPS, progress))
    }

    /// As [`Question::confirms`].
    pub fn confirms(&self, automaton: &Automaton) -> Option<bool> {
        strategy::confirms(self, automaton, &Budget::new(Question::MAX_STEPS, &mut |_| ()))
    }

    /// As [`Question::mona_script`]. For a game on heaps, the script also states that play ends.
    pub fn mona_script(&self) -> Option<String> {
        mona::script(self)
    }
}
