//! The dialogs of our own pages, which hold the focus. static/browser/focus.ts makes the calls.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement};
use yew::platform::spawn_local;
use yew::prelude::*;

#[wasm_bindgen(raw_module = "browser/focus.ts")]
extern "C" {
    /// Ends when the dialog has been closed, and the focus is back where it was.
    #[wasm_bindgen(js_name = showDialog)]
    async fn show_dialog(dialog: Option<Element>, fills_screen: Option<Element>);
    /// Focuses the element, unless the focus is already in it.
    #[wasm_bindgen(js_name = keepFocusIn)]
    pub fn keep_focus_in(element: Option<Element>);
}

/// A modal dialog that opens with its component: the reference for its node, and a listener that closes it.
/// If `screen` finds a node, that fills the screen.
#[hook]
pub fn use_dialog(screen: NodeRef, on_close: Callback<()>) -> (NodeRef, Callback<MouseEvent>) {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), move |dialog| {
        let (dialog, screen) = (dialog.cast(), screen.cast());
        spawn_local(async move {
            show_dialog(dialog, screen).await;
            on_close.emit(());
        });
    });
    let close = use_callback(dialog.clone(), |_, dialog| dialog.cast().iter().for_each(HtmlDialogElement::close));
    (dialog, close)
}

/// Puts a dialog or a sheet at the end of the page, out of reach of the styles around the button that opened it.
pub fn on_top(children: Html) -> Html {
    let body = web_sys::window().and_then(|window| window.document()?.body());
    body.map(|body| create_portal(children, body.into())).unwrap_or_default()
}
