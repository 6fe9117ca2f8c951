//! The players, the board and its caption, for the reader's own game or a day's bar.

use super::players::Players;
use super::{Bar, go_to_board, narration};
use crate::components::Prose;
use crate::components::board::{Board, BoardInput, Confirm, Counts, Naming, Snap};
use crate::components::hooks::{Milestone, Milestones};
use crate::components::play::pace_computer;
use crate::game::session::{Attention, Event, GameAction, Phase};
use crate::pages::bar::model::BarModel;
use crate::puzzles::bar::{Axis, Cut};
use crate::text::Html;
use leptos::prelude::*;
use leptos::svg::Svg;

#[component]
pub fn GameTable(
    store: Bar,
    board: NodeRef<Svg>,
    on_turn: Callback<GameAction>,
    /// The groove whose piece is lifted.
    aim: Memo<Option<Cut>>,
    winning: Memo<Vec<Cut>>,
    #[prop(into, optional)] greyed: Signal<Vec<Cut>>,
    #[prop(into, optional)] lit: Signal<Option<Axis>>,
    /// The page is talking in x, y and z, so the board shows its counts and names its grooves.
    #[prop(into, optional)]
    uses_notation: Signal<bool>,
    caption: Memo<Html>,
    /// Under whose turn it is.
    #[prop(into)]
    standing: ViewFn,
    #[prop(into)] ending: ViewFn,
    /// After the caption's words.
    #[prop(into, optional)]
    aside: ViewFn,
) -> impl IntoView {
    let phase = store.select(BarModel::phase_on_board);
    let game = store.select(|bar| bar.on_board().history.setup().game);
    let position = Memo::new(move |_| game.read().position());
    let is_asking = Memo::new(move |_| matches!(phase.get(), Phase::Choosing(Attention::Asking(_))));
    let is_over = Memo::new(move |_| matches!(phase.get(), Phase::Won(_)));
    let computers_turn = Memo::new(move |_| {
        matches!(phase.get(), Phase::Thinking | Phase::Pointing(_)).then(|| (phase.get(), game.get()))
    });
    pace_computer(computers_turn, Callback::new(move |()| on_turn.run(GameAction::Proceed)));
    narration::announce_events(store);
    // A piece that fell before this page was opened does not fall again.
    let seen = store.with_untracked(|bar| bar.on_board().event());
    let snap = store.select(move |bar| match bar.on_board().event().filter(|&event| Some(event) != seen)? {
        (number, Event::Cut { bar, cut, .. }) => Some(Snap { number, bar, cut }),
        _ => None,
    });
    let confirmed = move |input: BoardInput| {
        on_turn.run(input.turn());
        if !matches!(input, BoardInput::Ask(_)) {
            go_to_board(board);
        }
    };
    let seats = [NodeRef::new(), NodeRef::new()];
    let last_mover = store.select(|bar| bar.on_board().history.setup().to_move().opposite());
    let pointed = RwSignal::new(None);
    let milestones = Milestones::expect();
    let has_letters = Memo::new(move |_| uses_notation.get() || milestones.has(Milestone::Notation));
    let naming = move || if uses_notation.get_untracked() { Naming::Notation } else { Naming::Words };
    view! {
        <Players store seats standing />
        <div class="table" class:over=is_over class:counted=uses_notation class:lettered=has_letters>
            <Counts attr:id="bar-position" bar=position aim on_point=move |axis| pointed.set(axis) />
            <Board
                node_ref=board
                game
                is_open=move || matches!(phase.get(), Phase::Choosing(_))
                aim
                is_asking
                winning
                greyed
                lit=move || pointed.get().or(lit.get())
                has_rings=uses_notation
                hides_letters=move || !has_letters.get()
                snap
                eater=move || Some(seats[last_mover.get() as usize])
                on_input=move |input: BoardInput| on_turn.run(input.turn())
            />
            <Show when=move || is_over.get()>{ending.run()}</Show>
        </div>
        <div class="caption" class:asking=is_asking>
            <div class="words">
                <Prose text=caption />
                " "
                {aside.run()}
            </div>
            <Show when=move || is_asking.get()>
                <Confirm
                    id="bar-confirm"
                    counts=move || position.get().counts()
                    cut=aim
                    naming=naming()
                    on_input=confirmed
                />
            </Show>
        </div>
    }
}
