//! The messages between the page and a worker.

use super::*;
use crate::load_error::LoadError;
use serde::Deserialize;

/// Differs between builds whose page and worker might misunderstand each other.
pub const BUILD: &str = env!("BITTERSWEET_BUILD");

/// `T` is the job's output. With `()` for it, any reply can be told apart without being decoded.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply<T = ()> {
    /// Stays first and unchanged, so that any page can read any worker's greeting.
    Ready {
        build: String,
    },
    Progress(f64),
    Done(T),
    Refused,
}

/// Why a worker gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerFailure {
    NotAllowed,
    NotLoaded(LoadError),
    Crashed,
}

impl WorkerFailure {
    /// The worker is not of this page's release, whose own has gone.
    pub const OTHER_VERSION: Self = Self::NotLoaded(LoadError::Gone);
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<Reply<T>> {
    postcard::from_bytes(bytes).ok()
}

fn work(job: impl Job, send: &mut dyn FnMut(Vec<u8>)) {
    let output = job.run(&mut |share| send(encode(&<Reply>::Progress(share))));
    send(encode(&Reply::Done(output)));
}

macro_rules! requests {
    ($($job:ident),*) => {
        /// Any job, on its way to a worker.
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $($job($job),)*
        }

        $(impl From<$job> for Request {
            fn from(job: $job) -> Self {
                Self::$job(job)
            }
        })*

        /// All that a worker does with a message.
        pub fn answer(bytes: &[u8], send: &mut dyn FnMut(Vec<u8>)) {
            match postcard::from_bytes(bytes) {
                $(Ok(Request::$job(job)) => work(job, send),)*
                Err(_) => send(encode(&<Reply>::Refused)),
            }
        }
    };
}

requests!(
    BagOdds,
    BagFraction,
    BagCurves,
    BagSquare,
    BagByHand,
    SimulationBatch,
    LosingBars,
    RaceScores,
    OddsGrid,
    Strategy,
    BestScores,
    SimulatedClass
);
