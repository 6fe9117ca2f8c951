//! A browser's tab with one page in it: its history, its storage, and the router's part in both.

use super::parse;
use bittersweet::link::QueryParams;
use bittersweet::model::{FromV1, PageState, Visit, restored, saved};
use bittersweet::puzzles::Seed;

#[derive(Clone)]
pub struct Tab<M> {
    pub state: PageState<M>,
    entries: Vec<(String, Visit)>,
    index: usize,
    reloads: u64,
}

impl<M: FromV1> Tab<M> {
    pub fn on(link: &str) -> Self {
        let state = PageState::new(Seed(7));
        let mut tab = Self { entries: vec![(String::new(), state.visit())], state, index: 0, reloads: 0 };
        tab.open(link, None);
        tab
    }

    pub fn model(&self) -> &M {
        &self.state.model
    }

    fn write_address(&mut self) -> &mut Self {
        self.entries[self.index] = (self.model().link(), self.state.visit());
        self
    }

    fn open(&mut self, link: &str, mark: Option<Visit>) -> &mut Self {
        let mut query = parse(link);
        let shared = query.shared();
        self.state.open(M::Settings::read(&mut query), shared, mark);
        self.write_address()
    }

    fn push(&mut self, link: &str, mark: Option<Visit>) -> &mut Self {
        self.index += 1;
        self.entries.truncate(self.index);
        self.entries.push(self.entries[0].clone());
        self.open(link, mark)
    }

    fn go_to(&mut self, index: usize) -> &mut Self {
        self.index = index.min(self.entries.len() - 1);
        let (link, mark) = self.entries[self.index].clone();
        self.open(&link, Some(mark))
    }

    pub fn act(&mut self, actions: impl IntoIterator<Item = M::Action>) -> &mut Self {
        actions.into_iter().for_each(|action| self.state.apply(action));
        self.write_address()
    }

    pub fn follow(&mut self, link: &str) -> &mut Self {
        self.push(link, None)
    }

    /// To another page, and here again by this one's tab.
    pub fn leave_and_return(&mut self) -> &mut Self {
        self.push(&self.model().link(), Some(Visit::UNKNOWN))
    }

    pub fn back(&mut self) -> &mut Self {
        self.go_to(self.index.saturating_sub(1))
    }

    pub fn forward(&mut self) -> &mut Self {
        self.go_to(self.index + 1)
    }

    /// A duplicated tab is the same. Each gets other fresh seeds.
    pub fn reload(&mut self) -> &mut Self {
        self.reloads += 1;
        self.state = restored(&saved(&self.state).unwrap(), Seed(1_000 + self.reloads)).unwrap();
        self.go_to(self.index)
    }

    pub fn bring_back(&mut self) -> &mut Self {
        self.state.bring_back();
        self.write_address()
    }
}
