//! Keeps an element's model, and shows it for as long as the element is on the page.
//!
//! The model lives outside Yew, since a page may read and change it at any time, even before the first render.

use crate::app_pool::App;
use crate::browser::formatter::{Language, json};
use castling_models::{Effect, Model, Shared};
use castling_rules::explain::{PageEvent, Words};
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::{Callback, Html};

#[wasm_bindgen]
extern "C" {
    /// The element's side: static/loader/host.ts.
    #[derive(Clone)]
    pub type Host;
    #[wasm_bindgen(method)]
    pub fn attribute(this: &Host, name: &str) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn language(this: &Host) -> Language;
    #[wasm_bindgen(method, js_name = randomSeed)]
    pub fn random_seed(this: &Host) -> u32;
    /// The turn that the press in hand was meant for.
    #[wasm_bindgen(method, js_name = pressedTurn)]
    fn pressed_turn(this: &Host) -> Option<usize>;
    #[wasm_bindgen(method)]
    fn changing(this: &Host);
    /// Takes the JSON of `News`.
    #[wasm_bindgen(method)]
    fn changed(this: &Host, news: &str);
    #[wasm_bindgen(method)]
    fn rendered(this: &Host);
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct News<E> {
    events: Vec<(&'static str, E)>,
    effects: Vec<Effect>,
    request: Option<String>,
    is_pending: bool,
    turn: usize,
}

pub type View<M> = fn(Shared<M>, Callback<<M as Model>::Action>) -> Html;
/// Applies the attributes, and is told whether a position or a game was set again.
pub type Configure<M> = fn(&mut M, &Host, bool);

pub struct Binding<M: Model> {
    model: RefCell<Shared<M>>,
    host: Host,
    words: RefCell<Words>,
    view: View<M>,
    configure: Configure<M>,
    on_action: Callback<M::Action>,
    app: RefCell<Option<App>>,
}

impl<M: Model> Binding<M> {
    pub fn new(model: M, host: Host, view: View<M>, configure: Configure<M>) -> Rc<Self> {
        Rc::new_cyclic(|own| {
            let own: std::rc::Weak<Self> = own.clone();
            let on_action = Callback::from(move |action| {
                let Some(own) = own.upgrade() else { return };
                own.change(|model| model.receive(own.host.pressed_turn().unwrap_or(model.turn()), action));
            });
            let (model, words) = (Shared::new(model).into(), Words::new(host.language()).into());
            Self { model, words, host, view, configure, on_action, app: None.into() }
        })
    }

    pub fn model(&self) -> Shared<M> {
        self.model.borrow().clone()
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut M) -> T) -> T {
        self.host.changing();
        let mut model = self.model.borrow_mut();
        let result = change(&mut model);
        let news = News {
            events: model.take_events().into_iter().map(|event| (event.name(), event)).collect(),
            effects: model.take_effects(),
            request: model.request().as_ref().map(json),
            is_pending: model.is_pending(),
            turn: model.turn(),
        };
        drop(model);
        self.host.changed(&json(&news));
        self.draw();
        result
    }

    fn draw(&self) {
        if let Some(app) = self.app.borrow_mut().as_mut() {
            let (view, host) = ((self.view)(self.model(), self.on_action.clone()), self.host.clone());
            app.show(self.words.borrow().clone(), view, Callback::from(move |()| host.rendered()));
        }
    }
}

/// A binding, whatever its model.
trait Bound {
    fn show_in(&self, app: Option<App>);
    fn speak(&self);
    fn configure(&self, text_was_set: bool);
    fn answer(&self, request: &str, answer: &[u8]);
}

impl<M: Model> Bound for Binding<M> {
    fn show_in(&self, app: Option<App>) {
        self.app.replace(app).into_iter().for_each(App::give_back);
        self.draw();
    }

    fn speak(&self) {
        self.words.replace(Words::new(self.host.language()));
        self.draw();
    }

    fn configure(&self, text_was_set: bool) {
        self.change(|model| (self.configure)(model, &self.host, text_was_set));
    }

    fn answer(&self, request: &str, answer: &[u8]) {
        let present = self.model().request().filter(|present| json(present) == request);
        if let Some((request, answer)) = present.zip(postcard::from_bytes(answer).ok()) {
            self.change(|model| model.answer(request, answer));
        }
    }
}

/// What the loader holds of any element.
#[wasm_bindgen]
pub struct Widget(Rc<dyn Bound>);

impl<M: Model> From<Rc<Binding<M>>> for Widget {
    fn from(binding: Rc<Binding<M>>) -> Self {
        Self(binding)
    }
}

#[wasm_bindgen]
impl Widget {
    /// Returns the element that shows the widget: `spare`, or one that another widget has left.
    pub fn mount(&self, spare: Element) -> Element {
        let app = App::take(spare);
        let element = app.element.clone();
        self.0.show_in(Some(app));
        element
    }

    /// Drops every reference to the page, so that a removed element can be collected. The model stays.
    pub fn unmount(&self) {
        self.0.show_in(None);
    }

    /// The host has another language.
    pub fn speak(&self) {
        self.0.speak();
    }

    pub fn configure(&self, text_was_set: bool) {
        self.0.configure(text_was_set);
    }

    /// A late answer to an old request is dropped.
    pub fn answer(&self, request: &str, answer: &[u8]) {
        self.0.answer(request, answer);
    }
}
