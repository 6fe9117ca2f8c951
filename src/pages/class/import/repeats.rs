//! Results that would be counted twice: a sheet that is pasted again, or a pupil who sent a form twice.

use super::rows::{PastedRow, WhyLeftOut};
use super::table::{PastedCell, PastedTable};
use crate::puzzles::bag::estimate::Tally;

/// Fewer results in a row are too often alike by chance, unless they are all that the pool has.
const SHORTEST_RUN: usize = 3;

/// Where each of `earlier` is among `results`, if they are all there in their order.
fn places_of(earlier: &[Tally], results: &[Tally]) -> Option<Vec<usize>> {
    let mut places = 0..results.len();
    earlier.iter().map(|wanted| places.find(|&place| results[place] == *wanted)).collect()
}

/// Which of a sheet's results the pool seems to have. No name is kept, so this goes by their order alone.
pub fn repeated(results: &[Tally], pool: &[Tally]) -> Vec<usize> {
    let shortest = SHORTEST_RUN.min(pool.len()).max(2);
    // The same sheet with a few more pupils, who may be anywhere in it if it is sorted by name.
    let grown = |earlier: &[Tally]| {
        let has_few_more = results.len() <= earlier.len() + 1 + earlier.len() / 2;
        places_of(earlier, results).filter(|_| has_few_more)
    };
    // A form's sheet, which grows at its end by any number.
    let begun = |(start, earlier): (usize, &[Tally])| {
        let count = earlier.iter().zip(results).take_while(|(own, other)| own == other).count();
        (count >= shortest && (start == 0 || count == earlier.len())).then(|| Vec::from_iter(0..count))
    };
    let mut endings = (0..pool.len()).map(|start| (start, &pool[start..])).filter(|(_, rest)| rest.len() >= shortest);
    endings.find_map(|ending| grown(ending.1).or_else(|| begun(ending))).unwrap_or_default()
}

pub fn mark_added(rows: &mut [PastedRow], pool: &[Tally]) {
    let owned = rows.iter().enumerate().filter(|(_, row)| row.is_in());
    let (owners, results): (Vec<usize>, Vec<Tally>) =
        owned.flat_map(|(index, row)| row.results.iter().map(move |&result| (index, result))).unzip();
    for place in repeated(&results, pool) {
        rows[owners[place]].left_out = Some(WhyLeftOut::AddedAlready);
    }
}

/// For each row, whether a later one has the same address, or else the same name.
pub fn superseded(table: &PastedTable) -> Vec<bool> {
    let columns = 0..table.width();
    let is_named = |&column: &usize| table.usually(column, PastedCell::is_name);
    let addresses = columns.clone().find(|&column| table.usually(column, |cell| cell.text.contains('@')));
    let names = Vec::from_iter(columns.skip_while(|column| !is_named(column)).take_while(is_named));
    let telling = addresses.map_or(names, |column| vec![column]);
    let who = |row: usize| {
        let words = Vec::from_iter(telling.iter().map(|&column| table.rows[row][column].text.to_lowercase()));
        Some(words.join(" ")).filter(|who| table.has_numbers(row) && !who.trim().is_empty())
    };
    let pupils = Vec::from_iter((0..table.rows.len()).map(who));
    let is_repeated = |(row, who): (usize, &Option<String>)| who.is_some() && pupils[row + 1..].contains(who);
    let repeats = Vec::from_iter(pupils.iter().enumerate().map(is_repeated));
    // A name that most rows share is a team's, or each pupil has a row for each go.
    let is_rare = 2 * repeats.iter().filter(|&&is_repeat| is_repeat).count() < pupils.iter().flatten().count();
    repeats.into_iter().map(|is_repeat| is_repeat && is_rare).collect()
}
