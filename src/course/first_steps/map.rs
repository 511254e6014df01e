use super::StarBanner;
use crate::browser::controls::{Button, aria, emits, icon};
use crate::browser::hooks::use_words;
use crate::browser::kept::use_storage_changes;
use crate::course::lesson::Props;
use crate::course::{Opening, ReadAloud, TextPage};
use castling_models::course::StudyAction;
use castling_rules::explain::message;
use yew::prelude::*;

/// The path from the first board to the castle. Any board can be opened.
#[component]
pub fn Map(Props { course, on_action, control }: &Props) -> Html {
    use_storage_changes();
    let (words, steps) = (use_words(), course.pupil.steps(course.lesson));
    let (done, total) = course.pupil.count(course.lesson);
    let next = course.pupil.first_to_do(course.lesson);
    let stone = |(index, step): (usize, &castling_models::course::Step)| {
        let (number, is_won) = (index + 1, steps.is_solved(&step.id));
        let label = if is_won { message!("map-step-won", number) } else { message!("map-step", number) };
        html! {
            <li>
                <button
                    type="button"
                    class={is_won.then_some("won")}
                    aria-label={words.say(&label)}
                    aria-current={aria(next == Some(index))}
                    onclick={emits(on_action, StudyAction::Step(index))}
                >
                    if is_won { { icon("star") } }
                    <span>{ number }</span>
                </button>
            </li>
        }
    };
    let stars = words.say(&message!("stars-won", done, total));
    let banner = html! { <StarBanner course={course.clone()} {on_action} control={control.clone()} /> };
    html! {
        <TextPage {banner} class="young">
            <div class="asking">
                <Opening class="prompt"><p class="ask">{ &stars }</p></Opening>
                <ReadAloud text={stars.clone()} />
            </div>
            <ol class="path">
                { for course.lesson.steps.iter().enumerate().map(stone) }
                <li class={classes!("goal", (done == total).then_some("won"))} aria-hidden="true">{ icon("castle") }</li>
            </ol>
            <div class="buttons">
                if let Some(next) = next {
                    <Button class="primary" icon="forward" label={words.label("go-on")} onclick={emits(on_action, StudyAction::Step(next))} />
                }
                if done == total {
                    <Button icon="castle" label={words.label("to-certificate")} onclick={emits(on_action, StudyAction::Step(total))} />
                }
            </div>
        </TextPage>
    }
}
