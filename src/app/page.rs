//! A page, as the router and the frame around it see it.

use crate::components::{Boxes, Store};
use crate::link::{Query, QueryParams, Shared, link_to};
use crate::model::{Loss, Model, PageAction, Typed, Visit};
use crate::puzzles::bag::{Bag, Rule};
use crate::text::Language;
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone)]
pub struct Page {
    pub store: Arc<dyn PageStore>,
    pub view: ViewFn,
    /// In place of the title in the table of routes.
    pub title: Option<Callback<(), Option<String>>>,
    /// The link by which other pages lead here, if that is not to the page as it was last seen.
    pub entry_link: Option<Callback<(), String>>,
    /// The bag that the page is about, on which the class kit opens.
    pub bag: Option<Callback<(), Option<(Bag, Rule)>>>,
    pub on_open: Option<Callback<()>>,
    /// What it puts beside the title of every page. It is given a way to send the focus to that title.
    pub strip: Option<Callback<Callback<()>, AnyView>>,
}

impl Page {
    pub fn new<M: Model>(store: Store<M>, view: impl Into<ViewFn>) -> Self {
        Self {
            store: Arc::new(store),
            view: view.into(),
            title: None,
            entry_link: None,
            bag: None,
            on_open: None,
            strip: None,
        }
    }
}

/// A `Store` of any model.
pub trait PageStore: Boxes {
    /// Returns the link as it was read, in its shortest form, and the mark for its entry in the tab's history.
    fn open(&self, query: &mut Query, shared: Shared, mark: Option<Visit>) -> (String, Visit);
    fn leave(&self);
    fn set_seed(&self, seed: Option<u64>);
    fn set_answers(&self, answers: bool);
    fn set_projector(&self, projector: bool);
    fn set_language(&self, language: Language);
    fn shared(&self) -> Shared;
    fn link_with(&self, shared: Shared) -> String;
    fn class_link(&self) -> String;
    fn hand_outs(&self) -> Vec<(String, String)>;
    fn has_exits(&self) -> bool;
    fn is_luck_fixed(&self) -> bool;
    fn free_luck(&self);
    fn losses(&self) -> Vec<Loss>;
    fn bring_back(&self);
}

impl<M: Model> Boxes for Store<M> {
    fn typed(&self, name: &str) -> Option<Typed> {
        self.with_untracked(|model| model.common().typed(name).cloned())
    }

    fn set_typed(&self, name: &str, typed: Option<Typed>) {
        self.state().write().model.common_mut().set_typed(name, typed);
    }
}

impl<M: Model> PageStore for Store<M> {
    fn open(&self, query: &mut Query, shared: Shared, mark: Option<Visit>) -> (String, Visit) {
        let settings = M::Settings::read(query);
        let link = link_to(&settings, shared);
        self.state().write().open(settings, shared, mark);
        (link, self.state().read_untracked().visit())
    }

    fn leave(&self) {
        self.dispatch(PageAction::Leave);
    }

    fn set_seed(&self, seed: Option<u64>) {
        self.dispatch(PageAction::SetSeed(seed));
    }

    fn set_answers(&self, answers: bool) {
        self.dispatch(PageAction::SetAnswers(answers));
    }

    fn set_projector(&self, projector: bool) {
        self.dispatch(PageAction::SetProjector(projector));
    }

    fn set_language(&self, language: Language) {
        self.dispatch(PageAction::SetLanguage(language));
    }

    fn shared(&self) -> Shared {
        self.with(M::shared)
    }

    fn link_with(&self, shared: Shared) -> String {
        link_to(&self.with(M::settings), shared)
    }

    fn class_link(&self) -> String {
        self.with(M::class_link)
    }

    fn hand_outs(&self) -> Vec<(String, String)> {
        self.with(M::hand_outs)
    }

    fn has_exits(&self) -> bool {
        self.with(M::has_exits)
    }

    fn is_luck_fixed(&self) -> bool {
        self.with(|model| model.uses_luck() && model.common().given_seed().is_some())
    }

    fn free_luck(&self) {
        self.dispatch(PageAction::FreeLuck);
    }

    fn losses(&self) -> Vec<Loss> {
        self.state().read().losses()
    }

    fn bring_back(&self) {
        self.state().write().bring_back();
    }
}
