//! What a class's results show: the groups to teach again, each pupil against the rule, and the hardest questions.

use super::thumbnail::Thumbnail;
use crate::browser::hooks::use_words;
use castling_models::Shared;
use castling_models::classroom::results::{Class, Column, Missed, Need, Pupil, Standing};
use castling_models::classroom::{Place, Set};
use castling_models::course::lesson;
use castling_rules::explain::{Words, facts, message};
use yew::prelude::*;

/// Each has a diagram and a list of names. The rest were easier.
const MOST_QUESTIONS_SHOWN: usize = 30;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub class: Shared<Class>,
    pub set: Shared<Set>,
}

#[component]
pub fn Tables(Props { class, set }: &Props) -> Html {
    let words = use_words();
    let (needs, missed, numbers) = (class.needs(set, &words), class.missed(set), set.question_numbers());
    let names = |names: Vec<&str>| words.say(&message!("holders", count = names.len(), names = facts::list(names)));
    let mut weak: Vec<_> = needs.iter().filter(|column| !column.group(class).is_empty()).collect();
    weak.sort_by_cached_key(|column| std::cmp::Reverse(column.group(class).len()));
    let group = |column: &&Column| {
        let held = class.misconceptions().into_iter().filter(|one| one.topic() == column.topic);
        html! {
            <tr>
                <th scope="row">{ words.say(&lesson::title(column.topic)) }</th>
                <td>
                    { names(column.group(class)) }
                    for one in held { <small><b>{ words.say(&one.belief()) }</b>{ " " }{ names(class.holders(one)) }</small> }
                </td>
            </tr>
        }
    };
    let by_pupil = |(index, pupil): (usize, &Pupil)| {
        let standings = needs.iter().filter_map(|column| column.standings.get(index));
        html! {
            <tr>
                <th scope="row"><bdi>{ &pupil.name }</bdi></th>
                <td>{ score(&words, pupil, set) }</td>
                { for standings.map(|each| standing(&words, each)) }
                <td>{ pupil.missed(&numbers) }</td>
            </tr>
        }
    };
    let by_question = |&Missed { place, answered, misses, ref wrong }: &Missed| {
        html! {
            <tr key={set.number(place)}>
                <Question set={set.clone()} {place} />
                <td>{ words.say(&message!("pupil-score", correct = answered - misses, total = answered)) }</td>
                <td>{ if wrong.is_empty() { misses.to_string() } else { names(wrong.clone()) } }</td>
            </tr>
        }
    };
    let table = |id: &'static str, caption: String, titles: Vec<String>, rows: Html| {
        html! {
            <div class="sideways" role="group" tabindex="0" aria-label={caption.clone()}>
                <table {id}>
                    <caption>{ caption }</caption>
                    <thead><tr>for title in titles { <th scope="col">{ title }</th> }</tr></thead>
                    <tbody>{ rows }</tbody>
                </table>
            </div>
        }
    };
    let topics = needs.iter().map(|column| words.say(&lesson::title(column.topic))).collect();
    let pupil_titles =
        [vec![words.label("column-pupil"), words.label("column-score")], topics, vec![words.label("column-missed")]]
            .concat();
    let question_titles = vec![words.label("kind-question"), words.label("column-right"), words.label("column-wrong")];
    let group_titles = vec![words.label("column-lesson"), words.label("column-pupils")];
    html! {
        <section id="class" aria-labelledby="class-title" hidden={class.pupils.is_empty() && missed.is_empty()}>
            <h2 id="class-title" dir="auto">{ words.say(&message!("results-of", title = set.shown_title(&words))) }</h2>
            if !class.missing.is_empty() && !class.pupils.is_empty() {
                <p class="warning">{ words.say(&message!("not-handed-in", count = class.missing.len(), names = facts::list(&class.missing))) }</p>
            }
            if !weak.is_empty() { { table("groups", words.label("teach-again"), group_titles, weak.iter().map(group).collect()) } }
            if !class.pupils.is_empty() {
                { table("needs", words.label("by-pupil"), pupil_titles, class.pupils.iter().enumerate().map(by_pupil).collect()) }
            }
            if !missed.is_empty() {
                { table("questions", words.label("by-question"), question_titles, missed.iter().take(MOST_QUESTIONS_SHOWN).map(by_question).collect()) }
            }
            if missed.len() > MOST_QUESTIONS_SHOWN { <p>{ words.say(&message!("more-problems", count = missed.len() - MOST_QUESTIONS_SHOWN)) }</p> }
        </section>
    }
}

fn score(words: &Words, pupil: &Pupil, set: &Set) -> Html {
    let (correct, total) = (usize::from(pupil.result.correct), usize::from(pupil.result.total));
    html! {
        <>
            { words.say(&message!("pupil-score", correct, total)) }
            if let Some(remark) = pupil.remark(set) { { " " }<span class="unready">{ words.say(&remark) }</span> }
            if let Some(work) = &pupil.work { <small>{ words.say(work) }</small> }
        </>
    }
}

fn standing(words: &Words, &Standing { correct, total, need }: &Standing) -> Html {
    let class = match need {
        Need::NotAsked => "",
        Need::Fine => "right",
        Need::Suspected => "suspected",
        Need::Confirmed => "wrong",
    };
    html! {
        <td {class}>
            if total > 0 { { words.say(&message!("pupil-score", correct, total)) }{ " " } }
            if let Some(name) = need.name() { <b>{ words.say(&name) }</b> }
        </td>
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
            <b>{ words.say(&message!("question-numbered", number = set.number(*place))) }</b>{ " " }
            <span dir="auto">{ card.map(|card| words.tell(&card.summary())) }</span>
        </th>
    }
}
