//! The table as SVG: three bowls, and two pairs of chopsticks that dart to a bowl on each grab.

use bittersweet::puzzles::race::contest::Moment;

/// A bowl draws at most this many peas; in a longer race each stands for several.
const MOST_PEAS: u32 = 40;
const ROW: u32 = 8;

fn bowl(class: &str, name: &str, x: u32, count: u32, peas: u32) -> String {
    let drawn = if peas <= MOST_PEAS { count } else { (count * MOST_PEAS).div_ceil(peas) };
    let (mut heap, mut left, mut row) = (String::new(), drawn, 0);
    while left > 0 {
        let width = (ROW + 2 - row).min(left);
        for index in 0..width {
            let across = (f64::from(index) - f64::from(width - 1) / 2.0) * 9.6;
            heap += &format!(r#"<circle cx="{across:.1}" cy="{:.1}" r="5"/>"#, -3.5 - 8.2 * f64::from(row));
        }
        (left, row) = (left - width, row + 1);
    }
    format!(
        r#"<g class="bowl {class}" transform="translate({x} 132)"><g class="peas">{heap}</g><path d="M-56 0H56Q52 38 20 43v5H-20v-5Q-52 38-56 0z"/><text class="count" y="28">{count}</text><text y="66">{name}</text></g>"#
    )
}

pub fn bowls(now: Moment, is_playing: bool) -> String {
    let ([a, b], centre) = (now.bowls, now.centre);
    let peas = a + b + centre;
    let names = if is_playing { ["You (A)", "Computer (B)"] } else { ["A", "B"] };
    format!(
        r#"<svg viewBox="0 0 400 206" role="img" aria-label="A has {a}, the centre has {centre} and B has {b}">{}{}{}</svg>"#,
        bowl("a", names[0], 66, a, peas),
        bowl("centre", "Centre", 200, centre, peas),
        bowl("b", names[1], 334, b, peas)
    )
}

/// The markup changes with each of this player's grabs, and that restarts its animation.
pub fn chopsticks(moments: &[Moment], player: usize) -> String {
    let last = moments
        .iter()
        .enumerate()
        .rev()
        .find_map(|(index, moment)| Some((index, moment.grab.filter(|grab| grab.player == player)?)));
    let (index, reach, pea) = match last {
        Some((index, grab)) => {
            (index, if grab.steal { "far" } else { "near" }, if grab.got_pea { r#"<circle r="5"/>"# } else { "" })
        }
        None => (0, "", ""),
    };
    let (class, place) = [("a", "translate(66 78)"), ("b", "translate(334 78) scale(-1 1)")][player];
    format!(
        r#"<svg viewBox="0 0 400 206" aria-hidden="true"><g transform="{place}"><g class="sticks {class} {reach}" data-grab="{index}"><path d="M-5 2L-52-58M5-2L-34-68"/>{pea}</g></g></svg>"#
    )
}
