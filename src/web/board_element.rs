//! What `<castling-board>` and the module's functions call.

use super::shell::{Host, Shell, Widget, answer};
use super::table_view;
use crate::coach::arbiter::{Act, script};
use crate::coach::{report, retro};
use crate::interaction::{Action, Attributes, Event, Table};
use crate::notation::Source;
use wasm_bindgen::prelude::*;
use yew::{Callback, Html};

impl Widget for Table {
    type Action = Action;

    fn update(&mut self, action: Action) {
        Table::update(self, action);
    }

    fn take_events(&mut self) -> Vec<Event> {
        Table::take_events(self)
    }

    fn view(&self, send: &Callback<Action>) -> Html {
        table_view::view(self, send)
    }
}

/// A gesture from static/loader/pointer.ts. Cells count ten to a row from the top left; a negative one is off the board.
pub fn gesture(table: &Table, kind: &str, from: i8, to: i8) -> Option<Action> {
    let square = |cell: i8| table.square_at(cell % 10, cell / 10);
    Some(match kind {
        "tap" => Action::Tap(square(from)?),
        "lift" => Action::Lift(square(from)?),
        "drop" => Action::Drop(square(from)?, square(to)),
        "both" => Action::Act(Act::TouchBoth(square(from)?, square(to)?)),
        _ => Action::Cancel,
    })
}

#[wasm_bindgen]
pub struct BoardElement(Shell<Table>);

#[wasm_bindgen]
impl BoardElement {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self(Shell::new(Table::new(seed)))
    }

    pub fn mount(&mut self, spare: web_sys::Element, host: Host) -> web_sys::Element {
        self.0.mount(spare, host)
    }

    pub fn unmount(&mut self) {
        self.0.unmount();
    }

    pub fn configure(&self, host: &Host, text_was_set: bool) {
        let attributes = Attributes::read(&|name| host.attribute(name));
        self.0.change(host, |table| {
            if text_was_set {
                table.forget_source();
            }
            table.configure(attributes);
        });
    }

    pub fn gesture(&self, host: &Host, kind: &str, from: i8, to: i8) {
        self.0.change(host, |table| gesture(table, kind, from, to).map(|action| table.update(action)));
    }

    pub fn undo(&self, host: &Host) {
        self.0.change(host, |table| table.update(Action::Undo));
    }

    pub fn reset(&self, host: &Host) {
        self.0.change(host, |table| table.update(Action::Reset));
    }

    pub fn play(&self, host: &Host, written: &str) -> Result<(), String> {
        self.0.change(host, |table| table.play_written(written)).map_err(|error| error.json().to_string())
    }

    pub fn position(&self) -> Option<String> {
        self.0.read(Table::fen)
    }

    pub fn explain(&self) -> Result<String, String> {
        answer(self.0.read(Table::explain))
    }
}

#[wasm_bindgen]
pub fn explain(fen: Option<String>, pgn: Option<String>, rules: Option<String>, seed: u32) -> Result<String, String> {
    answer(report::explain(&Source { fen, pgn, rules }, seed))
}

#[wasm_bindgen]
pub fn retro(fen: Option<String>) -> Result<String, String> {
    answer(retro::report(&Source { fen, ..Source::default() }))
}

/// `actions` has one action on each line.
#[wasm_bindgen]
pub fn arbitrate(fen: Option<String>, rules: Option<String>, code: &str, actions: &str) -> Result<String, String> {
    answer(script::arbitrate(&Source { fen, pgn: None, rules }, code, &actions.lines().collect::<Vec<_>>()))
}
