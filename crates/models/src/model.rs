use crate::services::ServiceRequest;
use castling_rules::explain::PageEvent;
use serde::Serialize;

/// The state behind a view. The view only reads it, and sends actions.
pub trait Model: Clone + 'static {
    type Action: 'static;
    type Event: PageEvent;
    type Request: ServiceRequest;

    fn update(&mut self, action: Self::Action);

    /// Changes whenever something else may have come under the user's finger.
    fn turn(&self) -> usize {
        0
    }

    /// The second half of a double click was meant for the turn of the first, and is dropped if that is over.
    fn receive(&mut self, turn: usize, action: Self::Action) {
        if turn == self.turn() {
            self.update(action);
        }
    }

    /// What the page has yet to be told.
    fn take_events(&mut self) -> Vec<Self::Event> {
        Vec::new()
    }

    /// To be carried out in order, after the next render.
    fn take_effects(&mut self) -> Vec<Effect> {
        Vec::new()
    }

    /// What it wants of a service now.
    fn request(&self) -> Option<Self::Request> {
        None
    }

    /// Whether it has nothing to show for its latest input until that request is answered.
    fn is_pending(&self) -> bool {
        false
    }

    /// Only ever for its present request.
    fn answer(&mut self, _request: Self::Request, _answer: <Self::Request as ServiceRequest>::Answer) {}
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    Focus(Spot),
    /// Only if the focus went with a node that is gone.
    CatchFocus(Spot),
    /// Scrolls no further than it takes.
    Show(Spot),
}

/// A part of a view, which has it as its `data-spot`, such as `board` or `item-2`.
#[derive(Clone, Copy, PartialEq, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spot {
    /// Where a screen reader starts on a new page.
    Opening,
    /// The banner and the question.
    Brief,
    Board,
    /// The square that has the board's tab stop.
    Cursor,
    Answers,
    Status,
    Note,
    Onward,
    /// Of the teacher's set, as are the rest.
    Title,
    Undo,
    Item(usize),
    /// The button that moves this item up.
    Up(usize),
    Down(usize),
    Reply(usize),
}
