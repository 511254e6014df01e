//! Gives the detective its slices of time.

use crate::board::{BoardWidget, WidgetAction};
use crate::browser::Shared;
use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;
use yew::prelude::*;

#[cfg(feature = "extras")]
#[wasm_bindgen(raw_module = "common/next-task.ts")]
extern "C" {
    #[wasm_bindgen(js_name = nextTask)]
    async fn next_task();
}

#[cfg(not(feature = "extras"))]
async fn next_task() {}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Each new state asks for another slice.
    pub widget: Shared<BoardWidget>,
    pub on_action: Callback<WidgetAction>,
}

/// Shows nothing: it keeps the detective at work for as long as it is there.
#[component]
pub fn Investigating(Props { on_action, .. }: &Props) -> Html {
    let (on_action, has_asked) = (on_action.clone(), use_mut_ref(|| false));
    use_effect(move || {
        if !has_asked.replace(true) {
            spawn_local(async move {
                next_task().await;
                has_asked.replace(false);
                on_action.emit(WidgetAction::Investigate);
            });
        }
    });
    Html::default()
}
