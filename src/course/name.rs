//! The pupil's name, for a certificate or a result code. It never leaves the device by itself.

use crate::browser::controls::typed;
use crate::browser::hooks::use_words;
use crate::browser::kept::use_kept;
use castling_models::course::progress;
use yew::prelude::*;

#[hook]
pub fn use_pupil_name() -> (String, Callback<String>) {
    let on_device = use_kept(progress::NAME);
    use_context::<super::InSet>().map_or(on_device, |set| (set.name, set.on_name))
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: AttrValue,
    pub on_name: Callback<String>,
}

#[component]
pub fn NameField(Props { name, on_name }: &Props) -> Html {
    let words = use_words();
    html! {
        <label class="name">
            { words.label("your-name") }
            <input autocomplete="off" dir="auto" value={name} oninput={on_name.reform(typed::<InputEvent>)} />
        </label>
    }
}
