//! A worksheet or its answer key, six diagrams to a page.

use crate::board::Scene;
use crate::board::view::SmallDiagram;
use crate::browser::Shared;
use crate::browser::hooks::use_words;
use crate::classroom::Set;
use crate::classroom::presenting::Card;
use crate::course::{Question, Solver, Task};
use crate::explain::{Mark, Words, facts, message, rule_card};
use yew::prelude::*;

const PER_PAGE: usize = 6;
/// Letters of prompt, rule and moves that fit a sixth of a page. Of a game that would not, only the rights are told.
const ROOM: usize = 380;
/// Letters of prompt and rule that stand beside a diagram in full-size type.
const BESIDE: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum SheetKind {
    Worksheet,
    Key,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub set: Shared<Set>,
    pub kind: SheetKind,
}

#[component]
pub fn Sheet(Props { set, kind }: &Props) -> Html {
    let (words, cards) = (use_words(), set.cards().collect::<Vec<_>>());
    let title = if set.title.trim().is_empty() { words.label("worksheet") } else { set.title.clone() };
    let (is_key, total) = (*kind == SheetKind::Key, cards.len().div_ceil(PER_PAGE));
    let task = if is_key { answer } else { question };
    html! {
        <div class="layout pages">
            for (page, six) in cards.chunks(PER_PAGE).enumerate() {
                <div class="page">
                    <div class="letterhead">
                        <b dir="auto">{ &title }</b>
                        if is_key {
                            <b>{ words.label("answer-key") }</b>
                        } else {
                            <span class="blank">{ words.label("pupil-name") }</span>
                        }
                        <span>{ words.say(&message!("page-of", number = page + 1, total)) }</span>
                    </div>
                    for (number, card) in (page * PER_PAGE + 1..).zip(six) { { task(&words, number, card) } }
                </div>
            }
        </div>
    }
}

fn question(words: &Words, number: usize, card: &Card) -> Html {
    let (exercise, rule) = (&card.exercise, words.tell(&card.rule().into()));
    let (told, moves) = (card.prompt.chars().count() + rule.chars().count(), card.moves().replace(". ", ".\u{a0}"));
    let fits = told + moves.len() <= ROOM;
    let is_about_era = matches!(exercise.task, Task::Choose(Question::Era(..)));
    html! {
        <div class="task">
            { diagram(words, card, if is_about_era { Solver::new(exercise).reveal() } else { Vec::new() }) }
            <div class={classes!("words", (told > BESIDE).then_some("wordy"))}>
                { caption(words, number, card) }
                { paragraph("", card.prompt.clone()) }
                { paragraph("small", rule) }
                { paragraph("ask", words.tell(&exercise.question())) }
                if fits { { paragraph("small", moves) } }
                { paragraph("small", words.tell(&card.losses(fits))) }
                <ul class="boxes">for option in exercise.options() { <li>{ words.say(&option) }</li> }</ul>
                if matches!(exercise.task, Task::Play(_)) { <p>{ words.label("draw-the-move") }</p> }
            </div>
        </div>
    }
}

fn answer(words: &Words, number: usize, card: &Card) -> Html {
    let (answer, account) = card.answer();
    html! {
        <div class="task">
            { diagram(words, card, account.marks.clone()) }
            <div class="words">
                { caption(words, number, card) }
                { paragraph("ask", words.tell(&answer)) }
                { paragraph("", words.tell(&account)) }
            </div>
        </div>
    }
}

fn diagram(words: &Words, card: &Card, marks: Vec<Mark>) -> Html {
    let position = card.exercise.position();
    let scene = Shared::new(Scene { marks, ..Scene::still(&position.board, false) });
    html! { <SmallDiagram {scene} description={words.tell(&facts::placement(position))} /> }
}

fn caption(words: &Words, number: usize, card: &Card) -> Html {
    let (side, rules) = (card.exercise.position().turn, card.exercise.position().rules);
    let told = message!("to-move", side).then((rules.id != "standard").then(|| rule_card::cautious_name(rules)));
    html! { <p><b class="number">{ number }</b>{ words.tell(&told) }</p> }
}

fn paragraph(class: &'static str, text: String) -> Html {
    html! { if !text.is_empty() { <p {class} dir="auto">{ text }</p> } }
}
