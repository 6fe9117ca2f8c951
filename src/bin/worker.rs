//! The web worker for every page's long computations.

use bittersweet::jobs::lab::TableCache;
use bittersweet::jobs::{answer, serve};

fn main() {
    let mut cache = TableCache::default();
    serve(move |request, send| answer(request, &mut cache, send));
}
