//! The score, what the answers show, and the code to hand in.

use super::hand_in::HandIn;
use crate::browser::controls::{Button, emits, icon};
use crate::browser::hooks::use_words;
use crate::course::{Clearing, GoOn, Ideas, InSet, Opening, SomeoneElse, TextPage, unsaved};
use castling_models::Shared;
use castling_models::course::{Misconception, Score, StudyAction, lesson};
use castling_models::pupil::Grasp;
use castling_models::quiz::{Diagnosis, Purpose, Quiz};
use castling_rules::explain::{Words, message};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub quiz: Shared<Quiz>,
    pub on_action: Callback<StudyAction>,
    pub banner: Html,
}

#[component]
pub fn ResultPage(Props { quiz, on_action, banner }: &Props) -> Html {
    let (words, session, Score { correct, total, .. }) = (use_words(), &quiz.session, quiz.score());
    let Diagnosis { confirmed, ruled_out, undecided, is_guessing, .. } = &quiz.findings.diagnosis;
    let is_in_set = use_context::<InSet>().is_some();
    let record = quiz.pupil.record();
    let (mastered, right): (Vec<_>, Vec<_>) = ruled_out.iter().partition(|one| record.grasp(**one) == Grasp::Mastered);
    let not_asked = quiz.not_asked();
    let linked = |class, symbol, one: &Misconception| with_lesson(&words, on_action, class, symbol, *one);
    let told = |class: &'static str, symbol, one: &Misconception| {
        html! { <li {class}>{ icon(symbol) }{ words.say(&one.truth()) }</li> }
    };
    let is_offering = quiz.offers_follow_ups();
    let remark = match (confirmed.is_empty(), undecided.is_empty()) {
        _ if *is_guessing => Some(words.label("start-from-the-start")),
        _ if is_offering => Some(words.label("follow-up-offer")),
        (true, true) if not_asked.is_empty() && !is_in_set => Some(words.label("nothing-to-review")),
        (true, true) => Some(words.label("nothing-to-review-so-far")),
        _ => None,
    };
    let primary = |label: String, action, part: Option<&'static str>| {
        html! { <Button class="primary" {part} {label} onclick={emits(on_action, action)} /> }
    };
    let again = if quiz.settings.varies() { words.label("new-quiz") } else { words.label("start-again") };
    html! {
        <TextPage banner={banner.clone()}>
            <Opening class="summary">
                <p class="big">{ words.say(&message!("score", correct, total)) }</p>
                if let Some(remark) = remark { <p>{ remark }</p> }
                <div class="buttons">
                    if *is_guessing {
                        { primary(words.say(&lesson::title(lesson::PATH)), StudyAction::Open(lesson::PATH), None) }
                    } else if is_offering {
                        { primary(words.label("follow-up-accept"), StudyAction::Next, Some("next")) }
                        <Button label={words.label("follow-up-decline")} onclick={emits(on_action, StudyAction::Decline)} />
                    }
                    if !is_offering { <GoOn is_primary={!is_guessing} /> }
                </div>
            </Opening>
            <Ideas
                title={words.label("to-review")}
                items={confirmed.iter().map(|one| linked("ruled", "info", one)).collect::<Vec<_>>()}
            />
            if quiz.findings.next_purpose() == Some(Purpose::Practice) {
                <div class="buttons">{ primary(words.label("practise"), StudyAction::Next, None) }</div>
            }
            <Ideas
                    title={words.label("undecided")}
                    items={undecided.iter().filter(|one| !is_guessing || record.grasp(**one) == Grasp::Weak).map(|one| linked("gone", "wait", one)).collect::<Vec<_>>()}
                />
            if !is_offering && quiz.findings.next_purpose() == Some(Purpose::FollowUp) {
                <div class="buttons">
                    <Button label={words.label("follow-up-later")} onclick={emits(on_action, StudyAction::Next)} />
                </div>
            }
            if !is_in_set { <div class="buttons"><SomeoneElse /></div> }
            <Clearing label={again} action={StudyAction::Restart} asks={session.asks_to_clear} {on_action} />
            if !is_in_set { <HandIn code={quiz.result_code().write()} /> }
            { unsaved(&words, session) }
            <Ideas
                title={words.label("mastered")}
                items={mastered.iter().map(|one| told("good", "star", one)).collect::<Vec<_>>()}
            />
            <Ideas
                title={words.label("right-this-time")}
                items={right.iter().map(|one| told("good", "yes", one)).collect::<Vec<_>>()}
            />
            <Ideas
                title={words.label("not-asked")}
                items={not_asked.iter().map(|one| told("gone", "round", one)).collect::<Vec<_>>()}
            />
        </TextPage>
    }
}

/// The lesson opens in the quiz's place, so the link works in a frame, offline and in an LMS.
pub fn with_lesson(
    words: &Words,
    on_action: &Callback<StudyAction>,
    class: &'static str,
    symbol: &str,
    one: Misconception,
) -> Html {
    let topic = one.topic();
    let onclick = on_action.reform(move |event: MouseEvent| {
        event.prevent_default();
        StudyAction::Open(topic)
    });
    let label = words.say(&message!("lesson-link", lesson = lesson::title(topic)));
    html! {
        <li {class}>
            { icon(symbol) }
            <span>{ words.say(&one.truth()) + " " }<a href={format!("#{topic}")} {onclick}>{ label }</a></span>
        </li>
    }
}
