//! Keeps a widget's state, and shows it on a stage for as long as its element is on the page.

use super::stage::{Job, Shown, Stage};
use crate::coach::{Error, Json};
use crate::interaction::Event;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::{Callback, Html};

#[wasm_bindgen]
extern "C" {
    /// The element's side of the binding: `Host` in static/loader/binding.ts.
    pub type Host;
    #[wasm_bindgen(method)]
    pub fn attribute(this: &Host, name: &str) -> Option<String>;
    /// Queues the event, so that no listener runs while the state is borrowed.
    #[wasm_bindgen(method)]
    fn emit(this: &Host, name: &str, detail: &str);
    #[wasm_bindgen(method)]
    fn rendered(this: &Host);
}

pub trait Widget: 'static {
    type Action: 'static;
    fn update(&mut self, action: Self::Action);
    fn take_events(&mut self) -> Vec<Event>;
    fn view(&self, send: &Callback<Self::Action>) -> Html;
}

/// Errors cross to JavaScript as JSON, and become `Error` objects there.
pub fn answer(result: Result<Json, Error>) -> Result<String, String> {
    result.map(|json| json.to_string()).map_err(|error| error.json().to_string())
}

pub struct Shell<W: Widget> {
    state: Rc<RefCell<W>>,
    stage: Option<Stage>,
}

impl<W: Widget> Shell<W> {
    pub fn new(state: W) -> Self {
        Self { state: Rc::new(RefCell::new(state)), stage: None }
    }

    /// Returns the element that shows the widget: `spare`, or one that another widget has left.
    pub fn mount(&mut self, spare: Element, host: Host) -> Element {
        self.unmount();
        let shown = Rc::new(Mounted { state: self.state.clone(), host });
        self.stage.insert(Stage::show(shown, spare)).element.clone()
    }

    /// Drops every reference to the page, so that a removed element can be collected. The state stays.
    pub fn unmount(&mut self) {
        if let Some(stage) = self.stage.take() {
            stage.clear();
        }
    }

    pub fn read<T>(&self, look: impl FnOnce(&W) -> T) -> T {
        look(&self.state.borrow())
    }

    pub fn change<T>(&self, host: &Host, change: impl FnOnce(&mut W) -> T) -> T {
        let result = change(&mut self.state.borrow_mut());
        emit_events(&self.state, host);
        if let Some(stage) = &self.stage {
            stage.redraw();
        }
        result
    }
}

fn emit_events<W: Widget>(state: &RefCell<W>, host: &Host) {
    let events = state.borrow_mut().take_events();
    for Event { name, detail } in events {
        host.emit(name, &detail.to_string());
    }
}

struct Mounted<W> {
    state: Rc<RefCell<W>>,
    host: Host,
}

impl<W: Widget> Shown for Mounted<W> {
    fn view(self: Rc<Self>, queue: Callback<Job>) -> Html {
        let state = self.state.clone();
        let send = queue.reform(move |action| -> Job {
            let this = self.clone();
            Box::new(move || {
                this.state.borrow_mut().update(action);
                emit_events(&this.state, &this.host);
            })
        });
        state.borrow().view(&send)
    }

    fn rendered(&self) {
        self.host.rendered();
    }
}
