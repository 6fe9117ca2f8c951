use super::keys::Keys;
use super::typed;
use crate::puzzles::race::{Race, Ratio, WinningShares};

const KEYS: [&str; 5] = ["a", "b", "p", "q", "peas"];
const DEFAULTS: [&str; 5] = ["1", "1.2", "0.6", "0.2", "30"];

fn hundredths(count: u64) -> Ratio {
    Ratio::from(count).times(&Ratio::from_decimal(&[1], -2))
}

#[derive(Clone, Debug)]
pub struct RaceSettings {
    race: Race,
    /// Kept because a number of 40 characters may have no other spelling that short.
    texts: [String; 5],
}

impl PartialEq for RaceSettings {
    fn eq(&self, other: &Self) -> bool {
        self.race == other.race
    }
}

impl Default for RaceSettings {
    fn default() -> Self {
        let [a, b, p, q] = [100, 120, 60, 20].map(hundredths);
        Self { race: Race::new(a, b, p, q, 30).expect("the defaults are in range"), texts: DEFAULTS.map(String::from) }
    }
}

fn index(key: &str) -> usize {
    KEYS.iter().position(|name| *name == key).unwrap_or(0)
}

impl RaceSettings {
    pub fn race(&self) -> &Race {
        &self.race
    }

    /// a, b, p, q and peas, as their boxes show them.
    pub fn texts(&self) -> &[String; 5] {
        &self.texts
    }

    fn set_exactly(&mut self, key: &str, value: &Ratio) -> bool {
        typed::spelling(value).is_some_and(|text| self.set(key, &text).is_ok())
    }

    /// Moves to a point of the map, in hundredths.
    pub fn set_shares(&mut self, p: u32, q: u32) {
        self.set_exactly("p", &hundredths(p.into()));
        self.set_exactly("q", &hundredths(q.into()));
    }

    /// Makes b/a exactly so many hundredths: by b alone if that stays in range, or else with a = 1.
    pub fn set_speed_ratio(&mut self, count: u32) {
        let ratio = hundredths(count.into());
        if !self.set_exactly("b", &self.race.parameters()[0].times(&ratio)) {
            self.set_exactly("a", &Ratio::from(1));
            self.set_exactly("b", &ratio);
        }
    }

    /// Moves `p` or `q` to the middle of its winning range, or to the shortest decimal very near it.
    pub fn move_to_winning_share(&mut self, key: &str) {
        let race = if key == "p" { self.race.clone() } else { self.race.swapped() };
        let Some(WinningShares { above, .. }) = race.winning_shares() else { return };
        let least = above.unwrap_or(Ratio::from(0));
        let middle = least.plus(&Ratio::from(1)).times(&hundredths(50));
        if typed::spelling(&middle).is_some_and(|text| text.len() <= 12) {
            self.set_exactly(key, &middle);
            return;
        }
        let tolerance = middle.less(&least).times(&hundredths(1));
        let near = (4..=38).map(|places| middle.truncated(places)).find(|near| middle.less(near) <= tolerance);
        self.set_exactly(key, &near.unwrap_or(Ratio::from(1)));
    }
}

impl Keys for RaceSettings {
    fn link_keys(&self) -> &'static [&'static str] {
        &KEYS
    }

    fn get(&self, key: &str) -> String {
        self.texts[index(key)].clone()
    }

    fn differs_from_default(&self, key: &str) -> bool {
        self.texts[index(key)] != DEFAULTS[index(key)]
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        let mut values = self.race.parameters().map(Ratio::clone);
        let mut peas = self.race.peas();
        let spelling = if key == "peas" {
            peas = typed::count(text, 1, Race::MAX_PEAS)?;
            peas.to_string()
        } else {
            let (least, most) = if matches!(key, "a" | "b") { (1, 10_000) } else { (0, 100) };
            values[index(key)] = typed::rate(text, hundredths(least)..=hundredths(most))?;
            typed::spelling(&values[index(key)]).unwrap_or_else(|| typed::normalised(text))
        };
        let [a, b, p, q] = values;
        self.race = Race::new(a, b, p, q, peas).map_err(|error| format!("only a valid race: {error}."))?;
        self.texts[index(key)] = spelling;
        Ok(())
    }
}
