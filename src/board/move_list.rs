//! The moves of the game with its variations, and the buttons that step through them.

use crate::browser::controls::{Button, aria, attribute_at, emits, emits_if};
use crate::browser::hooks::use_words;
use castling_models::board::{Action, History, Written};
use castling_rules::chess::{Color, NodeId, ROOT, Visit};
use castling_rules::explain::moments::{self, Marking};
use castling_rules::explain::{Message, Words, message};
use castling_rules::notation::glyph;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub history: History,
    pub on_action: Callback<Action>,
    /// The comments stand among the moves, as in a book.
    #[prop_or_default]
    pub has_comments: bool,
    #[prop_or_default]
    pub marks_moments: bool,
}

/// On a phone it would push whatever follows it off the screen.
pub fn is_long_list(history: &History) -> bool {
    history.loaded().tree.size() > 24
}

#[component]
pub fn MoveList(&Props { ref history, ref on_action, has_comments, marks_moments }: &Props) -> Html {
    let (words, tree) = (use_words(), history.tree());
    let markings = use_memo((tree.clone(), marks_moments), |(tree, is_wanted)| match *is_wanted {
        true => moments::markings(tree),
        false => Vec::new(),
    });
    // One listener serves all the moves, of which there may be thousands.
    let onclick = emits_if(on_action, {
        let history = history.clone();
        move |event: MouseEvent| Some(go_to(&history, attribute_at(&event, "data-node")?.parse().ok()?))
    });
    let onkeydown = emits_if(on_action, {
        let history = history.clone();
        move |event| key_action(&history, &event)
    });
    let list = List { history, words: &words, markings: &markings, has_comments };
    html! {
        if history.has_moves() {
            <div class="moves" role="group" aria-label={words.label("moves")} data-roving="" {onclick} {onkeydown}>
                { list.button(ROOT, words.label("start")) }
                { list.comment(ROOT, false) }
                { list.line(&mut tree.walk().into_iter()) }
            </div>
            if markings.iter().any(Option::is_some) {
                <p class="legend" aria-hidden="true">
                    <span class="castles">{ words.label("legend-castles") }</span>
                    <span class="bars">{ words.label("legend-bars") }</span>
                    <span class="loses">{ words.label("legend-loses") }</span>
                </p>
            }
        }
    }
}

struct List<'a> {
    history: &'a History,
    words: &'a Words,
    markings: &'a [Option<(Marking, Message)>],
    has_comments: bool,
}

impl List<'_> {
    /// Takes visits up to the end of the line.
    fn line(&self, visits: &mut dyn Iterator<Item = Visit>) -> Html {
        let (mut parts, mut is_interrupted) = (Vec::new(), true);
        while let Some(visit) = visits.next() {
            match visit {
                Visit::Close => break,
                Visit::Open(_) => {
                    parts.push(
                        html! { <span class="variation">{ sign("(") }{ self.line(visits) }{ sign(") ") }</span> },
                    );
                    is_interrupted = true;
                }
                Visit::Move(id) => {
                    let comment = self.comment(id, false);
                    let label = self.label(id, std::mem::replace(&mut is_interrupted, comment.is_some()));
                    parts.extend(self.comment(id, true).into_iter().chain([self.button(id, label)]).chain(comment));
                }
            }
        }
        parts.into_iter().collect()
    }

    fn label(&self, id: NodeId, needs_number: bool) -> String {
        let Some(Written { number, side, san }) = self.history.written(id) else { return String::new() };
        let glyphs = self.history.tree().data(id).map_or(&[][..], |it| &it.glyphs);
        let glyphs: String = glyphs.iter().copied().map(glyph::shown).collect();
        let san = self.words.notation(san);
        match side {
            Color::White => format!("{number}. {san}{glyphs}"),
            Color::Black if needs_number => format!("{number}… {san}{glyphs}"),
            Color::Black => format!("{san}{glyphs}"),
        }
    }

    fn button(&self, id: NodeId, label: String) -> Html {
        let written = self.history.written(id).map_or(label.clone(), |it| format!("{}. {}", it.number, it.san));
        let is_current = id == self.history.node();
        let (marking, why) = self.markings.get(id).cloned().flatten().unzip();
        let class = marking.map(|marking| match marking {
            Marking::Bars => "bars",
            Marking::Loses => "loses",
            Marking::Castles => "castles",
        });
        html! {
            <>
            <button
                type="button"
                class={classes!(class, is_current.then_some("current"))}
                aria-label={self.words.aloud(&message!("in-notation", text = &written).into())}
                title={why.map(|why| self.words.say(&why))}
                data-node={id.to_string()}
                data-ply={self.history.tree().ply(id).to_string()}
                aria-current={aria(is_current)}
                tabindex={if is_current { "0" } else { "-1" }}
            >
                { label }
            </button>
            { " " }
            </>
        }
    }

    fn comment(&self, id: NodeId, is_lead: bool) -> Option<Html> {
        let annotation = self.history.tree().data(id).filter(|_| self.has_comments)?;
        let text = if is_lead { annotation.lead_text() } else { annotation.text() };
        (!text.is_empty())
            .then(|| html! { <span class="remark" dir="auto">{ sign("{") }{ text }{ sign("}") }{ " " }</span> })
    }
}

/// PGN's own signs are in the text, even where a style hides them, so that a copy of the list can be pasted back.
fn sign(text: &'static str) -> Html {
    html! { <span class="sign" aria-hidden="true">{ text }</span> }
}

fn go_to(history: &History, id: NodeId) -> Action {
    if history.is_in_line(id) { Action::Go(history.tree().ply(id)) } else { Action::Visit(id) }
}

/// Left and right follow the line. Up and down follow the text, into variations and out of them.
fn key_action(history: &History, event: &KeyboardEvent) -> Option<Action> {
    let in_text = |visits: &mut dyn Iterator<Item = Visit>| {
        let mut moves = visits.filter_map(|visit| if let Visit::Move(id) = visit { Some(id) } else { None });
        moves.find(|id| *id == history.node());
        go_to(history, moves.next().unwrap_or(history.node()))
    };
    let walk = || [Visit::Move(ROOT)].into_iter().chain(history.tree().walk());
    let action = match event.key().as_str() {
        "ArrowLeft" => Action::Go(history.ply().saturating_sub(1)),
        "ArrowRight" => Action::Go(history.ply() + 1),
        "ArrowUp" => in_text(&mut walk().rev()),
        "ArrowDown" => in_text(&mut walk()),
        "Home" => Action::Go(0),
        "End" => Action::Go(history.game().plies()),
        _ => return None,
    };
    event.prevent_default();
    event.stop_propagation();
    Some(action)
}

#[component]
pub fn Stepping(Props { history, on_action, .. }: &Props) -> Html {
    let (words, ply, last) = (use_words(), history.ply(), history.game().plies());
    let step = |icon, label: String, enabled, target| {
        html! {
            <Button
                class="tool step"
                {icon}
                {label}
                hides_label=true
                {enabled}
                onclick={emits(on_action, Action::Go(target))}
            />
        }
    };
    html! {
        if last > 0 {
            { step("back", words.label("previous-move"), ply > 0, ply.saturating_sub(1)) }
            { step("forward", words.label("next-move"), ply < last, ply + 1) }
        }
    }
}
