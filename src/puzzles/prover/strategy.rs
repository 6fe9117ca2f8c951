//! What the prover tries, and in which order. False claims and wrong guesses make the huge automata, so cheap searches
//! come between attempts, and no attempt gets all the steps.

use super::claim::{Claim, Forbidden, with_value_zero};
use super::from_table::FromTable;
use super::obstacle::{Attempted, Obstacle};
use super::rules::{Mending, Rules, rules_of};
use super::search::{self, LARGE_TABLE, SMALL_TABLE};
use super::{Answer, Automaton, BigBar, GameQuestion, Method, PPositions, Reason, Scope, Source, Truth, Verdict};
use crate::puzzles::automata::{Budget, Dfa, Limited, TooLarge};
use crate::puzzles::lab::formula::automaton::{Compiler, G, SPARE, X};
use crate::puzzles::lab::formula::expr::Variable;
use crate::puzzles::lab::{Formula, Play, Ruleset, Test};
use std::cell::{Cell, OnceCell};

/// In steps.
pub const SHORT_ATTEMPT: u64 = 20_000_000;
pub const LONG_ATTEMPT: u64 = 200_000_000;

pub fn answer(question: &GameQuestion, budget: &Budget) -> Answer {
    let prover = Prover::new(question, budget);
    let verdict = match prover.as_ref().map_err(Obstacle::clone).and_then(Prover::decide).unwrap_or_else(Verdict::from)
    {
        Verdict::Proved(_) if picks_no_bar(question, budget) => Verdict::Proved(Method::NoBars),
        // The table reads what automata cannot, and needs no steps.
        open @ (Verdict::Unknown(_) | Verdict::Outside(..)) if question.test.is_some() => {
            let size = search::size_for(&question.ruleset, SMALL_TABLE);
            size.and_then(|(n, _)| search::first_counterexample(question, n)).map_or(open, Verdict::False)
        }
        verdict => verdict,
    };
    let prover = prover.ok();
    let truth = match &verdict {
        Verdict::False(bar) => search::solved(question, bar).or_else(|| prover.as_ref()?.truth_of(bar)),
        _ => None,
    };
    let is_own_proof = matches!(verdict, Verdict::Proved(Method::ClaimedOutcomes | Method::ClaimedValues));
    let tests_all_picked = prover.as_ref().is_some_and(|prover| prover.tests_all_picked.get());
    let mona_script = (is_own_proof && tests_all_picked).then(|| question.mona_script()).flatten();
    let p_positions = prover
        .and_then(|prover| prover.p_positions.into_inner())
        .filter(|_| verdict != Verdict::Proved(Method::NoBars));
    Answer { verdict, truth, p_positions, mona_script, steps: budget.spent() }
}

/// It picks none just when a claim that no bar meets is proved of all that it picks.
fn picks_no_bar(question: &GameQuestion, budget: &Budget) -> bool {
    let Some(only_where) = question.test.as_ref().and_then(|test| test.only_where.clone()) else { return false };
    let claim = Formula::statement("0 = 1").expect("it is well formed");
    let absurd = GameQuestion { test: Some(Test { claim, only_where: Some(only_where) }), ..question.clone() };
    matches!(Prover::new(&absurd, budget).and_then(|prover| prover.decide()), Ok(Verdict::Proved(_)))
}

pub fn confirms(question: &GameQuestion, automaton: &Automaton, budget: &Budget) -> Option<bool> {
    let prover = Prover::new(question, budget).ok().filter(|prover| prover.rules.flaw() == Ok(None))?;
    let rules = &prover.rules;
    let won = prover.won(question.play).ok()?;
    let Some(losing) = automaton.bars(budget).ok()? else { return Some(false) };
    let is_legal = losing.without(rules.legal(), budget).ok()?.is_empty();
    Some(is_legal && rules.breaks_outcomes(rules.legal(), &losing, &won).ok()?.is_empty())
}

pub struct Prover<'a, 'b> {
    pub question: &'a GameQuestion,
    pub budget: &'a Budget<'b>,
    pub rules: Box<dyn Rules<'b> + 'a>,
    /// Under normal play, which other proofs lean on.
    normal_losing: OnceCell<Attempted<Dfa>>,
    p_positions: OnceCell<PPositions>,
    /// The claim says something of every bar that `where` picks.
    tests_all_picked: Cell<bool>,
}

impl<'a, 'b> Prover<'a, 'b> {
    fn new(question: &'a GameQuestion, budget: &'a Budget<'b>) -> Attempted<Self> {
        if matches!(question.ruleset, Ruleset::Heaps(_)) && question.play == Play::Pass {
            return Err(Obstacle::GaveUp(Reason::NoPass));
        }
        let rules = rules_of(&question.ruleset, budget).map_err(|error| Obstacle::in_formula(Source::Shape, error))?;
        Ok(Self {
            question,
            budget,
            rules,
            normal_losing: OnceCell::new(),
            p_positions: OnceCell::new(),
            tests_all_picked: false.into(),
        })
    }

    fn decide(&self) -> Attempted<Verdict> {
        let claim = self.claim()?;
        if let Some(reason) = self.rules.flaw()? {
            return Err(Obstacle::GaveUp(reason));
        }
        let Some(claim) = claim else {
            self.keep(self.rules.legal(), &self.losing_from_table(self.question.play)?, Scope::All)?;
            return Ok(Verdict::Proved(Method::Table));
        };
        if let Some(Forbidden { if_losing, .. }) = claim.outcomes.as_ref().filter(|it| it.if_losing == it.if_winning) {
            return self.verdict(if_losing, Method::Arithmetic);
        }
        let on_its_own = |steps| self.budget.within(steps, || self.on_its_own(&claim));
        let mut own = on_its_own(SHORT_ATTEMPT);
        if !matches!(own, Ok(Some(_)))
            && let Some(bar) = self.search_table(SMALL_TABLE)
        {
            return Ok(Verdict::False(bar));
        }
        if own.is_err() {
            own = on_its_own(LONG_ATTEMPT);
        }
        let obstacle = match own {
            Ok(Some(verdict)) => return Ok(verdict),
            Ok(None) => Obstacle::GaveUp(Reason::GrundyNotGiven),
            Err(obstacle) => obstacle,
        };
        let verdict = self.against_table(&claim).and_then(|verdict| verdict.ok_or(obstacle));
        if matches!(verdict, Err(Obstacle::GaveUp(_))) {
            if let Some(verdict) = self.by_stronger(&claim) {
                return Ok(verdict);
            }
            if let Some(bar) = self.search_table(LARGE_TABLE) {
                return Ok(Verdict::False(bar));
            }
        }
        verdict
    }

    fn claim(&self) -> Attempted<Option<Claim>> {
        let Some(test) = &self.question.test else { return Ok(None) };
        let compile = |formula: &Formula, source| match formula.uses_grundy() && self.question.play == Play::Misere {
            true => Err(Obstacle::Outside(source, Variable::Grundy.name().into())),
            false => Compiler::new(self.budget)
                .statement(formula.expr())
                .map_err(|error| Obstacle::in_formula(source, error)),
        };
        let claim = compile(&test.claim, Source::Claim)?;
        let only_where = test.only_where.as_ref().map_or(Ok(Dfa::constant(true)), |it| compile(it, Source::Where))?;
        Ok(Some(Claim::new(self.rules.legal(), &only_where, &claim, self.budget)?))
    }

    fn truth_of(&self, bar: &BigBar) -> Option<Truth> {
        self.claim().ok()??.truth_of(bar, self.budget).ok()
    }

    pub fn verdict(&self, counterexamples: &Dfa, method: Method) -> Attempted<Verdict> {
        Ok(self.rules.first(counterexamples)?.map_or(Verdict::Proved(method), Verdict::False))
    }

    /// `part` says which bars are covered, unless all are.
    pub fn keep(&self, covered: &Dfa, losing: &Dfa, part: Scope) -> Limited<()> {
        let covers_all = self.rules.legal().without(covered, self.budget)?.is_empty();
        let [covered, losing] = [covered, losing].map(|bars| Automaton::of(bars, self.budget));
        let scope = if covers_all { Scope::All } else { part };
        _ = self.p_positions.set(PPositions { covered: covered?, covers_all, scope, losing: losing? });
        Ok(())
    }

    /// Runs the induction on the claim itself. `None` if it does not settle a region that every cut stays inside.
    fn on_its_own(&self, claim: &Claim) -> Attempted<Option<Verdict>> {
        let rules = &self.rules;
        let budget = self.budget;
        let region = &claim.tested;
        if !rules.is_closed(region)? {
            return Ok(None);
        }
        self.tests_all_picked.set(claim.picked == *region);
        let scope = if self.tests_all_picked.get() { Scope::Picked } else { Scope::Claimed };
        if let Some(forbidden) = &claim.outcomes {
            let losing = region.without(&forbidden.if_losing, budget)?;
            let won = self.won(self.question.play)?;
            let broken = rules.breaks_outcomes(region, &losing, &won)?;
            if !broken.is_empty() {
                return Ok(self.counterexample_despite(region, &losing, &won, &broken, forbidden)?.map(Verdict::False));
            }
            self.keep(region, &losing, scope)?;
            return self.verdict(&forbidden.counterexamples(&losing, budget)?, Method::ClaimedOutcomes).map(Some);
        }
        let Some((values, passes)) = claim.values(budget)?.zip(self.pass_values()?) else { return Ok(None) };
        let imply = |values: &Dfa| rules.implied_values(region, values, &passes);
        let implied = imply(&values)?;
        let broken = implied.xor(&values, budget)?.exists(G, budget)?;
        if broken.is_empty() {
            self.keep(region, &with_value_zero(&values, budget)?, scope)?;
            return Ok(Some(Verdict::Proved(Method::ClaimedValues)));
        }
        let counterexamples = |truth: &Dfa| truth.and(&claim.forbidden, budget)?.exists(G, budget);
        let mending = Mending { broken: &broken, implied: &implied, imply: &imply, counterexamples: &counterexamples };
        Ok(rules.first_despite(mending)?.map(Verdict::False))
    }

    /// For a set of losing positions whose induction is `broken`.
    pub fn counterexample_despite(
        &self,
        region: &Dfa,
        losing: &Dfa,
        won: &Dfa,
        broken: &Dfa,
        forbidden: &Forbidden,
    ) -> Limited<Option<BigBar>> {
        self.rules.first_despite(Mending {
            broken,
            implied: &losing.xor(broken, self.budget)?,
            imply: &|losing| self.rules.implied_outcomes(region, losing, won),
            counterexamples: &|truth| forbidden.counterexamples(truth, self.budget),
        })
    }

    /// Checks the claim against the P-positions of all bars. `None` if they do not settle it.
    fn against_table(&self, claim: &Claim) -> Attempted<Option<Verdict>> {
        let budget = self.budget;
        let play = self.question.play;
        let (losing, counterexamples) = if let Some(forbidden) = &claim.outcomes {
            let losing = match self.guess_from_table(play, Some(forbidden))? {
                FromTable::Losing(losing) => losing,
                FromTable::Counterexample(bar) => return Ok(Some(Verdict::False(bar))),
            };
            (losing.clone(), forbidden.counterexamples(&losing, budget)?)
        } else if play == Play::Normal
            && let Some(values) = self.normal_values()?
        {
            (self.normal_losing()?, values.and(&claim.forbidden, budget)?.exists(G, budget)?)
        } else {
            return Ok(None);
        };
        self.keep(self.rules.legal(), &losing, Scope::All)?;
        self.verdict(&counterexamples, Method::Table).map(Some)
    }

    /// The values that a pass leads to. `None` if they are not known.
    pub fn pass_values(&self) -> Attempted<Option<Dfa>> {
        Ok(match self.question.play {
            Play::Pass => {
                self.normal_values()?.map(|values| values.without(&self.rules.ends()?, self.budget)).transpose()?
            }
            _ => Some(Dfa::constant(false)),
        })
    }

    /// The bars that win with no cut.
    pub fn won(&self, play: Play) -> Attempted<Dfa> {
        Ok(match play {
            Play::Normal => Dfa::constant(false),
            Play::Misere => self.rules.ends()?,
            Play::Pass => self.normal_losing()?.without(&self.rules.ends()?, self.budget)?,
        })
    }

    fn normal_losing(&self) -> Attempted<Dfa> {
        if let Some(known) = self.normal_losing.get() {
            return known.clone();
        }
        // An attempt that ran out of steps may be made again with more.
        let losing = self.losing_from_table(Play::Normal);
        if losing == Err(TooLarge.into()) { losing } else { self.normal_losing.get_or_init(|| losing).clone() }
    }

    /// For a shape in z alone, x is a heap of Nim beside the rest. So {x,y,z} has the value g just when {x ⊕ g, y, z} loses.
    fn normal_values(&self) -> Attempted<Option<Dfa>> {
        if !matches!(&self.question.ruleset, Ruleset::Bar(shape) if !shape.expr().uses(Variable::X)) {
            return Ok(None);
        }
        let budget = self.budget;
        let heap = Dfa::bitwise([X, G, SPARE], |x, g| x ^ g, budget)?.and(&Dfa::natural(&[X, G], budget)?, budget)?;
        Ok(Some(self.normal_losing()?.renamed(X, SPARE, budget)?.and(&heap, budget)?.exists(SPARE, budget)?))
    }

    /// Tests the claim as the lab does, on the largest table that costs about so many bars.
    fn search_table(&self, bars: u64) -> Option<BigBar> {
        let test = self.question.test.as_ref()?;
        let cost = 2 + test.claim.cost() + test.only_where.as_ref().map_or(0, Formula::cost);
        let is_paid = |&(_, positions): &(u32, u64)| self.budget.spend((positions * cost / 2) as usize).is_ok();
        let size = search::size_for(&self.question.ruleset, bars).filter(is_paid);
        size.and_then(|(n, _)| search::first_counterexample(self.question, n))
    }
}
