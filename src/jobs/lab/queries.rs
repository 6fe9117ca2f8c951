//! What the page can ask of the table.

use super::{
    BarDetails, CHUNK, Census, Chunk, ClaimStatus, LabQuery, Layout, NO_BAR, SearchResult, Searches, Slice, chunk_for,
};
use crate::jobs::Packed;
use crate::puzzles::bar::game::Outlook;
use crate::puzzles::lab::played::Move;
use crate::puzzles::lab::scan::{Blame, Scan};
use crate::puzzles::lab::suggest::Suggester;
use crate::puzzles::lab::{Formula, Play, Report, Solution, Suggestion, Test, Undefined};
use serde::{Deserialize, Serialize};
use std::fmt::Write;

pub const MOST_CSV_BARS: u64 = 500_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Survey;

impl LabQuery for Survey {
    type Finding = Census;

    fn work(&self, table: &dyn Solution, _: &mut Searches) -> Chunk<Census> {
        let mut points = Vec::from_iter(table.p_positions().into_iter().map(|bar| bar.map(|count| count as u16)));
        points.sort_by_key(|&[x, y, z]| [x, z, y]);
        let is_known_closed = table.as_heaps().is_none_or(|table| table.is_known_closed());
        Chunk::Found(Census { max_grundy: table.max_grundy(), p_positions: Packed(points), is_known_closed })
    }
}

/// A formula that is undefined on the slice is left out here. Its own search names the bar.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SliceOf {
    pub layout: Layout,
    pub test: Option<Test>,
    pub colour: Option<Formula>,
}

impl LabQuery for SliceOf {
    type Finding = Slice;

    fn work(&self, table: &dyn Solution, _: &mut Searches) -> Chunk<Slice> {
        let [columns, rows] = self.layout.size(table.largest());
        let mut values = vec![NO_BAR; (columns * rows) as usize];
        let mut bars = Vec::new();
        let mut batch = table.empty_batch();
        for (index, cell) in (0..).zip(&mut values) {
            let bar = self.layout.position([index % columns, index / columns]);
            if let Some(value) = table.value(bar) {
                *cell = value as u16;
                bars.push(index);
                batch.push(bar, *cell);
            }
        }
        let mut marks = Vec::new();
        let mut colours = Vec::new();
        if let Some(Ok((picked, truths))) = self.test.as_ref().map(|test| test.judge(&batch)) {
            marks.resize(values.len(), ClaimStatus::Untested as u8);
            for (index, holds) in picked.unwrap_or_else(|| (0..bars.len()).collect()).into_iter().zip(truths) {
                marks[bars[index] as usize] = if holds { ClaimStatus::Holds } else { ClaimStatus::Fails } as u8;
            }
        }
        if let Some(Ok(column)) = self.colour.as_ref().map(|colour| colour.on(&batch)) {
            colours.resize(values.len(), 0.0);
            bars.iter().zip(column.floats()).for_each(|(&index, colour)| colours[index as usize] = colour);
        }
        let values = Packed(values);
        let bars = Packed(bars);
        let marks = Packed(marks);
        let colours = Packed(colours);
        Chunk::Found(Slice { size: [columns, rows], values, bars, marks, colours })
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct BarAt(pub [u32; 3]);

impl LabQuery for BarAt {
    type Finding = Option<BarDetails>;

    fn work(&self, table: &dyn Solution, _: &mut Searches) -> Chunk<Option<BarDetails>> {
        Chunk::Found(BarDetails::of(table, self.0))
    }
}

/// The search for `query`, begun afresh if the last was for another.
fn resumed<'a, T: Clone + PartialEq, S>(
    search: &'a mut Option<(T, Scan, S)>,
    query: &T,
    fresh: S,
) -> &'a mut (T, Scan, S) {
    search.take_if(|search| search.0 != *query);
    search.get_or_insert_with(|| (query.clone(), Scan::default(), fresh))
}

impl LabQuery for Test {
    type Finding = Result<SearchResult, Blame>;

    fn work(&self, table: &dyn Solution, searches: &mut Searches) -> Chunk<Self::Finding> {
        let (_, scan, report) = resumed(&mut searches.test, self, Report::default());
        match scan.advance(table, chunk_for([&self.claim].into_iter().chain(&self.only_where)), |batch| {
            self.tally(batch, report)
        }) {
            Ok(false) => Chunk::Working(scan.share_done(table)),
            Ok(true) => {
                let first = report.counterexamples.first().and_then(|&bar| BarDetails::of(table, bar));
                Chunk::Found(Ok(SearchResult { report: report.clone(), first }))
            }
            Err(blame) => {
                searches.test = None;
                Chunk::Found(Err(blame))
            }
        }
    }
}

/// Whether a colour formula has a value on the whole table, so that no slice is left without one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ColourCheck(pub Formula);

impl LabQuery for ColourCheck {
    type Finding = Result<(), Undefined>;

    fn work(&self, table: &dyn Solution, searches: &mut Searches) -> Chunk<Self::Finding> {
        let (_, scan, ()) = resumed(&mut searches.colour, self, ());
        match scan.advance(table, chunk_for([&self.0]), |batch| self.0.on(batch).map(drop)) {
            Ok(false) => Chunk::Working(scan.share_done(table)),
            Ok(true) => Chunk::Found(Ok(())),
            Err(undefined) => {
                searches.colour = None;
                Chunk::Found(Err(undefined))
            }
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Suggest;

impl LabQuery for Suggest {
    /// `None` for a game on heaps.
    type Finding = Option<Suggestion>;

    fn work(&self, table: &dyn Solution, searches: &mut Searches) -> Chunk<Self::Finding> {
        let Some(table) = table.as_bars() else { return Chunk::Found(None) };
        let suggester = searches.suggester.get_or_insert_with(|| Suggester::new(table));
        if suggester.advance(CHUNK) {
            Chunk::Found(Some(suggester.best()))
        } else {
            Chunk::Working(suggester.share_done())
        }
    }
}

/// The page asks for it only up to `MOST_CSV_BARS`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WholeCsv;

impl LabQuery for WholeCsv {
    type Finding = String;

    fn work(&self, table: &dyn Solution, _: &mut Searches) -> Chunk<String> {
        let mut csv = String::from("x,y,z,grundy,outcome\n");
        for position @ [x, y, z] in table.all() {
            let value = table.value(position).expect("it is in the table");
            let grundy = if table.play() == Play::Misere { String::new() } else { value.to_string() };
            let _ = writeln!(csv, "{x},{y},{z},{grundy},{}", if value == 0 { 'P' } else { 'N' });
        }
        Chunk::Found(csv)
    }
}

/// What the computer needs to play a position on heaps.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OutlookAt(pub [u32; 3]);

impl LabQuery for OutlookAt {
    type Finding = Option<Outlook<Move>>;

    fn work(&self, table: &dyn Solution, _: &mut Searches) -> Chunk<Self::Finding> {
        Chunk::Found(table.as_heaps().and_then(|table| table.outlook(self.0)))
    }
}
