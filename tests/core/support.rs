use crate::board::{Action, Attributes, BoardWidget, Panel, Scene, WidgetAction};
use crate::browser::Model;
use crate::browser::storage::{Buffered, Storage, Stores};
use crate::chess::{Game, Position, Rules, Setup, Square};
use crate::explain::{Error, Fact, Formatter, Message, Passage, Words, report};
use crate::notation::{self, Source};
use fastrand::Rng;
use serde::Serialize;
use serde_json::Value;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

pub fn file(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn lines(name: &str) -> Vec<Value> {
    let cases: Vec<Value> = file(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty(), "{name} is empty");
    cases
}

/// Shows ids and facts, as in `played(white, e4) to-move(black)`, so that no test of logic reads English.
struct Brief;

impl Formatter for Brief {
    fn format(&self, Message { id, args }: &Message) -> Option<String> {
        let facts: Vec<_> = args.iter().map(|(_, fact)| self.fact(fact)).collect();
        Some(if facts.is_empty() { id.to_string() } else { format!("{id}({})", facts.join(", ")) })
    }

    fn format_passage(&self, passage: &Passage) -> String {
        let line = |line: &Vec<Message>| line.iter().filter_map(|it| self.format(it)).collect::<Vec<_>>().join(" ");
        passage.lines().iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

impl Brief {
    fn fact(&self, fact: &Fact) -> String {
        match fact {
            Fact::Number(number) => number.to_string(),
            Fact::Keyword(keyword) => keyword.to_string(),
            Fact::Text(text) => text.clone(),
            Fact::Thing(thing) => self.format(thing).unwrap(),
            Fact::List(items) => format!("[{}]", items.iter().map(|it| self.fact(it)).collect::<Vec<_>>().join(", ")),
        }
    }
}

/// As it reaches the page, with each passage in brief.
pub fn value(result: &impl Serialize) -> Value {
    serde_json::from_str(&Words::new(Brief).json(result)).unwrap()
}

/// It fails unless English can say the same, with those facts.
pub fn brief(told: &(impl Into<Passage> + Clone)) -> String {
    let passage = told.clone().into();
    super::english::tell(&passage);
    Brief.format_passage(&passage)
}

pub fn sq(name: &str) -> Square {
    Square::parse(name).unwrap()
}

/// An empty argument stands for an absent one.
pub fn source(rules: &str, fen: &str, pgn: &str) -> Source {
    let given = |text: &str| (!text.is_empty()).then(|| text.to_string());
    Source { fen: given(fen), pgn: given(pgn), rules: given(rules), ..Source::default() }
}

pub fn explain(rules: &str, fen: &str, pgn: &str) -> Result<Value, Error> {
    report::explain(&source(rules, fen, pgn), 0).map(|json| value(&json))
}

pub fn game(rules: &str, fen: &str, pgn: &str) -> Game {
    let reading = notation::read(&source(rules, fen, pgn), 0).unwrap_or_else(|fault| panic!("{fen} {pgn}: {fault:?}"));
    assert_eq!(reading.stopped, None, "{fen} {pgn}");
    reading.game
}

pub fn start(rules: Rules, rng: &mut Rng) -> Position {
    let setup = if rules.shuffled { Setup::shuffled(rng.u32(0..960)).unwrap() } else { Setup::start(rules) };
    setup.check(rules).unwrap().0
}

/// Kings and rooks tend to stay at home, and special moves tend to be played, so that rights matter.
pub fn random_game(start: Position, plies: usize, rng: &mut Rng) -> Game {
    use crate::chess::Role::{King, Rook};
    let mut game = Game::new(start);
    for _ in 0..plies {
        let position = game.end();
        let moves = position.legal_moves();
        let spares_rights = |mv: &_| {
            let role = crate::chess::Move::step(mv).and_then(|step| position.board.role_at(step.from));
            mv.special().is_some() || !matches!(role, Some(King | Rook))
        };
        let Some(mv) =
            (0..3).filter_map(|_| rng.choice(&moves)).enumerate().find(|(i, mv)| *i == 2 || spares_rights(mv))
        else {
            break;
        };
        game.push(*mv.1);
    }
    game
}

/// Kings and rooks at home with their rights, and other men scattered. `None` if that is no position.
pub fn scattered(rules: Rules, rng: &mut Rng) -> Option<Position> {
    let mut setup = if rules.shuffled { Setup::shuffled(rng.u32(0..960)).unwrap() } else { Setup::start(rules) };
    setup.letters.retain(|(_, letter)| "KkRr".contains(*letter) || "Pp".contains(*letter) && rng.u8(0..4) == 0);
    for _ in 0..rng.usize(0..8) {
        let square = Square::new(rng.i8(0..rules.size.files), rng.i8(0..rules.size.ranks));
        let letter = rules.army[rng.usize(1..rules.army.len())].0;
        if setup.letters.iter().all(|(taken, _)| *taken != square) {
            setup.letters.push((square, if rng.bool() { letter } else { letter.to_ascii_lowercase() }));
        }
    }
    setup.turn = crate::chess::Color::from_white(rng.bool());
    setup.check(rules).ok().map(|(position, _)| position)
}

pub fn attributes(pairs: &[(&str, &str)]) -> Attributes {
    Attributes::read(&|name| pairs.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string()))
}

pub fn widget(pairs: &[(&str, &str)]) -> BoardWidget {
    let mut widget = BoardWidget::new(1);
    widget.configure(attributes(pairs), false);
    catch_up(&mut widget);
    widget
}

/// Does what the view does for the detective, and counts the slices.
pub fn catch_up(widget: &mut BoardWidget) -> usize {
    let mut slices = 0;
    while widget.needs_detective() {
        widget.update(WidgetAction::Investigate);
        slices += 1;
    }
    slices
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
    Stores { lasting: Buffered::over(device.clone()), tab: Rc::new(Device::default()) }
}
