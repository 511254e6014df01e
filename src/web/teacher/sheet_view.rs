//! A worksheet or its answer key, six diagrams to a page.

use crate::coach::course::{Question, Solver, Task};
use crate::coach::teacher::card::Card;
use crate::coach::teacher::set::Set;
use crate::coach::{Mark, phrases, sentences, text};
use crate::interaction::Scene;
use crate::web::diagram;
use crate::web::dom::{Node, el};

const PER_PAGE: usize = 6;
/// Half-moves. Of a longer game, the sheet prints only what the rights are.
const LONGEST_GAME: usize = 60;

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

fn task(card: &Card, number: usize, is_key: bool) -> Node {
    let (exercise, solver) = (&card.exercise, Solver::new(&card.exercise));
    let position = exercise.position();
    let paragraph = |class, words: &str| (!words.is_empty()).then(|| el("p", class).set("dir", "auto").text(words));
    let rules = if position.rules.id == "standard" { String::new() } else { text::rules_name(position.rules) };
    let side = text::to_move(text::color(position.turn));
    let caption = el("p", "").child(el("b", "number").text(&number.to_string())).text(&sentences(&[&side, &rules]));
    let mut words = el("div", "words").child(caption);
    let marks: Vec<Mark>;
    if is_key {
        let (answer, account) = card.answer();
        words = words.maybe(paragraph("ask", &text::the_answer(answer))).maybe(paragraph("", &account.text));
        marks = account.marks;
    } else {
        let mut options = el("ul", "boxes");
        solver.options().iter().for_each(|option| options.add(el("li", "").text(option)));
        let is_long = exercise.game().plies() > LONGEST_GAME;
        let moves = if is_long { String::new() } else { card.moves().replace(". ", ".\u{a0}") };
        let unseen = exercise.unseen_losses(if is_long { exercise.game().plies() } else { 0 });
        words = words.maybe(paragraph("", &card.prompt)).maybe(paragraph("ask", &solver.question()));
        words = words.maybe(paragraph("small", &moves)).maybe(paragraph("small", &unseen)).child(options);
        words = words.maybe(matches!(exercise.task, Task::Play(_)).then(|| el("p", "").text(text::DRAW_MOVE)));
        marks = if matches!(exercise.task, Task::Choose(Question::Era(..))) { solver.reveal() } else { Vec::new() };
    }
    let scene = Scene { marks, ..Scene::still(&position.board, false) };
    let picture = diagram::small(&scene).child(diagram::coordinates(&scene));
    el("div", "task")
        .child(picture.set("role", "img").set("aria-label", phrases::placement(&position.board)))
        .child(words)
}
