//! The bar on the screen, in layers: what is gone, the chocolate, the falling piece, the preview and the handles.

use super::board_input::{self, BoardInput};
use super::play::Play;
use super::viewport::Viewport;
use crate::browser::{find, focus};
use crate::ui::prelude::*;
use bittersweet::charts::bar_picture as picture;

/// Shown on a dense board, where the bitter tile is a speck.
const BITTER_RING: &str = r#"<circle class="bitter-ring" cx="50" cy="-36" r="140"/>"#;

fn layer(class: &'static str, markup: Memo<String>) -> AnyView {
    view! { <g class=class aria-hidden="true" inner_html=move || markup.get()></g> }.into_any()
}

fn eaten(play: Play) -> String {
    let game = &play.bar.read().game;
    let last = game.cuts().last().map(|&cut| picture::marked_piece(game.positions()[game.cuts().len() - 1], cut));
    picture::footprint(game.start()) + &last.unwrap_or_default()
}

fn falling(play: Play) -> String {
    let fall = |(bar, cut, count): (_, bittersweet::puzzles::bar::Cut, _)| {
        format!("<g class=\"fall {}\" data-count=\"{count}\">{}</g>", cut.axis.letter(), picture::piece(bar, cut))
    };
    play.snapped.get().map(fall).unwrap_or_default()
}

/// The handles are replaced after every cut, so the focus is carried over by hand.
fn draw_handles(play: Play, input: BoardInput) {
    let markup = memo(move || {
        let winning = if play.shows_hints() { play.position().winning_cuts() } else { Vec::new() };
        picture::handles(play.position(), &winning)
    });
    effect(move || {
        let markup = markup.get();
        let Some(handles) = find("#bar-handles") else { return };
        let had_focus = find("#bar-board:focus-within").is_some();
        handles.set_inner_html(&markup);
        untrack(|| input.settle_tab_stop(had_focus));
    });
    effect(move || {
        markup.with(|_| ());
        let aimed = play.aimed().and_then(|(cut, _)| find(&board_input::handle(cut)));
        let _ = find(".is-aimed").map(|handle| handle.class_list().remove_1("is-aimed"));
        let _ = aimed.map(|handle| handle.class_list().add_1("is-aimed"));
    });
}

fn caption(play: Play) -> String {
    let bar = play.bar.read();
    let cuts = bar.game.cuts();
    match (play.aimed(), cuts.last()) {
        (Some((cut, _)), _) if !play.takes_cuts() => format!("The computer is cutting *{cut}*…"),
        (Some((cut, next)), _) if play.shows_hints() => {
            format!("*{cut}* leaves {next}. {}", super::hints::consequence(play, next))
        }
        (Some((cut, next)), _) => format!("*{cut}* leaves {next}"),
        _ if bar.winner().is_some() => "Only the bitter tile is left.".into(),
        (None, Some(cut)) => format!("{} cut *{cut}*.", play.name(bar.mover(cuts.len() - 1))),
        (None, None) => "Pick a groove or its handle to break the bar.".into(),
    }
}

/// Asks about a tap that could mean two grooves, and lets the choice be nudged.
fn question(play: Play) -> AnyView {
    let nudge = move |sign, name, right, turn| {
        button(sign).spoken(name).on(move || {
            let moved = play.aimed().map(|(cut, _)| board_input::neighbour(play.position(), cut, right, turn));
            play.point_at(moved);
            announce(&caption(play).replace('*', ""));
        })
    };
    let label = words(move || play.aimed().map(|(cut, _)| format!("Cut {cut}?")).unwrap_or_default());
    let confirm = move || {
        focus("#bar-board");
        play.aimed().into_iter().for_each(|(cut, _)| play.cut(cut));
    };
    let cancel = move || {
        focus("#bar-board");
        play.point_at(None);
    };
    group(
        "row question",
        [
            nudge("‹", "Groove to the left or below", -1, 0),
            button_with(label).id("bar-confirm").primary().on(confirm),
            nudge("›", "Groove to the right or above", 1, 0),
            nudge("↻", "Turn to another direction", 0, 1),
            button("✕").spoken("Cancel").on(cancel),
        ],
    )
}

pub fn view(play: Play) -> AnyView {
    let viewport = move || Viewport::of(&play.bar.read().game);
    let input = BoardInput::new(play);
    draw_handles(play, input);
    let preview = move || play.aimed().map(|(cut, _)| picture::marked_piece(play.position(), cut)).unwrap_or_default();
    let class = move || {
        let states = [
            (viewport().is_dense(), " dense"),
            (play.takes_cuts(), " open"),
            (play.aimed().is_some(), " aimed"),
            (!play.bar.read().game.cuts().is_empty(), " begun"),
        ];
        states.into_iter().filter(|state| state.0).fold("board".to_owned(), |class, state| class + state.1)
    };
    let layers = vec![
        layer("eaten", memo(move || eaten(play))),
        layer("chocolate", memo(move || picture::bar(play.position()) + BITTER_RING)),
        layer("falling", memo(move || falling(play))),
        layer("preview", memo(preview)),
    ];
    view! {
        <svg
            id="bar-board"
            class=class
            viewBox=move || viewport().view_box()
            role="application"
            aria-roledescription="board"
            aria-label=move || format!("The bar {}", play.position())
            aria-describedby="bar-keys"
            tabindex="-1"
        >
            <g class="view" style:transform=move || viewport().transform()>{layers}<g id="bar-handles"></g></g>
        </svg>
        {group("caption", [prose("", move || caption(play)), when(move || play.is_asking.get(), move || question(play))])}
        <p id="bar-keys" class="note keys">"Up and down arrows choose a direction, left and right choose a groove, and Enter cuts."</p>
    }
    .into_any()
}
