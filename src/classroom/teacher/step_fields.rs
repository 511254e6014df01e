//! A step's words and its task.

use super::board_fields::BoardFields;
use super::item_form::FieldsProps;
use crate::browser::controls::{Button, Menu, emits, emits_if, typed};
use crate::browser::hooks::use_words;
use crate::classroom::controls::TextBox;
use castling_models::classroom::authoring::tasks;
use castling_models::classroom::authoring::{Field, FormAction, MAX_OPTIONS};
use castling_models::classroom::{Item, Step};
use castling_models::course::{Exercise, StepTask, step_task};
use castling_rules::chess::arbiter::Code;
use castling_rules::explain::{Message, Words, message};
use yew::prelude::*;

#[component]
pub fn StepFields(FieldsProps { form, on_action, on_open }: &FieldsProps) -> Html {
    let words = use_words();
    let Item::Step(step) = &form.item else { return Html::default() };
    let (kind, exercise) = (Some(&step.task).filter(|task| task.is_for_teachers()), step.exercise().ok());
    let own_question = exercise.as_ref().map(|it| Step { ask: String::new(), ..*step.clone() }.question(it));
    let line = |field, label: String, value: &String, placeholder: Option<String>| {
        let oninput = on_action.reform(move |event: InputEvent| FormAction::Type(field, typed(event)));
        html! { <label class="wide">{ label }<input dir="auto" autocomplete="off" value={value.clone()} {placeholder} {oninput} /></label> }
    };
    let option = |kind: &StepTask| html! { <option value={kind.kind()}>{ words.say(&kind.name()) }</option> };
    html! {
        <>
            <div class="row">
                <label class="wide">
                    { words.label("task") }
                    <Menu
                        id="task"
                        value={kind.map_or("other", StepTask::kind)}
                        on_choose={emits_if(on_action, |kind: String| StepTask::OWN.into_iter().chain(StepTask::JUDGED).find(|it| it.kind() == kind).map(FormAction::Kind))}
                    >
                        if kind.is_none() { <option value="other">{ words.label("task-as-in-lesson") }</option> }
                        { for StepTask::OWN.iter().map(option) }
                        <optgroup label={words.label("judged-tasks")}>{ for StepTask::JUDGED.iter().map(option) }</optgroup>
                    </Menu>
                </label>
                if let Some(exercise) = &exercise { { subject(&words, step, exercise, on_action) } }
            </div>
            if kind.is_some_and(|kind| !kind.needs_board()) {
                <label class="tick">
                    <input type="checkbox" checked={step.board.is_some()} onchange={emits(on_action, FormAction::ToggleBoard)} />
                    { words.label("with-board") }
                </label>
            }
            <BoardFields form={form.clone()} {on_action} {on_open} />
            { line(Field::Title, words.label("step-title"), &step.title, None) }
            <TextBox id="text" label={words.label("step-text")} value={step.text.clone()} on_text={on_action.reform(|text| FormAction::Type(Field::Text, text))} />
            if step.is_question() { { line(Field::Ask, words.label("step-ask"), &step.ask, own_question.map(|it| words.tell(&it))) } }
            if step.task == StepTask::Fact { { options(&words, step, on_action) } }
            <div class="row">
                if step.is_question() { { line(Field::Hint, words.label("step-hint"), &step.hint, None) } }
                { line(Field::Then, words.label("step-then"), &step.then, None) }
            </div>
        </>
    }
}

/// The castle that the task is about, or what the arbiter is to rule on.
fn subject(words: &Words, step: &Step, exercise: &Exercise, on_action: &Callback<FormAction>) -> Html {
    let menu = |id, label: String, value: &str, options: Vec<(String, String)>, on_choose: Callback<String>| {
        html! {
            if !options.is_empty() {
                <label class="wide">
                    { label }
                    <Menu {id} value={value.to_string()} {on_choose}>
                        for (value, name) in options { <option {value}>{ name }</option> }
                    </Menu>
                </label>
            }
        }
    };
    if step.task != StepTask::Duty {
        let tasks = step.task.subjects(exercise.position()).into_iter().map(|(it, name)| (it.into(), words.say(&name)));
        let on_choose = emits_if(on_action, |task: String| StepTask::parse(&task).map(FormAction::Task));
        return menu(
            "subject",
            words.label("which-castle"),
            &String::from(step.task.clone()),
            tasks.collect(),
            on_choose,
        );
    }
    let told = |acts: String| {
        let deeds = Exercise { acts: step_task::acts(&acts).unwrap_or_default(), ..exercise.clone() }.deeds();
        (acts, words.tell(&deeds))
    };
    let mut incidents = tasks::incidents(exercise.position());
    incidents.extend((!incidents.contains(&step.acts) && !step.acts.is_empty()).then(|| step.acts.clone()));
    let codes = Code::ALL.map(|code| (code.id().into(), words.say(&Message::new(code.id()))));
    let (code, on_code) =
        (exercise.code.unwrap_or(Code::Fide), emits_if(on_action, |id: String| Code::by_id(&id).map(FormAction::Code)));
    html! {
        <>
            { menu("code", words.label("which-code"), code.id(), codes.into(), on_code) }
            { menu("incident", words.label("which-incident"), &step.acts, incidents.into_iter().map(told).collect(), on_action.reform(FormAction::Incident)) }
        </>
    }
}

fn options(words: &Words, step: &Step, on_action: &Callback<FormAction>) -> Html {
    let option = |(index, text): (usize, &String)| {
        let number = index + 1;
        html! {
            <div class="option">
                <input
                    type="radio"
                    name="right"
                    aria-label={words.say(&message!("option-is-the-right-one", number))}
                    checked={index == step.right}
                    onchange={emits(on_action, FormAction::RightOption(index))}
                />
                <input
                    dir="auto"
                    autocomplete="off"
                    aria-label={words.say(&message!("option-number", number))}
                    value={text.clone()}
                    oninput={on_action.reform(move |event: InputEvent| FormAction::Type(Field::Option(index), typed(event)))}
                />
                <button type="button" aria-label={words.say(&message!("remove-option", number))} onclick={emits(on_action, FormAction::RemoveOption(index))}>
                    { "×" }
                </button>
            </div>
        }
    };
    html! {
        <fieldset class="fields">
            <legend>{ words.label("step-options") }</legend>
            { for step.options.iter().enumerate().map(option) }
            if step.options.len() < MAX_OPTIONS { <Button label={words.label("add-option")} onclick={emits(on_action, FormAction::AddOption)} /> }
        </fieldset>
    }
}
