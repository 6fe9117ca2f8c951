//! What the router knows of a page before its code has arrived.

use super::Router;
use crate::app::page::Page;
use crate::link::Route;
use crate::load_error::LoadError;
use std::pin::Pin;

/// A row of the table of routes.
pub struct RouteRow {
    pub route: Route,
    /// `None` for a page that is listed in the menu.
    pub tab: Option<fn() -> String>,
    pub title: fn() -> String,
    pub code: Code,
}

pub type MakePage = fn(Router) -> Page;
type Download = Pin<Box<dyn Future<Output = Result<MakePage, LoadError>>>>;

pub enum Code {
    Main(MakePage),
    Lazy(fn() -> Download),
}
