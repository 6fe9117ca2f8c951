//! The languages, one for each folder of `locales/`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language {
    /// Its folder's name, such as `ja` or `pt-BR`.
    pub code: &'static str,
    /// In itself.
    pub name: &'static str,
}

impl Language {
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
    /// The only one that is inside the app.
    pub const ENGLISH: Self = Self { code: "en", name: "English" };

    /// `es-MX` finds `es`, unless there is a folder of its own. `public/language.js` does the same.
    pub fn find(tag: &str) -> Option<Self> {
        let tag = tag.replace('_', "-");
        let base = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
        let exact = Self::ALL.iter().find(|language| language.code.eq_ignore_ascii_case(&tag));
        exact.or_else(|| Self::ALL.iter().find(|language| base(language.code) == base(&tag))).copied()
    }
}
