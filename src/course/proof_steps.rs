//! The way through a proof, whose present step is in the status.

use crate::browser::controls::{Button, emits};
use crate::browser::hooks::use_words;
use castling_models::course::ExerciseAction;
use castling_rules::explain::message;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub index: usize,
    pub total: usize,
    pub on_action: Callback<ExerciseAction>,
}

#[component]
pub fn ProofSteps(&Props { index, total, ref on_action }: &Props) -> Html {
    let (words, number) = (use_words(), index + 1);
    html! {
        <div class="clues" data-spot="answers">
            <b>{ words.say(&message!("clue-of", number, total)) }</b>
            <Button
                class="tool step"
                icon="back"
                label={words.label("previous-clue")}
                hides_label=true
                enabled={index > 0}
                onclick={emits(on_action, ExerciseAction::ProofStep(index.saturating_sub(1)))}
            />
            <Button
                label={words.label("next-clue")}
                enabled={number < total}
                onclick={emits(on_action, ExerciseAction::ProofStep(index + 1))}
            />
        </div>
    }
}
