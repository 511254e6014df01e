//! A lesson's steps, and its end.

use super::contents::Contents;
use super::real_game::RealGamePage;
use super::{Banner, Clearing, ExerciseView, GoOn, Ideas, InSet, Opening, ReadAloud, TextPage, first_steps, unsaved};
use crate::browser::controls::{Button, emits, icon};
use crate::browser::hooks::use_words;
use crate::browser::kept::use_storage_changes;
use crate::quiz::QuizView;
use castling_models::Shared;
use castling_models::course::{Course, CoursePage, Score, StudyAction, lesson};
use castling_rules::explain::message;
use yew::prelude::*;

#[derive(Properties, PartialEq, Clone)]
pub struct Props {
    pub course: Shared<Course>,
    pub on_action: Callback<StudyAction>,
    /// The button in the banner, such as the way back to the quiz from which the lesson was opened.
    #[prop_or_default]
    pub control: Option<Html>,
}

#[component]
pub fn CourseView(props: &Props) -> Html {
    let (Props { course, on_action, control }, words) = (props.clone(), use_words());
    let contents =
        || html! { <Button label={words.label("contents")} onclick={emits(&on_action, StudyAction::Contents)} /> };
    let control = control.or_else(|| course.is_whole.then(contents));
    let is_path = course.lesson.is_path();
    match course.page {
        CoursePage::Step if is_path => html! { <first_steps::Step {course} {on_action} /> },
        CoursePage::End if is_path && course.pupil.has_finished(course.lesson) => {
            html! { <first_steps::Finish {course} {on_action} {control} /> }
        }
        CoursePage::End if is_path => html! { <first_steps::Map {course} {on_action} {control} /> },
        CoursePage::Map => html! { <first_steps::Map {course} {on_action} {control} /> },
        CoursePage::Step => html! { <StepPage {course} {on_action} {control} /> },
        CoursePage::End => html! { <EndPage {course} {on_action} {control} /> },
        CoursePage::RealGame => html! { <RealGamePage {course} {on_action} {control} /> },
        CoursePage::Drill(_) => {
            let label = if course.is_whole { words.label("contents") } else { words.label("back") };
            let control = html! { <Button {label} onclick={emits(&on_action, StudyAction::Drill(None))} /> };
            html! { if let Some(quiz) = course.quiz.clone() { <QuizView {quiz} {on_action} {control} /> } }
        }
        CoursePage::Contents => html! { <Contents {course} {on_action} /> },
    }
}

#[component]
fn StepPage(Props { course, on_action, control }: &Props) -> Html {
    let words = use_words();
    let (number, total, session) = (course.index + 1, course.lesson.steps.len(), course.session.clone());
    let is_done = course.exercise.as_ref().is_some_and(|state| state.is_done);
    let place = message!("step-of", number, total);
    let banner = html! {
        <Banner
            session={session.clone()}
            title={words.say(&lesson::title(course.lesson.topic))}
            place={words.say(&place)}
            done={course.index + usize::from(is_done)}
            {total}
        >
            { control.clone() }
        </Banner>
    };
    let (class, label) = if is_done { ("primary", words.label("next")) } else { ("plain", words.label("skip")) };
    let onward = html! { <Button {class} part={is_done.then_some("next")} {label} onclick={emits(on_action, StudyAction::Next)} /> };
    let (Some(step), Some(state)) = (course.step(), course.exercise.clone()) else {
        return html! { <TextPage {banner}><div class="buttons">{ onward }</div></TextPage> };
    };
    let own = |attribute| words.say_if_any(&step.words().attribute(attribute));
    let note = match is_done {
        true => own("then"),
        false => state.hint(own("hint").map(|_| step.words().attribute("hint"))).map(|hint| words.say(&hint)),
    };
    let back = html! {
        if course.index > 0 { <Button label={words.label("back")} onclick={emits(on_action, StudyAction::Back)} /> }
    };
    let (intro, question) = (words.say(&step.words()), own("ask").map(AttrValue::from));
    let note = note.map(AttrValue::from);
    html! { <ExerciseView {state} {session} {on_action} {banner} {place} {intro} {question} {note} {back} {onward} /> }
}

#[component]
fn EndPage(Props { course, on_action, control }: &Props) -> Html {
    use_storage_changes();
    let (words, session, topic) = (use_words(), &course.session, course.lesson.topic);
    let (done, steps) = course.pupil.count(course.lesson);
    let (is_finished, Score { correct, total, to_review }) = (done == steps, course.lesson_score());
    let later = lesson::all().iter().skip_while(|other| other.topic != topic).nth(1);
    let next = if is_finished { course.next_lesson() } else { later }.filter(|_| course.is_whole);
    let (title, line) = match is_finished {
        true if course.is_whole && next.is_none() => (message!("course-done"), message!("first-try", correct, total)),
        true => (message!("lesson-done"), message!("first-try", correct, total)),
        false => (message!("lesson-end"), message!("steps-solved", done, total = steps)),
    };
    let banner = html! {
        <Banner session={session.clone()} title={words.say(&lesson::title(topic))} {done} total={steps}>
            { control.clone() }
        </Banner>
    };
    let truths =
        to_review.iter().map(|one| html! { <li class="aside">{ icon("info") }{ words.say(&one.truth()) }</li> });
    let has_steps_to_do = course.pupil.first_to_do(course.lesson).is_some();
    let told = [title.clone(), line.clone()].into_iter().chain(to_review.iter().map(|one| one.truth()));
    let told: Vec<_> = told.map(|message| words.say(&message)).collect();
    let is_in_set = use_context::<InSet>().is_some();
    let open = |topic| emits(on_action, StudyAction::Open(topic));
    html! {
        <TextPage {banner}>
            <Opening class={if is_finished { "summary good" } else { "summary gone" }}>
                { icon(if is_finished { "yes" } else { "wait" }) }
                <p class="big">{ words.say(&title) }</p>
                <p>{ words.say(&line) }</p>
            </Opening>
            <Ideas title={words.label("remember")} items={truths.collect::<Vec<_>>()} />
            <div class="buttons">
                if has_steps_to_do { <Button class="primary" label={words.label("do-skipped")} onclick={open(topic)} /> }
                if let Some(next) = next {
                    <Button
                        class={if is_finished { "primary" } else { "plain" }}
                        label={words.say(&message!("next-lesson", lesson = lesson::title(next.topic)))}
                        onclick={open(next.topic)}
                    />
                }
                if course.is_whole && is_finished && next.is_none() {
                    <Button class="primary" label={words.label("real-game")} onclick={emits(on_action, StudyAction::RealGame)} />
                }
                <GoOn is_primary={is_finished} />
                if is_finished {
                    // In a set the first tries stand, so the steps are only looked at again.
                    <Button label={words.label("start-again")} onclick={emits(on_action, if is_in_set { StudyAction::Step(0) } else { StudyAction::Restart })} />
                }
                <ReadAloud text={told.join("\n")} />
            </div>
            { unsaved(&words, session) }
            if !course.is_whole { <Clearing label={words.label("clear-progress")} asks={session.asks_to_clear} {on_action} /> }
        </TextPage>
    }
}
