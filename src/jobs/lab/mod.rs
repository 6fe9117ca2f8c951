//! The lab's work. One worker keeps a [`TableCache`] with the table on it, and answers questions about it a chunk at a time.
//!
//! The page asks again after each chunk, so it cancels a question by asking another.

mod findings;
mod queries;

pub use findings::{BarDetails, Census, ClaimStatus, Layout, NO_BAR, Plane, SearchResult, Slice};
pub use queries::{BarAt, ColourCheck, MOST_CSV_BARS, OutlookAt, SliceOf, Suggest, Survey, WholeCsv};

use super::{Reply, encode};
use crate::puzzles::lab::scan::Scan;
use crate::puzzles::lab::suggest::Suggester;
use crate::puzzles::lab::{AnySolver, Flaw, Formula, Play, Report, Ruleset, Solution, Test};
use crate::puzzles::prover::GameQuestion;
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
    pub ruleset: Ruleset,
    /// A bar's greatest x and z, or the heaps' greatest total.
    pub n: u32,
    pub play: Play,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Chunk<T = ()> {
    /// So much is done. Ask again.
    Working(f64),
    Found(T),
    /// The experiment has no table.
    Flawed(Flaw),
}

/// Something to ask of a table.
pub trait LabQuery: Clone + PartialEq + Into<AnyLabQuery> + Send + Sync + 'static {
    type Finding: Serialize + DeserializeOwned + Send + Sync;

    fn work(&self, table: &dyn Solution, searches: &mut Searches) -> Chunk<Self::Finding>;
}

/// The searches under way on the table. Each goes on from where it was, whatever is asked in between.
#[derive(Default)]
pub struct Searches {
    test: Option<(Test, Scan, Report)>,
    colour: Option<(ColourCheck, Scan, ())>,
    suggester: Option<Suggester>,
}

enum Stage {
    Solving(Box<AnySolver>),
    Solved(Box<dyn Solution>, Box<Searches>),
    Flawed(Flaw),
}

impl Stage {
    /// With the share that is done, while it is still being solved.
    fn advanced(self) -> Result<(Self, f64), Flaw> {
        let Self::Solving(mut solver) = self else { return Ok((self, 1.0)) };
        Ok(match solver.advance(CHUNK)? {
            Some(share) => (Self::Solving(solver), share),
            None => (Self::Solved(solver.finish()?, Box::default()), 1.0),
        })
    }
}

/// Any message to the lab's worker.
#[derive(Serialize, Deserialize)]
pub enum LabRequest {
    Table(Experiment, AnyLabQuery),
    Proof(GameQuestion),
}

#[derive(Default)]
pub struct TableCache(Option<(Experiment, Stage)>);

impl TableCache {
    /// One chunk of work.
    pub fn work<T: LabQuery>(&mut self, experiment: &Experiment, query: &T) -> Chunk<T::Finding> {
        // The old table goes first, so that there are never two.
        let kept = self.0.take().filter(|(own, _)| own == experiment).map(|(_, stage)| stage);
        let Experiment { ruleset, n, play } = experiment;
        let begun = || AnySolver::new(ruleset, *n, *play).map(|solver| Stage::Solving(solver.into()));
        let advanced = kept.map_or_else(begun, Ok).and_then(Stage::advanced);
        let (stage, share) = advanced.unwrap_or_else(|flaw| (Stage::Flawed(flaw), 1.0));
        match &mut self.0.insert((experiment.clone(), stage)).1 {
            Stage::Solving(_) => Chunk::Working(share),
            Stage::Solved(table, searches) => query.work(&**table, searches),
            Stage::Flawed(flaw) => Chunk::Flawed(flaw.clone()),
        }
    }

    /// All that the lab's worker does with a message.
    pub fn answer(&mut self, bytes: &[u8], send: &mut dyn FnMut(Vec<u8>)) {
        let reply = match postcard::from_bytes(bytes) {
            Ok(LabRequest::Table(experiment, query)) => self.encoded(&experiment, &query),
            Ok(LabRequest::Proof(question)) => {
                encode(&Reply::Done(question.prove_with(&mut |share| send(encode(&<Reply>::Progress(share))))))
            }
            Err(_) => encode(&<Reply>::Refused),
        };
        send(reply);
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
            fn encoded(&mut self, experiment: &Experiment, query: &AnyLabQuery) -> Vec<u8> {
                match query {
                    $(AnyLabQuery::$query(query) => encode(&Reply::Done(self.work(experiment, query)))),*
                }
            }
        }
    };
}

queries!(Survey, SliceOf, BarAt, Test, ColourCheck, Suggest, WholeCsv, OutlookAt);
