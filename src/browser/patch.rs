//! Replacing an element's HTML, cheaply when only its words have changed.

use leptos::prelude::document;
use web_sys::Element;

const TEXT_NODES: u32 = 4;

/// Each tag, with the text that follows it.
fn pieces(html: &str) -> Vec<(&str, &str)> {
    html.split('<').map(|piece| piece.split_once('>').unwrap_or(("", piece))).collect()
}

/// `old` must be what the element holds. Parsing and styling a formula afresh takes much of a frame.
pub fn replace_html(element: &Element, old: &str, new: &str) {
    let (before, after) = (pieces(old), pieces(new));
    let is_alike = |(old, new): (&(&str, &str), &(&str, &str))| {
        old == new || (old.0 == new.0 && !old.1.is_empty() && !new.1.is_empty() && !new.1.contains('&'))
    };
    let walker = document().create_tree_walker_with_what_to_show(element, TEXT_NODES).ok();
    let Some(walker) = walker.filter(|_| before.len() == after.len() && before.iter().zip(&after).all(is_alike)) else {
        return element.set_inner_html(new);
    };
    for (old, new) in before.iter().zip(&after).filter(|(old, _)| !old.1.is_empty()) {
        if let Some(node) = walker.next_node().ok().flatten().filter(|_| old != new) {
            node.set_node_value(Some(new.1));
        }
    }
}
