//! A quiz's questions and its result.

use super::course_view;
use super::drill_view::{self, Setting};
use super::page::{Send, clearing, header, ideas, opening, plain, primary, sheet, unsaved};
use crate::coach::course::{Misconception, lesson};
use crate::coach::text;
use crate::interaction::study::{Current, Quiz, StudyAction};
use crate::web::dom::{Node, el, icon};
use yew::virtual_dom::ListenerKind;

pub fn view(quiz: &Quiz, send: &Send) -> Node {
    match (&quiz.lesson, &quiz.current) {
        (Some(lesson), _) => course_view::view(lesson, Some(plain(send, StudyAction::Result, text::TO_RESULT)), send),
        (_, Some(current)) => question(quiz, current, send),
        // No question could be read, so the alerts are all there is to show.
        _ if quiz.paper.count == 0 => el("div", "layout study").child(header(&quiz.desk, text::QUIZ, "", (0, 0), None)),
        _ => result(quiz, send),
    }
}

fn question(quiz: &Quiz, Current { index, drill, prompt, .. }: &Current, send: &Send) -> Node {
    let (desk, count) = (&quiz.desk, quiz.paper.count);
    let is_practice = *index >= count;
    let place = if is_practice { text::PRACTICE.into() } else { text::question_of(index + 1, count) };
    let progress = (count.min(index + usize::from(drill.is_done)), count);
    let onward = if index + 1 == count { text::SEE_RESULT } else { text::GO_ON };
    let setting = Setting {
        desk,
        header: header(desk, text::QUIZ, &place, progress, None),
        place: &place,
        say: prompt,
        ask: "",
        note: String::new(),
        before: is_practice.then(|| plain(send, StudyAction::Result, text::TO_RESULT)),
        after: drill.is_done.then(|| primary(send, StudyAction::Next, onward)),
        footer: quiz.has_answers().then(|| clearing(desk, send, text::CLEAR)),
    };
    drill_view::view(drill, setting, send)
}

fn result(quiz: &Quiz, send: &Send) -> Node {
    let (desk, score, diagnosis) = (&quiz.desk, quiz.score(), quiz.diagnosis());
    let is_perfect = score.to_review.is_empty();
    let summary = opening(desk, "summary").child(el("p", "big").text(&text::score(score.correct, score.total)));
    let to_review = ideas(text::TO_REVIEW, &score.to_review, |one| {
        el("li", "ruled")
            .child(icon("info"))
            .child(el("span", "").text(text::truth(one)).text(" ").child(link(one, send)))
    });
    let mastered =
        ideas(text::MASTERED, &diagnosis.mastered, |one| el("li", "good").child(icon("yes")).text(text::truth(one)));
    let body = el("div", "sheet")
        .child(summary.maybe(is_perfect.then(|| el("p", "").text(text::NOTHING_TO_REVIEW))))
        .maybe(to_review)
        .maybe(
            quiz.offers_practice.then(|| el("div", "buttons").child(primary(send, StudyAction::Next, text::PRACTISE))),
        )
        .maybe(mastered)
        .child(result_code(&quiz.result_code().write()))
        .maybe(unsaved(desk))
        .child(clearing(desk, send, if quiz.paper.varies() { text::NEW_QUIZ } else { text::AGAIN }));
    sheet(header(desk, text::QUIZ, "", (1, 1), None), body)
}

/// The lesson opens in the quiz's place, so the link works in a frame, offline and in an LMS.
fn link(misconception: Misconception, send: &Send) -> Node {
    let (topic, send) = (misconception.topic(), send.clone());
    let title = lesson::by_topic(topic).map_or(topic, |lesson| lesson.about("title"));
    el("a", "").set("href", format!("#{topic}")).text(&text::lesson_link(title)).on(
        ListenerKind::onclick,
        move |event| {
            event.prevent_default();
            send.emit(StudyAction::Open(topic));
        },
    )
}

/// static/engine/copying.ts makes the button work.
fn result_code(code: &str) -> Node {
    let name =
        el("label", "").text(text::YOUR_NAME).child(el("input", "").set("autocomplete", "off").set("dir", "auto"));
    let copy = el("button", "plain").set("type", "button").set("data-copied", text::COPIED).text(text::COPY);
    let row = el("div", "handing-in").child(name).child(el("code", "").text(code)).child(copy);
    el("div", "")
        .child(el("p", "part").text(text::FOR_TEACHER))
        .child(row.child(el("span", "small").set("aria-live", "polite")))
}
