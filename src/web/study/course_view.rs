//! A lesson's steps, its end, and the contents of the course.

use super::drill_view::{self, Setting};
use super::page::{Send, clearing, header, ideas, opening, plain, primary, sheet, unsaved};
use crate::coach::course::lesson;
use crate::coach::text;
use crate::interaction::study::{Course, CoursePage, Drill, StudyAction};
use crate::web::dom::{Node, button, el, icon, spoken};

/// `way_out` leads back to the quiz from which the lesson was opened.
pub fn view(course: &Course, way_out: Option<Node>, send: &Send) -> Node {
    let control = way_out.or_else(|| course.is_whole.then(|| plain(send, StudyAction::Contents, text::CONTENTS)));
    match (course.page, &course.drill) {
        (CoursePage::Step, Some(drill)) => step(course, drill, control, send),
        (CoursePage::Contents, _) => contents(course, send),
        _ => end(course, control, send),
    }
}

fn step(course: &Course, drill: &Drill, control: Option<Node>, send: &Send) -> Node {
    let field = |key| course.step().map_or("", |step| step.get(key));
    let total = course.lesson.steps().len();
    let place = text::step_of(course.index + 1, total);
    let progress = (course.index + usize::from(drill.is_done), total);
    let note = match field("hint") {
        _ if drill.is_done => field("then").into(),
        hint if drill.misses > 0 && !hint.is_empty() => text::hint(hint),
        _ => String::new(),
    };
    let onward = if drill.is_done {
        primary(send, StudyAction::Next, text::GO_ON)
    } else {
        plain(send, StudyAction::Next, text::SKIP)
    };
    let setting = Setting {
        desk: &course.desk,
        header: header(&course.desk, course.lesson.about("title"), &place, progress, control),
        place: &place,
        say: field("say"),
        ask: field("ask"),
        note,
        before: (course.index > 0).then(|| plain(send, StudyAction::Back, text::GO_BACK)),
        after: Some(onward),
        footer: None,
    };
    drill_view::view(drill, setting, send)
}

fn end(course: &Course, control: Option<Node>, send: &Send) -> Node {
    let Course { desk, lesson, shelf, .. } = course;
    let (solved, total) = shelf.count(lesson);
    let (is_finished, score) = (solved == total, course.score(std::slice::from_ref(lesson)));
    let later = lesson::ALL.iter().skip_while(|other| other.topic != lesson.topic).nth(1);
    let next = if is_finished { course.next_lesson() } else { later }.filter(|_| course.is_whole);
    let (title, line) = match is_finished {
        true if course.is_whole && next.is_none() => (text::COURSE_DONE, text::first_try(score.correct, score.total)),
        true => (text::LESSON_DONE, text::first_try(score.correct, score.total)),
        false => (text::LESSON_END, text::steps_solved(solved, total)),
    };
    let truths =
        ideas(text::REMEMBER, &score.to_review, |one| el("li", "aside").child(icon("info")).text(text::truth(one)));
    let summary = opening(desk, if is_finished { "summary good" } else { "summary gone" })
        .child(icon(if is_finished { "yes" } else { "wait" }));
    let buttons = el("div", "buttons")
        .maybe((!is_finished).then(|| primary(send, StudyAction::Open(lesson.topic), text::DO_SKIPPED)))
        .maybe(next.map(|next| {
            let make = if is_finished { primary } else { plain };
            make(send, StudyAction::Open(next.topic), &text::next_lesson(next.about("title")))
        }))
        .maybe(is_finished.then(|| plain(send, StudyAction::Open(lesson.topic), text::AGAIN)));
    let body = el("div", "sheet")
        .child(summary.child(el("p", "big").text(title)).child(el("p", "").text(&line)))
        .maybe(truths)
        .child(buttons)
        .maybe(unsaved(desk))
        .child(clearing(desk, send, text::CLEAR));
    sheet(header(desk, lesson.about("title"), "", (solved, total), control), body)
}

fn contents(course: &Course, send: &Send) -> Node {
    let mut parts = opening(&course.desk, "contents").set("role", "navigation").set("aria-label", text::CONTENTS);
    let mut finished = 0;
    for part in lesson::ALL.chunk_by(|one, other| one.about("part") == other.about("part")) {
        let name = part.first().map_or("", |lesson| lesson.about("part"));
        let mut list = el("ol", "").set("aria-label", name);
        for lesson in part {
            let (solved, total) = course.shelf.count(lesson);
            finished += usize::from(solved == total);
            let entry = button(if solved == total { "good" } else { "gone" }, send, StudyAction::Open(lesson.topic))
                .flag("aria-current", lesson.topic == course.lesson.topic)
                .child(icon(if solved == total { "yes" } else { "round" }))
                .child(el("span", "gap").text(lesson.about("title")))
                .child(el("span", "small").set("aria-hidden", "true").text(&format!("{solved}/{total}")))
                .child(spoken(&format!(". {}", text::steps_solved(solved, total))));
            list.add(el("li", "").child(entry));
        }
        parts.add(el("div", "").child(el("p", "part").set("aria-hidden", "true").text(name)).child(list));
    }
    let (total, back) = (lesson::ALL.len(), plain(send, StudyAction::Contents, text::TO_LESSON));
    let place = text::lessons_done(finished, total);
    let header = header(&course.desk, text::COURSE, &place, (finished, total), Some(back));
    sheet(
        header,
        el("div", "sheet").child(spoken(&place)).child(parts).child(clearing(&course.desk, send, text::CLEAR)),
    )
}
