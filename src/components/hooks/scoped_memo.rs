//! Leptos keeps a disposed reader on the list of each source that it read. A source that outlives the pages would
//! gather those of every visit, and walk through them all on every change.

use leptos::prelude::*;
use leptos::reactive::graph::{AnySubscriber, Subscriber, ToAnySubscriber};

/// A memo that leaves its sources' lists when its component goes.
pub fn scoped_memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Memo<T> {
    // Boxed, so that the download holds one copy of the memo's code for each type, and not for each closure.
    let memo = ArcMemo::new(Box::new(compute) as Box<dyn Fn(Option<&T>) -> T + Send + Sync>);
    leave_on_cleanup(memo.to_any_subscriber());
    memo.into()
}

fn leave_on_cleanup(reader: AnySubscriber) {
    on_cleanup(move || reader.clear_sources(&reader));
}
