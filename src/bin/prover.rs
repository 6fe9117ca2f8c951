//! The lab's web worker for proofs. It is a program of its own, so that no other page downloads it.

use bittersweet::jobs::{answer_question, serve};

fn main() {
    serve(answer_question);
}
