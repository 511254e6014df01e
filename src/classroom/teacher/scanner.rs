//! The camera stays open while one tablet after another is held to it.

use crate::browser::controls::{Button, emits};
use crate::browser::hooks::use_words;
use crate::browser::scanner::{next_code, start_camera};
use web_sys::Element;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_text: Callback<String>,
}

#[component]
pub fn Scanner(Props { on_text }: &Props) -> Html {
    let (words, is_open) = (use_words(), use_state(|| false));
    let open = use_callback(is_open.setter(), |opens, is_open| is_open.set(opens));
    html! {
        <div id="scanner" class="fields input">
            <Button class="primary" label={if *is_open { words.label("stop-scanning") } else { words.label("scan") }} onclick={emits(&open, !*is_open)} />
            if *is_open { <Camera {on_text} /> }
        </div>
    }
}

#[component]
fn Camera(Props { on_text }: &Props) -> Html {
    let (words, video, has_failed) = (use_words(), use_node_ref(), use_state(|| false));
    let (on_text, fail) = (on_text.clone(), has_failed.setter());
    use_effect_with(video.clone(), move |video| {
        let Some(video) = video.cast::<Element>() else { return };
        spawn_local(async move {
            if start_camera(&video).await.is_err() {
                return fail.set(true);
            }
            let mut last = String::new();
            while let Some(text) = next_code(&video, &last).await.as_string() {
                on_text.emit(text.clone());
                last = text;
            }
        });
    });
    html! {
        if *has_failed {
            <p class="alert" role="alert">{ words.label("no-camera") }</p>
        } else {
            <video ref={video} autoplay=true muted=true playsinline=true aria-hidden="true" />
        }
    }
}
