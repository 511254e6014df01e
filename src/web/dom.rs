//! A builder of Yew nodes. Each `html!` tag expands in place; calls to these few functions cost a fraction of the bytes.

use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};
use yew::virtual_dom::{AttrValue, AttributeOrProperty, Attributes, Key, Listener, ListenerKind, VList, VTag};
use yew::{Callback, Html};

/// One pointer wide, since every step of a chain moves it.
pub struct Node(Box<Parts>);

#[derive(Default)]
struct Parts {
    tag: &'static str,
    key: Option<Key>,
    value: Option<AttrValue>,
    names: Vec<&'static str>,
    values: Vec<Option<AttributeOrProperty>>,
    children: Vec<Html>,
    listeners: Vec<Option<Rc<dyn Listener>>>,
}

#[inline(never)]
pub fn el(name: &'static str, class: &'static str) -> Node {
    let node = Node(Box::new(Parts { tag: name, ..Parts::default() }));
    if class.is_empty() { node } else { node.set("class", class) }
}

/// A symbol of the sprite, hidden from screen readers.
pub fn icon(name: &str) -> Node {
    el("svg", "icon").set("viewBox", "0 0 24 24").set("aria-hidden", "true").child(symbol(name))
}

pub fn symbol(name: &str) -> Node {
    el("use", "").set("href", format!("#{name}"))
}

/// Words that only screen readers get.
pub fn spoken(text: &str) -> Node {
    el("span", "spoken").text(text)
}

pub fn button<A: Clone + 'static>(class: &'static str, send: &Callback<A>, action: A) -> Node {
    el("button", class).set("type", "button").sends(ListenerKind::onclick, send, action)
}

/// An attribute of the event's target.
pub fn attribute_at(event: &Event, name: &str) -> Option<String> {
    event.target()?.unchecked_into::<HtmlElement>().get_attribute(name)
}

impl Node {
    #[inline(never)]
    pub fn set(self, name: &'static str, value: impl Into<AttrValue>) -> Self {
        self.attribute(name, value.into())
    }

    fn attribute(mut self, name: &'static str, value: AttrValue) -> Self {
        let Parts { names, values, .. } = &mut *self.0;
        let value = Some(AttributeOrProperty::Attribute(value));
        if let Some(earlier) = names.iter().position(|known| *known == name).and_then(|index| values.get_mut(index)) {
            *earlier = value;
        } else {
            names.push(name);
            values.push(value);
        }
        self
    }

    pub fn number(self, name: &'static str, value: usize) -> Self {
        self.set(name, value.to_string())
    }

    pub fn flag(self, name: &'static str, truth: bool) -> Self {
        self.set(name, if truth { "true" } else { "false" })
    }

    pub fn value(mut self, value: &str) -> Self {
        self.0.value = Some(value.to_string().into());
        self
    }

    pub fn key(mut self, key: &str) -> Self {
        self.0.key = Some(key.into());
        self
    }

    #[inline(never)]
    pub fn child(mut self, child: impl Into<Html>) -> Self {
        self.0.children.push(child.into());
        self
    }

    /// An absent child keeps its place, so that its siblings keep their DOM nodes and their focus.
    #[inline(never)]
    pub fn maybe(self, child: Option<Node>) -> Self {
        self.child(child.map_or_else(Html::default, Html::from))
    }

    pub fn add(&mut self, child: Node) {
        self.0.children.push(child.into());
    }

    #[inline(never)]
    pub fn text(self, text: &str) -> Self {
        self.child(yew::virtual_dom::VText::new(text.to_string()))
    }

    pub fn on(self, kind: ListenerKind, handle: impl Fn(Event) + 'static) -> Self {
        self.listen(kind, Box::new(handle))
    }

    #[inline(never)]
    pub fn sends<A: Clone + 'static>(self, kind: ListenerKind, send: &Callback<A>, action: A) -> Self {
        let send = send.clone();
        self.on(kind, move |_| send.emit(action.clone()))
    }

    fn listen(mut self, kind: ListenerKind, handle: Box<dyn Fn(Event)>) -> Self {
        self.0.listeners.push(Some(Rc::new(Handler { kind, handle })));
        self
    }
}

impl From<Node> for Html {
    #[inline(never)]
    fn from(node: Node) -> Self {
        let Parts { tag, key, value, names, values, children, listeners } = *node.0;
        let mut tag = VTag::new(tag);
        tag.key = key;
        tag.set_value(value);
        tag.attributes = Attributes::Dynamic { keys: interned(names), values: values.into() };
        if !listeners.is_empty() {
            tag.set_listeners(listeners.into_boxed_slice());
        }
        if let Some(place) = tag.children_mut().filter(|_| !children.is_empty()) {
            *place = VList::from(children).into();
        }
        Html::VTag(Rc::new(tag))
    }
}

/// Yew compares attributes without hashing when two nodes share one static list of names, as those of `html!` do.
/// The names are literals, so only a few dozen lists are ever leaked.
fn interned(names: Vec<&'static str>) -> &'static [&'static str] {
    thread_local!(static LISTS: RefCell<Vec<&'static [&'static str]>> = const { RefCell::new(Vec::new()) });
    LISTS.with_borrow_mut(|lists| {
        lists.iter().copied().find(|list| *list == names).unwrap_or_else(|| {
            let list = &*names.leak();
            lists.push(list);
            list
        })
    })
}

struct Handler {
    kind: ListenerKind,
    handle: Box<dyn Fn(Event)>,
}

impl Listener for Handler {
    fn kind(&self) -> ListenerKind {
        self.kind.clone()
    }

    fn handle(&self, event: Event) {
        (self.handle)(event);
    }

    fn passive(&self) -> bool {
        false
    }
}
