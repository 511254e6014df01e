//! What `<castling-lesson>` and `<castling-quiz>` call.

use super::{course_view, quiz_view};
use crate::coach::progress::Storage;
use crate::interaction::Event;
use crate::interaction::study::{Course, Desk, DrillAction, Quiz, Stores, StudyAction};
use crate::web::board_element::gesture;
use crate::web::shell::{Host, Shell, Widget};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use yew::{Callback, Html};

#[wasm_bindgen]
extern "C" {
    /// `Store` in static/loader/binding.ts. It never throws.
    pub type Store;
    #[wasm_bindgen(method, js_name = load)]
    fn get(this: &Store, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = save)]
    fn set(this: &Store, key: &str, value: Option<&str>) -> bool;
}

impl Storage for Store {
    fn load(&self, key: &str) -> Option<String> {
        self.get(key)
    }

    fn save(&self, key: &str, value: Option<&str>) -> bool {
        self.set(key, value)
    }
}

enum Study {
    Course(Box<Course>),
    Quiz(Box<Quiz>),
}

impl Study {
    fn desk(&mut self) -> &mut Desk {
        match self {
            Self::Course(course) => &mut course.desk,
            Self::Quiz(quiz) => &mut quiz.desk,
        }
    }

    fn gesture(&self, kind: &str, from: i8, to: i8) -> Option<StudyAction> {
        let drill = match self {
            Self::Course(course) => course.drill.as_ref(),
            Self::Quiz(quiz) => quiz.drill(),
        };
        gesture(&drill?.table, kind, from, to).map(|action| StudyAction::Drill(DrillAction::Board(action)))
    }
}

impl Widget for Study {
    type Action = StudyAction;

    fn update(&mut self, action: StudyAction) {
        match self {
            Self::Course(course) => course.update(action),
            Self::Quiz(quiz) => quiz.update(action),
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.desk().events)
    }

    fn view(&self, send: &Callback<StudyAction>) -> Html {
        match self {
            Self::Course(course) => course_view::view(course, None, send).into(),
            Self::Quiz(quiz) => quiz_view::view(quiz, send).into(),
        }
    }
}

#[wasm_bindgen]
pub struct StudyElement(Shell<Study>);

#[wasm_bindgen]
impl StudyElement {
    #[wasm_bindgen(constructor)]
    pub fn new(is_quiz: bool, lasting: Store, tab: Store, seed: u32) -> Self {
        let stores = Stores { lasting: Rc::new(lasting), tab: Rc::new(tab) };
        let study = if is_quiz {
            Study::Quiz(Box::new(Quiz::new(&stores, seed)))
        } else {
            Study::Course(Box::new(Course::new(&stores)))
        };
        Self(Shell::new(study))
    }

    pub fn mount(&mut self, spare: web_sys::Element, host: Host) -> web_sys::Element {
        self.0.mount(spare, host)
    }

    pub fn unmount(&mut self) {
        self.0.unmount();
    }

    pub fn configure(&self, host: &Host) {
        self.0.change(host, |study| match study {
            Study::Course(course) => course.configure(host.attribute("topic").as_deref()),
            Study::Quiz(quiz) => quiz.configure(&|name| host.attribute(name)),
        });
    }

    pub fn gesture(&self, host: &Host, kind: &str, from: i8, to: i8) {
        self.0.change(host, |study| study.gesture(kind, from, to).map(|action| study.update(action)));
    }
}
