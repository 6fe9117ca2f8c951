//! Reads version 1 of a page's record: its link and a list of its work, as postcard. That names no fields.

use super::page_state::Earlier;
use super::{Arrival, Loss, Model, PageAction, PageState, Typed};
use crate::link::{Query, QueryParams};
use crate::puzzles::Seed;
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub trait FromV1: Model {
    type Work: DeserializeOwned;

    /// The model has just opened the link that it had when the work was saved.
    fn take_work(&mut self, work: Self::Work) -> Option<()>;
}

#[derive(Deserialize)]
struct Contents<G, W> {
    link: String,
    made_up_seeds: Vec<Seed>,
    guess: Option<G>,
    typed: Vec<(String, Typed)>,
    work: W,
}

fn model<M: FromV1>(bytes: &[u8], entropy: Seed) -> Option<M> {
    let contents: Contents<M::Guess, M::Work> = postcard::from_bytes(bytes).ok()?;
    let mut query = Query::parse(&contents.link, &[M::Settings::ROUTE]);
    let shared = query.shared();
    let mut model = M::new(entropy);
    model.common_mut().luck.made_up = contents.made_up_seeds;
    model.apply(PageAction::Open(M::Settings::read(&mut query), shared, Arrival::Return).into());
    model.take_work(contents.work)?;
    let common = model.common_mut();
    common.shared = shared;
    common.guess = contents.guess;
    common.typed = contents.typed;
    Some(model)
}

pub(super) fn read<M: FromV1>(bytes: &[u8], entropy: Seed) -> Option<PageState<M>> {
    let (now, lost): (&[u8], Option<(Loss, &[u8])>) = postcard::from_bytes(bytes).ok()?;
    let mut state = PageState::new(entropy);
    state.model = model(now, entropy)?;
    if let Some((loss, before)) = lost {
        state.losses.push(Earlier { loss, visit: None, model: model(before, entropy)? });
    }
    Some(state)
}
