//! A slide's question, answered by a show of hands: as a count, or by name.

use crate::browser::controls::{Button, emits};
use crate::browser::hooks::use_words;
use castling_models::Shared;
use castling_models::classroom::results::{KeptResults, Mark, ResultsAction};
use castling_rules::explain::message;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub results: Shared<KeptResults>,
    /// Its key.
    pub question: String,
    pub right_choices: Vec<bool>,
    pub on_action: Callback<ResultsAction>,
}

/// As static/styles/slide.css numbers the answers.
fn letter(choice: usize) -> char {
    ('A'..='Z').nth(choice).unwrap_or('?')
}

#[component]
pub fn Hands(Props { results, question, right_choices, on_action }: &Props) -> Html {
    // The answer whose names are being tapped.
    let (words, open) = (use_words(), use_state(|| None::<usize>));
    let on_open = use_callback(open.setter(), |choice, open| open.set(choice));
    let (marks, listed) = (results.marks.get(question).cloned().unwrap_or_default(), results.listed());
    let mark = |choice| right_choices.get(choice).map(|&is_right| Mark { is_right, choice: Some(choice) });
    let give = |names, mark| ResultsAction::Mark { questions: vec![question.clone()], names, mark };
    let answer = |choice: usize| {
        let label = words.say(&message!("hands-for", letter = letter(choice).to_string(), count = marks.count(choice)));
        match open.is_some() || !marks.by_name.is_empty() {
            true => {
                html! { <Button {label} pressed={*open == Some(choice)} onclick={emits(&on_open, Some(choice))} /> }
            }
            false => {
                html! { <Button {label} onclick={emits(on_action, ResultsAction::Hand(question.clone(), mark(choice)))} /> }
            }
        }
    };
    let pupil = |choice, name: &String| {
        let chosen = marks.by_name.get(name).and_then(|mark| mark.choice);
        let action = give(vec![name.clone()], mark(choice).filter(|_| chosen != Some(choice)));
        let label = chosen.map_or(name.clone(), |chosen| format!("{} · {name}", letter(chosen)));
        html! { <Button {label} pressed={chosen == Some(choice)} onclick={emits(on_action, action)} /> }
    };
    let the_rest = |choice| {
        let rest = listed.iter().filter(|name| !marks.by_name.contains_key(*name)).cloned().collect();
        emits(on_action, give(rest, mark(choice)))
    };
    html! {
        <div class="hands" role="group" aria-label={words.label("hands")}>
            { for (0..right_choices.len()).map(answer) }
            if !marks.nameless().is_empty() {
                <Button label={words.label("count-again")} onclick={emits(on_action, ResultsAction::Hand(question.clone(), None))} />
            }
            if !listed.is_empty() {
                <Button label={words.label("by-name")} pressed={open.is_some()} onclick={emits(&on_open, open.is_none().then_some(0))} />
            }
            if let Some(choice) = open.filter(|_| !right_choices.is_empty()).map(|choice| choice.min(right_choices.len() - 1)) {
                <div class="pupils">
                    <b>{ words.say(&message!("who-said", letter = letter(choice).to_string())) }</b>
                    { for listed.iter().map(|name| pupil(choice, name)) }
                    <Button class="primary" label={words.label("everybody-else")} onclick={the_rest(choice)} />
                </div>
            }
        </div>
    }
}
