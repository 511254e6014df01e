//! A Yew app that shows one widget after another.
//!
//! Yew never frees the listeners on an app's root element. So no app is destroyed: it waits for the next widget.

use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Element;
use yew::html::Scope;
use yew::virtual_dom::VList;
use yew::{Callback, Component, Context, Html, Renderer};

/// A change of state. Yew runs it outside any render, and then draws again.
pub type Job = Box<dyn FnOnce()>;

pub trait Shown {
    fn view(self: Rc<Self>, queue: Callback<Job>) -> Html;
    fn rendered(&self);
}

pub struct Stage {
    app: Scope<Root>,
    pub element: Element,
}

thread_local!(static IDLE: RefCell<Vec<Stage>> = const { RefCell::new(Vec::new()) });

impl Stage {
    /// `element` is used only if no stage is idle.
    pub fn show(shown: Rc<dyn Shown>, element: Element) -> Self {
        let stage = IDLE
            .with_borrow_mut(Vec::pop)
            .unwrap_or_else(|| Self { app: Renderer::<Root>::with_root(element.clone()).render().clone(), element });
        stage.app.send_message(Message::Show(Some(shown)));
        stage
    }

    pub fn redraw(&self) {
        self.app.send_message(Message::Run(Box::new(|| {})));
    }

    pub fn clear(self) {
        self.app.send_message(Message::Show(None));
        IDLE.with_borrow_mut(|idle| idle.push(self));
    }
}

enum Message {
    Show(Option<Rc<dyn Shown>>),
    Run(Job),
}

#[derive(Default)]
struct Root {
    shown: Option<Rc<dyn Shown>>,
    /// The view's key, so that no widget inherits a DOM node, and what was typed into it, from the one before.
    showings: usize,
}

impl Component for Root {
    type Message = Message;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Show(shown) => *self = Self { shown, showings: self.showings.wrapping_add(1) },
            Message::Run(job) => job(),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Some(shown) = self.shown.clone() else { return Html::default() };
        let view = shown.view(context.link().callback(Message::Run));
        let keyed = VList::with_children(vec![view], Some(self.showings.to_string().into()));
        // Yew heeds a list's key only inside another list.
        VList::from(vec![Html::from(keyed)]).into()
    }

    fn rendered(&mut self, _: &Context<Self>, _first: bool) {
        if let Some(shown) = &self.shown {
            shown.rendered();
        }
    }
}
