//! The map as LaTeX, with the same numbers. It is cut into tables that each fit a page.

use super::map::SliceMap;
use super::settings::PLAY;
use crate::jobs::lab::ClaimStatus;
use crate::puzzles::lab::Ruleset;
use crate::text::plain;

/// Columns and rows.
pub const LARGEST: [u32; 2] = [41, 81];
/// In points, for a 10-point article: the text's width, the gap between columns, and the widest character in a cell.
const TEXT_WIDTH: f64 = 345.0;
const GAP: f64 = 6.0;
const CHARACTER: f64 = 6.5;
const ROWS_A_PAGE: usize = 41;

fn has_row(map: &SliceMap, row: u32, columns: &[u32]) -> bool {
    columns.iter().any(|&column| map.index([column, row]).is_some())
}

pub fn fits(map: &SliceMap) -> bool {
    map.slice.size[0] <= LARGEST[0] && !has_row(map, LARGEST[1], &Vec::from_iter(0..map.slice.size[0]))
}

fn text(map: &SliceMap, index: usize) -> String {
    let outcome = if map.is_losing(index) { "P" } else { "N" };
    map.number(index).map_or(outcome.into(), |number| plain(number, 4))
}

fn cell(map: &SliceMap, index: usize) -> String {
    let font = if map.is_losing(index) { "mathbf" } else { "mathrm" };
    let cell = format!(r"\{font}{{{}}}", text(map, index));
    if map.slice.mark(index) == ClaimStatus::Fails { format!(r"$\underline{{{cell}}}$") } else { format!("${cell}$") }
}

/// `rows` go from the top.
fn block(map: &SliceMap, columns: &[u32], rows: &[u32]) -> String {
    let [across, up] =
        map.layout.names().map(|name| name.replace("mod", r"\bmod").replace("//", r"\mathbin{\mathrm{div}}"));
    let line = |head: String, cell: &dyn Fn(u32) -> String| {
        format!("{head} & {} \\\\\n", Vec::from_iter(columns.iter().copied().map(cell)).join(" & "))
    };
    let row = |&row: &u32| {
        line(row.to_string(), &|column| map.index([column, row]).map(|index| cell(map, index)).unwrap_or_default())
    };
    format!(
        "\\noindent\\begin{{tabular}}{{r|*{{{}}}{{r}}}}\n{}\\hline\n{}\\end{{tabular}}\n",
        columns.len(),
        String::from_iter(rows.iter().map(row)),
        line(format!("${up}/{across}$"), &|column| column.to_string()),
    )
}

/// It needs no package. P-positions are bold, and bars that break the claim are underlined.
pub fn table(map: &SliceMap) -> String {
    let [columns, rows] = map.slice.size.map(|count| Vec::from_iter(0..count));
    let widest = map.slice.bars.iter().map(|&index| text(map, index as usize).len()).fold(2, usize::max);
    let across = (TEXT_WIDTH - GAP - 3.0 * CHARACTER) / (GAP + CHARACTER * widest as f64);
    let blocks = columns.chunks((across as usize).max(1)).flat_map(|columns| {
        let rows = rows.iter().rev().copied().filter(|&row| has_row(map, row, columns));
        Vec::from_iter(Vec::from_iter(rows).chunks(ROWS_A_PAGE).map(|rows| block(map, columns, rows)))
    });
    let rules = match &map.experiment.ruleset {
        Ruleset::Bar(shape) => format!("y <= {shape}"),
        Ruleset::Heaps(game) => game.to_string(),
    };
    let rules = rules.replace(char::is_control, " ");
    format!(
        "% {rules}{}, play={}\n{{\\setlength{{\\tabcolsep}}{{{}pt}}\n{}\\par}}\n",
        map.cut_at().map(|plane| format!(", {plane}")).unwrap_or_default(),
        PLAY.write(&map.experiment.play),
        GAP / 2.0,
        Vec::from_iter(blocks).join("\\par\\medskip\n"),
    )
}
