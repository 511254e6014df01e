//! `<castling-lesson>`, `<castling-quiz>` and `<castling-question>`.

#![no_main]

use castling_lab::browser::device;
use castling_lab::course::{CourseView, DeskView, QuestionView};
use castling_lab::quiz::QuizView;
use castling_lab::widget::{Binding, Host, View, Widget};
use castling_models::course::{Course, LoneQuestion, OwnQuestion};
use castling_models::pupil::Desk;
use castling_models::quiz::{Quiz, QuizAttributes};
use wasm_bindgen::prelude::*;
use yew::html;

#[wasm_bindgen]
pub fn lesson(host: Host, seed: u32) -> Widget {
    let desk = Desk::new(&device::stores(), |pupil| Course::new(pupil).with_seed(seed));
    let view = |desk, on_action| {
        let view: View<Course> = |course, on_action| html! { <CourseView {course} {on_action} /> };
        html! { <DeskView<Course> {desk} {on_action} {view} /> }
    };
    let configure = |Desk { study: course, .. }: &mut Desk<Course>, host: &Host, _| {
        course.configure(host.attribute("topic").as_deref());
        course.session.is_sound_wanted = host.attribute("sound").is_some();
        course.turn_to(host.attribute("page").as_deref());
    };
    Binding::new(desk, host, view, configure).into()
}

#[wasm_bindgen]
pub fn question(host: Host) -> Widget {
    let view = |lone, on_action| html! { <QuestionView {lone} {on_action} /> };
    let configure = |lone: &mut LoneQuestion, host: &Host, text_was_set| lone.configure(written_on(host), text_was_set);
    Binding::new(LoneQuestion::default(), host, view, configure).into()
}

fn written_on(question: &Host) -> OwnQuestion {
    OwnQuestion::read(&|name| question.attribute(name))
}

#[wasm_bindgen(raw_module = "browser/quiz.ts")]
extern "C" {
    #[wasm_bindgen(js_name = questionsOf)]
    fn questions_of(quiz: &Host) -> Vec<Host>;
    #[wasm_bindgen(js_name = placeOf)]
    fn place_of(quiz: &Host) -> String;
    #[wasm_bindgen(js_name = formerPlacesOf)]
    fn former_places_of(quiz: &Host) -> Vec<String>;
}

#[wasm_bindgen]
pub fn quiz(host: Host, seed: u32) -> Widget {
    let view = |desk, on_action| {
        let view: View<Quiz> = |quiz, on_action| html! { <QuizView {quiz} {on_action} /> };
        html! { <DeskView<Quiz> {desk} {on_action} {view} /> }
    };
    Binding::new(Desk::new(&device::stores(), |pupil| Quiz::new(pupil, seed)), host, view, configure_quiz).into()
}

fn configure_quiz(Desk { study: quiz, .. }: &mut Desk<Quiz>, host: &Host, _: bool) {
    let [topics, count, seed, level, review] =
        ["topics", "count", "seed", "level", "review"].map(|name| host.attribute(name));
    let questions = questions_of(host).iter().map(written_on).collect();
    quiz.session.is_sound_wanted = host.attribute("sound").is_some();
    quiz.configure(
        &QuizAttributes {
            topics,
            count,
            seed,
            level,
            is_review: review.is_some(),
            questions,
            former_places: former_places_of(host),
        },
        &place_of(host),
    );
    quiz.turn_to(host.attribute("page").as_deref());
}
