use crate::board::ActedBoard;
use crate::browser::controls::{Button, aria, emits, icon, spoken};
use crate::browser::hooks::use_words;
use crate::course::Opening;
use castling_models::Shared;
use castling_models::course::{ExerciseAction, StudyAction};
use castling_models::exam::{Beat, Incident};
use castling_rules::chess::{Color, Square};
use castling_rules::explain::{Message, Words, message};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub incident: Rc<Incident>,
    pub chosen: Option<usize>,
    pub cursor: Square,
    pub banner: Html,
    pub place: Message,
    pub on_action: Callback<StudyAction>,
}

#[component]
pub fn IncidentView(Props { incident, chosen, cursor, banner, place, on_action }: &Props) -> Html {
    let (words, beats) = (use_words(), use_state(|| 0));
    let (captions, options) = (incident.captions(), incident.options());
    let Beat { mut scene, hands, clock } = incident.beat(if chosen.is_some() { captions.len() } else { *beats });
    scene.cursor = *cursor;
    let on_key = on_action.reform(|action| StudyAction::Exercise(ExerciseAction::Board(action)));
    let to_beat = |count| {
        let beats = beats.setter();
        move || beats.set(count)
    };
    let (next_beat, replay) = (to_beat(*beats + 1), to_beat(0));
    let option = |(index, (label, is_right)): (usize, &(Message, bool))| {
        let judged = chosen.filter(|chosen| *is_right || *chosen == index).map(|_| match is_right {
            true => ("good", "tick", words.label("option-is-right")),
            false => ("bad", "cross", words.label("option-is-wrong")),
        });
        let onclick = emits(on_action, StudyAction::Exercise(ExerciseAction::Choose(index)));
        html! {
            <button type="button" class={judged.as_ref().map(|(class, ..)| *class)} aria-disabled={aria(chosen.is_some())} {onclick}>
                { judged.as_ref().map(|(_, symbol, _)| icon(symbol)) }
                { words.say(label) }
                { judged.map(|(.., word)| spoken(word)) }
            </button>
        }
    };
    let player = incident.arbiter.position.turn;
    let face = |side: Color| {
        let minutes = if side != player && chosen.is_some() { incident.minutes_given() } else { 0 };
        html! {
            <span class={classes!(side.fold_wb("white", "black"), (side == clock).then_some("runs"))}>
                { icon("wait") }
                if minutes > 0 { <b dir="ltr">{ format!("+{minutes}:00") }</b> }
            </span>
        }
    };
    let is_right = chosen.and_then(|chosen| options.get(chosen)).map(|(_, is_right)| *is_right);
    html! {
        <div class="layout study exam">
            <div class="brief" data-spot="brief">
                { banner.clone() }
                <Opening class="prompt">
                    <h2 class="spoken">{ words.say(place) }</h2>
                    <p>
                        { words.say(&incident.setting()) }
                        for (count, caption) in (1..).zip(&captions) {
                            { " " }<span class={(count == *beats && chosen.is_none()).then_some("now")}>{ words.say(caption) }</span>
                        }
                    </p>
                    <p class="ask">{ words.say(&incident.question()) }</p>
                </Opening>
            </div>
            <div class="stage">
                <ActedBoard scene={Shared::new(scene)} {hands} {on_key} />
                <div class="tools">
                    <span class="clock" aria-hidden="true">{ face(player) }{ face(!player) }</span>
                    <Button class="tool" icon="reset" label={words.label("exam-replay")} enabled={chosen.is_none()} onclick={move |_| replay()} />
                    // The style gives each beat its length.
                    if *beats < captions.len() { <span key={*beats} class="beat" onanimationend={move |_| next_beat()} /> }
                </div>
            </div>
            <div class="panel">
                <div class="options" data-spot="answers" role="group" aria-label={words.label("answers")}>
                    { for options.iter().enumerate().map(option) }
                </div>
                <div class="ruling" data-spot="status" aria-live="polite">
                    if let Some(is_right) = is_right {
                        <p><b>{ if is_right { words.label("right") } else { words.label("wrong") } }</b></p>
                        <p>{ words.tell(&incident.grounds()) }</p>
                        <p>{ words.say(&message!("exam-tell", side = player, ruling = words.tell(&incident.ruling.text.clone().then(incident.ruling.penalty.clone())))) }</p>
                        { articles(&words, incident) }
                    }
                </div>
                <div class="buttons">
                    <span class="gap" />
                    if chosen.is_some() { <Button class="primary" part="next" label={words.label("next")} onclick={emits(on_action, StudyAction::Next)} /> }
                </div>
            </div>
        </div>
    }
}

pub fn articles(words: &Words, incident: &Incident) -> Html {
    let says = words.tell(&incident.articles().into_iter().collect());
    html! { <p class="article"><b>{ words.tell(&incident.ruling.rule) }</b>{ " " }{ says }</p> }
}
