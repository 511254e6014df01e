//! A quiz's questions and its result.

mod hand_in;
mod result;
mod review;

use crate::browser::controls::{Button, emits};
use crate::browser::hooks::use_words;
use crate::course::{Banner, Clearing, CourseView, ExerciseView, InSet, Opening, SomeoneElse, TextPage};
use castling_models::Shared;
use castling_models::course::StudyAction;
use castling_models::quiz::{Current, Focus, Purpose, Quiz};
use castling_rules::explain::message;
use result::ResultPage;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub quiz: Shared<Quiz>,
    pub on_action: Callback<StudyAction>,
    /// The way back to the course that holds the quiz.
    #[prop_or_default]
    pub control: Html,
}

#[component]
pub fn QuizView(Props { quiz, on_action, control }: &Props) -> Html {
    let (words, session, total) = (use_words(), quiz.session.clone(), quiz.settings.count);
    let (is_review, is_in_set) = (quiz.settings.focus == Focus::Review, use_context::<InSet>().is_some());
    let title = if is_review { words.label("review") } else { words.label("quiz") };
    let done = quiz.scored_answers().iter().flatten().count();
    let plain_banner =
        html! { <Banner session={session.clone()} title={title.clone()} {done} {total}>{ control.clone() }</Banner> };
    let pause = emits(on_action, StudyAction::Contents);
    let to_result =
        html! { <Button label={words.label("to-result")} onclick={emits(on_action, StudyAction::Result)} /> };
    let Current { index, exercise, prompt, purpose, .. } = match (&quiz.lesson, &quiz.current) {
        (Some(course), _) => return html! { <CourseView course={course.clone()} {on_action} control={to_result} /> },
        _ if quiz.is_paused => {
            return html! {
                <TextPage banner={plain_banner}>
                    <Opening class="buttons"><Button class="primary" label={words.label("go-on")} onclick={pause} /><SomeoneElse /></Opening>
                    <Clearing label={words.label("clear-progress")} asks={session.asks_to_clear} {on_action} />
                </TextPage>
            };
        }
        (_, Some(current)) => current,
        _ if is_review => return review::review_end(&words, quiz, plain_banner, on_action),
        // No question could be read, so the alerts are all there is to show.
        _ if total == 0 => {
            return html! {
                <div class="layout study"><div class="brief" data-spot="brief"><Banner {session} {title} done=0 {total} /></div></div>
            };
        }
        _ => return html! { <ResultPage quiz={quiz.clone()} {on_action} banner={plain_banner} /> },
    };
    let (place, back) = match purpose {
        Purpose::Score => (message!("question-of", number = index + 1, total), Html::default()),
        Purpose::FollowUp => (message!("follow-up"), to_result),
        Purpose::Practice => (message!("practice"), to_result),
    };
    let banner = html! { <Banner session={session.clone()} {title} place={words.say(&place)} {done} {total}>if !is_in_set { <Button label={words.label("pause")} onclick={pause} /> }</Banner> };
    let onward = html! {
        if exercise.is_done {
            <Button
                class="primary"
                part="next"
                label={if quiz.is_result_next() { words.label("see-result") } else { words.label("next") }}
                onclick={emits(on_action, StudyAction::Next)}
            />
        }
    };
    let intro = prompt.trim().to_string();
    html! {
        <ExerciseView
            state={exercise.clone()}
            {session}
            {on_action}
            {banner}
            {place}
            {intro}
            {back}
            {onward}
        />
    }
}
