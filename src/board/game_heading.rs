//! Who played the game, where and when, and the menu of a text's games.

use crate::browser::controls::{Menu, emits_if};
use crate::browser::hooks::use_words;
use castling_models::Shared;
use castling_models::board::WidgetAction;
use castling_rules::explain::ListedGame;
use castling_rules::explain::message;
use castling_rules::notation::Header;
use yew::prelude::*;

/// A longer menu is slow to build, and of no use to a finger.
const MAX_LISTED: usize = 2000;

pub fn game_heading(header: &Header) -> Html {
    let (title, details) = (header.title(), header.details().join(" · "));
    html! {
        if title.is_some() || !details.is_empty() {
            <p class="game-heading">
                if let Some(title) = title { <b dir="auto">{ title }</b>{ " " } }
                <span dir="auto">{ details }</span>
            </p>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub games: Shared<Vec<ListedGame>>,
    pub chosen: usize,
    pub on_action: Callback<WidgetAction>,
}

#[component]
pub fn GameMenu(Props { games, chosen, on_action }: &Props) -> Html {
    let words = use_words();
    let on_choose = emits_if(on_action, |index: String| index.parse().ok().map(WidgetAction::ChooseGame));
    let label = match games.len() {
        total @ ..=MAX_LISTED => message!("game-of", number = chosen + 1, total),
        total => message!("first-games", limit = MAX_LISTED, total),
    };
    html! {
        <label class="games">
            <span>{ words.say(&label) }</span>
            <Menu value={chosen.to_string()} {on_choose}>
                for (index, game) in games.iter().enumerate().take(MAX_LISTED) {
                    <option value={index.to_string()}>{ &game.title }</option>
                }
            </Menu>
        </label>
    }
}
