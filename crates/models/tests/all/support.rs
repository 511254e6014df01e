pub use castling_testing::*;

use castling_models::Model;
use castling_models::board::{Action, Attributes, BoardWidget, Panel, Scene, WidgetAction};
use castling_models::services::{Answer, Request};
use castling_models::storage::{Buffered, Storage, Stores};
use castling_rules::notation;
use castling_think::retro;
use castling_think::verdicts::Verdicts;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

pub fn attributes(pairs: &[(&str, &str)]) -> Attributes {
    Attributes::read(&|name| pairs.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string()))
}

pub fn widget(pairs: &[(&str, &str)]) -> BoardWidget {
    let mut widget = BoardWidget::new(1);
    widget.configure(attributes(pairs), false);
    catch_up(&mut widget);
    widget
}

/// Does what the reader and the prover do, through bytes as they do, and counts the requests.
pub fn catch_up(model: &mut impl Model<Request = Request>) -> usize {
    let mut count = 0;
    while let Some(request) = model.request() {
        let answer = match &request {
            Request::Reader { source, seed } => Answer::Transcript(castling_reader::transcribe(source, *seed).into()),
            Request::Prover { fen } => {
                let position = game("", fen, "").end().clone();
                Answer::Verdicts(Verdicts::of(&position, retro::analyse(&position)))
            }
            Request::Opponent { .. } => break,
        };
        model.answer(request, postcard::from_bytes(&postcard::to_allocvec(&answer).unwrap()).unwrap());
        count += 1;
    }
    count
}

pub fn act(widget: &mut BoardWidget, action: Action) {
    widget.update(WidgetAction::Board(action));
}

pub fn tap(widget: &mut BoardWidget, squares: &str) {
    squares.split(' ').for_each(|square| act(widget, Action::Tap(sq(square))));
}

pub fn status(widget: &BoardWidget) -> String {
    brief(&widget.showing().status.text)
}

pub fn panel(widget: &BoardWidget) -> Panel {
    widget.showing().panel
}

pub fn scene(widget: &BoardWidget) -> Scene {
    widget.showing().scene
}

pub fn moves(widget: &BoardWidget) -> String {
    let game = widget.board.history.game();
    let written = |ply| notation::san::write(game.at(ply), game.move_to(ply + 1).unwrap());
    (0..game.plies()).map(written).collect::<Vec<_>>().join(" ")
}

/// A browser's storage, which can be full, or have room for some keys only.
#[derive(Default)]
pub struct Device {
    pub items: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
    pub refused_key: Cell<&'static str>,
}

impl Storage for Device {
    fn load(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn save(&self, key: &str, value: Option<&str>) -> bool {
        match value {
            Some(_) if self.is_full.get() || self.refused_key.get() == key => return false,
            Some(value) => self.items.borrow_mut().insert(key.into(), value.into()),
            None => self.items.borrow_mut().remove(key),
        };
        true
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

pub fn new_tab(device: &Rc<Device>) -> Stores {
    Stores::new(Buffered::over(device.clone()), Rc::new(Device::default()))
}

/// The board that takes this one's place after a fault.
pub fn restarted(old: &BoardWidget) -> BoardWidget {
    let mut heir = BoardWidget::new(99);
    heir.restore(postcard::from_bytes(&postcard::to_allocvec(&old.snapshot().unwrap()).unwrap()).unwrap());
    heir.configure(old.attributes.clone().unwrap(), true);
    catch_up(&mut heir);
    heir
}
