//! The one box: text, a link, a file or a picture. What cannot be read never replaces what is on the board.

use super::lone::Lone;
use super::{CheckPage, Stage};
use crate::board::{Action, Attributes, WidgetAction};
use crate::fetching::{FetchAction, Fetched, Player};
use crate::services::read_at_once;
use crate::{Effect, Model, Shared, Spot};
use castling_picture::Sighting;
use castling_reader::{games, sites};
use castling_rules::chess::{Misfit, Rules, Setup, Spelling};
use castling_rules::explain::{Error, Passage, message};
use castling_rules::notation::{Alphabet, Fault, MoveFault, Note, Reading, Source};

/// No side can castle sooner.
const LEAST_PLIES_OF_A_GAME: usize = 6;

#[derive(Clone, PartialEq, Debug)]
pub enum Brought {
    Text(String),
    /// With the address at which the page can show it.
    Picture(Option<Sighting>, String),
}

#[derive(Clone, PartialEq, Debug)]
pub struct Trouble {
    pub told: Passage,
    pub way_out: Option<WayOut>,
}

#[derive(Clone, PartialEq, Debug)]
pub enum WayOut {
    UpToTheSlip(Source),
    OtherGames(Source),
    OwnStart(Rules),
}

impl CheckPage {
    pub(super) fn read(&mut self, text: String) {
        (self.text, self.is_text_unread, self.awaited_file) = (text.clone(), false, None);
        // Another button takes the place of Show.
        self.turns += 1;
        if let Some(fragment) = own_link(&text) {
            self.entry += 1;
            return self.open(fragment);
        }
        let (source, read) = self.try_out(&text);
        // A few moves beside a link are the question, and the link is the game.
        let hosted = sites::find(&text);
        if hosted.is_some() && !read.as_ref().is_ok_and(|it| it.game.plies() >= LEAST_PLIES_OF_A_GAME) {
            self.trouble = None;
            self.effects.extend([Effect::Show(Spot::Onward), Effect::Focus(Spot::Onward)]);
        } else {
            self.take_or_refuse(source, read, Player::Unknown, None);
        }
        self.sites.offer(hosted);
    }

    pub(super) fn take_file(&mut self, brought: Result<Brought, Error>) {
        self.awaited_file = None;
        match brought {
            Ok(Brought::Text(text)) if text.contains("\0\0") => self.refuse(message!("check-not-text").into(), None),
            Ok(Brought::Text(text)) => self.read(text),
            Ok(Brought::Picture(Some(sighting), address)) => {
                self.text.clear();
                self.enter(Stage::Lone(Shared::new(Lone::seen(sighting, address))));
            }
            Ok(Brought::Picture(None, _)) => self.refuse(message!("picture-no-board").into(), None),
            Err(error) => self.refuse(error.message, None),
        }
    }

    pub(super) fn fetch(&mut self, action: FetchAction) {
        let Some(Fetched { pgn, player, ply, may_be_behind }) = self.sites.update(action) else { return };
        let source = Source { pgn: Some(pgn), ..Source::default() };
        self.take_or_refuse(source.clone(), castling_reader::read(&source, 0), player, ply);
        self.taken.append(may_be_behind.then(|| message!("fetch-behind")).into());
    }

    pub(super) fn take_way_out(&mut self) {
        match self.trouble.take().and_then(|trouble| trouble.way_out) {
            Some(WayOut::UpToTheSlip(source) | WayOut::OtherGames(source)) => self.load(source, Stage::Story(None)),
            Some(WayOut::OwnStart(rules)) => {
                self.load(Source { rules: Some(rules.id.into()), ..Source::default() }, Stage::Board)
            }
            None => {}
        }
    }

    pub(super) fn set_up(&mut self) {
        let Stage::Lone(lone) = self.stage.clone() else { return };
        let Some(fen) = lone.vouched_fen() else { return };
        self.load(Source { fen: Some(fen), rules: Some(lone.rules.id.into()), ..Source::default() }, Stage::Board);
        self.board.board.settings.is_flipped = lone.scene().viewpoint.is_flipped;
        self.board.update(WidgetAction::ToggleEditing);
    }

    /// In the letters and under the rules that the visitor would expect, and else as the text itself says.
    fn try_out(&self, text: &str) -> (Source, Result<Reading, Fault>) {
        let (language, rules) = (self.board.language.clone(), self.picked_rules.map(|rules| rules.id.to_string()));
        // Bare moves that the page's language can read were typed in it. Programs write tags, and English.
        let is_typed = |tag: &String| !text.contains("[Event") && !text.contains("://") && Alphabet::of(tag).is_ok();
        let own = self.letters.clone().or(language.clone().filter(|tag| tag != "en" && is_typed(tag)));
        let source = |letters: &Option<String>, rules: &Option<String>| {
            let (letters, rules, language) = (letters.clone(), rules.clone(), language.clone());
            Source { pgn: Some(text.into()), letters, rules, language, ..Source::default() }
        };
        let plain = source(&self.letters, &rules);
        let mut ways = vec![source(&own, &rules), plain.clone(), source(&own, &None), source(&self.letters, &None)];
        ways.dedup();
        let read = |source: Source| (source.clone(), castling_reader::read(&source, 0));
        ways.into_iter()
            .map(read)
            .find(|(_, read)| read.as_ref().is_ok_and(Reading::is_whole))
            .unwrap_or_else(|| read(plain))
    }

    fn take_or_refuse(&mut self, source: Source, read: Result<Reading, Fault>, player: Player, ply: Option<usize>) {
        let has_others = || source.pgn.as_deref().is_some_and(|text| games::split(text).is_ok_and(|all| all.len() > 1));
        match read {
            Ok(reading) => match reading.stopped.as_ref().filter(|_| !reading.is_whole()) {
                Some(fault) => {
                    self.refuse(Error::of(fault, Some(&reading.game)).message, Some(WayOut::UpToTheSlip(source)))
                }
                None => self.take(source, &reading, player, ply),
            },
            // There the other side may be to move, and a wrong piece can be mended.
            Err(Fault::Misfit { why, rules, setup })
                if !matches!(why, Misfit::Size | Misfit::Letter(..)) && self.must_ask(&setup, rules) =>
            {
                self.enter(Stage::Lone(Shared::new(Lone::of(&setup, rules))))
            }
            Err(Fault::Move { why: MoveFault::NotUnderstood, .. } | Fault::NoMoves(_)) if !has_others() => {
                self.refuse(message!("check-no-chess").into(), None)
            }
            Err(fault) => {
                self.refuse(Error::of(&fault, None).message, has_others().then_some(WayOut::OtherGames(source)))
            }
        }
    }

    fn take(&mut self, source: Source, reading: &Reading, player: Player, ply: Option<usize>) {
        let (game, rules) = (&reading.game, reading.game.end().rules);
        self.kept_text.write(Some(&self.text));
        let is_diagram = reading.notes.contains(&Note::RightsAssumed) && game.plies() == 0 && reading.stopped.is_none();
        if is_diagram && self.must_ask(&reading.setup, rules) {
            let side = (!reading.notes.contains(&Note::WhiteAssumed)).then_some(game.end().turn);
            self.enter(Stage::Lone(Shared::new(Lone { side, ..Lone::of(&reading.setup, rules) })));
        } else {
            self.load(source, Stage::Story(None));
            self.about = ply.or(reading.header.opening_ply);
            let side = match (player, &reading.stopped) {
                (Player::Is(side), _) => Some(side),
                (Player::ToMove, _) | (_, Some(_)) => Some(game.end().turn),
                (Player::Unknown, None) => reading.header.orientation(),
            };
            side.filter(|_| self.asks_for_side()).into_iter().for_each(|side| self.tell_story(side));
            // A puzzle is about its own position.
            if player == Player::ToMove {
                self.board.update(WidgetAction::Board(Action::Go(game.plies())));
            }
        }
        let found = |note: &Note| if let Note::Found(message) = note { Some(message.clone()) } else { None };
        self.taken = reading.notes.iter().filter_map(found).collect();
    }

    /// A problem's convention says what has moved.
    fn must_ask(&self, setup: &Setup, rules: Rules) -> bool {
        setup.rights.is_none() && rules.spelling == Spelling::Wings && !self.board.is_problem()
    }

    /// The switches stay as they are.
    pub(super) fn load(&mut self, source: Source, stage: Stage) {
        let Attributes { touch_move, hints, opponent, level, goal, compare, problem, .. } = self.given();
        let switches =
            Attributes { touch_move, hints, opponent, level, goal, compare, problem, ..Attributes::default() };
        self.board.configure(Attributes { source, editable: true, ..switches }, true);
        read_at_once(&mut *self.board);
        self.board.hold_opponent();
        (self.before_problem, self.unopened) = (None, None);
        self.enter(stage);
    }

    pub(super) fn refuse(&mut self, told: Passage, way_out: Option<WayOut>) {
        self.trouble = Some(Trouble { told, way_out });
        self.sites.offer(None);
        self.effects.push(Effect::Show(Spot::Note));
    }
}

/// The fragment of a link to this page, on whatever site.
fn own_link(text: &str) -> Option<&str> {
    let (address, fragment) = text.trim().split_once('#')?;
    (address.rsplit('/').next()?.starts_with("check") && !text.trim().contains(char::is_whitespace)).then_some(fragment)
}
