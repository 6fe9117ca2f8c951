//! Typed text and links, to and from checked settings. Text boxes and links share one reader.

mod address;
mod bag;
mod bar;
mod gasket;
mod keys;
mod race;
mod shared;
pub mod typed;

pub use address::{MAX_LINK_LENGTH, Route};
pub use bag::BagSettings;
pub use bar::{BarSettings, Side};
pub use gasket::{GasketSettings, View};
pub use race::RaceSettings;
pub use shared::SharedSettings;

use keys::Keys;

/// What one address holds. Only `shared` and the settings of `route` are read and written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub route: Route,
    pub shared: SharedSettings,
    pub bar: BarSettings,
    pub gasket: GasketSettings,
    pub bag: BagSettings,
    pub race: RaceSettings,
}

impl Settings {
    fn page(&self) -> &dyn Keys {
        match self.route {
            Route::Bar => &self.bar,
            Route::Gasket => &self.gasket,
            Route::Bag => &self.bag,
            Route::Race => &self.race,
        }
    }

    fn owner(&self, key: &str) -> &dyn Keys {
        if self.shared.link_keys().contains(&key) { &self.shared } else { self.page() }
    }

    /// A key's value, as its control shows it.
    pub fn get(&self, key: &str) -> String {
        self.owner(key).get(key)
    }

    /// These settings with one key changed, or a message that names the key and what it accepts.
    pub fn with(&self, key: &str, text: &str) -> Result<Self, String> {
        let mut changed = self.clone();
        changed.set(key, text)?;
        Ok(changed)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        let seed = self.shared.seed;
        let owner: &mut dyn Keys = match self.route {
            _ if self.shared.link_keys().contains(&key) => &mut self.shared,
            Route::Bar => &mut self.bar,
            Route::Gasket => &mut self.gasket,
            Route::Bag => &mut self.bag,
            Route::Race => &mut self.race,
        };
        owner.set(key, text).map_err(|refusal| format!("{key} accepts {refusal}"))?;
        if self.shared.seed != seed {
            self.bag.trials = None;
        }
        Ok(())
    }

    /// For a worksheet: each pupil guesses first, and gets their own luck.
    pub fn for_class(&self) -> Self {
        let mut settings = self.clone();
        settings.shared.seed = None;
        settings.shared.answers = false;
        settings.bar.game = self.bar.game.after(0);
        settings.gasket.path = None;
        settings.bag.trials = None;
        settings
    }
}
