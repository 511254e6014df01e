//! A question as the back of the room sees it.

use crate::board::{Badge, Chessboard, MoveList, StatusLine, Stepping};
use crate::browser::controls::{Button, emits, icon, spoken};
use crate::browser::hooks::{use_reform, use_words};
use castling_models::Shared;
use castling_models::board::{Action, Status};
use castling_models::classroom::presenting::{Reveal, Slide, SlideAction};
use castling_rules::explain::{Outlook, Words, message, rule_card};
use yew::prelude::*;

/// Half-moves. The start of a longer game scrolls out of the class's sight.
const MOVES_IN_SIGHT: usize = 24;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub slide: Shared<Slide>,
    pub on_action: Callback<SlideAction>,
}

#[component]
pub fn SlideView(Props { slide, on_action }: &Props) -> Html {
    let (words, on_board) = (use_words(), use_reform(on_action, SlideAction::Board));
    let (card, history, rules) = (&slide.card, &slide.board.history, slide.board.position().rules);
    let is_open = slide.shown().next().is_none();
    // The text makes room for the answer, or for the comments on later moves.
    let shows_text =
        !card.has_board || history.ply() <= history.tree().ply(history.opening) && (is_open || !card.is_question());
    let givens = card.exercise.givens(card.exercise.game().plies() <= MOVES_IN_SIGHT);
    html! {
        <div class={classes!("layout", "slide-show", (!card.has_board).then_some("wordy"))}>
            if card.has_board {
            <div class="stage">
                <Chessboard scene={Shared::new(slide.scene())} on_action={&on_board} />
                <div class="tools">
                    <Button
                        class="tool"
                        icon="flip"
                        label={words.label("flip")}
                        onclick={emits(&on_board, Action::Flip)}
                    />
                    <Button
                        class="tool"
                        label={words.label("draw-arrow")}
                        pressed={slide.pencil.draws_arrow}
                        onclick={emits(on_action, SlideAction::ToggleArrow)}
                    />
                    <Button
                        class="tool"
                        icon="bin"
                        label={words.label("wipe")}
                        enabled={!slide.drawn.is_empty()}
                        onclick={emits(on_action, SlideAction::Wipe)}
                    />
                    <Button
                        class="tool"
                        label={words.label("try-moves")}
                        pressed={slide.is_trying}
                        onclick={emits(on_action, SlideAction::ToggleTrying)}
                    />
                    <span class="gap small">if !slide.is_trying { { words.label("how-to-draw") } }</span>
                    <Stepping history={history.clone()} on_action={&on_board} />
                </div>
            </div>
            }
            <div class="panel" part="panel" tabindex="0">
                if rules.id != "standard" { <p class="part">{ words.say(&rule_card::cautious_name(rules)) }</p> }
                if !card.title.is_empty() { <p class="big" dir="auto">{ &card.title }</p> }
                for line in card.text.lines().filter(|_| shows_text) { <p dir="auto">{ line }</p> }
                if let Some(rule) = card.rule().filter(|_| is_open) { <p class="small">{ words.say(&rule) }</p> }
                <p class="ask" aria-live="polite">{ words.tell(&card.question) }</p>
                if is_open && card.has_board && card.is_question() {
                    <p class="small">{ words.tell(&message!("to-move", side = card.exercise.position().turn).then(givens)) }</p>
                }
                if slide.is_trying { <StatusLine status={Status::of(&slide.board)} /> }
                <p class="comment" dir="auto" aria-live="polite">{ history.comment() }</p>
                if is_open {
                    if !card.is_brief { <div class="history"><MoveList history={history.clone()} on_action={&on_board} /></div> }
                    <ul class="guesses">for option in card.exercise.options() { <li>{ words.say(&option) }</li> }</ul>
                }
                <div class="reveals" aria-live="polite">{ for slide.shown().map(|each| reveal(&words, each)) }</div>
            </div>
        </div>
    }
}

fn reveal(words: &Words, reveal: &Reveal) -> Html {
    match reveal {
        Reveal::Heading(title) => html! { <p class="part">{ words.say(title) }</p> },
        Reveal::Condition(check, condition) => {
            let badge = Badge::of_check(*check);
            html! {
                <p class={badge.class}>
                    { icon(badge.icon) }<span>{ words.tell(condition) }</span>{ spoken(words.say(&badge.word)) }
                </p>
            }
        }
        Reveal::Verdict(verdict, told) => {
            let badge = Badge::of_outlook(Outlook::of(verdict));
            html! {
                <p class={classes!(badge.class, "boxed")}>{ icon(badge.icon) }<span>{ words.tell(told) }</span></p>
            }
        }
        Reveal::Move(told, _) => html! { <p dir="auto">{ words.tell(told) }</p> },
        Reveal::ClosingWord(text) => html! { <p dir="auto">{ text }</p> },
        Reveal::Answer(answer) => {
            html! { <p class="aside boxed ask">{ icon("forward") }<span>{ words.tell(answer) }</span></p> }
        }
    }
}
