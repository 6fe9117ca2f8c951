//! Setting up any bar of the family.

use super::play::Play;
use crate::browser::files;
use crate::ui::prelude::*;
use bittersweet::charts::bar_picture;
use bittersweet::puzzles::bar::Position;

pub fn view(play: Play) -> AnyView {
    let (page, side) = (play.page, Position::MAX_SIDE);
    let save = move || {
        let bar = play.position();
        let [x, y, z] = bar.counts();
        files::save_svg(&bar_picture::document(bar), &format!("bar-{x}-{y}-{z}-k{}", bar.k()));
    };
    fold(
        "Set up a bar",
        [
            note(
                "x, y and z count the grooves that run /, — and \\. They obey $y ≤ ⌊(x+z)/k⌋$, so raising k lowers y where it must.",
            ),
            group(
                "fields",
                [
                    number(page, "x", "x", Slider::Count(0, side)),
                    number(page, "y", "y", Slider::Count(0, 2 * side)),
                    number(page, "z", "z", Slider::Count(0, side)),
                    number(page, "k", "k", Slider::Count(1, Position::MAX_K)),
                ],
            ),
            number(page, "start", "Starting bar", Slider::None),
            number(page, "moves", "Cuts so far", Slider::None),
            choice(page, "first", "Who starts", &[("you", "You"), ("other", "Your opponent")]),
            row([button("Restart this bar").on(move || play.restart()), button("Save the bar as SVG").on(save)]),
        ],
    )
}
