use crate::browser::controls::{Button, emits};
use crate::browser::hooks::use_words;
use crate::browser::shadow::ShadowHost;
use crate::course::{Banner, CourseView, ExerciseView, InSet, TextPage};
use crate::quiz::QuizView;
use castling_models::Shared;
use castling_models::classroom::playing::{Activity, RunningStep};
use castling_models::course::StudyAction;
use castling_rules::explain::message;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub activity: Activity,
    pub on_action: Callback<StudyAction>,
}

#[component]
pub fn ActivityView(Props { activity, on_action }: &Props) -> Html {
    let on_study = on_action.clone();
    let (kind, view) = match activity.clone() {
        Activity::Step(step) => ("lesson", html! { <StepView {step} on_action={on_study} /> }),
        Activity::Lesson(course) => ("lesson", html! { <CourseView {course} on_action={on_study} /> }),
        Activity::Quiz(quiz) => ("quiz", html! { <QuizView {quiz} on_action={on_study} /> }),
    };
    html! { <ShadowHost {kind}>{ view }</ShadowHost> }
}

#[derive(Properties, PartialEq)]
struct StepProps {
    step: Shared<RunningStep>,
    on_action: Callback<StudyAction>,
}

#[component]
fn StepView(StepProps { step: running, on_action }: &StepProps) -> Html {
    let (words, is_in_set) = (use_words(), use_context::<InSet>().is_some());
    let (&RunningStep { ref step, index, total, .. }, session) = (&**running, running.session.clone());
    let (place, is_done) = (message!("step-of", number = index + 1, total), running.is_done());
    let banner = html! {
        <Banner
            session={session.clone()}
            title={step.title.clone()}
            place={if is_in_set { words.say(&place) } else { String::new() }}
            done={index + usize::from(is_done)}
            {total}
        />
    };
    let (class, label) = if is_done { ("primary", words.label("next")) } else { ("plain", words.label("skip")) };
    let onward = html! {
        if is_in_set { <Button {class} part={is_done.then_some("next")} {label} onclick={emits(on_action, StudyAction::Next)} /> }
    };
    let Some(state) = running.exercise.clone() else {
        return html! { <TextPage {banner}><div class="buttons">{ onward }</div></TextPage> };
    };
    let note = match (is_done, step.hint.trim()) {
        (true, _) => step.then.trim().into(),
        (false, text) => words.tell(&state.hint((!text.is_empty()).then(|| message!("own-words", text))).into()),
    };
    let back =
        html! { if index > 0 { <Button label={words.label("back")} onclick={emits(on_action, StudyAction::Back)} /> } };
    html! {
        <ExerciseView
            intro={format!("{}\n{}", step.text, running.comment).trim().to_string()}
            question={AttrValue::from(words.tell(&running.question()))}
            note={(!note.is_empty()).then(|| AttrValue::from(note))}
            has_board={step.board.is_some()}
            {state}
            {session}
            {on_action}
            {banner}
            {place}
            {back}
            {onward}
        />
    }
}
