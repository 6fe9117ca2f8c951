//! The keys of every route.

use super::typed::{ParseError, normalised};
use super::{Accepts, Codec, Field, OrBlank, Query, Route, SWITCH, Whole, bare_link};
use crate::text::Language;
use serde::{Deserialize, Serialize};

pub const SEED: Field<Option<u64>> = Field::new("seed", &OrBlank(Whole(0, u64::MAX)));
pub const ANSWERS: Field<bool> = Field::new("answers", &SWITCH);
pub const PROJECTOR: Field<bool> = Field::new("present", &SWITCH);
pub const LANG: Field<Language> = Field::new("lang", &LanguageTag);
pub(super) const EMBED: Field<bool> = Field::new("embed", &SWITCH);
pub(super) const SHARED_KEYS: [&str; 5] = [SEED.key, ANSWERS.key, EMBED.key, PROJECTOR.key, LANG.key];

struct LanguageTag;

impl Codec<Language> for LanguageTag {
    fn read(&self, text: &str) -> Result<Language, ParseError> {
        Language::find(&normalised(text)).ok_or(ParseError::NoSuchWord)
    }

    fn write(&self, language: &Language) -> String {
        language.code.into()
    }

    fn accepts(&self) -> Accepts {
        Accepts::Words(Language::ALL.iter().map(|language| language.code).collect())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct Shared {
    /// `None` until something needs luck.
    pub seed: Option<u64>,
    pub answers: bool,
    pub embed: bool,
    /// The page is set for a projector.
    pub projector: bool,
    /// `None` until somebody chooses one.
    pub language: Option<Language>,
}

impl Default for Shared {
    fn default() -> Self {
        Self { seed: None, answers: true, embed: false, projector: false, language: None }
    }
}

/// They are stored as a link.
impl From<Shared> for String {
    fn from(shared: Shared) -> Self {
        bare_link("", shared)
    }
}

impl From<String> for Shared {
    fn from(link: String) -> Self {
        Query::parse(&link, &[Route { name: "", own_keys: &[] }]).shared()
    }
}

impl Shared {
    /// For a pupil's own screen.
    pub fn handed_out(self) -> Self {
        Self { embed: false, projector: false, ..self }
    }

    /// Each pupil also guesses first, and gets their own luck.
    pub fn for_class(self) -> Self {
        Self { seed: None, answers: false, projector: false, ..self }
    }
}
