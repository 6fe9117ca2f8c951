//! Which language the app speaks: the link's, else the reader's earlier choice, else the browser's.

use super::router::Router;
use crate::browser::{ReadingPlace, language, numerals};
use crate::components::hooks::on_change;
use crate::components::{NotLoaded, Segment, Text, load_message};
use crate::link::LANG;
use crate::load_error::LoadError;
use crate::t;
use crate::text::{Language, set_messages, set_numerals};
use codee::string::FromToStringCodec;
use leptos::prelude::*;
use leptos_use_storage::use_local_storage;

/// `language.js` reads it too, so that the loading screen speaks the same language.
const STORAGE_KEY: &str = "bittersweet.language";

/// The choice that the device remembers, and a way to change it.
pub fn use_remembered() -> (Signal<Option<Language>>, Callback<Language>) {
    let (stored, set_stored, _) = use_local_storage::<String, FromToStringCodec>(STORAGE_KEY);
    (
        Signal::derive(move || Language::find(&stored.read())),
        Callback::new(move |language| set_stored.set(LANG.write(&language))),
    )
}

#[derive(Clone, Copy)]
pub struct LanguageState {
    wanted: Memo<Language>,
    /// What the page is in, which lags while the wanted language is fetched.
    pub shown: RwSignal<Language>,
    failure: RwSignal<Option<LoadError>>,
    choose: Callback<Language>,
}

impl LanguageState {
    pub fn follow(router: Router, remember: Callback<Language>) -> Self {
        let wanted = Memo::new(move |_| router.shared.get().language.unwrap_or_else(language::of_browser));
        let choose = Callback::new(move |language| {
            remember.run(language);
            router.current().store.set_language(language);
        });
        let language_state =
            Self { wanted, shown: RwSignal::new(Language::ENGLISH), failure: RwSignal::new(None), choose };
        set_numerals(numerals(Language::ENGLISH.code));
        language_state.fetch();
        on_change(move || wanted.get(), move |_| language_state.fetch());
        language_state
    }

    fn fetch(self) {
        let wanted = self.wanted.get_untracked();
        self.failure.set(None);
        language::fetch(wanted, move |messages| {
            if wanted == self.wanted.get_untracked() {
                match messages {
                    Ok(messages) => self.speak(wanted, messages),
                    Err(error) => {
                        language::show(self.shown.get_untracked());
                        self.failure.set(Some(error));
                    }
                }
            }
        });
    }

    fn speak(self, language: Language, messages: String) {
        language::show(language);
        if language != self.shown.get_untracked() {
            let place = ReadingPlace::note();
            set_messages(language, messages);
            set_numerals(numerals(language.code));
            self.shown.set(language);
            request_animation_frame(|| place.restore());
        }
    }
}

fn not_loaded(wanted: Language) -> String {
    t!("language-not-loaded", language = wanted.name)
}

#[component]
pub fn LanguageNotice(language_state: LanguageState) -> impl IntoView {
    view! {
        <For each=move || language_state.failure.get() key=|error| *error let(error)>
            <NotLoaded
                what=not_loaded(language_state.wanted.get_untracked())
                error
                on_retry=move || language_state.fetch()
            />
        </For>
    }
}

#[component]
pub fn LanguagePicker(language_state: LanguageState) -> impl IntoView {
    let segment = move |&language: &Language| {
        view! {
            <Segment
                attr:lang=language.code
                attr:translate="no"
                name=LANG.key
                word=LANG.write(&language)
                label=language.name.to_owned()
                is_chosen=move || language_state.wanted.get() == language
                on_choose=move || language_state.choose.run(language)
            />
        }
    };
    // The notice at the top of the page is out of sight from here.
    let progress = move || match language_state.wanted.get() {
        wanted if wanted == language_state.shown.get() => String::new(),
        wanted => language_state.failure.get().map_or_else(
            || t!("language-loading", language = wanted.name),
            |error| load_message(not_loaded(wanted), error),
        ),
    };
    view! {
        <div class="languages">
            <fieldset class="inline" aria-describedby="language-note">
                <legend>{t!("language")}</legend>
                <div class="segments">{Language::ALL.iter().map(segment).collect_view()}</div>
            </fieldset>
            <p class="fetching">
                <Text text=progress />
            </p>
            <p id="language-note">{t!("language-note")}</p>
        </div>
    }
}
