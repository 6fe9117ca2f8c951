//! The lab's web worker, for its tables and its proofs. It is a program of its own, so that no other page downloads it.

use bittersweet::jobs::lab::TableCache;
use bittersweet::jobs::serve;

fn main() {
    let mut cache = TableCache::default();
    serve(move |request, send| cache.answer(request, send));
}
