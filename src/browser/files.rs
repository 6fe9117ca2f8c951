//! Downloads, the clipboard and the share sheet.

use js_sys::Array;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, HtmlCanvasElement, ShareData, Url};

/// Some browsers read a download's address well after the click.
const ADDRESS_LIFETIME: i32 = 40_000;

fn save_blob(blob: &Blob, name: &str) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(blob)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    let release = Closure::once_into_js(move || drop(Url::revoke_object_url(&address)));
    window().set_timeout_with_callback_and_timeout_and_arguments_0(release.unchecked_ref(), ADDRESS_LIFETIME).map(drop)
}

/// A piece of a file, held outside wasm memory.
pub fn part(text: &str) -> JsValue {
    Blob::new_with_str_sequence(&Array::of1(&text.into())).map_or(JsValue::from(text), JsValue::from)
}

pub fn save_parts(parts: &Array, media_type: &str, name: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let _ = Blob::new_with_blob_sequence_and_options(parts, &options).and_then(|blob| save_blob(&blob, name));
}

pub fn save_text(text: &str, media_type: &str, name: &str) {
    save_parts(&Array::of1(&part(text)), media_type, name);
}

pub fn save_svg(svg: &str, name: &str) {
    save_text(svg, "image/svg+xml", &format!("{name}.svg"));
}

pub fn save_png(canvas: &HtmlCanvasElement, name: &str) {
    let name = format!("{name}.png");
    let save = Closure::once_into_js(move |blob: JsValue| drop(save_blob(blob.unchecked_ref(), &name)));
    let _ = canvas.to_blob(save.unchecked_ref());
}

/// Whether it worked. A page served over plain HTTP has no clipboard, and a frame may be denied one.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && clipboard.write_text(text).await.is_ok()
}

#[derive(PartialEq)]
pub enum Sharing {
    Done,
    /// The reader closed the sheet, or it failed. A browser tells the two alike.
    Aborted,
    /// Many desktop browsers have no share sheet.
    Unavailable,
}

pub async fn share(text: &str) -> Sharing {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
        fn open_sheet(data: &ShareData) -> Result<js_sys::Promise, JsValue>;
    }
    let data = ShareData::new();
    data.set_text(text);
    let Ok(sheet) = open_sheet(&data) else { return Sharing::Unavailable };
    match sheet.await.err().map(|error| String::from(js_sys::Error::from(error).name())).as_deref() {
        // A second press, while the sheet is open, is an invalid state.
        None | Some("InvalidStateError") => Sharing::Done,
        Some("AbortError") => Sharing::Aborted,
        Some(_) => Sharing::Unavailable,
    }
}
