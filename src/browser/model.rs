use crate::explain::Event;

/// The state behind a view. The view only reads it, and sends actions.
pub trait Model: Clone + 'static {
    type Action: 'static;

    fn update(&mut self, action: Self::Action);

    /// What the page has yet to be told.
    fn take_events(&mut self) -> Vec<Event> {
        Vec::new()
    }
}
