//! A class's pasted codes, as tables.

use super::controls::Notice;
use crate::browser::controls::Button;
use crate::browser::hooks::use_words;
use crate::browser::storage::Slot;
use crate::browser::{Shared, device, files};
use crate::classroom::results::{Class, Pupil};
use crate::course::{Misconception, lesson};
use crate::explain::{Passage, facts, message};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

const MOST_PROBLEMS_SHOWN: usize = 20;

#[component]
pub fn ClassResults() -> Html {
    let (words, kept) = (use_words(), Slot::new(&device::stores().tab, "class-codes".into()));
    let pasted = use_state(|| AttrValue::from(kept.read()));
    let read = use_memo((*pasted).clone(), |pasted| Class::read(pasted).map(Shared::new));
    let oninput = use_callback(pasted.setter(), move |event: InputEvent, pasted| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        kept.write(Some(&text));
        pasted.set(text.into());
    });
    html! {
        <section id="results" aria-labelledby="results-title">
            <h2 id="results-title">{ words.label("class-results") }</h2>
            <p>{ words.label("about-codes") }</p>
            <label for="codes">{ words.label("paste-codes") }</label>
            <textarea id="codes" rows="4" spellcheck="false" autocapitalize="off" value={(*pasted).clone()} {oninput} />
            <Notice id="class" alert={(*read).as_ref().err().map(|error| Shared::new(error.message.clone()))}>
                if let Ok(class) = &*read {
                    if !class.problems.is_empty() { <p class="alert" role="alert">{ words.tell(&problems(class)) }</p> }
                    if !class.pupils.is_empty() { <Tables class={class.clone()} /> }
                }
            </Notice>
        </section>
    }
}

fn problems(class: &Class) -> Passage {
    let count = class.problems.len().saturating_sub(MOST_PROBLEMS_SHOWN);
    let shown = class.problems.iter().take(MOST_PROBLEMS_SHOWN).cloned();
    shown
        .chain((count > 0).then(|| message!("more-problems", count)))
        .map(Passage::from)
        .fold(Passage::default(), Passage::above)
}

#[derive(Properties, PartialEq)]
struct TablesProps {
    class: Shared<Class>,
}

#[component]
fn Tables(TablesProps { class }: &TablesProps) -> Html {
    let (words, held, names_quiz) = (use_words(), class.misconceptions(), class.has_several_quizzes());
    let name = |index: usize, pupil: &Pupil| match pupil.name.is_empty() {
        true => words.say(&message!("nameless-pupil", number = index + 1)),
        false => pupil.name.clone(),
    };
    let by_pupil = |(index, pupil): (usize, &Pupil)| {
        let (correct, total) = (usize::from(pupil.code.correct), usize::from(pupil.code.total));
        let score = match names_quiz {
            true => message!("pupil-score-in-quiz", correct, total, quiz = pupil.code.quiz_name()),
            false => message!("pupil-score", correct, total),
        };
        let own: Vec<_> = held.iter().filter(|one| pupil.code.to_review.has(**one)).collect();
        html! {
            <tr>
                <th scope="row"><bdi>{ name(index, pupil) }</bdi></th>
                <td>{ words.say(&score) }</td>
                <td>
                    if own.is_empty() {
                        { words.label("nothing-held") }
                    } else {
                        <ul>for one in own { <li>{ words.say(&one.belief()) }</li> }</ul>
                    }
                </td>
            </tr>
        }
    };
    let by_misconception = |one: &Misconception| {
        let holders = class.pupils.iter().enumerate().filter(|(_, pupil)| pupil.code.to_review.has(*one));
        let names: Vec<_> = holders.map(|(index, pupil)| name(index, pupil)).collect();
        html! {
            <tr>
                <th scope="row">{ words.say(&one.belief()) }</th>
                <td>{ words.say(&message!("holders", count = names.len(), names = facts::list(names))) }</td>
                <td>{ words.say(&lesson::title(one.topic())) }</td>
            </tr>
        }
    };
    let table = |caption: String, titles: [String; 3], rows: Html| {
        html! {
            <table>
                <caption>{ caption }</caption>
                <thead><tr>for title in titles { <th scope="col">{ title }</th> }</tr></thead>
                <tbody>{ rows }</tbody>
            </table>
        }
    };
    let pupil_titles = [words.label("column-pupil"), words.label("column-score"), words.label("to-review")];
    let belief_titles =
        [words.label("column-misconception"), words.label("column-pupils"), words.label("column-lesson")];
    let download = {
        let (class, words) = (class.clone(), words.clone());
        Callback::from(move |_| files::download("castling-results.csv", &class.csv(&words), "text/csv"))
    };
    html! {
        <>
            { table(words.label("by-pupil"), pupil_titles, class.pupils.iter().enumerate().map(by_pupil).collect()) }
            if !held.is_empty() {
                { table(words.label("by-misconception"), belief_titles, held.iter().map(by_misconception).collect()) }
            }
            <Button label={words.label("download-csv")} onclick={download} />
        </>
    }
}
