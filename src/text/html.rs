//! Prose: messages whose Markdown and LaTeX became HTML at build time.

use fluent_bundle::FluentValue;

/// A whole message as HTML, as in `prose!("bar-cut-leaves", cut = "x3")`. Its arguments are escaped.
#[macro_export]
macro_rules! prose {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Html::of_message($crate::t!($id $(, $name = $crate::text::HtmlArgument::escaped($value))*))
    };
}

/// Markup that came from the app's own messages. Nothing else is ever put into the page as HTML.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Html(String);

impl Html {
    /// For `prose!` alone.
    pub fn of_message(html: String) -> Self {
        Self(html)
    }

    /// This sentence, and then another.
    pub fn then(self, next: Self) -> Self {
        prose!("two-sentences", first = self, second = next)
    }

    pub fn into_markup(self) -> String {
        self.0
    }

    /// The words alone, for a screen reader.
    pub fn to_text(&self) -> String {
        let mut pieces = self.0.split('<');
        let first = pieces.next().into_iter();
        let words: String = first.chain(pieces.filter_map(|piece| Some(piece.split_once('>')?.1))).collect();
        words.replace("&lt;", "<").replace("&amp;", "&")
    }
}

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

pub trait HtmlArgument<'a> {
    fn escaped(self) -> FluentValue<'a>;
}

impl<'a> HtmlArgument<'a> for Html {
    fn escaped(self) -> FluentValue<'a> {
        self.0.into()
    }
}

impl<'a, T: Into<FluentValue<'a>>> HtmlArgument<'a> for T {
    fn escaped(self) -> FluentValue<'a> {
        match self.into() {
            FluentValue::String(text) => escape(&text).into(),
            number => number,
        }
    }
}
