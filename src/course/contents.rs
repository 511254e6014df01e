use super::{Banner, Clearing, SomeoneElse, TextPage};
use crate::browser::controls::{Button, aria, emits, icon, spoken};
use crate::browser::hooks::use_words;
use crate::browser::kept::use_storage_changes;
use castling_models::Shared;
use castling_models::course::lesson::{self, Lesson};
use castling_models::course::{Course, StudyAction};
use castling_rules::explain::message;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub course: Shared<Course>,
    pub on_action: Callback<StudyAction>,
}

/// Every lesson of the course, with how far the pupil has got.
#[component]
pub fn Contents(Props { course, on_action }: &Props) -> Html {
    use_storage_changes();
    let (words, session) = (use_words(), &course.session);
    let done = lesson::all().iter().filter(|lesson| course.pupil.has_finished(lesson)).count();
    let total = lesson::all().len();
    let place = words.say(&message!("lessons-done", done, total));
    let banner = html! {
        <Banner session={session.clone()} title={words.label("course")} place={place.clone()} {done} {total}><SomeoneElse /></Banner>
    };
    let (stars, boards) = course.pupil.count(lesson::path());
    let next = course.next_lesson().unwrap_or(course.lesson);
    let onward = match lesson::all().iter().any(|lesson| course.pupil.count(lesson).0 > 0) {
        true => message!("continue-with", lesson = lesson::title(next.topic)),
        false => message!("start-with", lesson = lesson::title(next.topic)),
    };
    let entry = |lesson: &'static Lesson| {
        let (done, total) = course.pupil.count(lesson);
        html! {
            <li>
                <button
                    type="button"
                    class={if done == total { "good" } else { "gone" }}
                    aria-current={aria(lesson.topic == course.lesson.topic)}
                    onclick={emits(on_action, StudyAction::Open(lesson.topic))}
                >
                    { icon(if done == total { "yes" } else { "round" }) }
                    <span class="gap">{ words.say(&lesson::title(lesson.topic)) }</span>
                    <span class="small" aria-hidden="true">{ format!("{done}/{total}") }</span>
                    { spoken(words.say(&message!("spoken-steps-solved", done, total))) }
                </button>
            </li>
        }
    };
    html! {
        <TextPage {banner}>
            { spoken(place) }
            <div class="buttons">
                <Button class="primary" label={words.say(&onward)} onclick={emits(on_action, StudyAction::Open(next.topic))} />
                <Button
                    class="plain to-path"
                    icon="star"
                    label={words.say(&message!("to-path", done = stars, total = boards))}
                    onclick={emits(on_action, StudyAction::Open(lesson::PATH))}
                />
            </div>
            <div
                class="contents"
                role="navigation"
                aria-label={words.label("contents")}
                tabindex="-1"
                data-spot="opening"
            >
                for (name, lessons) in lesson::parts() {
                    <div>
                        <p class="part" aria-hidden="true">{ words.say(&name) }</p>
                        <ol aria-label={words.say(&name)}>{ for lessons.iter().map(entry) }</ol>
                    </div>
                }
            </div>
            <div class="buttons">
                <Button icon="forward" label={words.label("real-game")} onclick={emits(on_action, StudyAction::RealGame)} />
            </div>
            <Clearing label={words.label("clear-progress")} asks={session.asks_to_clear} {on_action} />
        </TextPage>
    }
}
