use super::hooks::scoped_memo;
use crate::model::Model;
use crate::puzzles::Seed;
use leptos::prelude::*;

/// A page's model in a signal. Views read it with `select`, and change it only with `dispatch`.
pub struct Store<M: 'static>(RwSignal<M>);

impl<M> Clone for Store<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for Store<M> {}

impl<M: Model> Store<M> {
    pub fn new(entropy: Seed) -> Self {
        Self(RwSignal::new(M::new(entropy)))
    }

    pub fn dispatch(self, action: impl Into<M::Action>) {
        self.0.update(|model| model.apply(action.into()));
    }

    /// A callback that turns what a component reports into an action.
    pub fn on<T: 'static>(self, action: impl Fn(T) -> M::Action + Send + Sync + 'static) -> Callback<T> {
        Callback::new(move |value| self.dispatch(action(value)))
    }

    /// A callback for a button.
    pub fn does(self, action: M::Action) -> Callback<()>
    where
        M::Action: Clone + Send + Sync,
    {
        self.on(move |()| action.clone())
    }

    /// A part of the model, which wakes its readers only when it has changed.
    pub fn select<T>(self, part: impl Fn(&M) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        scoped_memo(move |_| self.0.with(&part))
    }

    /// The same, for a part that is there now but may go. It then holds still, until its view is taken down.
    pub fn select_while<T>(self, part: impl Fn(&M) -> Option<T> + Send + Sync + 'static) -> Memo<T>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        scoped_memo(move |last: Option<&T>| self.0.with(&part).or_else(|| last.cloned()).expect("it is there at first"))
    }

    pub fn with<T>(self, read: impl FnOnce(&M) -> T) -> T {
        self.0.with(read)
    }

    pub fn with_untracked<T>(self, read: impl FnOnce(&M) -> T) -> T {
        self.0.with_untracked(read)
    }
}
