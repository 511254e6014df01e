//! After the lessons: a game against the computer, in which the pupil has to castle.

use super::{Banner, Opening};
use crate::board::BoardWidget;
use crate::board::view::BoardView;
use crate::browser::controls::{Menu, spoken};
use crate::browser::hooks::{use_model, use_words};
use crate::browser::kept::use_kept;
use crate::chess::Color;
use crate::course::real_game::RealGame;
use crate::course::{Session, progress};
use crate::explain::message;
use crate::notation::{GameTree, writer};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub session: Session,
    pub control: Option<Html>,
}

#[component]
pub fn RealGamePage(Props { session, control }: &Props) -> Html {
    let (words, (text, keep), round) = (use_words(), use_kept(progress::REAL_GAME), use_state(|| 0_usize));
    let game = RealGame::read(&text);
    let start = {
        let round = round.clone();
        keep.reform(move |game: RealGame| {
            round.set(*round + 1);
            game.write()
        })
    };
    let (level, pupil, so_far) = (game.level, game.pupil, game.clone());
    let on_level =
        start.reform(move |chosen: String| RealGame { level: chosen.parse().unwrap_or(level), ..so_far.clone() });
    let on_side = start.reform(move |chosen: String| RealGame {
        level,
        pupil: chosen.parse().unwrap_or(pupil),
        moves: String::new(),
    });
    let id = |side: Color| side.fold_wb("white", "black");
    html! {
        <div class="real-game">
            <Opening class="brief" turns={session.turns}>
                <Banner session={session.clone()} title={words.label("real-game")} gauge={Html::default()}>{ control.clone() }</Banner>
            </Opening>
            <div class="choices">
                <label>
                    { spoken(words.label("level-of-opponent")) }
                    <Menu id="level" value={level.to_string()} on_choose={on_level}>
                        for level in 1..=3_u32 { <option value={level.to_string()}>{ words.say(&message!("level-numbered", level)) }</option> }
                    </Menu>
                </label>
                <label>
                    { spoken(words.label("new-game")) }
                    <Menu id="side" value={id(pupil)} on_choose={on_side}>
                        for side in Color::ALL { <option value={id(side)}>{ words.say(&message!("play-as", side)) }</option> }
                    </Menu>
                </label>
            </div>
            <Played key={*round} game={game.clone()} on_change={&keep} />
            <p class="small">{ words.label("about-levels") }</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PlayedProps {
    /// Read once.
    game: RealGame,
    on_change: Callback<String>,
}

#[component]
fn Played(PlayedProps { game, on_change }: &PlayedProps) -> Html {
    let first = use_memo((), |()| game.clone());
    let (widget, on_action) = use_model(|| {
        let mut widget = BoardWidget::new((js_sys::Math::random() * f64::from(u32::MAX)) as u32);
        widget.configure(first.attributes(), true);
        widget.resume_as_played();
        widget
    });
    let (moves, on_change) = (writer::movetext(&GameTree::of_game(widget.board.history.game())), on_change.clone());
    use_effect_with(moves, move |moves| {
        on_change.emit(RealGame { moves: moves.clone(), ..RealGame::clone(&first) }.write())
    });
    html! { <BoardView {widget} {on_action} /> }
}
