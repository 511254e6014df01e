//! The names that were taken from the pasted text, for the teacher to correct.

use crate::browser::controls::typed;
use crate::browser::hooks::use_words;
use castling_models::Shared;
use castling_models::classroom::results::{Class, Code, Entry, ResultsAction};
use castling_rules::explain::message;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub class: Shared<Class>,
    pub on_action: Callback<ResultsAction>,
}

#[component]
pub fn Names(Props { class, on_action }: &Props) -> Html {
    let words = use_words();
    let doubts = class.entries.iter().filter(|entry| entry.is_doubtful).count();
    // A hand-in carries its name, so only a bare code's needs a badge.
    let has_bare_codes = class.entries.iter().any(|entry| matches!(entry.code, Code::Short(_)));
    html! {
        <details id="names" open={has_bare_codes}>
            <summary>
                { words.label("names-taken") }{ " " }
                if doubts > 0 { <span class="unready">{ words.say(&message!("names-in-doubt", count = doubts)) }</span> }
            </summary>
            <table>
                <caption class="spoken">{ words.label("names-taken") }</caption>
                <thead>
                    <tr>
                        for title in [words.label("column-line"), words.label("column-name"), words.label("column-score")] {
                            <th scope="col">{ title }</th>
                        }
                    </tr>
                </thead>
                <tbody>for entry in &class.entries { <Row key={entry.key.clone()} entry={entry.clone()} {on_action} /> }</tbody>
            </table>
        </details>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    entry: Entry,
    on_action: Callback<ResultsAction>,
}

#[component]
fn Row(RowProps { entry: Entry { key, line, name, is_doubtful, code }, on_action }: &RowProps) -> Html {
    let (words, key) = (use_words(), key.clone());
    let (correct, total): (usize, usize) = match code {
        Code::Short(code) => (code.correct.into(), code.total.into()),
        Code::Whole(hand_in) => (hand_in.correct.into(), hand_in.total.into()),
        Code::Mistyped(_) | Code::Newer => (0, 0),
    };
    html! {
        <tr>
            <td>{ line }</td>
            <td>
                <input
                    dir="auto"
                    autocomplete="off"
                    aria-label={words.say(&message!("name-on-line", line = *line))}
                    value={name.clone()}
                    onchange={on_action.reform(move |event: Event| ResultsAction::Rename(key.clone(), typed(event)))}
                />
                if *is_doubtful { { " " }<span class="unready">{ words.label("name-in-doubt") }</span> }
            </td>
            <td>{ words.say(&message!("pupil-score", correct, total)) }</td>
        </tr>
    }
}
