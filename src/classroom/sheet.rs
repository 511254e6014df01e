//! A worksheet or its answer key, six diagrams to a page.

use crate::board::SmallDiagram;
use crate::browser::hooks::use_words;
use crate::browser::page;
use castling_models::Shared;
use castling_models::board::Scene;
use castling_models::classroom::Set;
use castling_models::classroom::presenting::Card;
use castling_models::course::{Goal, Question, Solver, Task};
use castling_rules::chess::Color;
use castling_rules::explain::{Mark, Message, Words, facts, message, rule_card};
use yew::prelude::*;

const CELLS_PER_PAGE: usize = 6;
/// Letters of text, rule and moves that fit a sixth of a page. Of a game that would not, only the rights are told.
const ROOM: usize = 380;
/// Letters of text and rule that stand beside a diagram in full-size type.
const BESIDE: usize = 200;
/// Letters that fit a whole row.
const ROW: usize = 1400;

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
    let (words, is_key) = (use_words(), *kind == SheetKind::Key);
    let title = if set.title.trim().is_empty() { words.label("worksheet") } else { set.title.clone() };
    let (mut pages, mut used, mut numbers) =
        (Vec::<Vec<Html>>::new(), CELLS_PER_PAGE, set.question_numbers().into_iter());
    for card in set.cards(&words).filter(|card| card.is_question() || !is_key) {
        let number = &card.is_question().then(|| numbers.next()).flatten().unwrap_or_default();
        let (letters, contents) = if is_key { answer(&words, number, &card) } else { question(&words, number, &card) };
        let cells = if letters <= ROOM { 1 } else { 2 * letters.div_ceil(ROW) };
        used = used.next_multiple_of(cells.min(2)) + cells;
        if used > CELLS_PER_PAGE {
            pages.push(Vec::new());
            used = cells;
        }
        let class = classes!("task", (cells > 1).then(|| format!("rows{}", (cells / 2).min(3))));
        pages
            .last_mut()
            .into_iter()
            .for_each(|page| page.push(html! { <div class={class.clone()}>{ contents.clone() }</div> }));
    }
    let total = pages.len();
    html! {
        <div class="layout pages" lang={words.language()} dir={page::direction_of(&words.language())}>
            for (number, page) in (1usize..).zip(pages) {
                <div class="page">
                    <div class="letterhead">
                        <b dir="auto">{ &title }</b>
                        if is_key {
                            <b>{ words.label("answer-key") }</b>
                        } else {
                            <span class="blank">{ words.label("pupil-name") }</span>
                        }
                        <span>{ words.say(&message!("page-of", number, total)) }</span>
                    </div>
                    { for page }
                </div>
            }
        </div>
    }
}

/// With the letters that it needs room for.
fn question(words: &Words, number: &str, card: &Card) -> (usize, Html) {
    let (exercise, rule) = (&card.exercise, words.tell(&card.rule().into()));
    let told = [&card.title, &card.text, &rule].iter().map(|text| text.chars().count()).sum::<usize>();
    let moves = card.moves().replace(". ", ".\u{a0}");
    // A teacher's or a lesson's own words may well speak of the moves.
    let may_be_needed = !card.text.is_empty() && exercise.task != Task::Choose(Question::Wings);
    let has_moves = told + moves.len() <= ROOM || !card.is_question() || may_be_needed || exercise.needs_moves();
    let is_about_era = matches!(exercise.task, Task::Choose(Question::Era(..)));
    let contents = html! {
        <>
            { diagram(words, card, if is_about_era { Solver::new(exercise).reveal() } else { Vec::new() }) }
            <div class={classes!("words", (BESIDE..=ROOM).contains(&told).then_some("wordy"))}>
                { caption(words, number, card) }
                { for card.text.lines().map(|line| paragraph("", line.into())) }
                { paragraph("small", rule) }
                if has_moves && !moves.is_empty() { { paragraph("small", words.say(&message!("moves-so-far", moves = &moves))) } }
                { paragraph("ask", words.tell(&card.question)) }
                { paragraph("small", words.tell(&exercise.givens(has_moves))) }
                <ul class="boxes">for option in exercise.options() { <li>{ words.say(&option) }</li> }</ul>
                { paragraph("", words.tell(&how_to_answer(&exercise.task).into())) }
                if !card.is_question() { { paragraph("", card.then.clone()) } }
            </div>
        </>
    };
    let letters = told + if has_moves { moves.len() } else { 0 } + if card.is_question() { 0 } else { card.then.len() };
    // Without a diagram, a cell holds three times as much.
    (if card.has_board { letters } else { letters.min(ROOM).max(letters / 3) }, contents)
}

fn how_to_answer(task: &Task) -> Option<Message> {
    match task {
        Task::Play(Goal::Line(line)) if line.len() > 2 => {
            Some(message!("write-the-line", count = line.len().div_ceil(2)))
        }
        Task::Play(_) | Task::Try(_) => Some(message!("draw-the-move")),
        _ => None,
    }
}

fn answer(words: &Words, number: &str, card: &Card) -> (usize, Html) {
    let (answer, account) = card.answer();
    let contents = html! {
        <>
            { diagram(words, card, account.marks.clone()) }
            <div class="words">
                { caption(words, number, card) }
                { paragraph("ask", words.tell(&answer)) }
                { paragraph("", words.tell(&account)) }
                { paragraph("", card.then.clone()) }
            </div>
        </>
    };
    (card.then.chars().count(), contents)
}

fn diagram(words: &Words, card: &Card, marks: Vec<Mark>) -> Html {
    let (exercise, position) = (&card.exercise, card.exercise.position());
    let still = Scene::still(&position.board, exercise.staging.near_side == Some(Color::Black));
    let scene = Shared::new(Scene { marks, drawings: exercise.drawings(&exercise.history()), ..still });
    html! { if card.has_board { <SmallDiagram {scene} description={words.tell(&facts::placement(position))} /> } }
}

fn caption(words: &Words, number: &str, card: &Card) -> Html {
    let (side, rules) = (card.exercise.position().turn, card.exercise.position().rules);
    let told = message!("to-move", side).then((rules.id != "standard").then(|| rule_card::cautious_name(rules)));
    html! {
        <p>
            if card.is_question() { <b class="number">{ number }</b> }
            if !card.title.is_empty() { <b dir="auto">{ &card.title }</b><br /> }
            if card.has_board { { words.tell(&told) } }
        </p>
    }
}

fn paragraph(class: &'static str, text: String) -> Html {
    // No line may break inside a castle.
    let text = text.replace("-O", "-\u{2060}O").replace("0-0", "0-\u{2060}0").replace("0-0", "0-\u{2060}0");
    html! { if !text.is_empty() { <p {class} dir="auto">{ text }</p> } }
}
