//! A link's QR code, for the back of the room.

use crate::browser::controls::{Button, emits};
use crate::browser::focus::{on_top, use_dialog};
use crate::browser::hooks::use_words;
use crate::classroom::controls::QrCode;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: AttrValue,
    #[prop_or_default]
    pub on_close: Callback<()>,
}

#[component]
pub fn LargeCodeButton(Props { link, .. }: &Props) -> Html {
    let (words, is_shown) = (use_words(), use_state(|| false));
    let show = use_callback(is_shown.setter(), |shows, is_shown| is_shown.set(shows));
    html! {
        <>
            <Button label={words.label("show-code")} onclick={emits(&show, true)} />
            if *is_shown { { on_top(html! { <LargeCode {link} on_close={emits(&show, false)} /> }) } }
        </>
    }
}

#[component]
fn LargeCode(Props { link, on_close }: &Props) -> Html {
    let (words, screen) = (use_words(), use_node_ref());
    let (dialog, close) = use_dialog(screen.clone(), on_close.clone());
    html! {
        <dialog class="presenter" aria-label={words.label("qr-code")} ref={dialog}>
            <div class="screen large-code" tabindex="-1" ref={screen}>
                <QrCode text={link} label={words.label("qr-code")} too_long={words.label("too-long-for-qr-code")} />
                <Button label={words.label("close")} onclick={close} />
            </div>
        </dialog>
    }
}
