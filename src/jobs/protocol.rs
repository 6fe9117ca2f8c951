//! The messages between the page and a worker.

use super::{Output, Request};
use serde::{Deserialize, Serialize};

/// Differs between builds whose page and worker might misunderstand each other.
pub const BUILD: &str = env!("BITTERSWEET_BUILD");

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Stays first and unchanged, so that any page can read any worker's greeting.
    Ready {
        build: String,
    },
    Progress(f64),
    Done(Output),
    Refused,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode(bytes: &[u8]) -> Option<Reply> {
    postcard::from_bytes(bytes).ok()
}

/// All that a worker does with a message.
pub fn answer(bytes: &[u8], send: &mut dyn FnMut(Reply)) {
    let request: Option<Request> = postcard::from_bytes(bytes).ok();
    let output = request.and_then(|request| request.run(&mut |share| send(Reply::Progress(share))));
    send(output.map_or(Reply::Refused, Reply::Done));
}
