//! Gives the detective its slices of time.

use crate::board::WidgetAction;
use crate::think::retro::Casebook;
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

#[derive(Properties)]
pub struct Props {
    pub casebook: Casebook,
    pub on_action: Callback<WidgetAction>,
}

/// The same casebook may hold a new case.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// Shows nothing: it works until no case is open.
#[component]
pub fn Investigating(Props { casebook, on_action }: &Props) -> Html {
    let (casebook, on_action, is_working) = (casebook.clone(), on_action.clone(), use_mut_ref(|| false));
    use_effect(move || {
        if is_working.replace(true) {
            return;
        }
        spawn_local(async move {
            next_task().await;
            while casebook.has_open_case() {
                casebook.work();
                next_task().await;
            }
            is_working.replace(false);
            on_action.emit(WidgetAction::Resume);
        });
    });
    Html::default()
}
