//! Skips the rebuilding of a large part of a view while nothing that it shows has changed.

use super::dom::Node;
use std::rc::Rc;
use yew::{Component, Context, Html, Properties, html};

#[derive(Properties)]
struct Props {
    stamp: String,
    build: Rc<dyn Fn() -> Node>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.stamp == other.stamp
    }
}

/// `stamp` must differ whenever `build` would give another result.
pub fn memo(stamp: String, build: Rc<dyn Fn() -> Node>) -> Html {
    html! { <Memo {stamp} {build} /> }
}

struct Memo;

impl Component for Memo {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        (context.props().build)().into()
    }
}
