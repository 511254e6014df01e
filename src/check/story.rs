//! A game's story in a sentence, and the strip of each wing's moves.

use crate::board::Badge;
use crate::browser::controls::{Button, aria, emits, icon, spoken};
use castling_models::board::Title;
use castling_models::check::story::{Story, Stretch};
use castling_models::check::{CheckAction, CheckPage};
use castling_rules::explain::{Outlook, Words, message};
use yew::prelude::*;

pub fn told(words: &Words, story: &Story) -> Html {
    html! {
        <>
            <p class="story">{ words.tell(&story.told) }</p>
            if story.was_open { <p class="how">{ words.label("how-in-an-app") }</p> }
        </>
    }
}

pub fn strip(words: &Words, story: &Story, page: &CheckPage, on_action: &Callback<CheckAction>) -> Html {
    let now = page.board.board.position().fullmoves;
    let stretch = |wing, &Stretch { outlook, ply, special, first, last }: &Stretch| {
        let when =
            if first == last { message!("when-at", number = first) } else { message!("when-between", first, last) };
        let label = message!("strip-stretch", wing = Title::of_wing(wing), when, outlook = outlook.name());
        let (badge, label) = (Badge::of_outlook(outlook), words.say(&label));
        html! {
            <button
                type="button"
                class={badge.class}
                title={label.clone()}
                aria-current={aria((first..=last).contains(&now))}
                onclick={emits(on_action, CheckAction::See(ply, special))}
            >
                { icon(badge.icon) }<bdi dir="ltr" aria-hidden="true">{ if first == last { first.to_string() } else { format!("{first}–{last}") } }</bdi>{ spoken(label.clone()) }
            </button>
        }
    };
    html! {
        <div class="strip" role="group" aria-label={words.label("strip")}>
            for (wing, stretches) in &story.strip {
                <b>{ words.say(&Title::of_wing(*wing)) }</b>
                <div>{ for stretches.iter().map(|each| stretch(*wing, each)) }</div>
            }
            <p aria-hidden="true">
                for outlook in [Outlook::Allowed, Outlook::NotNow, Outlook::Never] {
                    <span class={Badge::class_of(outlook)}>{ icon(Badge::of_outlook(outlook).icon) }{ words.say(&outlook.name()) }</span>
                }
            </p>
            <Button label={words.say(&message!("i-was", side = !story.side))} onclick={emits(on_action, CheckAction::Side(!story.side))} />
        </div>
    }
}
