//! The page, written down as the fragment of its address. docs/formats.md describes it.

use super::interview::{Interview, InterviewAction, QUESTIONS};
use super::lone::{Lone, Mover};
use super::{CheckPage, Stage};
use crate::board::{Attributes, BoardWidget};
use crate::{Model, Shared};
use castling_rules::chess::rule_sets::{self, STANDARD};
use castling_rules::chess::{Color, Wing};
use castling_rules::explain::{Message, message};
use castling_rules::notation::{check_size, fen};

const FIRST_POSITION: &str = "r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQkq - 0 1";

/// Its name, and its fragment.
type Example = (fn() -> Message, &'static str);

pub const EXAMPLES: [Example; 8] = [
    (|| message!("example-through"), "fen=r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R+w+KQkq"),
    (|| message!("example-rook"), "fen=1r2k2r/p1p2ppp/2b5/8/8/6P1/P1P2P1P/R3K2R+w+KQk"),
    (|| message!("example-pinned"), "fen=r3k2r/ppp2ppp/8/8/8/4n3/PPP1Q1PP/R3K2R+w+KQkq"),
    (|| message!("example-returned"), "pgn=1.e4+e5+2.Nf3+Nf6+3.Bc4+Bc5+4.Ke2+d6+5.Ke1+Nc6&story=white&castle=white"),
    (|| message!("example-mate"), "fen=2rkr3/2p1p3/8/8/8/8/8/R3K3+w+Q"),
    (|| message!("example-arbiter"), "fen=r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R+w+KQkq&touch-move=fide"),
    (|| message!("example-proof"), "fen=r3k3/p1p5/Q3K3/8/8/8/8/8+w+q&problem="),
    (|| message!("example-960"), "fen=1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1+w+KQkq&rules=chess960"),
];

#[derive(Clone, Default)]
pub(super) struct Parameters(Vec<(String, String)>);

impl Parameters {
    pub fn get(&self, name: &str) -> Option<String> {
        self.0.iter().rfind(|(own, _)| own == name).map(|(_, value)| value.clone())
    }

    fn side(&self, name: &str) -> Option<Color> {
        self.get(name)?.parse().ok()
    }

    fn add(&mut self, name: &str, value: Option<impl ToString>) {
        self.0.extend(value.map(|value| (name.into(), value.to_string())));
    }
}

impl CheckPage {
    /// `None` while the board has no possible position.
    pub fn link(&self) -> Option<String> {
        let mut parameters = Parameters::default();
        match &self.stage {
            Stage::Board | Stage::Story(_) if self.unopened.is_some() || self.board.is_pending() => return None,
            Stage::Board => parameters.0 = [self.attributes()?, self.board.view_parameters()].concat(),
            Stage::Story(side) => {
                parameters.0 = [self.attributes()?, self.board.view_parameters()].concat();
                parameters.add("about", self.about);
                parameters.add("story", side.map(|side| side.to_string()).or(self.asks_for_side().then(String::new)));
            }
            Stage::Lone(lone) => write_lone(lone, &mut parameters),
            Stage::Interview(Interview { side, wing, replies }) => {
                parameters
                    .add("interview", Some(replies.iter().map(|yes| if *yes { 'y' } else { 'n' }).collect::<String>()));
                parameters.add("side", *side);
                parameters.add("wing", wing.map(Wing::id));
            }
        }
        // A chat would take a last star or full stop for part of its own sentence, so the version comes last.
        parameters.add("v", Some(1));
        Some(form_urlencoded::Serializer::new(String::new()).extend_pairs(parameters.0).finish())
    }

    /// The board that the page opens with, which must not pass for an answer.
    pub fn shows_sample(&self) -> bool {
        matches!(self.stage, Stage::Board) && self.fen().as_deref() == Some(FIRST_POSITION)
    }

    pub fn fen(&self) -> Option<String> {
        if let Stage::Lone(lone) = &self.stage { Some(lone.placement()) } else { self.shown_board()?.fen() }
    }

    pub fn pgn(&self) -> Option<String> {
        self.shown_board()?.to_pgn().ok()
    }

    pub fn shown_board(&self) -> Option<&BoardWidget> {
        matches!(self.stage, Stage::Board | Stage::Story(_)).then_some(&self.board)
    }

    /// Those of a `<castling-board>` that shows the same.
    pub fn attributes(&self) -> Option<Vec<(String, String)>> {
        let (given, is_flipped) = (self.given(), self.board.board.settings.is_flipped);
        let mut place = self.shown_board()?.to_attributes().ok()?;
        // The computer's side would turn the board.
        place.orientation =
            place.orientation.or(given.opponent.as_ref().map(|_| Color::from_white(!is_flipped).to_string()));
        let marks = given.marks.filter(|_| self.board.board.history.node() == self.board.board.history.opening);
        let mut written = Parameters(place.game_and_place().map(|(name, value)| (name.into(), value)).collect());
        let switch = |is_on: bool| is_on.then(String::new);
        for (name, value) in [
            ("touch-move", given.touch_move),
            ("hints", given.hints),
            ("opponent", given.opponent),
            ("level", given.level),
            ("goal", given.goal),
            ("castle", given.castle),
            ("marks", marks),
            ("compare", switch(given.compare)),
            ("problem", switch(given.problem)),
        ] {
            written.add(name, value);
        }
        Some(written.0)
    }

    pub(super) fn open(&mut self, fragment: &str) {
        let parameters = Parameters(form_urlencoded::parse(fragment.as_bytes()).into_owned().collect());
        let mut given = Attributes { editable: true, layout: None, ..Attributes::read(&|name| parameters.get(name)) };
        if ["fen", "pgn", "rules"].iter().all(|name| parameters.get(name).is_none()) {
            given.source.fen = Some(FIRST_POSITION.into());
        }
        // Nothing of the last board may show through, or a link would not give what its sender saw.
        let mut board = BoardWidget::new(self.board.seed());
        board.language.clone_from(&self.board.language);
        board.configure(given, true);
        let mut stage = match parameters.get("story") {
            Some(_) => Stage::Story(parameters.side("story")),
            None => read_lone(&parameters).or_else(|| read_interview(&parameters)).unwrap_or(Stage::Board),
        };
        // Back within a picture keeps the picture, which no link holds.
        if let (Stage::Lone(new), Stage::Lone(old)) = (&mut stage, &self.stage)
            && new.board == old.board
        {
            (new.screenshot, new.doubts) = (old.screenshot.clone(), old.doubts.clone());
        }
        // The browser has made this step already.
        let entry = self.entry;
        self.enter(stage);
        self.about = parameters.get("about").and_then(|ply| ply.parse().ok());
        (self.board, self.entry, self.unopened) = (Shared::new(board), entry, Some(parameters));
        (self.picked_rules, self.before_problem) = (None, None);
    }
}

fn mover_name(mover: Mover) -> String {
    format!("{}-moved", if let Mover::Rook(wing) = mover { wing.id() } else { "king" })
}

fn write_lone(lone: &Lone, parameters: &mut Parameters) {
    parameters.add("pieces-at", Some(lone.placement()));
    parameters.add("rules", (*lone.rules != STANDARD).then_some(lone.rules.id));
    parameters.add("side", lone.side);
    for mover in Mover::ALL {
        parameters.add(&mover_name(mover), lone.reply(mover));
    }
}

fn read_lone(parameters: &Parameters) -> Option<Stage> {
    let placement = parameters.get("pieces-at").filter(|text| check_size(text.len()).is_ok())?;
    let rules = parameters.get("rules").map_or(Some(&STANDARD), |id| rule_sets::by_id(&id))?;
    let setup = fen::read_plain(&placement).filter(|setup| setup.size == rules.size)?;
    let reply = |mover| Some((mover, parameters.get(&mover_name(mover))?.parse().ok()?));
    let (side, replies) = (parameters.side("side"), Mover::ALL.into_iter().filter_map(reply).collect());
    Some(Stage::Lone(Shared::new(Lone { side, replies, ..Lone::of(&setup, rules) })))
}

fn read_interview(parameters: &Parameters) -> Option<Stage> {
    let (replies, mut interview) = (parameters.get("interview")?, Interview::default());
    let wing = Wing::BOTH.into_iter().find(|wing| parameters.get("wing").as_deref() == Some(wing.id()));
    let choices = parameters.side("side").map(InterviewAction::Side).into_iter().chain(wing.map(InterviewAction::Wing));
    let replies = replies.chars().take(QUESTIONS).map(|reply| InterviewAction::Reply(reply == 'y'));
    choices.chain(replies).for_each(|action| interview.update(action));
    Some(Stage::Interview(interview))
}
