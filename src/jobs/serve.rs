//! The inside of a web worker.

use super::{BUILD, Reply, encode};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(reply: Vec<u8>) {
    let bytes = Uint8Array::from(&reply[..]);
    scope().post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())).unwrap_throw();
}

/// Greets the page, and then gives each of its requests to `answer`, with a way to send replies.
pub fn serve(mut answer: impl FnMut(&[u8], &mut dyn FnMut(Vec<u8>)) + 'static) {
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        answer(&Uint8Array::new(&event.data()).to_vec(), &mut send);
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    send(encode(&Reply::<()>::Ready { build: BUILD.into() }));
}
