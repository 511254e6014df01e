//! A class's results for the set: by pupil, by question and by misconception.

use super::PageProps;
use super::names::Names;
use super::thumbnail::Thumbnail;
use crate::browser::controls::Button;
use crate::browser::hooks::{use_reform, use_words};
use crate::browser::{files, page};
use crate::classroom::controls::{Confirm, TextBox};
use castling_models::Shared;
use castling_models::classroom::authoring::{AuthoringAction, SetsAction};
use castling_models::classroom::results::{Class, Missed, Pupil, ResultsAction};
use castling_models::classroom::sharing::file_name;
use castling_models::classroom::{Place, Set};
use castling_models::course::{Misconception, lesson};
use castling_rules::explain::{Passage, Words, facts, message};
use yew::prelude::*;

const MOST_PROBLEMS_SHOWN: usize = 20;
/// Each has a diagram and a list of names. The rest were easier.
const MOST_QUESTIONS_SHOWN: usize = 30;

#[component]
pub fn Results(PageProps { page, on_action }: &PageProps) -> Html {
    let (words, on_results, kept, set) =
        (use_words(), use_reform(on_action, AuthoringAction::Results), &page.results, &page.draft.set);
    let read = use_memo((kept.clone(), set.clone()), |(kept, set)| Class::of(kept, set, &words).map(Shared::new));
    let class = (*read).clone().unwrap_or_default();
    let mut problems = (*read).as_ref().map_or_else(|error| error.message.clone(), |class| problems(class));
    problems = problems.above(page.has_unsaved_results().then(|| message!("results-not-kept")).into());
    let download = {
        let (class, words, set) = (class.clone(), words.clone(), set.clone());
        move |_| {
            files::download(
                &file_name(&set.title, "-results.csv"),
                &class.csv(&set.shown_title(&words), &words),
                "text/csv",
            )
        }
    };
    let follow_up = on_action.reform(|_| {
        page::set_fragment("write");
        AuthoringAction::Sets(SetsAction::FollowUp)
    });
    html! {
        <>
            <div class="fields input">
                <TextBox id="codes" label={words.label("paste-codes")} value={kept.pasted.clone()} is_notation=true on_text={on_results.reform(ResultsAction::Paste)} />
                if !kept.losses.is_empty() {
                    <div class="row"><Button label={words.label("undo")} onclick={on_results.reform(|_| ResultsAction::Undo)} /></div>
                }
                <p class="help">{ words.label("about-codes") }</p>
                <details>
                    <summary>{ words.label("class-list") }</summary>
                    <TextBox id="class-list" label={words.label("about-class-list")} value={kept.class_list.clone()} on_text={on_results.reform(ResultsAction::ClassList)} />
                </details>
                <div id="class-alerts">if !problems.is_empty() { <p class="alert" role="alert">{ words.tell(&problems) }</p> }</div>
                if !class.entries.is_empty() { <Names class={class.clone()} on_action={&on_results} /> }
                <div class="row">
                    if !class.follow_up(set, &words, String::new()).items.is_empty() {
                        <Button class="primary" label={words.label("make-follow-up")} onclick={follow_up} />
                    }
                    if !class.pupils.is_empty() {
                        <Button label={words.label("download-csv")} onclick={download} />
                        <Button label={words.label("print-results")} onclick={|_| page::print()} />
                    }
                    if !kept.pasted.is_empty() || !kept.class_list.is_empty() {
                        <Confirm label={words.label("delete-results")} question={words.label("really-delete-results")} on_confirm={on_results.reform(|()| ResultsAction::Delete)} />
                    }
                </div>
            </div>
            <Tables {class} set={set.clone()} />
        </>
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
    set: Shared<Set>,
}

#[component]
fn Tables(TablesProps { class, set }: &TablesProps) -> Html {
    let (words, held, missed) = (use_words(), class.misconceptions(), class.missed(set));
    let questions = set.questions();
    let names = |names: Vec<&str>| words.say(&message!("holders", count = names.len(), names = facts::list(names)));
    let by_misconception = |one: &Misconception| {
        html! {
            <tr>
                <th scope="row">{ words.say(&one.belief()) }</th>
                <td>{ names(class.holders(*one)) }</td>
                <td>{ words.say(&lesson::title(one.topic())) }</td>
            </tr>
        }
    };
    let by_question = |Missed { place, answered, wrong }: &Missed| {
        html! {
            <tr key={format!("{} {}", place.item, place.card)}>
                <Question set={set.clone()} place={*place} />
                <td>{ words.say(&message!("pupil-score", correct = answered - wrong.len(), total = *answered)) }</td>
                <td>{ names(wrong.clone()) }</td>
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
    let question_titles = [words.label("kind-question"), words.label("column-right"), words.label("column-wrong")];
    let belief_titles =
        [words.label("column-misconception"), words.label("column-pupils"), words.label("column-lesson")];
    html! {
        <section id="class" aria-labelledby="class-title" hidden={class.pupils.is_empty() && class.missing.is_empty()}>
            <h2 id="class-title" dir="auto">{ words.say(&message!("results-of", title = set.shown_title(&words))) }</h2>
            if !class.missing.is_empty() {
                <p class="warning">{ words.say(&message!("not-handed-in", count = class.missing.len(), names = facts::list(&class.missing))) }</p>
            }
            if !held.is_empty() { { table(words.label("by-misconception"), belief_titles, held.iter().map(by_misconception).collect()) } }
            if !class.pupils.is_empty() {
                { table(words.label("by-pupil"), pupil_titles, class.pupils.iter().map(|pupil| by_pupil(&words, pupil, set, &questions)).collect()) }
            }
            if !missed.is_empty() {
                { table(words.label("by-question"), question_titles, missed.iter().take(MOST_QUESTIONS_SHOWN).map(by_question).collect()) }
            }
            if missed.len() > MOST_QUESTIONS_SHOWN { <p>{ words.say(&message!("more-problems", count = missed.len() - MOST_QUESTIONS_SHOWN)) }</p> }
        </section>
    }
}

fn by_pupil(words: &Words, Pupil { name, work, result }: &Pupil, set: &Set, questions: &[Place]) -> Html {
    let missed = questions.iter().zip(&result.answers).filter(|(_, answer)| **answer == Some(false));
    let mut items: Vec<_> = missed.map(|(place, _)| place.item + 1).collect();
    items.dedup();
    let items: Vec<_> = items.into_iter().map(|number| message!("in-item", number)).collect();
    let (correct, total) = (usize::from(result.correct), usize::from(result.total));
    let remark = match result.is_finished {
        false => Some(message!("not-finished")),
        true => (total > 0 && (100 * correct + total / 2) / total < set.pass_mark().into())
            .then(|| message!("below-pass-mark")),
    };
    html! {
        <tr>
            <th scope="row"><bdi>{ name }</bdi></th>
            <td>
                { words.say(&message!("pupil-score", correct, total)) }
                if let Some(remark) = remark { { " " }<span class="unready">{ words.say(&remark) }</span> }
                if let Some(work) = work { <small>{ words.say(work) }</small> }
            </td>
            <td>
                if result.confirmed.0 == 0 {
                    { words.label("nothing-held") }
                } else {
                    <ul>for one in result.confirmed.iter() { <li>{ words.say(&one.belief()) }</li> }</ul>
                }
                if !items.is_empty() { <small>{ words.say(&message!("missed-items", items = facts::list(items))) }</small> }
            </td>
        </tr>
    }
}

#[derive(Properties, PartialEq)]
struct QuestionProps {
    set: Shared<Set>,
    place: Place,
}

#[component]
fn Question(QuestionProps { set, place }: &QuestionProps) -> Html {
    let words = use_words();
    let card = set.card(*place, &words);
    html! {
        <th scope="row" class="question">
            if card.as_ref().is_some_and(|card| card.has_board) { <Thumbnail set={set.clone()} place={*place} is_eager=true /> }
            <b>{ words.say(&message!("in-item", number = place.item + 1)) }</b>{ " " }
            <span dir="auto">{ card.map(|card| words.tell(&card.summary())) }</span>
        </th>
    }
}
