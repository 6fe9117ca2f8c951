//! The explanation, with the reader's own bag in it: the reason first, and then the algebra.

use super::exact::Exactly;
use super::states::StateDiagram;
use crate::components::hooks::{JobState, use_deferred, use_is_in_sight};
use crate::components::sweets::{Strip, latest_draws};
use crate::components::{Fold, Prose};
use crate::jobs::BagOdds;
use crate::puzzles::Seed;
use crate::puzzles::bag::{Bag, Rule, meal, odds};
use crate::text::{Html, percent};
use crate::{prose, t};
use leptos::prelude::*;

/// Each line of the substitution: what is done, and the equation.
fn derivation(rule: Rule) -> Vec<[Html; 2]> {
    match rule {
        Rule::Match => vec![
            [prose!("bag-step-m"), prose!("formula-match-m")],
            [prose!("bag-step-d"), prose!("formula-match-d")],
            [prose!("bag-step-substitute"), prose!("formula-match-substituted")],
            [prose!("bag-step-gather"), prose!("formula-match-gathered")],
            [prose!("bag-step-divide"), prose!("formula-match-solved")],
        ],
        Rule::Restart => vec![
            [prose!("bag-step-m-restart"), prose!("formula-restart-m")],
            [prose!("bag-step-p"), prose!("formula-restart-p")],
            [prose!("bag-step-substitute"), prose!("formula-restart-substituted")],
            [prose!("bag-step-collect"), prose!("formula-restart-solved")],
        ],
    }
}

/// The last line, with the numbers of a mixed bag.
fn worked(BagOdds { bag, rule }: BagOdds) -> Html {
    let [m, d, n] = [bag.milk(), bag.dark(), bag.total()].map(i64::from);
    let (milk, divisor) = if rule == Rule::Match { (m * n, n * n - m * d) } else { (m * (n + d), n * n) };
    let [bag, lessmilk, lessdark] = [(m, d), (m - 1, d), (m, d - 1)].map(|(milk, dark)| format!("{milk}, {dark}"));
    prose!(
        "formula-bag-worked",
        bag = bag,
        milk = milk,
        dark = d * d,
        divisor = divisor,
        lessmilk = lessmilk,
        lessdark = lessdark
    )
}

#[component]
pub fn Why(subject: Memo<BagOdds>, odds: JobState<BagOdds>) -> impl IntoView {
    let place = NodeRef::new();
    let study = use_deferred(
        use_is_in_sight(place),
        Signal::derive(move || (subject.get(), odds.answer.get().map(|odds| odds.chances))),
    );
    let bag = Memo::new(move |_| study.get().0.bag);
    let rule = Memo::new(move |_| study.get().0.rule);
    let yours = move || match study.get().1.filter(|_| bag.get().is_mixed()) {
        Some(chances) => {
            let share = percent(f64::from(bag.get().milk()) / f64::from(bag.get().total()), 0);
            prose!("bag-why-yours", share = share, chance = percent(chances.nothing_to_match, 2))
        }
        None if bag.get().is_mixed() => prose!("working"),
        None => prose!("bag-why-one-kind"),
    };
    let [one, two] = [1, 2].map(|milk| odds::level(milk).map(|level| percent(level, 1)).unwrap_or_default());
    let [matching, restarting] = [Rule::Match, Rule::Restart].map(|rule| percent(Bag::CLASSIC.chance(rule), 2));
    let step = |[words, equation]: [Html; 2]| {
        view! {
            <li>
                <Prose text=words />
                <Prose class="equation" text=equation />
            </li>
        }
    };
    view! {
        <div class="essay extra" node_ref=place>
            <h2>{t!("bag-why")}</h2>
            <Prose text=prose!("bag-why-streaks") />
            <Strip draws=latest_draws(&meal::moments(Bag::CLASSIC, Rule::Match, Seed(3), 0)) />
            <Prose text=yours />
            <Prose text=prose!("bag-why-levels", one = one, two = two) />
            <Fold id="bag-restart-fold" summary=t!("bag-why-half")>
                <Prose text=prose!("bag-why-sorted") />
                <Prose text=prose!("bag-rules-note", matching = matching, restarting = restarting) />
            </Fold>
            <Exactly subject odds />
            <Fold id="bag-algebra-fold" summary=t!("bag-why-exact")>
                <Prose text=prose!("bag-why-states") />
                <StateDiagram rule chances=move || study.get().1 />
                <Prose text=prose!("bag-why-letters") />
                <ol class="steps">{move || derivation(rule.get()).into_iter().map(step).collect_view()}</ol>
                <Show when=move || bag.get().is_mixed()>
                    <Prose text=prose!("bag-why-worked") />
                    <Prose class="equation" text=move || worked(study.get().0) />
                </Show>
                <Prose text=prose!("bag-why-mirror") />
            </Fold>
        </div>
    }
}
