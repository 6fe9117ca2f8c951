//! One whole-pea race on the screen, watched or played.

use super::{Study, arena, verdict};
use crate::browser::{is_shortcut, target_within};
use crate::ui::chart::{SharedFigure, chart};
use crate::ui::prelude::*;
use bittersweet::charts::RaceBowls;
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::race::contest::{Contest, Ending, Moment, Rival, STANDOFF_GRABS, Steering, longest_show};
use bittersweet::puzzles::race::{Race, Ratio, Verdict};
use leptos::ev::{KeyboardEvent, MouseEvent};

/// Whatever a and b are, the screen shows between so many grabs a second at speed 1.
const WATCHABLE: (f64, f64) = (1.0, 12.0);

struct Heat {
    race: Race,
    seed: Seed,
    round: u32,
    contest: Contest,
}

#[derive(Clone, Copy)]
pub(super) struct Live {
    study: Study,
    /// `watch`, `steady` or `avenger`.
    mode: RwSignal<String>,
    speed: RwSignal<String>,
    is_stealing: RwSignal<bool>,
    is_running: RwSignal<bool>,
    heat: RwSignal<Option<Heat>>,
}

impl Live {
    pub fn new(study: Study) -> Self {
        let live = Self {
            study,
            mode: RwSignal::new("watch".into()),
            speed: RwSignal::new("1".into()),
            is_stealing: RwSignal::new(false),
            is_running: RwSignal::new(false),
            heat: RwSignal::new(None),
        };
        effect(move || {
            if live.contest(|_| ()).is_none() && live.heat.read_untracked().is_some() {
                live.clear();
            }
        });
        effect(move || {
            study.page.display.visibility.track();
            if document().hidden() {
                live.is_running.set(false);
            }
        });
        animate(
            move || live.is_running.get(),
            move |seconds| {
                let speed: f64 = live.speed.read().parse::<u32>().map_or(0.5, f64::from);
                live.proceed(&|contest, steering| contest.advance(seconds * speed * live.time_scale(), steering));
            },
        );
        live
    }

    fn clear(self) {
        self.heat.set(None);
        self.is_running.set(false);
    }

    /// Reads the race on the screen, while it belongs to the present settings.
    fn contest<T>(self, read: impl FnOnce(&Contest) -> T) -> Option<T> {
        let heat = self.heat.read();
        let is_present = |heat: &&Heat| {
            heat.race == *self.study.race.read()
                && Some(heat.seed) == self.study.page.read(|settings| settings.shared.seed)
        };
        heat.as_ref().filter(is_present).map(|heat| read(&heat.contest))
    }

    fn moments(self) -> Vec<Moment> {
        self.contest(|contest| contest.moments().to_vec()).unwrap_or_else(|| vec![self.now()])
    }

    fn now(self) -> Moment {
        self.contest(Contest::now).unwrap_or_else(|| Moment {
            seconds: 0.0,
            centre: self.study.race.read().peas(),
            bowls: [0; 2],
            grab: None,
        })
    }

    fn ending(self) -> Option<Ending> {
        self.contest(Contest::ending)?
    }

    fn is_playing(self) -> bool {
        *self.mode.read() != "watch"
    }

    fn steering(self) -> Steering {
        let rival = if *self.mode.read() == "avenger" { Rival::Avenger } else { Rival::Steady };
        if self.is_playing() { Steering::Play { steal: self.is_stealing.get(), rival } } else { Steering::Watch }
    }

    fn grabs_a_second(self) -> f64 {
        self.study.race.read().parameters()[..2].iter().map(|speed| speed.to_f64()).sum()
    }

    /// Seconds of the race in a second on the screen.
    fn time_scale(self) -> f64 {
        self.grabs_a_second().clamp(WATCHABLE.0, WATCHABLE.1) / self.grabs_a_second()
    }

    /// Begins the next race, unless one is under way.
    fn prepare(self) {
        if self.contest(Contest::ending) != Some(None) {
            let (race, seed) = (self.study.race.get(), self.study.page.seed());
            let round = self.heat.read().as_ref().map_or(0, |heat| heat.round + 1);
            self.heat.set(Some(Heat { contest: Contest::new(&race, seed, round), race, seed, round }));
        }
    }

    /// Redraws only when there has been a grab.
    fn proceed(self, act: &dyn Fn(&mut Contest, Steering)) {
        let steering = self.steering();
        self.heat.maybe_update(|heat| {
            heat.as_mut().is_some_and(|Heat { contest, .. }| {
                let before = contest.moments().len();
                act(contest, steering);
                contest.moments().len() > before
            })
        });
        if self.ending().is_some() {
            self.is_running.set(false);
            announce(&self.commentary().replace('*', ""));
        }
    }

    fn toggle(self) {
        self.prepare();
        self.is_running.update(|is_running| *is_running = !*is_running);
    }

    fn step(self) {
        self.prepare();
        self.is_running.set(false);
        self.proceed(&Contest::step);
        if self.ending().is_none() {
            announce(&self.commentary());
        }
    }

    /// The race with the p and q that were really played, once a game is over.
    fn as_played(self) -> Option<Race> {
        let share = |(steals, grabs): (u32, u32)| Ratio::new(steals.into(), grabs.max(1).into());
        let [p, q] = self.contest(|contest| [0, 1].map(|player| share(contest.record(player))))?;
        self.study.race.read().with_shares(p?, q?).filter(|_| self.is_playing() && self.ending().is_some())
    }

    pub fn played_shares(self) -> Option<(f64, f64)> {
        self.as_played().map(|race| race.parameters().map(Ratio::to_f64)).map(|[.., p, q]| (p, q))
    }

    fn outlook(self) -> String {
        const CHANCE: &str = "Grabs come at random moments, so each race is different.";
        let race = self.study.race.read();
        let show = longest_show(race.peas()) as f64;
        match race.seconds() {
            _ if self.is_playing() => {
                "You are A. Aim at the centre or at B’s bowl; your chopsticks grab by themselves.".into()
            }
            _ if !self.study.page.shows_answers() => CHANCE.into(),
            None => "*With p = q = 1 this race never ends:* nobody takes from the centre.".into(),
            Some(seconds) if seconds * self.grabs_a_second() > show => {
                format!(
                    "So few grabs go to the centre that this race would take about *{}*. The show stops after {} grabs.",
                    duration(seconds),
                    approx(show)
                )
            }
            Some(_) => CHANCE.into(),
        }
    }

    fn commentary(self) -> String {
        let Moment { seconds, centre, bowls: [a, b], grab } = self.now();
        let account = match (self.ending(), grab) {
            (Some(Ending::Finished(result)), _) => {
                let result = match result {
                    Verdict::A if self.is_playing() => "You win",
                    Verdict::Tie => "A tie",
                    other => verdict::in_words(other),
                };
                format!("*{result}, {} to {}*, after {}.", a.max(b), a.min(b), duration(seconds))
            }
            (Some(Ending::Standoff), _) => {
                format!(
                    "*A standoff, so the race is called off.* For {STANDOFF_GRABS} grabs nobody took from the centre, and until someone does it cannot end."
                )
            }
            (Some(Ending::CutShort), _) => {
                let cause = match self.study.race.read().seconds() {
                    Some(seconds) if !self.is_playing() && self.study.page.shows_answers() => {
                        format!("At steady rates the race takes about {}.", duration(seconds))
                    }
                    _ => "Too few grabs go there.".into(),
                };
                format!("*Cut short* with {} in the centre. {cause}", counted(centre, "pea"))
            }
            (None, Some(grab)) if !self.is_running.get() => {
                let deed = match (grab.steal, grab.got_pea) {
                    (false, _) => "takes from the centre",
                    (true, true) => "steals a pea",
                    (true, false) => "finds an empty bowl",
                };
                format!("{} {deed}. A has {a}, B has {b}, the centre {centre}.", ["A", "B"][grab.player])
            }
            _ => self.outlook(),
        };
        let theory = self.as_played().filter(|_| self.study.page.shows_answers()).map(|race| {
            let [.., p, q] = race.parameters().map(|share| rounded(share.to_f64(), 2));
            format!(
                " The grabs came to p = {p} for you and q = {q} for the computer, marked on the map. At those steady rates, {}.",
                verdict::in_words(race.verdict())
            )
        });
        account + &theory.unwrap_or_default()
    }

    fn pace_note(self) -> String {
        match self.time_scale() {
            1.0 => String::new(),
            scale => format!("To be watchable, a second on the screen is {} of the race.", duration(scale)),
        }
    }

    fn table(self) -> AnyView {
        let sticks = move |player| {
            drawn("", move || {
                self.contest(|contest| arena::chopsticks(contest.moments(), player))
                    .unwrap_or_else(|| arena::chopsticks(&[], player))
            })
        };
        let aim = move |event: MouseEvent| {
            if target_within(&event, ".bowl.b, .bowl.centre").is_some() {
                self.is_stealing.set(target_within(&event, ".bowl.b").is_some());
            }
        };
        let class = move || match self.steering() {
            Steering::Watch => "arena",
            Steering::Play { steal: true, .. } => "arena aim-b",
            Steering::Play { .. } => "arena aim-centre",
        };
        let layers = vec![drawn("", move || arena::bowls(self.now(), self.is_playing())), sticks(0), sticks(1)];
        view! { <div class=move || class().to_owned() on:pointerdown=move |event| aim(event.into())>{layers}</div> }
            .into_any()
    }

    fn aiming(self) -> AnyView {
        let aim = move |label, steal| {
            button(label).pressed(move || self.is_stealing.get() == steal).on(move || self.is_stealing.set(steal))
        };
        group("row aiming", [aim("← Aim at the centre", false), aim("Aim at B’s bowl\u{a0}→", true)])
    }

    fn key(self, event: &KeyboardEvent) {
        let key = event.key();
        let is_arrow = key == "ArrowLeft" || key == "ArrowRight";
        // In mid-race the arrows aim even from the speed's radio buttons, which ↑ and ↓ still change.
        let others = if self.is_running.get() {
            "canvas, .scroller, input:not([type=radio])"
        } else {
            "canvas, .scroller, input"
        };
        if is_arrow && self.is_playing() && !is_shortcut(event) && target_within(event, others).is_none() {
            event.prevent_default();
            self.is_stealing.set(key == "ArrowRight");
            announce(if key == "ArrowRight" { "Aiming at B’s bowl." } else { "Aiming at the centre." });
        }
    }

    pub fn view(self) -> AnyView {
        let page = self.study.page;
        let can_run = move || self.is_playing() || !self.study.is_endless() || !page.shows_answers();
        let start_label = move || match self.contest(Contest::ending) {
            _ if self.is_running.get() => "Pause",
            None => "Start",
            Some(None) => "Resume",
            Some(Some(_)) => "Race again",
        };
        let modes = &[("watch", "Watch"), ("steady", "Play: B keeps to q"), ("avenger", "Play: B steals back")];
        let set_mode = move |mode: &str| {
            self.mode.set(mode.into());
            self.clear();
        };
        let speeds = &[("half", "½×"), ("1", "1×"), ("4", "4×"), ("16", "16×"), ("64", "64×")];
        let outcome = move || match self.ending() {
            Some(Ending::Finished(result)) => result.name(),
            Some(Ending::CutShort) => "cut-short",
            Some(Ending::Standoff) => "standoff",
            None => "",
        };
        let controls = vec![
            heading("Watch it, or play it"),
            radios("mode", "Who holds A’s chopsticks", modes, memo(move || self.mode.get()), set_mode),
            self.table(),
            when(move || self.is_playing(), move || self.aiming()),
            row([
                button_with(words(move || start_label().into()))
                    .id("race-start")
                    .primary()
                    .enabled(can_run)
                    .on(move || self.toggle()),
                button("Step").id("race-step").enabled(can_run).on(move || self.step()),
                group(
                    "unlabelled",
                    [radios("speed", "Speed", speeds, memo(move || self.speed.get()), move |speed| {
                        self.speed.set(speed.into())
                    })],
                ),
            ]),
            readout("race-result", move || {
                let text = self.commentary().replace('*', "");
                if outcome().is_empty() { Reading::none(&text) } else { Reading::new(outcome(), text) }
            }),
            prose("note", move || self.pace_note()),
        ];
        let figure = derived(move || {
            Some(Arc::new(RaceBowls { race: self.study.race.get(), moments: self.moments() }) as SharedFigure)
        });
        let keys = window_event_listener(leptos::ev::keydown, move |event| self.key(&event));
        on_cleanup(move || keys.remove());
        let bowls = gated(page, move || chart(page, "race-bowls", "The bowls over time", figure).view());
        group("halves", [group("card stack", controls), bowls])
    }
}
