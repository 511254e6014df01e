//! After the lessons: a game against the computer, in which the pupil has to castle.

use super::lesson::Props;
use super::{Banner, Opening};
use crate::browser::controls::{Menu, emits_if, spoken};
use crate::browser::hooks::{use_reform, use_words};
use castling_models::course::StudyAction;
use castling_models::course::real_game::{GameAction, Sitting};
use castling_rules::chess::Color;
use castling_rules::explain::message;
use gloo_events::EventListener;
use js_sys::Reflect;
use yew::prelude::*;

#[component]
pub fn RealGamePage(Props { course, on_action, control }: &Props) -> Html {
    let (words, on_game) = (use_words(), use_reform(on_action, StudyAction::Game));
    let board = use_node_ref();
    use_effect_with((board.clone(), on_game.clone()), |(board, on_game)| {
        let listen =
            |name, action| EventListener::new(&board.get()?.into(), name, relay(on_game.clone(), action)).into();
        let listeners: [Option<EventListener>; 2] = [
            listen("castling-move", |event| detail(event, "move").as_string().map(GameAction::Moved)),
            listen("castling-position", |event| detail(event, "ply").as_f64().map(|it| GameAction::Shown(it as usize))),
        ];
        || drop(listeners)
    });
    let Some(Sitting { opened: game, number, .. }) = &course.sitting else { return Html::default() };
    let on_level = emits_if(&on_game, |chosen: String| chosen.parse().ok().map(GameAction::Level));
    let on_side = emits_if(&on_game, |chosen: String| chosen.parse().ok().map(GameAction::Side));
    let id = |side: Color| side.fold_wb("white", "black");
    html! {
        <div class="real-game">
            <Opening class="brief">
                <Banner session={course.session.clone()} title={words.label("real-game")} gauge={Html::default()}>{ control.clone() }</Banner>
            </Opening>
            <div class="choices">
                <label>
                    { spoken(words.label("level-of-opponent")) }
                    <Menu id="level" value={game.level.to_string()} on_choose={on_level}>
                        for level in 1..=3_u32 { <option value={level.to_string()}>{ words.say(&message!("level-numbered", level)) }</option> }
                    </Menu>
                </label>
                <label>
                    { spoken(words.label("new-game")) }
                    <Menu id="side" value={id(game.pupil)} on_choose={on_side}>
                        for side in Color::ALL { <option value={id(side)}>{ words.say(&message!("play-as", side)) }</option> }
                    </Menu>
                </label>
            </div>
            // An element with a wasm of its own, so that a lesson does not download the whole board.
            <div ref={board}>
                <castling-board
                    key={*number}
                    pgn={(!game.moves.is_empty()).then(|| game.moves.clone())}
                    opponent={id(!game.pupil)}
                    level={game.level.to_string()}
                    goal="castle"
                    hints="on-attempt"
                />
            </div>
            <p class="small">{ words.label("about-levels") }</p>
        </div>
    }
}

fn detail(event: &Event, key: &str) -> wasm_bindgen::JsValue {
    Reflect::get(event, &"detail".into()).and_then(|detail| Reflect::get(&detail, &key.into())).unwrap_or_default()
}

/// The lesson's page is not told of the game's moves.
fn relay(on_game: Callback<GameAction>, action: fn(&Event) -> Option<GameAction>) -> impl Fn(&Event) {
    move |event| {
        event.stop_propagation();
        action(event).into_iter().for_each(|action| on_game.emit(action));
    }
}
