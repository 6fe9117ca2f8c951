//! One folder a page: its settings, its model, its figures, and under `view/` its components.
//! Pages do not import each other.

pub mod bag;
pub mod bar;
pub mod class;
pub mod gasket;
pub mod lab;
pub mod learn;
pub mod race;
