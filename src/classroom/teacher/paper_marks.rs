//! Marks from a printed worksheet: the class list against the questions.

use super::PageProps;
use crate::browser::controls::{Button, emits};
use crate::browser::hooks::{use_reform, use_words};
use crate::browser::page;
use castling_models::classroom::authoring::AuthoringAction;
use castling_models::classroom::results::{Mark, ResultsAction};
use castling_rules::explain::message;
use yew::prelude::*;

/// Ten sheets of paper.
const MOST_QUESTIONS: usize = 60;

#[component]
pub fn PaperMarks(PageProps { page, on_action }: &PageProps) -> Html {
    let (words, on_results, is_open) =
        (use_words(), use_reform(on_action, AuthoringAction::Results), use_state(|| false));
    let open = use_callback(is_open.setter(), |opens, is_open| is_open.set(opens));
    let (listed, mut keys) = (page.results.listed(), page.draft.set.question_keys());
    keys.truncate(MOST_QUESTIONS);
    let numbers = page.draft.set.question_numbers();
    let given = |name: &String, key: &String| Some(page.results.marks.get(key)?.by_name.get(name)?.is_right);
    let give = |name: &String, questions, is_right: Option<bool>| ResultsAction::Mark {
        questions,
        names: vec![name.clone()],
        mark: is_right.map(|is_right| Mark { is_right, choice: None }),
    };
    let cell = |name: &String, number: &String, key: &String| {
        let (sign, class, state, next) = match given(name, key) {
            None => ("", "", message!("part-not-done"), Some(false)),
            Some(false) => ("✗", "wrong", message!("column-wrong"), Some(true)),
            Some(true) => ("✓", "right", message!("column-right"), None),
        };
        let onkeydown = {
            let (on_results, width) = (on_results.clone(), keys.len() as i32);
            let [right, wrong, blank] = [Some(true), Some(false), None].map(|mark| give(name, vec![key.clone()], mark));
            move |event: KeyboardEvent| {
                let (action, step) = match event.key().as_str() {
                    _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
                    "1" | "+" => (Some(&right), 1),
                    "0" | "-" => (Some(&wrong), 1),
                    "Backspace" | "Delete" => (Some(&blank), 0),
                    "ArrowRight" => (None, 1),
                    "ArrowLeft" => (None, -1),
                    "ArrowDown" => (None, width),
                    "ArrowUp" => (None, -width),
                    _ => return,
                };
                event.prevent_default();
                page::focus_cell(event.target_dyn_into(), step);
                action.into_iter().for_each(|action| on_results.emit(action.clone()));
            }
        };
        let (label, onclick) =
            (message!("mark-of", name, number, state), emits(&on_results, give(name, vec![key.clone()], next)));
        html! { <td><button type="button" {class} aria-label={words.say(&label)} {onclick} {onkeydown}>{ sign }</button></td> }
    };
    let row = |name: &String| {
        let blanks = keys.iter().filter(|key| given(name, key).is_none()).cloned().collect();
        html! {
            <tr>
                <th scope="row"><bdi>{ name }</bdi></th>
                { for numbers.iter().zip(&keys).map(|(number, key)| cell(name, number, key)) }
                <td><Button class="rest" label={words.label("rest-right")} onclick={emits(&on_results, give(name, blanks, Some(true)))} /></td>
            </tr>
        }
    };
    html! {
        <>
        if !keys.is_empty() {
            <Button label={words.label("enter-marks")} pressed={*is_open} onclick={emits(&open, !*is_open)} />
        }
        if *is_open && listed.is_empty() { <p class="warning">{ words.label("list-first") }</p> }
        if *is_open && !listed.is_empty() {
            <p class="help">{ words.label("about-marks") }</p>
            <div class="sideways">
                <table id="marks">
                    <caption class="spoken">{ words.label("enter-marks") }</caption>
                    <thead>
                        <tr>
                            <th scope="col">{ words.label("column-pupil") }</th>
                            for number in numbers.iter().take(keys.len()) { <th scope="col">{ number }</th> }
                            <td />
                        </tr>
                    </thead>
                    <tbody>{ for listed.iter().map(row) }</tbody>
                </table>
            </div>
        }
        </>
    }
}
