//! The explanation, with the reader's own bag in it.

use super::Study;
use crate::ui::prelude::*;
use bittersweet::puzzles::bag::Rule;

/// The three states with their chances, and the draws that lead from one to another.
fn diagram(study: Study) -> String {
    let state = |index: usize, name: &str, x: u32, y: u32| {
        let chance = study.odds.number(index).map_or("…".into(), |chance| percent(chance, 2));
        format!(
            r#"<g transform="translate({x} {y})"><rect x="-62" y="-23" width="124" height="46" rx="12"/><text y="-4">{name}</text><text class="count" y="14">{chance}</text></g>"#
        )
    };
    let arrow = |class: &str, path: &str| format!(r#"<path class="{class}" d="{path}" marker-end="url(#arrowhead)"/>"#);
    let (put_backs, goes_to) = match study.rule() {
        Rule::Match => (arrow("back", "M136 142H222") + &arrow("back", "M224 160H138"), "the other kind to match"),
        Rule::Restart => (arrow("back", "M118 126L160 54") + &arrow("back", "M242 126L200 54"), "nothing to match"),
    };
    let eats = ["M128 52L86 124", "M232 52L274 124", "M52 174c-14 34 54 34 40 2", "M268 174c-14 34 54 34 40 2"]
        .map(|path| arrow("", path));
    format!(
        r#"<svg viewBox="0 0 360 246" role="img" aria-label="Three states. Eating a chocolate leads to the state with that kind to match. A put-back leads to the state with {goes_to}."><marker id="arrowhead" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path class="head" d="M0 0L8 4L0 8z"/></marker>{}{put_backs}{}{}{}<text x="70" y="88">eat milk</text><text x="292" y="88">eat dark</text><text x="72" y="216">eat milk</text><text x="288" y="216">eat dark</text><text x="180" y="240">dashed: a put-back</text></svg>"#,
        eats.concat(),
        state(0, "P: no match yet", 180, 28),
        state(1, "M: match milk", 72, 151),
        state(2, "D: match dark", 288, 151),
    )
}

fn recursion(study: Study) -> String {
    let (milk, dark) = (u64::from(study.bag().milk()), u64::from(study.bag().dark()));
    let total = milk + dark;
    let (rule, milk_weight, divisor) = match study.rule() {
        Rule::Match => (
            "$M(m,d) = [m|n] M(m−1,d); + [d|n] D(m,d)$
             A put-back leaves the bag as it was, so M needs D of the same bag, and D needs M: a program that follows this loops for ever. \
             Put D’s own equation in for D, once, and solve for M. Now only smaller bags appear:
             $M(m,d); = [m n M(m−1,d) + d^2 D(m,d−1)|m^2 + m d + d^2]$",
            milk * total,
            total * total - milk * dark,
        ),
        Rule::Restart => (
            "$M(m,d) = [m|n] M(m−1,d); + [d|n] P(m,d)$
             Under the match rule that last term is D of the same bag, which needs M again, so the plain recursion loops until one equation is put into the other. \
             Here it is P, which always eats, and putting it in leaves only smaller bags:
             $M(m,d); = [m (n+d) M(m−1,d) + d^2 D(m,d−1)|n^2]$",
            milk * (total + dark),
            total * total,
        ),
    };
    let yours = match study.bag().is_mixed() {
        true => format!(
            "For your bag:\n$M({milk},{dark}); = [{milk_weight}|{divisor}] M({},{dark}); + [{}|{divisor}] D({milk},{})$",
            milk - 1,
            dark * dark,
            dark - 1
        ),
        false => String::new(),
    };
    format!(
        "With $m$ milk, $d$ dark and $n = m + d$ in all, the next draw is milk with chance $m/n$. So:\n{rule}\n{yours}"
    )
}

fn symmetry(study: Study) -> String {
    let (milk, dark) = (grouped(study.bag().milk()), grouped(study.bag().dark()));
    let mirror = |chance: f64| {
        format!(
            "Since {milk} milk with {dark} dark gives {}, {dark} milk with {milk} dark gives {}.",
            percent(chance, 2),
            percent(1.0 - chance, 2)
        )
    };
    format!(
        "The rules treat both kinds alike, so $D(m,d) = 1 − M(d,m)$, and an even bag gives exactly 50%. {}",
        study.chance().filter(|_| milk != dark).map(mirror).unwrap_or_default()
    )
}

fn streaks(study: Study) -> String {
    let bag = study.bag();
    format!(
        "Your bag is {} milk, and ends on milk {} of the time. Whichever kind is commoner comes in longer streaks, so it is eaten faster, and that evens the bag out. \
         More dark only adds streaks at the start, so under the match rule the curve levels off, and comes near 50% only when both counts are large.",
        percent(f64::from(bag.milk()) / f64::from(bag.total()), 0),
        study.chance().map_or("…".into(), |chance| percent(chance, 2))
    )
}

fn sorted_orders(study: Study) -> String {
    let (milk, dark) = (study.bag().milk(), study.bag().dark());
    let yours = if study.bag().is_mixed() {
        format!(" For your bag, each has chance $[{milk}! · {dark}!|{}!]$.", milk + dark)
    } else {
        String::new()
    };
    format!(
        "From each restart, think of the bag as shuffled into a row, and eaten along it until the kind changes. \
         Only two rows use up a kind: all the milk first, which ends on dark, and all the dark first, which ends on milk. \
         The two are equally likely.{yours} Every other row just restarts with a smaller mixed bag, so the answer is exactly $[1|2]$."
    )
}

pub(super) fn view(study: Study) -> AnyView {
    group(
        "essay extra",
        [
            heading("Why"),
            fixed_prose(
                "",
                "All that matters is what is left in the bag, and what must be matched. That makes three states. \
                 Call the chance of ending on milk in them $P$, $M$ and $D$; for your bag they are:",
            ),
            drawn("diagram", move || diagram(study)),
            subheading("Breaking the loop"),
            prose("", move || recursion(study)),
            subheading("Milk and dark are mirror images"),
            prose("", move || symmetry(study)),
            subheading("Streaks even the bag out"),
            when(move || study.bag().is_mixed(), move || prose("", move || streaks(study))),
            when(
                move || !study.bag().is_mixed(),
                || {
                    fixed_prose(
                        "",
                        "Your bag holds one kind, so its ending is certain. Add the other kind to see this.",
                    )
                },
            ),
            subheading("Why restart gives one half"),
            prose("", move || sorted_orders(study)),
            note(
                "The restart rule is FiveThirtyEight’s Riddler of 2 October 2020, after Oakley and Perry (1965). The R write-up set out to solve it and solved match instead.",
            ),
        ],
    )
}
