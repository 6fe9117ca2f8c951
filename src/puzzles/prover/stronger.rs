//! Proving a claim by way of a stronger statement, which can be its own candidate where the claim cannot.

use super::claim::{Claim, with_value_zero};
use super::obstacle::Attempted;
use super::strategy::{LONG_ATTEMPT, Prover, SHORT_ATTEMPT};
use super::{Method, Scope, Verdict};
use crate::puzzles::automata::Dfa;
use crate::puzzles::lab::formula::automaton::{Compiler, G};
use crate::puzzles::lab::formula::expr::{Expr, Variable};
use crate::puzzles::lab::{Formula, Play};

/// Each costs an induction.
const MOST_STATEMENTS: usize = 6;

/// A statement about who wins or about G, and those within it, outermost first.
fn statements(expr: &Expr) -> Vec<&Expr> {
    let is_about_values = [Variable::Grundy, Variable::P, Variable::N].into_iter().any(|name| expr.uses(name));
    let own = (is_about_values && expr.is_statement() && !matches!(expr, Expr::Name(_))).then_some(expr);
    own.into_iter().chain(expr.parts().into_iter().flat_map(statements)).collect()
}

impl Prover<'_, '_> {
    /// Tries the claim and its parts, and then Nim's rule, on all bars and on those that a game from a tested bar can
    /// reach. `None` if none of them is proved.
    pub(super) fn by_stronger(&self, claim: &Claim) -> Option<Verdict> {
        let test = self.question.test.as_ref()?;
        let nim = Formula::statement("G = x xor y xor z").ok().filter(|_| self.question.play == Play::Normal);
        let mut tries = statements(test.claim.expr());
        tries.truncate(MOST_STATEMENTS);
        tries.extend(nim.as_ref().map(Formula::expr).filter(|nim| !tries.contains(nim)));
        let reachable = self.budget.within(SHORT_ATTEMPT, || self.rules.closure(&claim.tested)).ok();
        let mut regions = Vec::from_iter([self.rules.legal().clone()].into_iter().chain(reachable));
        regions.dedup();
        let mut open =
            Vec::from_iter(tries.into_iter().flat_map(|expr| regions.iter().map(move |region| (expr, region))));
        for steps in [SHORT_ATTEMPT, LONG_ATTEMPT] {
            for (expr, region) in std::mem::take(&mut open) {
                match self.budget.within(steps, || self.by_statement(claim, expr, region)) {
                    Ok(Some(verdict)) => return Some(verdict),
                    Ok(None) => {}
                    // Only the claim itself is likely enough to be worth a long attempt.
                    Err(_) => open.extend((expr == test.claim.expr()).then_some((expr, region))),
                }
            }
        }
        None
    }

    /// `region` is closed, and has every bar that the claim tests.
    fn by_statement(&self, claim: &Claim, statement: &Expr, region: &Dfa) -> Attempted<Option<Verdict>> {
        let budget = self.budget;
        let Ok(statement) = Compiler::new(budget).statement(statement) else { return Ok(None) };
        let candidate = Claim::new(region, &Dfa::constant(true), &statement, budget)?;
        let (losing, counterexamples) = match (&candidate.outcomes, &claim.outcomes) {
            (Some(given), Some(forbidden)) => {
                let losing = region.without(&given.if_losing, budget)?;
                if !self.rules.breaks_outcomes(region, &losing, &self.won(self.question.play)?)?.is_empty() {
                    return Ok(None);
                }
                (losing.clone(), forbidden.counterexamples(&losing, budget)?)
            }
            (Some(_), None) => return Ok(None),
            (None, _) => {
                let Some((values, passes)) = candidate.values(budget)?.zip(self.pass_values()?) else {
                    return Ok(None);
                };
                if !self.rules.breaks_values(region, &values, &passes)?.is_empty() {
                    return Ok(None);
                }
                (with_value_zero(&values, budget)?, values.and(&claim.forbidden, budget)?.exists(G, budget)?)
            }
        };
        let verdict = self.verdict(&counterexamples, Method::Stronger)?;
        self.keep(region, &losing, if *region == claim.picked { Scope::Picked } else { Scope::Reachable })?;
        Ok(Some(verdict))
    }
}
