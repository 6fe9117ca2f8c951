//! The move list, and the review of a finished game.

use super::hints::cut_names;
use super::play::Play;
use crate::browser::clock::Timer;
use crate::browser::{focus, reveal};
use crate::ui::prelude::*;
use bittersweet::link::{GasketSettings, Route, Settings, Side};
use bittersweet::puzzles::bar::Outcome;

fn is_finished(play: Play) -> bool {
    let timeline = play.timeline.read();
    timeline.line().position().is_over() && !timeline.line().cuts().is_empty()
}

/// One line of the list: the moment when `count` cuts had been made.
fn entry(play: Play, count: usize) -> String {
    let (timeline, bar) = (play.timeline.read(), play.bar.read());
    let line = timeline.line();
    let Some(&position) = line.positions().get(count) else { return String::new() };
    let what = match count.checked_sub(1) {
        None => "Start".to_owned(),
        Some(index) => format!("{count}. {} <strong>{}</strong>", play.name(bar.mover(index)), line.cuts()[index]),
    };
    let mut html = format!("<span>{what}</span> <span>{position}</span> ");
    if play.shows_hints() || (is_finished(play) && play.page.shows_answers()) {
        let to_move = bar.mover(count);
        let ahead = play.name(if position.outcome() == Outcome::N { to_move } else { to_move.opposite() });
        html += &match count > 0 && line.threw_win_away(count - 1) {
            true => format!("<span class=\"slip\">Mistake: {ahead} ahead</span>"),
            false => format!("<span>{ahead} {}</span>", if position.is_over() { "won" } else { "ahead" }),
        };
    }
    html
}

fn path_link(play: Play) -> String {
    let game = play.bar.get().game;
    let [x, _, z] = game.start().counts();
    let gasket = GasketSettings {
        n: x.max(z).next_power_of_two().max(4),
        k: game.start().k(),
        path: Some(game),
        ..Default::default()
    };
    play.page.link_to(Settings { route: Route::Gasket, gasket, ..Default::default() })
}

pub fn list(play: Play) -> AnyView {
    let length = memo(move || play.timeline.read().line().positions().len());
    let item = move |count: usize| {
        button_with(drawn("move", move || entry(play, count)))
            .pressed(move || play.bar.read().game.cuts().len() == count)
            .on(move || play.jump(count))
    };
    let items = rebuilt(move || (0..length.get()).map(item).collect::<Vec<_>>().into_any());
    view! {
        <details id="bar-moves">
            <summary>"Moves"</summary>
            <div class="stack">
                <div class="moves">{items}</div>
                {link("extra", "See this game’s path through the gasket".into_any(), move || path_link(play))}
            </div>
        </details>
    }
    .into_any()
}

fn mistake(play: Play) -> Option<usize> {
    play.timeline.read().line().decisive_mistake().filter(|_| is_finished(play))
}

fn verdict(play: Play) -> String {
    let timeline = play.timeline.read();
    let line = timeline.line();
    let loser = play.name(play.bar.read().mover(line.cuts().len()));
    let Some(index) = mistake(play) else {
        return format!("{loser} never had a win: no cut was a mistake.");
    };
    let before = line.positions()[index];
    format!(
        "{loser} threw the win away with cut {}, *{}*. From {before}, *{}* would have won.",
        index + 1,
        line.cuts()[index],
        listed(&cut_names(&before.winning_cuts()), "or")
    )
}

fn open_list() {
    if let Some(list) = crate::browser::find("#bar-moves") {
        let _ = list.set_attribute("open", "");
    }
}

fn finished_review(play: Play) -> AnyView {
    let (is_open, pointing) = (RwSignal::new(false), Keeper::new());
    let you_lost = move || {
        let bar = play.bar.read();
        bar.computer.is_some() && bar.mover(play.timeline.read().line().cuts().len()) == Side::You
    };
    let show = move || {
        is_open.set(true);
        open_list();
        if let Some(index) = mistake(play).filter(|_| you_lost()) {
            play.jump(index);
            // A change of position clears the aim, so this must come after it.
            let slip = play.timeline.read().line().cuts()[index];
            pointing.keep(Timer::after(0.0, move || play.point_at(Some(slip))));
            reveal(".board-card");
        }
        announce(&verdict(play).replace('*', ""));
    };
    let retry = move || {
        let count = play.bar.read().game.cuts().len();
        play.retry(count);
        focus("[data-cut][tabindex='0']");
        reveal(".board-card");
    };
    let label =
        words(move || if you_lost() && mistake(play).is_some() { "Show me where" } else { "Review the game" }.into());
    let can_retry = move || is_open.get() && !play.position().is_over();
    group(
        "card stack",
        [
            prose("", move || if is_open.get() { verdict(play) } else { "See who was ahead after each cut.".into() }),
            row([
                button_with(label).on(show),
                when(can_retry, move || button("Try again from here").primary().on(retry)),
            ]),
        ],
    )
}

pub fn review(play: Play) -> AnyView {
    when(move || is_finished(play), move || finished_review(play))
}
