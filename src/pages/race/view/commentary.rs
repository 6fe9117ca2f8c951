//! The race on the screen, in words.

use crate::components::Reading;
use crate::model::Model;
use crate::pages::race::heat::{Heat, grabs_a_second};
use crate::pages::race::model::{Phase, RaceModel};
use crate::pages::race::settings::Mode;
use crate::puzzles::race::contest::{Ending, Moment, Rival, STANDOFF_GRABS, longest_show};
use crate::t;
use crate::text::{duration, percent};

/// Before a race, and during one.
fn outlook(model: &RaceModel) -> String {
    let (settings, race) = (model.settings(), model.settings().race());
    let show = longest_show(race.peas());
    match (settings.mode, race.seconds()) {
        (Mode::Play(Rival::Steady), _) => t!("race-outlook-steady", q = percent(race.parameters()[3].to_f64(), 0)),
        (Mode::Play(Rival::Avenger), _) => t!("race-outlook-avenger"),
        (_, None) if model.shows_answers() => t!("race-outlook-endless"),
        (_, Some(seconds)) if model.shows_answers() && seconds * grabs_a_second(&race) > show as f64 => {
            t!("race-outlook-long", time = duration(seconds), grabs = show)
        }
        _ => super::habits(&race),
    }
}

fn last_grab(Moment { centre, bowls: [a, b], grab, .. }: Moment) -> Option<String> {
    let grab = grab?;
    let who = ["A", "B"][grab.player];
    let deed = match (grab.steal, grab.got_pea) {
        (false, _) => t!("race-takes", who = who),
        (true, true) => t!("race-steals", who = who),
        (true, false) => t!("race-finds-nothing", who = who),
    };
    Some(t!("two-sentences", first = deed, second = t!("race-arena", a = a, b = b, centre = centre)))
}

fn result(model: &RaceModel, heat: &Heat, ending: Ending) -> Reading {
    let Moment { seconds, centre, bowls: [a, b], .. } = heat.contest.now();
    let (race, tells_theory) = (heat.race_as_run(), model.shows_answers());
    let (value, account) = match ending {
        Ending::Finished(verdict) => {
            let (verdict, more, fewer, time) = (verdict.name(), a.max(b), a.min(b), duration(seconds));
            match heat.is_played() {
                true => (verdict, t!("race-played-result", verdict = verdict, more = more, fewer = fewer, time = time)),
                false => {
                    (verdict, t!("race-watched-result", verdict = verdict, more = more, fewer = fewer, time = time))
                }
            }
        }
        Ending::Standoff => ("standoff", t!("race-standoff", grabs = STANDOFF_GRABS)),
        Ending::CutShort => match race.seconds().filter(|_| tells_theory && !heat.is_played()) {
            Some(seconds) => ("cut-short", t!("race-cut-short-long", peas = centre, time = duration(seconds))),
            None => ("cut-short", t!("race-cut-short", peas = centre)),
        },
    };
    if !(heat.is_played() && tells_theory) {
        return Reading::new(value, account);
    }
    let [.., p, q] = race.parameters().map(|share| percent(share.to_f64(), 0));
    let theory = t!("race-as-played", p = p, q = q, verdict = race.verdict().name());
    Reading::new(value, t!("two-sentences", first = account, second = theory))
}

pub fn commentary(model: &RaceModel) -> Reading {
    match (model.phase(), model.heat()) {
        (Phase::Over(ending), Some(heat)) => result(model, heat, ending),
        (Phase::Paused, Some(heat)) => Reading::none(last_grab(heat.contest.now()).unwrap_or_else(|| outlook(model))),
        _ => Reading::none(outlook(model)),
    }
}
