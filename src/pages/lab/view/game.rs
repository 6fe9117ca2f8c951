//! A position of the current game, played against the computer or a friend.

use super::Lab;
use super::client::LabClient;
use super::game_boards::{CubesTable, HeapsTable};
use crate::browser::focus_title;
use crate::components::hooks::on_change;
use crate::components::play::{HistoryButton, Opponents, WhoStarts, pace_computer, status};
use crate::components::{
    Announcer, Button, Fact, Glyph, Keyed, NumberField, Prose, Reading, Readout, Switch, WorkStatus,
};
use crate::game::session::{Attention, Event, GameAction, GameSession, Phase};
use crate::game::setup::HINTS;
use crate::jobs::lab::{Experiment, OutlookAt};
use crate::link::game::{Moves, START};
use crate::pages::lab::model::{Action, LabModel};
use crate::pages::lab::moves::{self, moves_of, played};
use crate::pages::lab::settings::{GameKind, PLAY, checked_start};
use crate::pages::lab::words::{first_few, flaw_message, move_name};
use crate::puzzles::bar::game::Playable;
use crate::puzzles::lab::Play;
use crate::puzzles::lab::played::{LabPosition, Move};
use crate::text::{Html, bar_name};
use crate::{prose, t};
use leptos::html::{Div, Section};
use leptos::prelude::*;

pub type LabSession = GameSession<LabPosition>;

/// A part of the game.
pub fn select<T: Clone + PartialEq + Send + Sync + 'static>(store: Lab, part: fn(&LabSession) -> T) -> Memo<T> {
    store.select_while(move |lab| lab.game().map(part))
}

fn last_move(game: &LabSession) -> Option<Html> {
    let setup = game.history.setup();
    let who = game.role(setup.to_move().opposite());
    let bar = bar_name(setup.game.position().counts());
    Some(match setup.game.cuts().last()? {
        Move::Pass => prose!("lab-passed", who = who),
        Move::To(_) => prose!("lab-moved", who = who, position = bar),
        cut => prose!("bar-said-cut", who = who, cut = cut.to_string(), bar = bar),
    })
}

pub fn caption(game: &LabSession) -> Html {
    let bar = game.history.setup().game.position();
    let is_on_heaps = GameKind::of(bar.ruleset()) == GameKind::Heaps;
    let aimed_cut = game.aim().filter(|_| !is_on_heaps).and_then(|aim| Some((aim, bar.after(aim)?)));
    match (game.phase(), aimed_cut) {
        (Phase::Won(winner), _) => {
            last_move(game).unwrap_or_default().then(prose!("bar-status-won", who = game.role(winner)))
        }
        (Phase::Pointing(Move::Pass), _) => prose!("lab-computer-passes"),
        (Phase::Pointing(Move::Cut(cut)), _) => prose!("bar-computer-points", cut = cut.to_string()),
        (Phase::LookingBack, _) => prose!("bar-looking-back"),
        (Phase::Choosing(Attention::BitterTile), _) => prose!("lab-bitter-cube"),
        (_, Some((cut, left))) => prose!("bar-cut-leaves", cut = cut.to_string(), bar = bar_name(left.counts())),
        (Phase::Thinking | Phase::Pointing(_), _) => last_move(game).unwrap_or_else(|| prose!("lab-computer-starts")),
        _ => last_move(game)
            .unwrap_or_else(|| if is_on_heaps { prose!("lab-pick-chocolate") } else { prose!("bar-pick-groove") }),
    }
}

fn announce_events(store: Lab) {
    let announcer = Announcer::expect();
    let event = select(store, GameSession::event);
    let account = |game: &LabSession| match game.event() {
        Some((_, Event::Cut { .. })) => caption(game).to_text(),
        _ => t!("lab-picked", bar = bar_name(game.history.setup().game.position().counts())),
    };
    let tell = move |_| {
        if let Some(words) = store.with_untracked(|lab| lab.game().map(account)) {
            announcer.say(words)
        }
    };
    on_change(move || event.get(), tell);
}

fn winning_reading(moves: Option<&Vec<Move>>) -> Reading {
    let Some(moves) = moves else { return Reading::pending() };
    let value = Vec::from_iter(moves.iter().map(Move::to_string)).join(" ");
    Reading::new(value, if moves.is_empty() { t!("no-value") } else { first_few(moves, move_name) })
}

#[component]
pub fn GameCard(store: Lab, card: NodeRef<Section>, top: NodeRef<Div>) -> impl IntoView {
    let turn = move |turn: GameAction<Move>| store.does(Action::Game(turn));
    let phase = select(store, GameSession::phase);
    let setup = select(store, |game| game.history.setup());
    let start = Memo::new(move |_| setup.read().game.start());
    let position = Memo::new(move |_| setup.read().game.position());
    let kind = Memo::new(move |_| GameKind::of(start.read().ruleset()));
    let play = store.select(|lab| lab.experiment().play);

    // The game may begin beyond the page's table, so it has a table of its own.
    let total = move || start.read().counts().iter().sum();
    let client = LabClient::new(Memo::new(move |_| Experiment {
        ruleset: start.read().ruleset().clone(),
        n: total(),
        play: play.get(),
    }));
    let asked = client.inquire(move || (kind.get() == GameKind::Heaps).then(|| OutlookAt(position.read().counts())));
    let outlook = Memo::new(move |_| position.read().outlook().or_else(|| (*asked.current.get()?.finding).clone()));
    let computers_turn = Memo::new(move |_| {
        let is_due = matches!(phase.get(), Phase::Thinking | Phase::Pointing(_)) && outlook.read().is_some();
        is_due.then(|| (phase.get(), setup.get()))
    });
    let proceed = move |()| match (phase.get(), outlook.get()) {
        (Phase::Thinking, Some(outlook)) => Action::Reply(outlook),
        _ => Action::Game(GameAction::Proceed),
    };
    pace_computer(computers_turn, store.on(proceed));
    announce_events(store);

    let shows_answers = store.select(LabModel::shows_answers);
    let has_hints = store.select(|lab| lab.players().hints && lab.shows_answers());
    let winning =
        Memo::new(move |_| Some(outlook.read().as_ref()?.moves(|left| left % 2 == 0)).filter(|_| has_hints.get()));
    let close = move || {
        if let Some(top) = top.get() {
            focus_title(&top);
        }
        store.dispatch(Action::SetStart(None));
    };
    let counts = move || position.read().counts();
    let board = move |kind| match kind {
        GameKind::Bar => view! { <CubesTable store winning /> }.into_any(),
        GameKind::Heaps => view! { <HeapsTable store /> }.into_any(),
    };
    let rule = move || if kind.get() == GameKind::Bar { prose!("lab-game-rule") } else { Html::default() };
    view! {
        <section class="split lab-game" aria-label=t!("lab-game") node_ref=card>
            <div class="card game">
                <div class="headline">
                    <Readout id=Some("lab-status") reading=select(store, status) />
                    <Readout
                        id=Some("lab-position")
                        reading=move || Reading::new(START.write(&counts()), bar_name(counts()))
                    />
                    <Button label="✕".to_owned() attr:aria-label=t!("lab-close-game") on_press=close />
                </div>
                <Keyed value=move || kind.get() children=board />
                <WorkStatus status=client.status() />
                {move || {
                    client
                        .flaw
                        .get()
                        .map(|flaw| {
                            view! {
                                <p class="alert" role="alert">
                                    {flaw_message(&flaw)}
                                </p>
                            }
                        })
                }}
            </div>
            <div class="stack">
                <div class="row toolbar">
                    <Show when=move || play.get() == Play::Pass>
                        <Button
                            attr:data-cut=Move::Pass.to_string()
                            label=t!("lab-pass")
                            disabled=move || !(matches!(phase.get(), Phase::Choosing(_)) && position.read().has_pass())
                            on_press=turn(GameAction::Cut(Move::Pass))
                        />
                    </Show>
                    <HistoryButton
                        attr:id="lab-undo"
                        label=t!("bar-undo")
                        glyph=Glyph::UNDO
                        is_possible=select(store, GameSession::can_undo)
                        on_press=turn(GameAction::Undo)
                    />
                    <HistoryButton
                        attr:id="lab-redo"
                        label=t!("bar-redo")
                        glyph=Glyph::REDO
                        is_possible=select(store, GameSession::can_redo)
                        on_press=turn(GameAction::Redo)
                    />
                    <Show when=move || shows_answers.get()>
                        <Switch
                            field=HINTS
                            label=t!("bar-hints")
                            value=has_hints
                            on_change=store.on(|hints| Action::Game(GameAction::SetHints(hints)))
                        />
                    </Show>
                </div>
                <Show when=move || has_hints.get()>
                    <Fact
                        name=t!("lab-winning-moves")
                        id="lab-winning-cuts"
                        reading=move || winning_reading(winning.read().as_ref())
                    />
                </Show>
                <Prose class="note" text=move || rule().then(prose!("lab-play-note", play = PLAY.write(&play.get()))) />
                <Opponents
                    value=select(store, |game| game.opponent)
                    on_change=store.on(|it| Action::Game(GameAction::SetOpponent(it)))
                />
                <WhoStarts
                    value=select(store, |game| game.history.setup().first)
                    on_change=store.on(|it| Action::Game(GameAction::SetFirst(it)))
                />
                <NumberField
                    field=START
                    label=t!("lab-start")
                    value=move || start.read().counts()
                    check=move |counts| store.with_untracked(|lab| checked_start(lab.experiment(), counts)).map(drop)
                    on_change=store.on(|counts| Action::SetStart(Some(counts)))
                />
                <Keyed value=move || kind.get() let(_)>
                    <NumberField
                        field=moves::field(start.read_untracked().ruleset())
                        label=t!("lab-moves-so-far")
                        value=move || moves_of(&setup.read().game)
                        check=move |moves: Moves| played(start.get(), &moves).1
                        on_change=store.on(Action::SetMoves)
                    />
                </Keyed>
                <Button label=t!("lab-restart") on_press=turn(GameAction::Restart) />
            </div>
        </section>
    }
}
