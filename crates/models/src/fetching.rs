//! Gets a game from the site that a link names: only once the visitor asks, and one request at a time.

use castling_reader::sites::Hosted;
use castling_rules::chess::Color;
use castling_rules::explain::{Message, Passage, message};
use serde::Deserialize;

/// What lichess asks of a client after a 429.
const PAUSE_SECONDS: u32 = 60;
const MONTHS_FOR_A_TAP: usize = 6;

#[derive(Clone, PartialEq, Debug)]
pub enum FetchAction {
    User(String),
    /// Its button has left the page, and must not ask again by itself when it returns.
    Abandon,
    /// Each time is in seconds since the page was opened.
    Start {
        now: u32,
    },
    Reply {
        address: String,
        body: Result<String, Failure>,
        now: u32,
    },
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Failure {
    Status(u16),
    Slow,
    Large,
    /// No network, or an answer that a page may not read.
    Unreached,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Fetched {
    pub pgn: String,
    pub player: Player,
    /// The half-move that the link pointed to.
    pub ply: Option<usize>,
    /// A game in progress is published late.
    pub may_be_behind: bool,
}

/// The colour of whoever gave the link.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Player {
    Unknown,
    Is(Color),
    /// A puzzle's solver.
    ToMove,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Fetching {
    pub hosted: Hosted,
    /// Their name on chess.com.
    pub user: String,
    /// The request that is out.
    pub address: Option<String>,
    pub failure: Option<Message>,
    /// The user's archives that are still to be searched, as `2026/04`, with the latest last.
    months: Vec<String>,
    months_searched: usize,
    paused_until: u32,
}

#[derive(Deserialize)]
struct Puzzle {
    game: Game,
}

#[derive(Deserialize)]
struct Archives {
    archives: Vec<String>,
}

#[derive(Deserialize)]
struct Month {
    games: Vec<Game>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Game {
    url: String,
    pgn: String,
    white: Account,
}

#[derive(Deserialize, Default)]
struct Account {
    username: String,
}

/// The link on offer, and the last one to each site, whose user name and pause hold for the next.
#[derive(Clone, Default)]
pub struct Sites {
    pub offered: Option<Fetching>,
    earlier: Vec<Fetching>,
}

impl Sites {
    /// `None` withdraws the offer.
    pub fn offer(&mut self, hosted: Option<Hosted>) {
        if let Some(old) = self.offered.take() {
            self.earlier.retain(|earlier| earlier.host() != old.host());
            self.earlier.push(old);
        }
        self.offered = hosted.map(|hosted| Fetching::new(hosted, String::new(), 0));
        if let Some(new) = &mut self.offered
            && let Some(old) = self.earlier.iter().find(|earlier| earlier.host() == new.host())
        {
            (new.user, new.paused_until) = (old.user.clone(), old.paused_until);
        }
    }

    pub fn update(&mut self, action: FetchAction) -> Option<Fetched> {
        let fetched = self.offered.as_mut()?.update(action)?;
        self.offer(None);
        Some(fetched)
    }
}

impl Fetching {
    fn new(hosted: Hosted, user: String, paused_until: u32) -> Self {
        Self { hosted, user, address: None, failure: None, months: Vec::new(), months_searched: 0, paused_until }
    }

    pub fn needs_user(&self) -> bool {
        matches!(self.hosted, Hosted::ChessComGame { .. })
    }

    pub fn host(&self) -> &'static str {
        if self.needs_user() { "chess.com" } else { "lichess.org" }
    }

    /// Of the button that sends the request.
    pub fn label(&self) -> Message {
        let host = self.host();
        match self.hosted {
            _ if self.address.is_some() => message!("fetch-waiting", host),
            _ if !self.months.is_empty() => message!("fetch-earlier", host),
            Hosted::LichessPuzzle { .. } => message!("fetch-puzzle", host),
            Hosted::LichessStudy { .. } => message!("fetch-study", host),
            _ => message!("fetch-game", host),
        }
    }

    /// What went wrong, and where that site keeps its PGN.
    pub fn trouble(&self) -> Option<Passage> {
        Some(self.failure.clone()?.then(match self.hosted {
            Hosted::ChessComGame { .. } => message!("pgn-on-chess-com"),
            Hosted::LichessStudy { .. } => message!("pgn-of-study"),
            Hosted::LichessPuzzle { .. } => message!("pgn-of-puzzle"),
            Hosted::LichessGame { .. } => message!("pgn-on-lichess"),
        }))
    }

    fn update(&mut self, action: FetchAction) -> Option<Fetched> {
        match action {
            FetchAction::User(user) => *self = Self::new(self.hosted.clone(), user, self.paused_until),
            FetchAction::Abandon => self.address = None,
            FetchAction::Start { .. } if self.address.is_some() => {}
            FetchAction::Start { now } if now < self.paused_until => {
                self.failure = Some(self.why(Failure::Status(429)))
            }
            FetchAction::Start { .. } => {
                (self.address, self.months_searched) = (self.next_address(), 0);
                self.failure = self.address.is_none().then(|| message!("fetch-bad-user"));
            }
            FetchAction::Reply { address, body, now } => {
                self.address.take_if(|own| *own == address)?;
                if body == Err(Failure::Status(429)) {
                    self.paused_until = now + PAUSE_SECONDS;
                }
                let read = body.map_err(|failure| self.why(failure)).and_then(|body| self.read(body));
                return read.map_err(|why| self.failure = Some(why)).ok()?;
            }
        }
        None
    }

    fn name(&self) -> String {
        self.user.trim().trim_start_matches('@').to_lowercase()
    }

    fn next_address(&self) -> Option<String> {
        Some(match &self.hosted {
            Hosted::LichessGame { id, .. } => format!("https://lichess.org/game/export/{id}?clocks=false&evals=false"),
            Hosted::LichessPuzzle { id } => format!("https://lichess.org/api/puzzle/{id}"),
            Hosted::LichessStudy { id, chapter } => {
                let chapter = chapter.as_ref().map(|chapter| format!("/{chapter}")).unwrap_or_default();
                format!("https://lichess.org/api/study/{id}{chapter}.pgn?orientation=true")
            }
            Hosted::ChessComGame { .. } => {
                let is_name = |name: &String| name.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
                let name = Some(self.name()).filter(|name| !name.is_empty() && is_name(name))?;
                let part = self.months.last().map_or("archives", String::as_str);
                format!("https://api.chess.com/pub/player/{name}/games/{part}")
            }
        })
    }

    fn why(&self, failure: Failure) -> Message {
        let host = self.host();
        match failure {
            Failure::Status(404 | 410) if self.needs_user() => message!("fetch-no-user", name = self.name()),
            Failure::Status(401 | 403) => message!("fetch-private", host),
            Failure::Status(404 | 410) => message!("fetch-missing", host),
            Failure::Status(429) => message!("fetch-busy", host),
            Failure::Slow => message!("fetch-slow", host),
            Failure::Large => message!("fetch-large", host),
            Failure::Status(_) | Failure::Unreached => message!("fetch-failed", host),
        }
    }

    /// `None` while the search of the archives goes on.
    fn read(&mut self, body: String) -> Result<Option<Fetched>, Message> {
        let unreadable = self.why(Failure::Unreached);
        let (pgn, player) = match &self.hosted {
            Hosted::LichessPuzzle { .. } => {
                (serde_json::from_str::<Puzzle>(&body).map_err(|_| unreadable)?.game.pgn, Player::ToMove)
            }
            // A school's filter may answer with a page of its own.
            Hosted::LichessGame { .. } | Hosted::LichessStudy { .. } if !body.trim_start().starts_with('[') => {
                return Err(unreadable);
            }
            Hosted::LichessGame { side, .. } => (body, side.map_or(Player::Unknown, Player::Is)),
            Hosted::LichessStudy { .. } => (body, Player::Unknown),
            Hosted::ChessComGame { id } => match self.search(&format!("/{id}"), &body).map_err(|_| unreadable)? {
                Some(Game { pgn, white, .. }) => {
                    (pgn, Player::Is(Color::from_white(white.username.to_lowercase() == self.name())))
                }
                None => return self.go_on().map(|()| None),
            },
        };
        let may_be_behind = matches!(self.hosted, Hosted::LichessGame { .. }) && pgn.contains("[Result \"*\"]");
        let ply = if let Hosted::LichessGame { ply, .. } = self.hosted { ply } else { None };
        Ok(Some(Fetched { pgn, player, ply, may_be_behind }))
    }

    /// Only the year and the month are taken from the list, so no answer can lead a request elsewhere.
    fn search(&mut self, ending: &str, body: &str) -> serde_json::Result<Option<Game>> {
        if self.months.is_empty() {
            let is_month = |month: &&str| month.bytes().all(|sign| sign.is_ascii_digit() || sign == b'/');
            let month = |address: String| Some(address.rsplit_once("/games/").map(|it| it.1).filter(is_month)?.into());
            self.months = serde_json::from_str::<Archives>(body)?.archives.into_iter().filter_map(month).collect();
            self.months.sort();
            return Ok(None);
        }
        let Month { games } = serde_json::from_str(body)?;
        self.months.pop();
        self.months_searched += 1;
        Ok(games.into_iter().find(|game| game.url.ends_with(ending)))
    }

    fn go_on(&mut self) -> Result<(), Message> {
        match self.months.last() {
            None => return Err(message!("fetch-not-theirs", name = self.name())),
            Some(_) if self.months_searched == MONTHS_FOR_A_TAP => return Err(message!("fetch-not-recent")),
            Some(_) => self.address = self.next_address(),
        }
        Ok(())
    }
}
