//! What `<castling-lesson>` and `<castling-quiz>` call.

use super::binding::{Binding, Host};
use crate::browser::device;
use crate::browser::formatter::Language;
use crate::course::Course;
use crate::course::view::CourseView;
use crate::notation::Source;
use crate::quiz::view::QuizView;
use crate::quiz::{OwnQuestion, Quiz, QuizAttributes};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::html;

#[wasm_bindgen]
pub struct LessonElement(Binding<Course>);

#[wasm_bindgen]
impl LessonElement {
    #[wasm_bindgen(constructor)]
    pub fn new(language: Language) -> Self {
        let course = Course::new(&device::stores());
        Self(Binding::new(course, language, |course, on_action| html! { <CourseView {course} {on_action} /> }))
    }

    pub fn mount(&self, spare: Element, host: Host) -> Element {
        self.0.mount(spare, host)
    }

    pub fn speak(&self, language: Language) {
        self.0.speak(language);
    }

    pub fn unmount(&self) {
        self.0.unmount();
    }

    pub fn configure(&self, host: &Host) {
        self.0.change(host, |course| {
            course.configure(host.attribute("topic").as_deref());
            course.session.is_sound_wanted = host.attribute("sound").is_some();
            course.turn_to(host.attribute("page").as_deref());
        });
    }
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
pub struct QuizElement(Binding<Quiz>);

#[wasm_bindgen]
impl QuizElement {
    #[wasm_bindgen(constructor)]
    pub fn new(language: Language, seed: u32) -> Self {
        let quiz = Quiz::new(&device::stores(), seed);
        Self(Binding::new(quiz, language, |quiz, on_action| html! { <QuizView {quiz} {on_action} /> }))
    }

    pub fn mount(&self, spare: Element, host: Host) -> Element {
        self.0.mount(spare, host)
    }

    pub fn speak(&self, language: Language) {
        self.0.speak(language);
    }

    pub fn unmount(&self) {
        self.0.unmount();
    }

    pub fn configure(&self, host: &Host) {
        let question = |child: Element| {
            let [fen, pgn, rules, prompt] = ["fen", "pgn", "rules", "prompt"].map(|name| child.get_attribute(name));
            OwnQuestion { source: Source { fen, pgn, rules, ..Source::default() }, prompt: prompt.unwrap_or_default() }
        };
        let [topics, count, seed] = ["topics", "count", "seed"].map(|name| host.attribute(name));
        let questions = questions_of(host).into_iter().map(question).collect();
        let attributes = QuizAttributes { topics, count, seed, questions, former_places: former_places_of(host) };
        self.0.change(host, |quiz| {
            quiz.session.is_sound_wanted = host.attribute("sound").is_some();
            quiz.configure(&attributes, &place_of(host));
        });
    }
}
