//! The form of the item that is open, beside what a pupil will get.

use super::step_fields::StepFields;
use super::{PageProps, chooses_file};
use crate::browser::controls::{Button, Menu, emits, emits_if, typed};
use crate::browser::hooks::{use_reform, use_words};
use crate::classroom::controls::Notice;
use crate::classroom::player::ActivityView;
use castling_models::Shared;
use castling_models::classroom::Item;
use castling_models::classroom::authoring::{AuthoringAction, Field, FormAction, ItemForm, ListAction};
use castling_models::course::lesson::{self, Lesson};
use castling_models::quiz::{MAX_QUESTIONS, topics};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FieldsProps {
    pub form: Shared<ItemForm>,
    pub on_action: Callback<FormAction>,
    /// Asks for a file of games.
    pub on_open: Callback<MouseEvent>,
}

#[component]
pub fn Form(PageProps { page, on_action: on_page }: &PageProps) -> Html {
    let words = use_words();
    let (on_action, on_preview) =
        (use_reform(on_page, AuthoringAction::Form), use_reform(on_page, AuthoringAction::Preview));
    let on_open = Callback::clone(&use_memo(on_page.clone(), |on_page| chooses_file(true, on_page)));
    let Some(form) = page.form.clone() else { return Html::default() };
    let (index, alert, fault) = (form.index, form.alert.clone(), form.item.fault());
    let list = |action| emits(on_page, AuthoringAction::List(action));
    let is_lesson = matches!(form.item, Item::Lesson(_));
    let fields = match &form.item {
        Item::Step(_) => html! { <StepFields {form} {on_action} {on_open} /> },
        Item::Lesson(_) => html! { <LessonFields {form} {on_action} {on_open} /> },
        Item::Quiz { .. } => html! { <QuizFields {form} {on_action} {on_open} /> },
        _ => Html::default(),
    };
    html! {
        <div id="form">
            <div class="fields">
                { fields }
                <Notice id="form-alerts" {alert} />
                <div class="row">
                    <Button class="primary" label={words.label("done")} onclick={list(ListAction::Toggle(index))} />
                    if is_lesson {
                        <Button label={words.label("copy-lesson")} onclick={list(ListAction::CopyLesson(index))} />
                    } else {
                        <Button label={words.label("duplicate")} onclick={list(ListAction::Duplicate(index))} />
                    }
                </div>
            </div>
            <section id="preview" aria-labelledby="preview-title">
                <h3 id="preview-title">{ words.label("what-pupils-get") }</h3>
                <div aria-live="polite">if let Some(fault) = &fault { <p class="warning">{ words.tell(fault) }</p> }</div>
                if let Some(activity) = page.preview.clone().filter(|_| fault.is_none()) { <ActivityView {activity} on_action={on_preview} /> }
            </section>
        </div>
    }
}

#[component]
fn LessonFields(FieldsProps { form, on_action, .. }: &FieldsProps) -> Html {
    let words = use_words();
    let Item::Lesson(topic) = form.item else { return Html::default() };
    let on_choose = emits_if(on_action, |topic: String| Some(FormAction::Lesson(lesson::by_topic(&topic)?.topic)));
    let option =
        |each: &Lesson| html! { <option value={each.topic}>{ words.say(&lesson::title(each.topic)) }</option> };
    html! {
        <>
            <label>
                { words.label("kind-lesson") }
                <Menu id="topic" value={topic} {on_choose}>
                    { option(lesson::path()) }
                    for (name, lessons) in lesson::parts() {
                        <optgroup label={words.say(&name)}>{ for lessons.iter().map(option) }</optgroup>
                    }
                </Menu>
            </label>
            <p class="help">{ words.label("copy-lesson-help") }</p>
        </>
    }
}

#[component]
fn QuizFields(FieldsProps { form, on_action, .. }: &FieldsProps) -> Html {
    let words = use_words();
    let Item::Quiz { topics: own, seed, is_easy, .. } = &form.item else { return Html::default() };
    let (chosen, is_quiz_topic) = (topics::at_level(own, *is_easy), |lesson: &Lesson| {
        topics::find(lesson.topic).is_some_and(|topic| !is_easy || topics::has_easy_form(topic))
    });
    let tick = |topic: &'static str| {
        html! {
            <label class="tick">
                <input type="checkbox" checked={chosen.contains(&topic)} onchange={emits(on_action, FormAction::ToggleTopic(topic))} />
                { words.say(&lesson::title(topic)) }
            </label>
        }
    };
    let types = |field| on_action.reform(move |event: InputEvent| FormAction::Type(field, typed(event)));
    html! {
        <>
            <label class="tick">
                <input type="checkbox" checked={*is_easy} onchange={emits(on_action, FormAction::ToggleEasy)} />
                { words.label("quiz-is-easy") }
            </label>
            <div id="topics">
                for (name, lessons) in lesson::parts().filter(|(_, lessons)| lessons.iter().any(is_quiz_topic)) {
                    <fieldset>
                        <legend>{ words.say(&name) }</legend>
                        { for lessons.iter().filter(|each| is_quiz_topic(each)).map(|each| tick(each.topic)) }
                    </fieldset>
                }
            </div>
            <div class="row">
                <label>
                    { words.label("question-count") }
                    <input type="number" min="1" max={MAX_QUESTIONS.to_string()} value={form.count.clone()} oninput={types(Field::Count)} />
                </label>
                <label>
                    { words.label("seed") }
                    <input aria-describedby="seed-help" autocomplete="off" value={seed.clone()} oninput={types(Field::Seed)} />
                </label>
            </div>
            <p id="seed-help" class="help">{ words.label("seed-help") }</p>
        </>
    }
}
