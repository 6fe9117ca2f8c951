//! The race on the screen, in words.

use super::chosen::chance;
use crate::components::Reading;
use crate::model::Model;
use crate::pages::race::live::{LiveRace, grabs_a_second};
use crate::pages::race::model::{RaceModel, RacePhase};
use crate::pages::race::settings::Mode;
use crate::puzzles::race::Player;
use crate::puzzles::race::contest::{Ending, Grab, Moment, Rival, STANDOFF_GRABS, longest_show};
use crate::t;
use crate::text::{duration, exact_share};

/// Before a race, and during one.
fn outlook(model: &RaceModel) -> String {
    let settings = model.settings();
    let race = model.settings().race();
    let show = longest_show(race.peas());
    match (settings.mode, race.seconds()) {
        (Mode::Play(Rival::Steady), _) => t!("race-outlook-steady", q = exact_share(race.parameters()[3])),
        (Mode::Play(Rival::Avenger), _) => t!("race-outlook-avenger"),
        (Mode::Best, _) => t!("race-outlook-best"),
        (Mode::Friend, _) => t!("race-outlook-friend"),
        (_, None) if model.shows_answers() => t!("race-outlook-endless"),
        (_, Some(seconds)) if model.shows_answers() && seconds * grabs_a_second(&race) > show as f64 => {
            t!("race-outlook-long", time = duration(seconds), grabs = show)
        }
        _ if model.phase() == RacePhase::Ready && model.shows_answers() => {
            let [a, b, ..] = race.parameters();
            t!("race-invitation", faster = ["b", "neither", "a"][(a.cmp(b) as i8 + 1) as usize])
        }
        _ => super::habits(&settings),
    }
}

fn deed(grab: Grab, mode: Mode) -> String {
    let who = mode.role(Player::BOTH[grab.player]);
    match (grab.steal, grab.got_pea) {
        (false, _) => t!("race-takes", who = who),
        (true, true) => t!("race-steals", who = who),
        (true, false) => t!("race-finds-nothing", who = who),
    }
}

fn bowls(Moment { centre, bowls: [a, b], .. }: Moment) -> String {
    t!("race-arena", a = a, b = b, centre = centre)
}

/// The last grab, if there has been one, and then something more.
fn after_last_grab(live: &LiveRace, more: String) -> String {
    let deed = live.contest.now().grab.map(|grab| deed(grab, live.series.mode));
    deed.map_or(more.clone(), |deed| t!("two-sentences", first = deed, second = more))
}

fn result(model: &RaceModel, live: &LiveRace, ending: Ending) -> Reading {
    let Moment { seconds, centre, bowls: [a, b], .. } = live.contest.now();
    let race = live.race_as_run();
    let tells_theory = model.shows_answers();
    let (value, account) = match ending {
        Ending::Finished(verdict) => {
            let verdict = verdict.name();
            let more = a.max(b);
            let fewer = a.min(b);
            let time = duration(seconds);
            let account = match live.telling() {
                Mode::Watch => t!("race-watched-result", verdict = verdict, more = more, fewer = fewer, time = time),
                Mode::Play(_) => t!("race-played-result", verdict = verdict, more = more, fewer = fewer),
                Mode::Best => t!("race-best-result", verdict = verdict, more = more, fewer = fewer),
                Mode::Friend => t!("race-friend-result", verdict = verdict, more = more, fewer = fewer),
            };
            (verdict, account)
        }
        Ending::Standoff if live.series.mode.is_chosen() => ("standoff", t!("race-standoff-called", a = a, b = b)),
        Ending::Standoff => ("standoff", t!("race-standoff", grabs = STANDOFF_GRABS)),
        Ending::CutShort => match race.seconds().filter(|_| tells_theory && !live.is_played()) {
            Some(seconds) => ("cut-short", t!("race-cut-short-long", peas = centre, time = duration(seconds))),
            None => ("cut-short", t!("race-cut-short", peas = centre)),
        },
    };
    Reading::new(value, account)
}

/// After a race that the reader aimed: how often each side stole, and what the theory makes of that.
pub fn as_played(model: &RaceModel) -> Option<String> {
    let is_aimed = |live: &&LiveRace| live.is_over() && matches!(live.series.mode, Mode::Play(_));
    let live = model.live().filter(is_aimed).filter(|_| model.shows_answers())?;
    let [p, q] = [0, 1].map(|player| live.contest.record(player)).map(|(steals, grabs)| format!("{steals}/{grabs}"));
    Some(t!("race-as-played", p = p, q = q, verdict = live.race_as_run().verdict().name()))
}

pub fn commentary(model: &RaceModel) -> Reading {
    match (model.phase(), model.live()) {
        (RacePhase::Over(ending), Some(live)) => result(model, live, ending),
        (RacePhase::Paused, Some(live)) if live.contest.now().grab.is_some() => {
            Reading::none(after_last_grab(live, bowls(live.contest.now())))
        }
        (RacePhase::Waiting(player), Some(live)) => {
            Reading::none(after_last_grab(live, t!("race-to-choose", who = live.series.mode.role(player))))
        }
        (RacePhase::Running, Some(live)) if live.series.mode.is_chosen() => {
            Reading::none(after_last_grab(live, t!("race-to-think")))
        }
        _ => Reading::none(outlook(model)),
    }
}

/// What a screen reader hears after a grab, if the race has stopped to let it be heard.
pub fn spoken(model: &RaceModel) -> Option<String> {
    let live = model.live()?;
    let words = commentary(model).text().to_owned();
    let more = match model.phase() {
        RacePhase::Ready | RacePhase::Running => return None,
        RacePhase::Paused | RacePhase::Over(_) => vec![as_played(model)],
        RacePhase::Waiting(_) => {
            let who = live.series.mode.role(Player::A);
            let chance = chance(model, None).map(|(_, chance)| t!("race-said-chance", who = who, chance = chance));
            let hint = model.hint().map(|([take, steal], _)| t!("race-said-worths", take = take, steal = steal));
            let offer = live.offers_standoff().then(|| t!("race-offer-standoff", grabs = STANDOFF_GRABS));
            vec![Some(bowls(live.contest.now())), chance, hint, offer]
        }
    };
    Some(more.into_iter().flatten().fold(words, |words, more| t!("two-sentences", first = words, second = more)))
}
