//! The page around the teacher's tools. static/browser/page.ts makes the calls.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement};
use yew::platform::spawn_local;
use yew::prelude::*;

#[wasm_bindgen(raw_module = "browser/page.ts")]
extern "C" {
    /// The full address of one of this site's files.
    #[wasm_bindgen(js_name = addressOf)]
    pub fn address_of(file: &str) -> String;
    /// The same for a page, in the language of this one.
    #[wasm_bindgen(js_name = addressOfPage)]
    pub fn address_of_page(name: &str) -> String;
    pub fn path() -> String;
    pub fn language() -> String;
    #[wasm_bindgen(js_name = isLocal)]
    pub fn is_local() -> bool;
    #[wasm_bindgen(js_name = secondsOpen)]
    pub fn seconds_open() -> u32;
    pub fn chance() -> u32;
    pub fn print();

    #[wasm_bindgen(js_name = focusFirst)]
    fn focus_first(selectors: Vec<String>);
    #[wasm_bindgen(js_name = bringIntoSight)]
    pub fn bring_into_sight(element: Option<Element>);
    #[wasm_bindgen(js_name = whenInSight)]
    pub async fn when_in_sight(element: Option<Element>);
    /// Ends when the dialog has been closed, and the focus is back where it was.
    #[wasm_bindgen(js_name = showDialog)]
    async fn show_dialog(dialog: Option<Element>, fills_screen: Option<Element>);
    /// Focuses the element, unless the focus is already in it.
    #[wasm_bindgen(js_name = keepFocusIn)]
    pub fn keep_focus_in(element: Option<Element>);
    /// Tells whether the text fits a QR code.
    #[wasm_bindgen(js_name = drawQrCode)]
    pub fn draw_qr_code(canvas: Option<Element>, text: &str) -> bool;
}

/// Calls the first `listener` that it is given, for as long as the component lives.
#[hook]
pub fn use_window_event(name: &'static str, listener: Callback<Event>) {
    use_effect_with(name, move |name| {
        let options = EventListenerOptions::enable_prevent_default();
        let listen =
            |window| EventListener::new_with_options(window, *name, options, move |e| listener.emit(e.clone()));
        let window = web_sys::window();
        let listening = window.as_deref().map(listen);
        || drop(listening)
    });
}

/// After the component's next render, the first of these selectors that finds anything gets the focus.
#[hook]
pub fn use_focus() -> Callback<Vec<String>> {
    let wanted = use_mut_ref(Vec::new);
    use_effect({
        let wanted = wanted.clone();
        move || focus_first(wanted.take())
    });
    use_callback((), move |selectors, ()| *wanted.borrow_mut() = selectors)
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
