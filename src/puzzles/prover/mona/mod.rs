//! A claim and the rules of its game, as a script for MONA. Its formulas share no code with the automata, so that it
//! checks them.

mod formulas;

use super::GameQuestion;
use super::rules::HeapRules;
use super::strategy::LONG_ATTEMPT;
use crate::puzzles::automata::Budget;
use crate::puzzles::lab::formula::expr::Variable;
use crate::puzzles::lab::heaps::changed_heaps;
use crate::puzzles::lab::{Formula, HeapGame, Play, Ruleset};
use formulas::{MonaScript, OF_MOVE, OF_POSITION};
use std::fmt::Write;

/// In bits. MONA would never finish with more.
const MOST_ROOM: f64 = 128.0;
const POSITION: &str = "var2 X, var2 Y, var2 Z";
const HEAPS: [&str; 3] = ["X", "Y", "Z"];

/// All of a game that its fixed text does not have.
struct GameText {
    heading: String,
    /// The parts of its formulas, where they are not among the claim's.
    parts: String,
    largest: f64,
    rules: String,
}

fn bar_text(shape: &Formula, script: &mut MonaScript) -> Option<GameText> {
    let height = script.number(shape.expr()).map(|height| script.floor(height))?;
    let height = format!("pred height(var2 X, var2 Z, var2 V) = n{}(X, X, Z, X, V);\n\n", height.index);
    let rules = height + include_str!("bar.mona");
    Some(GameText { heading: format!("Shape: y <= {shape}"), parts: String::new(), largest: 1.0, rules })
}

/// The order in which play descends is the prover's find, and MONA checks it. With none, no move may keep the total.
fn heaps_text(game: &HeapGame) -> Option<GameText> {
    let mut script = MonaScript::new(&OF_MOVE);
    let named = game.heaps();
    let mut rules = Vec::new();
    for rule in game.moves() {
        let changed = changed_heaps(rule);
        let kept = (0..3).filter(|heap| !changed.contains(heap)).map(|heap| format!(" & {0}N = {0}", HEAPS[heap]));
        rules.push(format!("({}{})", script.statement(rule.expr())?, String::from_iter(kept)));
    }
    let measures = HeapRules::new(game, &Budget::new(LONG_ATTEMPT, &mut |_| ())).ok()?.descent().ok()?;
    let mut descends = "false".to_owned();
    for measure in measures.unwrap_or_default().into_iter().rev() {
        let mut compared = |sign| script.statement(measure.compared(sign, &named, &named).expr());
        descends = format!("({} | ({} & {descends}))", compared("<")?, compared("=")?);
    }
    let zeros = (0..3).filter(|heap| !named.contains(heap)).map(|heap| format!(" & empty({})", HEAPS[heap]));
    let pair = OF_MOVE.declared();
    let mut text = format!("pred others_are_zero({POSITION}) = true{};\n", String::from_iter(zeros));
    let _ = writeln!(text, "pred some_rule({pair}) =\n  {};", rules.join(" |\n  "));
    let _ = writeln!(text, "pred descends({pair}) = {descends};\n");
    Some(GameText {
        heading: format!("Moves: {game}"),
        parts: script.predicates("moves_fit"),
        largest: script.largest.max(3.0),
        rules: text + include_str!("heaps.mona"),
    })
}

pub fn script(GameQuestion { ruleset, play, test }: &GameQuestion) -> Option<String> {
    let test = test.as_ref().filter(|_| *play != Play::Pass)?;
    let is_misere = *play == Play::Misere;
    let has_value =
        |it: &Formula| [Variable::Grundy, Variable::P, Variable::N].iter().any(|&name| it.expr().uses(name));
    if test.only_where.as_ref().is_some_and(has_value) || (is_misere && test.claim.uses_grundy()) {
        return None;
    }
    let mut script = MonaScript::new(&OF_POSITION);
    let game = match ruleset {
        Ruleset::Bar(shape) => bar_text(shape, &mut script)?,
        Ruleset::Heaps(game) => heaps_text(game)?,
    };
    let claim = script.statement(test.claim.expr())?;
    let picked = test.only_where.as_ref().map_or(Some("true".into()), |it| script.statement(it.expr()))?;
    let room =
        Some(libm::ceil(libm::log2(script.largest.max(game.largest))) + 1.0).filter(|&room| room <= MOST_ROOM)?;
    let only_where = test.only_where.as_ref().map_or("any position".into(), Formula::to_string);

    let mut text = format!("# {}\n# Claim: {}\n# Where: {only_where}\n", game.heading, test.claim);
    let _ = writeln!(text, "# Play:  the last move {}", if is_misere { "loses" } else { "wins" });
    text += include_str!("numbers.mona");
    text += "\n# The parts of the formulas. Each says that V is its value, times a denominator if it is a fraction.\n";
    text += &(script.predicates("all_fit") + &game.parts);
    let _ = writeln!(text, "pred small(var2 A) = (ex1 p: p = {room}) & (all1 p: p in A => p >= {room});");
    let _ = writeln!(text, "pred lower(var2 A, var2 B) = small(A) & less(A, B);");
    let _ = writeln!(text, "pred picked({POSITION}) = ex2 G: empty(G) & {picked};");
    let _ = writeln!(text, "pred claim({POSITION}, var2 G) = {claim};");
    text += &game.rules;
    let _ = writeln!(
        text,
        "pred wins_with_no_move({POSITION}) = {};\n",
        if is_misere { "is_end(X, Y, Z)" } else { "false" }
    );
    text += include_str!("induction.mona");
    Some(text + if test.claim.uses_grundy() { "gives_values() | gives_outcomes();\n" } else { "gives_outcomes();\n" })
}
