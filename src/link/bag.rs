use super::keys::{Keys, Words, optional};
use super::typed;
use crate::puzzles::bag::{Bag, Rule};

const RULES: Words<Rule> = Words(&["match", "restart"], &[Rule::Match, Rule::Restart]);
const MAX_SIZE: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BagSettings {
    pub bag: Bag,
    pub rule: Rule,
    /// `None` follows the bag.
    span: Option<u32>,
    size: Option<u32>,
    pub trials: Option<u64>,
}

impl Default for BagSettings {
    fn default() -> Self {
        Self { bag: Bag::CLASSIC, rule: Rule::Match, span: None, size: None, trials: None }
    }
}

impl BagSettings {
    /// The curve's last dark count.
    pub fn span(&self) -> u32 {
        self.span.unwrap_or(self.bag.dark().next_multiple_of(100).max(100))
    }

    /// The heatmap's side. It grows in tens, so that the map does not jitter under a drag.
    pub fn size(&self) -> u32 {
        self.size.unwrap_or(self.bag.milk().max(self.bag.dark()).next_multiple_of(10).clamp(20, MAX_SIZE))
    }

    /// Whether a simulation is too long to start just because a link was opened.
    pub fn waits_for_start(&self) -> bool {
        self.trials.is_some_and(|trials| trials * u64::from(self.bag.total()) > 10_000_000_000)
    }

    /// A simulation belongs to its bag and rule, and ends with them.
    pub fn choose(&mut self, bag: Bag, rule: Rule) {
        if (bag, rule) != (self.bag, self.rule) {
            (self.bag, self.rule, self.trials) = (bag, rule, None);
        }
    }

    /// Picks a bag on a chart, holding both charts' ranges still under the pointer.
    pub fn pick(&mut self, bag: Bag) {
        let (span, size) = (self.span(), self.size());
        self.choose(bag, self.rule);
        if self.span() < span {
            self.span = Some(span);
        }
        if self.size() < size {
            self.size = Some(size);
        }
    }
}

impl Keys for BagSettings {
    fn link_keys(&self) -> &'static [&'static str] {
        &["milk", "dark", "rule", "span", "size", "trials"]
    }

    fn get(&self, key: &str) -> String {
        match key {
            "milk" => self.bag.milk().to_string(),
            "dark" => self.bag.dark().to_string(),
            "rule" => RULES.write(self.rule),
            "span" => self.span().to_string(),
            "size" => self.size().to_string(),
            _ => optional(self.trials),
        }
    }

    fn differs_from_default(&self, key: &str) -> bool {
        match key {
            "span" => self.span.is_some(),
            "size" => self.size.is_some(),
            _ => self.get(key) != Self::default().get(key),
        }
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        match key {
            "rule" => self.choose(self.bag, RULES.read(text)?),
            "span" => self.span = Some(typed::count(text, 2, Bag::MAX_OF_A_KIND)?),
            "size" => self.size = Some(typed::count(text, 2, MAX_SIZE)?),
            "trials" => self.trials = typed::whole_or_blank(text, 1..=1_000_000_000)?,
            _ => {
                let count = typed::count(text, 0, Bag::MAX_OF_A_KIND)?;
                let (milk, dark) = if key == "milk" { (count, self.bag.dark()) } else { (self.bag.milk(), count) };
                let bag = Bag::new(milk, dark);
                self.choose(bag.unwrap_or(Bag::CLASSIC), self.rule);
                bag.map_err(|error| format!("0 to 10,000, but milk and dark cannot both be 0: {error}."))?;
            }
        }
        Ok(())
    }
}
