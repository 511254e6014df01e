//! A `<castling-question>` that stands alone.

use super::ExerciseView;
use crate::browser::controls::{Button, alerts, emits};
use crate::browser::hooks::use_words;
use castling_models::Shared;
use castling_models::course::{LoneQuestion, StudyAction};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lone: Shared<LoneQuestion>,
    pub on_action: Callback<StudyAction>,
}

#[component]
pub fn QuestionView(Props { lone, on_action }: &Props) -> Html {
    let words = use_words();
    let banner = alerts(&words, lone.session.errors.iter());
    let Some(state) = lone.state.clone() else { return banner };
    let onward = html! {
        if state.is_done {
            <Button part="next" icon="undo" label={words.label("start-again")} onclick={emits(on_action, StudyAction::Restart)} />
        }
    };
    let (session, intro) = (lone.session.clone(), lone.question.prompt.trim().to_string());
    html! { <ExerciseView {state} {session} {on_action} {banner} {intro} {onward} /> }
}
