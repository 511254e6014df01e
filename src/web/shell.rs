//! Keeps a widget's state, and a Yew app over it for as long as its element is on the page.

use crate::coach::{Error, Json};
use crate::interaction::Event;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use yew::{AppHandle, Callback, Component, Context, Html, Properties, Renderer};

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
    app: Option<AppHandle<Root<W>>>,
}

impl<W: Widget> Shell<W> {
    pub fn new(state: W) -> Self {
        Self { state: Rc::new(RefCell::new(state)), app: None }
    }

    pub fn mount(&mut self, root: web_sys::Element, host: Host) {
        self.unmount();
        let props = RootProps { state: self.state.clone(), host };
        self.app = Some(Renderer::with_root_and_props(root, props).render());
    }

    /// Drops every reference to the page, so that a removed element can be collected. The state stays.
    pub fn unmount(&mut self) {
        if let Some(app) = self.app.take() {
            app.destroy();
        }
    }

    pub fn read<T>(&self, look: impl FnOnce(&W) -> T) -> T {
        look(&self.state.borrow())
    }

    pub fn change<T>(&self, host: &Host, change: impl FnOnce(&mut W) -> T) -> T {
        let result = change(&mut self.state.borrow_mut());
        emit_events(&self.state, host);
        if let Some(app) = &self.app {
            app.send_message(None);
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

#[derive(Properties)]
struct RootProps<W: Widget> {
    state: Rc<RefCell<W>>,
    host: Host,
}

impl<W: Widget> PartialEq for RootProps<W> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

struct Root<W: Widget> {
    send: Callback<W::Action>,
}

impl<W: Widget> Component for Root<W> {
    /// `None`: the state was changed from outside.
    type Message = Option<W::Action>;
    type Properties = RootProps<W>;

    fn create(context: &Context<Self>) -> Self {
        Self { send: context.link().callback(Some) }
    }

    fn update(&mut self, context: &Context<Self>, message: Self::Message) -> bool {
        let RootProps { state, host } = context.props();
        if let Some(action) = message {
            state.borrow_mut().update(action);
            emit_events(state, host);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().state.borrow().view(&self.send)
    }

    fn rendered(&mut self, context: &Context<Self>, _first: bool) {
        context.props().host.rendered();
    }
}
