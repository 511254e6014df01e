//! `<castling-lesson>` and `<castling-quiz>`.

use castling_lab::browser::device;
use castling_lab::course::CourseView;
use castling_lab::quiz::QuizView;
use castling_lab::widget::{Binding, Host, Widget};
use castling_models::course::Course;
use castling_models::quiz::{OwnQuestion, Quiz, QuizAttributes};
use castling_rules::notation::Source;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::html;

#[wasm_bindgen]
pub fn lesson(host: Host) -> Widget {
    let course = Course::new(&device::stores());
    let view = |course, on_action| html! { <CourseView {course} {on_action} /> };
    let configure = |course: &mut Course, host: &Host, _| {
        course.configure(host.attribute("topic").as_deref());
        course.session.is_sound_wanted = host.attribute("sound").is_some();
        course.turn_to(host.attribute("page").as_deref());
    };
    Binding::new(course, host, view, configure).into()
}

#[wasm_bindgen(raw_module = "browser/quiz.ts")]
extern "C" {
    #[wasm_bindgen(js_name = questionsOf)]
    fn questions_of(quiz: &Host) -> Vec<Element>;
    #[wasm_bindgen(js_name = placeOf)]
    fn place_of(quiz: &Host) -> String;
    #[wasm_bindgen(js_name = formerPlacesOf)]
    fn former_places_of(quiz: &Host) -> Vec<String>;
}

#[wasm_bindgen]
pub fn quiz(host: Host, seed: u32) -> Widget {
    let view = |quiz, on_action| html! { <QuizView {quiz} {on_action} /> };
    Binding::new(Quiz::new(&device::stores(), seed), host, view, configure_quiz).into()
}

fn configure_quiz(quiz: &mut Quiz, host: &Host, _: bool) {
    let question = |child: Element| {
        let [fen, pgn, rules, prompt] = ["fen", "pgn", "rules", "prompt"].map(|name| child.get_attribute(name));
        OwnQuestion { source: Source { fen, pgn, rules, ..Source::default() }, prompt: prompt.unwrap_or_default() }
    };
    let [topics, count, seed] = ["topics", "count", "seed"].map(|name| host.attribute(name));
    let questions = questions_of(host).into_iter().map(question).collect();
    quiz.session.is_sound_wanted = host.attribute("sound").is_some();
    quiz.configure(
        &QuizAttributes { topics, count, seed, questions, former_places: former_places_of(host) },
        &place_of(host),
    );
}

fn main() {}
