use super::{Banner, Clearing, SomeoneElse, TextPage};
use crate::board::SmallDiagram;
use crate::browser::controls::{Button, emits, icon, spoken};
use crate::browser::hooks::use_words;
use crate::browser::kept::use_storage_changes;
use castling_models::Shared;
use castling_models::course::lesson::{self, Lesson};
use castling_models::course::{Course, Drill, StudyAction};
use castling_models::pupil::Grasp;
use castling_rules::explain::message;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub course: Shared<Course>,
    pub on_action: Callback<StudyAction>,
}

/// Every lesson of the course, with how far the pupil has got and what they know.
#[component]
pub fn Contents(Props { course, on_action }: &Props) -> Html {
    use_storage_changes();
    let (words, session, pupil) = (use_words(), &course.session, &course.pupil);
    let diagrams = use_memo((), |()| {
        lesson::all().iter().filter_map(|it| Some((it.topic, Shared::new(it.diagram()?)))).collect::<Vec<_>>()
    });
    let done = lesson::all().iter().filter(|lesson| pupil.has_finished(lesson)).count();
    let total = lesson::all().len();
    let place = words.say(&message!("lessons-done", done, total));
    let banner = html! {
        <Banner session={session.clone()} title={words.label("course")} place={place.clone()} {done} {total}><SomeoneElse /></Banner>
    };
    let ((stars, boards), due, record) = (pupil.count(lesson::path()), pupil.due().iter().count(), pupil.record());
    let (onward, go_on) = course.onward();
    let tile = |lesson: &'static Lesson| {
        let (done, total) = pupil.count(lesson);
        let standing = match record.grasp_of(lesson.topic) {
            Grasp::Weak => Some(("ruled", "info", message!("needs-practice"))),
            Grasp::Mastered => Some(("good", "star", message!("mastered"))),
            _ if done == total => Some(("good", "yes", message!("pupil-done"))),
            _ => None,
        };
        let length = match done {
            1.. if done < total => message!("steps-solved", done, total),
            _ => message!("minutes", count = lesson.minutes()),
        };
        html! {
            <li>
                <button type="button" onclick={emits(on_action, StudyAction::Open(lesson.topic))}>
                    for (_, scene) in diagrams.iter().filter(|(topic, _)| *topic == lesson.topic) { <SmallDiagram scene={scene.clone()} /> }
                    <b>{ words.say(&lesson::title(lesson.topic)) }</b>{ " " }
                    <span class="small">{ words.say(&length) }</span>{ " " }
                    if let Some((class, symbol, text)) = standing {
                        <span class={classes!("small", "standing", class)}>{ icon(symbol) }{ words.say(&text) }</span>
                    }
                </button>
            </li>
        }
    };
    html! {
        <TextPage {banner} class="wide">
            { spoken(place) }
            <div class="buttons">
                if due > 0 {
                    <Button
                        class="primary"
                        label={words.say(&message!("due-today", count = due))}
                        onclick={emits(on_action, StudyAction::Drill(Some(Drill::Review)))}
                    />
                }
                <Button class={if due > 0 { "plain" } else { "primary" }} label={words.say(&onward)} onclick={emits(on_action, go_on)} />
                <Button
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
                        <h2 class="part">{ words.say(&name) }</h2>
                        <ol>{ for lessons.iter().map(tile) }</ol>
                    </div>
                }
            </div>
            <div class="buttons">
                <Button icon="forward" label={words.label("real-game")} onclick={emits(on_action, StudyAction::RealGame)} />
                if due == 0 && record.next_due().is_some() {
                    <Button label={words.label("review")} onclick={emits(on_action, StudyAction::Drill(Some(Drill::Review)))} />
                }
            </div>
            <Clearing label={words.label("clear-progress")} asks={session.asks_to_clear} {on_action} />
        </TextPage>
    }
}
