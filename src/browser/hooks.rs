use castling_models::{Model, Shared};
use castling_rules::explain::Words;
use std::rc::Rc;
use yew::prelude::*;

/// The language of the widget or page that this component is in.
#[hook]
pub fn use_words() -> Words {
    use_context().unwrap_or_default()
}

/// Like `reform`, but the same callback on every render, so that a child's props stay equal.
#[hook]
pub fn use_reform<A: 'static, B: 'static>(callback: &Callback<B>, wrap: fn(A) -> B) -> Callback<A> {
    use_callback(callback.clone(), move |action, callback| callback.emit(wrap(action)))
}

struct Reducer<M>(Shared<M>);

impl<M: Model> Reducible for Reducer<M> {
    type Action = M::Action;

    fn reduce(self: Rc<Self>, action: M::Action) -> Rc<Self> {
        let mut model = self.0.clone();
        model.update(action);
        model.take_events();
        Rc::new(Self(model))
    }
}

/// A model that lives as long as the component, and has no page to tell of its events.
#[hook]
pub fn use_model<M: Model>(start: impl FnOnce() -> M) -> (Shared<M>, Callback<M::Action>) {
    let reducer = use_reducer(|| Reducer(Shared::new(start())));
    let dispatcher = reducer.dispatcher();
    (reducer.0.clone(), use_callback((), move |action, ()| dispatcher.dispatch(action)))
}
