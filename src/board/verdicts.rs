//! The panel's verdicts and checklists.

use crate::browser::controls::{Button, aria, emits, icon, spoken};
use crate::browser::hooks::use_words;
use castling_models::Shared;
use castling_models::board::{Action, Entry, Offer, Panel, Title};
use castling_rules::chess::{Color, Rules, Special};
use castling_rules::explain::{Check, Message, Outlook, Words, message};
use yew::prelude::*;

/// How a verdict or a condition is shown: they differ in shape as well as colour.
pub struct Badge {
    pub class: &'static str,
    pub icon: &'static str,
    /// What the icon says, for screen readers.
    pub word: Message,
}

impl Badge {
    pub fn class_of(outlook: Outlook) -> &'static str {
        match outlook {
            Outlook::Allowed => "good",
            Outlook::NotNow => "bad",
            Outlook::Never => "gone",
        }
    }

    pub fn of_outlook(outlook: Outlook) -> Self {
        let icon = match outlook {
            Outlook::Allowed => "yes",
            Outlook::NotNow => "wait",
            Outlook::Never => "never",
        };
        Self { class: Self::class_of(outlook), icon, word: message!("chip-outlook", outlook = outlook.name()) }
    }

    pub fn of_check(check: Check) -> Self {
        match check {
            Check::Met => Self { class: "good", icon: "tick", word: message!("check-met") },
            Check::Broken => Self { class: "bad", icon: "cross", word: message!("check-broken") },
            Check::Aside => Self { class: "aside", icon: "info", word: message!("check-aside") },
        }
    }
}

/// Says whose castling the verdicts are about.
pub fn side_heading(words: &Words, side: Color, rules: Rules) -> String {
    words.say(&if rules.uses_rooks() { message!("castling-of", side) } else { message!("leap-of", side) })
}

pub fn other_side_button(words: &Words, side: Color, on_action: &Callback<Action>) -> Html {
    let label = words.say(&message!("look-at", side = !side));
    html! { <Button {label} onclick={emits(on_action, Action::LookAtOtherSide)} /> }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub panel: Shared<Panel>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Verdicts(Props { panel, on_action }: &Props) -> Html {
    let (words, open) = (use_words(), panel.open);
    let destination = |offer: &Offer| {
        let entry = offer.entry(open).or(offer.best())?;
        Some(chip(&words, entry, entry.special.king.to.to_string(), open, on_action))
    };
    html! {
        if !panel.offers.is_empty() {
            <div class="verdicts">
                if panel.is_crowded() {
                    // From the queen's wing to the king's, as White sees the board.
                    <div class="chips">{ for panel.offers.iter().rev().filter_map(destination) }</div>
                }
                for offer in panel.offers.iter().filter(|offer| !panel.is_crowded() || offer.entry(open).is_some()) {
                    { card(&words, panel, offer, on_action) }
                }
            </div>
        }
    }
}

fn card(words: &Words, panel: &Panel, offer: &Offer, on_action: &Callback<Action>) -> Html {
    let Panel { open, refused, .. } = *panel;
    let Some(entry) = offer.entry(open).or(offer.best()) else { return Html::default() };
    let (special, badge) = (entry.special, Badge::of_outlook(entry.outlook));
    let (is_open, is_unfolded) = (Some(special) == open, Some(special) == open && panel.is_unfolded);
    // After a refusal the status, just above, has the same sentence.
    let verdict = if Some(special) == refused { words.say(&entry.outlook.name()) } else { words.tell(&entry.headline) };
    let (title, notation) = match offer.title {
        Title::Wing(wing) => (words.say(&Title::of_wing(wing)), words.notation(&entry.notation)),
        Title::BothWings => (words.label("both-wings"), String::new()),
        Title::Square(_) => (words.notation(&entry.notation), String::new()),
    };
    let (light, unlight) = (Action::Point(Some((special, None))), Action::Point(None));
    let condition = |index: usize, badge: Badge, line| {
        let light = Action::Point(Some((special, Some(index))));
        html! {
            <li
                class={badge.class}
                tabindex="0"
                onpointerenter={emits(on_action, light)}
                onfocusin={emits(on_action, light)}
                onpointerleave={emits(on_action, unlight)}
                onfocusout={emits(on_action, unlight)}
            >
                { icon(badge.icon) }{ spoken(words.say(&badge.word)) }<span>{ words.tell(line) }</span>
            </li>
        }
    };
    html! {
        <div class={classes!("card", badge.class, is_open.then_some("open"))}>
            <button
                type="button"
                class="head"
                aria-expanded={aria(is_unfolded)}
                onclick={emits(on_action, Action::Unfold(special))}
                onpointerenter={emits(on_action, light)}
                onfocusin={emits(on_action, light)}
                onpointerleave={emits(on_action, unlight)}
                onfocusout={emits(on_action, unlight)}
            >
                { icon(badge.icon) }
                <span class="title">
                    <b>{ title + " " }</b><bdi>{ notation }</bdi>
                </span>
                { " " }
                <span class="verdict">{ verdict }</span>
            </button>
            if is_open && offer.entries.len() > 1 {
                <div class="chips">
                    for form in &offer.entries { { chip(words, form, words.notation(&form.notation), open, on_action) } }
                </div>
            }
            if let Some((ply, san)) = &entry.lost_at {
                <Button
                    class="plain see"
                    label={words.say(&message!("see-move", san))}
                    onclick={emits(on_action, Action::See(*ply))}
                />
            }
            if is_unfolded {
                <ul class="checklist">
                    for (index, (check, line)) in entry.checklist.iter().enumerate() {
                        { condition(index, Badge::of_check(*check), line) }
                    }
                </ul>
            }
        </div>
    }
}

fn chip(words: &Words, entry: &Entry, label: String, open: Option<Special>, on_action: &Callback<Action>) -> Html {
    let badge = Badge::of_outlook(entry.outlook);
    let (light, unlight) = (Action::Point(Some((entry.special, None))), Action::Point(None));
    html! {
        <button
            type="button"
            class={badge.class}
            aria-pressed={aria(Some(entry.special) == open)}
            onclick={emits(on_action, Action::Select(entry.special))}
            onpointerenter={emits(on_action, light)}
            onfocusin={emits(on_action, light)}
            onpointerleave={emits(on_action, unlight)}
            onfocusout={emits(on_action, unlight)}
        >
            { icon(badge.icon) }{ label }{ spoken(words.say(&badge.word)) }
        </button>
    }
}
