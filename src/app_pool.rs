//! Yew never frees the listeners on an app's root element. So no app is destroyed: it waits for the next widget.

use castling_rules::explain::Words;
use std::cell::RefCell;
use web_sys::Element;
use yew::prelude::*;
use yew::{AppHandle, Renderer};

thread_local!(static IDLE: RefCell<Vec<App>> = const { RefCell::new(Vec::new()) });

pub struct App {
    handle: AppHandle<Root>,
    pub element: Element,
    /// Counts the widgets shown, so that none inherits a DOM node, and what was typed into it, from the one before.
    uses: usize,
}

impl App {
    /// `spare` is used only if no app is idle.
    pub fn take(spare: Element) -> Self {
        let new = || Self { handle: Renderer::with_root(spare.clone()).render(), element: spare, uses: 0 };
        IDLE.with_borrow_mut(Vec::pop).unwrap_or_else(new)
    }

    pub fn show(&mut self, words: Words, view: Html, on_rendered: Callback<()>) {
        self.handle.update(Props { uses: self.uses, words, view, on_rendered });
    }

    pub fn give_back(mut self) {
        self.uses = self.uses.wrapping_add(1);
        self.handle.update(Props::default());
        IDLE.with_borrow_mut(|idle| idle.push(self));
    }
}

#[derive(Properties, PartialEq, Default)]
struct Props {
    uses: usize,
    words: Words,
    view: Html,
    on_rendered: Callback<()>,
}

#[component]
fn Root(props: &Props) -> Html {
    let on_rendered = props.on_rendered.clone();
    use_effect(move || on_rendered.emit(()));
    html! {
        <>
            <ContextProvider<Words> key={props.uses} context={props.words.clone()}>
                { props.view.clone() }
            </ContextProvider<Words>>
        </>
    }
}
