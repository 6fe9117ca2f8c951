//! Why a file of the app's own could not be had: a page's code, a language or a worker.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LoadError {
    Unreachable,
    Stalled,
    /// The server answers without the file, as it does once a newer release has replaced it.
    Gone,
    /// With the HTTP status.
    Server(u16),
    Damaged,
}

impl LoadError {
    /// From the word that `public/fetch-file.js` fails with.
    pub fn named(cause: &str) -> Self {
        match cause {
            "unreachable" => Self::Unreachable,
            "stalled" => Self::Stalled,
            _ if cause.starts_with("gone") => Self::Gone,
            status => status.parse().map_or(Self::Damaged, Self::Server),
        }
    }
}
