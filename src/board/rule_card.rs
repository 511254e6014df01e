//! A rule set's card, and its two-turn procedure.

use crate::browser::controls::{icon, spoken};
use crate::browser::hooks::use_words;
use castling_rules::chess::Rules;
use castling_rules::explain::{Procedure, rule_card};
use std::cmp::Ordering;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CardProps {
    pub rules: Rules,
}

#[component]
pub fn RuleCard(&CardProps { rules }: &CardProps) -> Html {
    let words = use_words();
    let fact =
        |term: String, fact| words.say_if_any(&fact).map(|fact| html! { <><dt>{ term }</dt><dd>{ fact }</dd></> });
    html! {
        <details class="rules">
            <summary>
                <b>{ words.say(&rule_card::name(rules)) }</b>{ " " }
                if rules.is_reconstruction { <span class="tag">{ words.label("reconstruction") }</span> }
            </summary>
            <p>{ words.say(&rule_card::rule(rules)) }</p>
            <dl>
                { fact(words.label("card-place"), rule_card::place(rules)) }
                { fact(words.label("card-date"), rule_card::date(rules)) }
                { fact(words.label("card-reading"), rule_card::reading(rules)) }
                { fact(words.label("card-sources"), rule_card::sources(rules)) }
            </dl>
        </details>
    }
}

#[derive(Properties, PartialEq)]
pub struct TurnsProps {
    pub procedure: Procedure,
}

#[component]
pub fn Turns(TurnsProps { procedure }: &TurnsProps) -> Html {
    let words = use_words();
    let turn = |(index, step): (usize, _)| {
        let (class, symbol, word) = match index.cmp(&procedure.done) {
            Ordering::Less => ("good", "yes", words.label("turn-done")),
            Ordering::Equal => ("next", "forward", words.label("turn-next")),
            Ordering::Greater => ("gone", "round", String::new()),
        };
        html! {
            <li {class} aria-current={(index == procedure.done).then_some("step")}>
                { icon(symbol) }{ spoken(word) }{ words.say(step) }
            </li>
        }
    };
    html! {
        <ol class="steps" aria-label={words.label("two-turns")}>
            { for procedure.steps.iter().enumerate().map(turn) }
        </ol>
    }
}
