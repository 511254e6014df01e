//! A quiz's questions and its result.

mod hand_in;
mod result;

use crate::browser::controls::{Button, emits};
use crate::browser::hooks::use_words;
use crate::course::{Banner, Clearing, CourseView, ExerciseView};
use castling_models::Shared;
use castling_models::course::StudyAction;
use castling_models::quiz::{Current, Purpose, Quiz};
use castling_rules::explain::message;
use result::ResultPage;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub quiz: Shared<Quiz>,
    pub on_action: Callback<StudyAction>,
}

#[component]
pub fn QuizView(Props { quiz, on_action }: &Props) -> Html {
    let (words, session, total) = (use_words(), quiz.session.clone(), quiz.settings.count);
    let title = words.label("quiz");
    let to_result =
        html! { <Button label={words.label("to-result")} onclick={emits(on_action, StudyAction::Result)} /> };
    let Current { index, exercise, prompt, purpose, .. } = match (&quiz.lesson, &quiz.current) {
        (Some(course), _) => return html! { <CourseView course={course.clone()} {on_action} control={to_result} /> },
        (_, Some(current)) => current,
        // No question could be read, so the alerts are all there is to show.
        _ if total == 0 => {
            return html! {
                <div class="layout study"><div class="brief" data-spot="brief"><Banner {session} {title} done=0 {total} /></div></div>
            };
        }
        _ => return html! { <ResultPage quiz={quiz.clone()} {on_action} /> },
    };
    let (place, back) = match purpose {
        Purpose::Score => (message!("question-of", number = index + 1, total), Html::default()),
        Purpose::FollowUp => (message!("follow-up"), to_result),
        Purpose::Practice => (message!("practice"), to_result),
    };
    let done = total.min(index + usize::from(exercise.is_done));
    let banner = html! { <Banner session={session.clone()} {title} place={words.say(&place)} {done} {total} /> };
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
    let footer = html! {
        if quiz.has_answers() {
            <Clearing label={words.label("clear-progress")} asks={session.asks_to_clear} {on_action} />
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
            {footer}
        />
    }
}
