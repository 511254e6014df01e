//! Where a game is pasted or opened, and gone through.

use crate::board::BoardView;
use crate::browser::controls::{Button, Menu, emits, emits_if};
use crate::browser::hooks::{use_reform, use_words};
use crate::browser::shadow::ShadowHost;
use crate::classroom::controls::{Notice, TextBox};
use castling_models::Shared;
use castling_models::board::{Action, WidgetAction};
use castling_models::classroom::authoring::{Games, GamesAction, Review};
use castling_rules::chess::rule_sets;
use castling_rules::explain::ListedGame;
use castling_rules::explain::{facts, message, rule_card};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub games: Shared<Games>,
    pub on_action: Callback<GamesAction>,
    pub on_open: Callback<MouseEvent>,
    /// Gets the widget that shows the game.
    pub widget: NodeRef,
}

#[component]
pub fn GamePicker(Props { games, on_action, on_open, widget }: &Props) -> Html {
    let words = use_words();
    let text = use_state(String::new);
    let on_text = use_callback((text.setter(), on_action.clone()), |typed: String, (text, on_action)| {
        text.set(typed.clone());
        if !typed.trim().is_empty() {
            on_action.emit(GamesAction::Open(Ok(typed)));
        }
    });
    let on_review = use_reform(on_action, GamesAction::Review);
    let on_rules = use_reform(on_action, |id: String| GamesAction::ReadAs(rule_sets::by_id(&id)));
    let on_game = use_reform(on_action, GamesAction::Choose);
    html! {
        <>
            <TextBox id="pasted" label={words.label("paste-game")} value={(*text).clone()} is_notation=true {on_text} />
            <div class="row quiet">
                <Button label={words.label("open-game")} onclick={on_open} />
                <label class="inline">
                    { words.label("read-as") }
                    <Menu id="game-rules" value={games.rules.map_or("", |rules| rules.id)} on_choose={on_rules}>
                        <option value="">{ words.label("read-as-implied") }</option>
                        for &rules in rule_sets::ALL {
                            <option value={rules.id}>{ words.say(&rule_card::name(rules)) }</option>
                        }
                    </Menu>
                </label>
            </div>
            <GameMenu entries={games.entries.clone()} chosen={games.chosen} on_choose={on_game} />
            <Notice id="game-alerts" alert={games.alert.clone()} />
            <p class="help">{ words.label("game-help") }</p>
            <ShadowHost kind="review" id="review" host={widget.clone()}>
                <ReviewView review={games.review.clone()} on_action={on_review} />
            </ShadowHost>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct GameMenuProps {
    entries: Shared<Vec<ListedGame>>,
    chosen: usize,
    on_choose: Callback<usize>,
}

#[component]
fn GameMenu(GameMenuProps { entries, chosen, on_choose }: &GameMenuProps) -> Html {
    let words = use_words();
    html! {
        <label class="inline" hidden={entries.len() < 2}>
            { words.label("which-game") }
            <Menu
                id="games"
                value={chosen.to_string()}
                on_choose={emits_if(on_choose, |index: String| index.parse().ok())}
            >
                for (index, entry) in entries.iter().enumerate() {
                    <option value={index.to_string()}>{ format!("{}. {}", index + 1, entry.title) }</option>
                }
            </Menu>
        </label>
    }
}

#[derive(Properties, PartialEq)]
struct ReviewProps {
    review: Shared<Review>,
    on_action: Callback<WidgetAction>,
}

/// A board, under the moments of its game.
#[component]
fn ReviewView(ReviewProps { review, on_action }: &ReviewProps) -> Html {
    let (words, next) = (use_words(), review.next_moment());
    let told = match next {
        None if review.history().has_moves() => message!("no-moments"),
        _ => message!("moments-here", moments = facts::list(review.moments_here().map(|moment| moment.label.clone()))),
    };
    html! {
        <>
            <div class="moments">
                if let Some(ply) = next {
                    <Button
                        label={words.label("next-moment")}
                        onclick={emits(on_action, WidgetAction::Board(Action::Go(ply)))}
                    />
                }
                <span aria-live="polite">{ words.say(&told) }</span>
            </div>
            <BoardView widget={review.widget.clone()} {on_action} />
        </>
    }
}
