//! The box for a game's text, which outlasts a reload.

use crate::browser::device;
use crate::browser::storage::Slot;
use gloo_timers::callback::Timeout;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

const TYPING_PAUSE_MS: u32 = 300;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Gets a paste at once, and typing when it pauses or the box is left, so that no button acts on an older text.
    pub on_text: Callback<String>,
}

#[component]
pub fn PasteBox(Props { on_text }: &Props) -> Html {
    let kept = Slot::new(&device::stores().tab, "pasted-game".into());
    let text = use_state(|| AttrValue::from(kept.read()));
    let (unsent, pause) = (use_mut_ref(|| text.to_string()), use_mut_ref(|| None));
    let send = use_callback((unsent.clone(), on_text.clone()), |(), (unsent, on_text)| {
        Some(unsent.take()).filter(|text| !text.trim().is_empty()).into_iter().for_each(|text| on_text.emit(text));
    });
    use_effect_with((), {
        let send = send.clone();
        move |()| send.emit(())
    });
    let oninput = {
        let (text, send) = (text.clone(), send.clone());
        Callback::from(move |event: InputEvent| {
            let new = event.target_unchecked_into::<HtmlTextAreaElement>().value();
            kept.write(Some(&new));
            unsent.replace(new.clone());
            if new.chars().count().abs_diff(text.chars().count()) > 1 {
                send.emit(());
            }
            let send = send.clone();
            pause.replace(Some(Timeout::new(TYPING_PAUSE_MS, move || send.emit(()))));
            text.set(new.into());
        })
    };
    html! {
        <textarea
            id="pasted"
            rows="1"
            spellcheck="false"
            autocapitalize="off"
            placeholder="1. e4 e5 2. Nf3 Nc6 3. Bc4"
            value={(*text).clone()}
            {oninput}
            onblur={send.reform(|_| ())}
        />
    }
}
