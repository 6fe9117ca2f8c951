//! Why the losing bars make a gasket, and how much of that is proved.

use crate::ui::prelude::*;
use bittersweet::puzzles::bar::formula::Formula;

/// Which formulas are published, which only searched, and which open.
pub fn standing() -> AnyView {
    const TABLE: &str = "<table><tr><th scope=col>k<th scope=col>A bar loses when<th scope=col>Standing\
        <tr><th scope=row>1<td>(x−1) ⊕ y ⊕ (z−1) = 0<td>Reconstructed from the positions that Naito et al. printed, and searched\
        <tr><th scope=row>3<td>x ⊕ y ⊕ z = 0<td>Published\
        <tr><th scope=row>5, 9<td>as for k = 1<td>Only searched\
        <tr><th scope=row>7, 11<td>as for k = 3<td>Only searched here\
        <tr><th scope=row>even<td>no formula known<td>Open</table>";
    group(
        "",
        [
            subheading("What is known"),
            drawn("plain-table", || TABLE.into()),
            note(
                "“Searched” means checked against every bar with x and z up to 1,024. The game is from Inoue, Nakaoka and Miyadera’s \
                 “A Bitter Chocolate Problem That Satisfies an Inequality” and Naito et al.’s “Combinatorial Games and Beautiful Graphs Produced by Them” (2009).",
            ),
        ],
    )
}

fn this_family(k: u32, n: u32) -> String {
    let doublings = n.ilog2();
    match Formula::of(k) {
        _ if k == 1 => format!(
            "With k = 1 and n = {}, the {} besides {{0,0,0}} land on just {}: the odd entries in the first {} of Pascal’s triangle. \
             Doubling n makes four times the points but three times the spots.",
            grouped(1u32 << doublings),
            counted(4u64.pow(doublings), "point"),
            counted(3u64.pow(doublings), "spot"),
            counted(1u32 << doublings, "row"),
        ),
        Some(_) => format!(
            "With k = {k} the columns work in the same way, but a bar must have $y ≤ ⌊(x+z)/{k}⌋$, which keeps fewer of the points and makes the figure smaller."
        ),
        None => format!(
            "That argument needs an odd k. For k = {k} no formula is known, and the points here come from search alone."
        ),
    }
}

pub fn view(page: Page) -> AnyView {
    group(
        "essay extra",
        [
            heading("Why a gasket?"),
            fixed_prose(
                "",
                "The family k sets how tall a bar may be: $y ≤ ⌊(x+z)/k⌋$. For k = 1, a bar loses when $y = (x−1) ⊕ (z−1)$, where ⊕ adds binary digits without carrying. \
                 Turn the cloud 45° about the y axis, and each point shows only its height $y$ and its difference $z−x$.
                 Now take one binary column, worth 1, 2, 4 or more. If x−1 and z−1 agree in it, the point stays put. \
                 If they differ, it drops by the column’s worth, and moves as far to the left or to the right. \
                 So each column makes three copies of the figure so far: one above and two below. That is *Sierpinski’s gasket*.",
            ),
            prose("", move || page.read(|settings| this_family(settings.gasket.k, settings.gasket.n))),
            standing(),
        ],
    )
}
