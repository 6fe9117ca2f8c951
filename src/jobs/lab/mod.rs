//! The lab's work. One worker keeps a [`TableCache`] with the table on it, and answers questions about it a chunk at a time.
//!
//! The page asks again after each chunk, so it cancels a question by asking another.

mod findings;
mod queries;

pub use findings::{BarDetails, Census, Mark, NO_BAR, Plane, Slice, Verdict};
pub use queries::{BarAt, ColourCheck, MOST_CSV_BARS, SliceOf, Suggest, Survey, WholeCsv};

use super::{Reply, encode};
use crate::puzzles::lab::scan::Scan;
use crate::puzzles::lab::solver::{Measure, Solver};
use crate::puzzles::lab::suggest::Suggester;
use crate::puzzles::lab::{Formula, Play, Report, Shape, Table, Test};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// In bars. Some tens of milliseconds.
const CHUNK: u64 = 1_000_000;
/// The size of a formula that costs about as much on a bar as solving that bar does.
const USUAL_SIZE: u64 = 12;

/// The bars on which these formulas take a chunk's time.
fn chunk_for<'a>(formulas: impl IntoIterator<Item = &'a Formula>) -> u64 {
    CHUNK * USUAL_SIZE / formulas.into_iter().map(Formula::cost).sum::<u64>().max(USUAL_SIZE)
}

/// What decides a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Experiment {
    pub shape: Formula,
    pub n: u32,
    pub play: Play,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Chunk<T = ()> {
    /// So much is done. Ask again.
    Working(f64),
    Found(T),
}

/// Something to ask of a table.
pub trait LabQuery: Clone + PartialEq + Into<AnyLabQuery> + Send + Sync + 'static {
    type Finding: Serialize + DeserializeOwned + Send + Sync;

    fn work(&self, table: &Table, searches: &mut Searches) -> Chunk<Self::Finding>;
}

/// The searches under way on the table. Each goes on from where it was, whatever is asked in between.
#[derive(Default)]
pub struct Searches {
    test: Option<(Test, Scan, Report)>,
    colour: Option<(ColourCheck, Scan, ())>,
    suggester: Option<Suggester>,
}

#[derive(Default)]
enum Stage {
    #[default]
    Empty,
    Solving(Solver),
    Solved(Table, Box<Searches>),
}

#[derive(Default)]
pub struct TableCache {
    experiment: Option<Experiment>,
    stage: Stage,
}

impl TableCache {
    /// One chunk of work. `None` if the experiment has no table, which the page would have refused.
    pub fn work<T: LabQuery>(&mut self, experiment: &Experiment, query: &T) -> Option<Chunk<T::Finding>> {
        if self.experiment.as_ref() != Some(experiment) {
            // The old table goes first, so that there are never two.
            *self = Self::default();
            let solver =
                Solver::new(Shape::new(&experiment.shape, experiment.n).ok()?, experiment.play, Measure::Grundy);
            *self = Self { experiment: Some(experiment.clone()), stage: Stage::Solving(solver) };
        }
        if let Stage::Solving(solver) = &mut self.stage
            && !solver.advance(CHUNK)
        {
            return Some(Chunk::Working(solver.share_done()));
        }
        self.stage = match std::mem::take(&mut self.stage) {
            Stage::Solving(solver) => Stage::Solved(solver.finish(), Box::default()),
            stage => stage,
        };
        let Stage::Solved(table, searches) = &mut self.stage else { return None };
        Some(query.work(table, searches))
    }

    fn encoded(&mut self, experiment: &Experiment, query: &impl LabQuery) -> Vec<u8> {
        encode(&self.work(experiment, query).map_or(Reply::Refused, Reply::Done))
    }
}

macro_rules! queries {
    ($($query:ident),*) => {
        /// Any query, on its way to the worker.
        #[derive(Serialize, Deserialize)]
        pub enum AnyLabQuery {
            $($query($query)),*
        }

        $(impl From<$query> for AnyLabQuery {
            fn from(query: $query) -> Self {
                Self::$query(query)
            }
        })*

        impl TableCache {
            /// The encoded reply.
            pub fn answer(&mut self, experiment: &Experiment, query: &AnyLabQuery) -> Vec<u8> {
                match query {
                    $(AnyLabQuery::$query(query) => self.encoded(experiment, query)),*
                }
            }
        }
    };
}

queries!(Survey, SliceOf, BarAt, Test, ColourCheck, Suggest, WholeCsv);
