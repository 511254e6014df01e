//! A worksheet or its answer key, six diagrams to a page.

use crate::coach::course::{Question, Solver, Task};
use crate::coach::teacher::card::Card;
use crate::coach::teacher::set::Set;
use crate::coach::{Mark, phrases, sentences, text};
use crate::interaction::Scene;
use crate::web::diagram;
use crate::web::dom::{Node, el};

const PER_PAGE: usize = 6;
/// Letters of prompt, rule and moves that fit a sixth of a page. Of a game that would not, only the rights are told.
const ROOM: usize = 380;
/// Letters of prompt and rule that stand beside a diagram in full-size type.
const BESIDE: usize = 200;

pub fn view(set: &Set, is_key: bool) -> Node {
    let cards: Vec<_> = set.cards().collect();
    let title = if set.title.trim().is_empty() { text::WORKSHEET } else { &set.title };
    let mut pages = el("div", "layout pages");
    for (page, six) in cards.chunks(PER_PAGE).enumerate() {
        let banner = el("div", "letterhead")
            .child(el("b", "").set("dir", "auto").text(title))
            .child(if is_key { el("b", "").text(text::ANSWER_KEY) } else { el("span", "blank").text(text::PUPIL_NAME) })
            .child(el("span", "").text(&text::page_of(page + 1, cards.len().div_ceil(PER_PAGE))));
        let mut sheet = el("div", "page").child(banner);
        for (index, card) in six.iter().enumerate() {
            sheet.add(task(card, page * PER_PAGE + index + 1, is_key));
        }
        pages.add(sheet);
    }
    pages
}

/// Tells one position from another in the list of a set.
pub fn thumbnail(card: &Card) -> Node {
    diagram::small(&Scene::still(&card.exercise.position().board, false))
}

fn task(card: &Card, number: usize, is_key: bool) -> Node {
    let (exercise, solver) = (&card.exercise, Solver::new(&card.exercise));
    let position = exercise.position();
    let paragraph = |class, words: &str| (!words.is_empty()).then(|| el("p", class).set("dir", "auto").text(words));
    let rules = if position.rules.id == "standard" { String::new() } else { text::rules_name(position.rules) };
    let side = text::to_move(text::color(position.turn));
    let caption = el("p", "").child(el("b", "number").text(&number.to_string())).text(&sentences(&[&side, &rules]));
    let told = card.prompt.chars().count() + card.rule().len();
    let mut words = el("div", if told > BESIDE && !is_key { "words wordy" } else { "words" }).child(caption);
    let marks: Vec<Mark>;
    if is_key {
        let (answer, account) = card.answer();
        words = words.maybe(paragraph("ask", &text::the_answer(answer))).maybe(paragraph("", &account.text));
        marks = account.marks;
    } else {
        let mut options = el("ul", "boxes");
        solver.options().iter().for_each(|option| options.add(el("li", "").text(option)));
        let moves = card.moves().replace(". ", ".\u{a0}");
        let fits = told + moves.len() <= ROOM;
        words = words.maybe(paragraph("", &card.prompt)).maybe(paragraph("small", card.rule()));
        words = words.maybe(paragraph("ask", &solver.question())).maybe(paragraph("small", &moves).filter(|_| fits));
        words = words.maybe(paragraph("small", &card.losses(fits))).child(options);
        words = words.maybe(matches!(exercise.task, Task::Play(_)).then(|| el("p", "").text(text::DRAW_MOVE)));
        marks = if matches!(exercise.task, Task::Choose(Question::Era(..))) { solver.reveal() } else { Vec::new() };
    }
    let scene = Scene { marks, ..Scene::still(&position.board, false) };
    let picture = diagram::small(&scene).child(diagram::coordinates(&scene));
    el("div", "task").child(picture.set("role", "img").set("aria-label", phrases::placement(position))).child(words)
}
