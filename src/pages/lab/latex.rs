//! The map as a LaTeX table, with the same numbers.

use super::map::SliceMap;
use super::settings::PLAY;
use crate::text::plain;

/// Columns and rows. More would fit no page.
pub const LARGEST: [u32; 2] = [41, 81];

fn has_row(map: &SliceMap, row: u32) -> bool {
    map.index([map.slice.size[0] - 1, row]).is_some()
}

pub fn fits(map: &SliceMap) -> bool {
    map.slice.size[0] <= LARGEST[0] && !has_row(map, LARGEST[1])
}

/// It needs no package. P-positions are bold.
pub fn table(map: &SliceMap) -> String {
    let ([columns, rows], [across, up]) = (map.slice.size, map.plane.axes().map(|axis| axis.letter()));
    let cell = |index: usize| match (map.number(index).map(|number| plain(number, 4)), map.is_losing(index)) {
        (Some(number), true) => format!(r"$\mathbf{{{number}}}$"),
        (Some(number), false) => format!("${number}$"),
        (None, true) => r"\textbf{P}".into(),
        (None, false) => "N".into(),
    };
    let line = |head: String, cells: Vec<String>| format!("{head} & {} \\\\\n", cells.join(" & "));
    let row = |row: u32| {
        line(
            row.to_string(),
            (0..columns).map(|column| map.index([column, row]).map(cell).unwrap_or_default()).collect(),
        )
    };
    let shape = map.experiment.shape.to_string().replace(char::is_control, " ");
    format!(
        "% y <= {shape}, {} = {}, play={}\n\\begin{{tabular}}{{r|*{{{columns}}}{{r}}}}\n{}\\hline\n{}\\end{{tabular}}\n",
        map.plane.axis.letter(),
        map.plane.at,
        PLAY.write(&map.experiment.play),
        String::from_iter((0..rows).rev().filter(|&index| has_row(map, index)).map(row)),
        line(format!("${up}/{across}$"), (0..columns).map(|column| column.to_string()).collect()),
    )
}
