use super::StarBanner;
use crate::board::{Chessboard, StatusLine};
use crate::browser::controls::{Button, emits, spoken};
use crate::browser::hooks::{use_reform, use_words};
use crate::course::exercise::{Options, read_out};
use crate::course::lesson::Props;
use crate::course::{Opening, ReadAloud, TextPage, unsaved};
use castling_models::Shared;
use castling_models::board::Panel;
use castling_models::course::{ExerciseAction, StudyAction};
use castling_rules::explain::message;
use yew::prelude::*;

#[component]
pub fn Step(Props { course, on_action, .. }: &Props) -> Html {
    let (words, on_exercise) = (use_words(), use_reform(on_action, StudyAction::Exercise));
    let on_board = use_reform(&on_exercise, ExerciseAction::Board);
    let to_map = html! {
        <Button class="tool" icon="map" hides_label=true label={words.label("map")} onclick={emits(on_action, StudyAction::Map)} />
    };
    let banner = html! { <StarBanner course={course.clone()} {on_action} control={to_map} /> };
    let (Some(step), Some(state)) = (course.step(), &course.exercise) else { return html! { <TextPage {banner} /> } };
    let place = message!("step-of", number = course.index + 1, total = course.lesson.steps.len());
    let own = |attribute| words.say_if_any(&step.words().attribute(attribute));
    // A step of two moves has words of its own for the second.
    let prompt = own("ask").filter(|_| state.has_gone_on()).unwrap_or_else(|| words.say(&step.words()));
    let praise = own("then").filter(|_| state.is_done);
    let help = match state.offers_help() {
        true => Some((words.label("show-me"), ExerciseAction::ShowMe)),
        false => state.may_replay().then(|| (words.label("watch-again"), ExerciseAction::Replay)),
    };
    html! {
        <div class="layout study young">
            <div class="brief" data-spot="brief">
                { banner }
                <div class="asking">
                    <Opening class="prompt">
                        <h2 class="spoken">{ words.say(&place) }</h2>
                        <p class="ask" part="question">{ &prompt }</p>
                        <p class="spoken">{ words.aloud(&state.opening_account()) }</p>
                    </Opening>
                    <ReadAloud text={read_out(&words, state, &prompt, praise.as_deref())} />
                </div>
            </div>
            <div class="stage">
                <Chessboard scene={Shared::new(state.scene(&Panel::of(&state.board)))} on_action={on_board} />
            </div>
            <div class="panel" part="panel">
                <Options state={state.clone()} on_action={&on_exercise} />
                <div class="outcome">
                    <StatusLine status={state.status()} has_lead={state.has_lead()}>
                        { praise }
                        if state.has_gone_on() && !state.is_done { { spoken(prompt.clone()) } }
                    </StatusLine>
                    <div class="buttons">
                        if state.is_done {
                            <Button
                                class="primary"
                                part="next"
                                icon="forward"
                                label={words.label("next")}
                                onclick={emits(on_action, StudyAction::Next)}
                            />
                        } else if let Some((label, action)) = help {
                            <Button icon="play" {label} onclick={emits(&on_exercise, action)} />
                        }
                    </div>
                </div>
                { unsaved(&words, &course.session) }
            </div>
        </div>
    }
}
