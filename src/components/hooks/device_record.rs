//! A record that the device keeps for all its tabs, and the notice of any record that could not be read.

use crate::browser::storage::Storage;
use crate::link::Route;
use crate::model::Unreadable;
use crate::model::device_record::{record_of, text_of};
use codee::string::FromToStringCodec;
use leptos::prelude::*;
use leptos_use_storage::use_local_storage;

/// In context everywhere: each with the page that should tell of it, if only one should.
#[derive(Clone, Copy, Default)]
pub struct UnreadRecords(pub RwSignal<Vec<(Option<Route>, Unreadable)>>);

impl UnreadRecords {
    pub fn report(route: Option<Route>, cause: Unreadable) {
        expect_context::<Self>().0.write().push((route, cause));
    }
}

#[derive(Clone, Copy)]
pub struct DeviceRecord {
    key: &'static str,
    stored: Signal<String>,
    set_stored: WriteSignal<String>,
}

impl DeviceRecord {
    pub fn watch(key: &'static str, route: Option<Route>) -> Self {
        if let Some(Err(cause)) = Storage::Device.read(key).as_deref().map(text_of) {
            if cause == Unreadable::Damaged {
                Storage::Device.set_aside(key);
            }
            UnreadRecords::report(route, cause);
        }
        let (stored, set_stored, _) = use_local_storage::<String, FromToStringCodec>(key);
        Self { key, stored, set_stored }
    }

    /// It follows what other tabs write, and is empty if there is nothing that can be read.
    pub fn text(self) -> String {
        text_of(&self.stored.read()).unwrap_or_default().into()
    }

    /// The same at this moment, since a tab that slept has missed their news.
    pub fn latest(self) -> String {
        text_of(&self.record()).unwrap_or_default().into()
    }

    /// A later release's record is left alone.
    pub fn write(self, text: &str) {
        if text_of(&self.record()).map_or_else(|cause| cause == Unreadable::Damaged, |old| old != text) {
            self.set_stored.set(record_of(text));
        }
    }

    fn record(self) -> String {
        Storage::Device.read(self.key).unwrap_or_else(|| self.stored.get_untracked())
    }
}
