//! The web worker for every page's long computations, but for the lab's.

use bittersweet::jobs::{answer, serve};

fn main() {
    serve(answer);
}
