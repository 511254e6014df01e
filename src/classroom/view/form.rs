//! The tabs and the form in which an item is made.

use super::controls::{Notice, PictureButtons};
use super::games::GamePicker;
use super::player::ActivityView;
use crate::board::view::EditorView;
use crate::browser::controls::{Button, Menu, emits, emits_if, typed};
use crate::browser::focus::use_focus;
use crate::browser::hooks::{use_model, use_reform, use_words};
use crate::browser::page;
use crate::browser::shadow::ShadowHost;
use crate::browser::{Shared, device};
use crate::classroom::authoring::{FormAction, ItemForm, Tab};
use crate::classroom::playing::Activity;
use crate::classroom::{Part, Set};
use crate::course::lesson::{self, Lesson};
use crate::explain::message;
use crate::quiz::{MAX_QUESTIONS, topics};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub form: Shared<ItemForm>,
    pub on_action: Callback<FormAction>,
    pub on_submit: Callback<()>,
    /// Asks for a file of games.
    pub on_open: Callback<()>,
}

#[component]
pub fn Form(Props { form, on_action, on_submit, on_open }: &Props) -> Html {
    let (words, focus, editor, review) = (use_words(), use_focus(), use_node_ref(), use_node_ref());
    let (on_editor, on_games) = (use_reform(on_action, FormAction::Editor), use_reform(on_action, FormAction::Games));
    let (tab, has_board) = (form.tab, matches!(form.tab, Tab::Position | Tab::Game));
    let tab_button = |own, label: String| {
        html! {
            <Button {label} pressed={tab == own} onclick={emits(on_action, FormAction::Tab(own))} />
        }
    };
    let stop_editing = on_action.reform(move |_| {
        focus.emit(vec!["#submit".into()]);
        FormAction::StopEditing
    });
    let submit = form.edited_index().map_or(message!("add-item"), |index| message!("replace-item", number = index + 1));
    let sample = (!has_board).then(|| form.item().ok()).flatten().map(Set::of);
    html! {
        <section id="prepare" aria-label={words.label("prepare")}>
            <fieldset class="tabs" aria-label={words.label("what-to-add")}>
                { tab_button(Tab::Position, words.label("tab-position")) }
                { tab_button(Tab::Game, words.label("tab-game")) }
                { tab_button(Tab::Lesson, words.label("tab-lesson")) }
                { tab_button(Tab::Quiz, words.label("tab-quiz")) }
            </fieldset>
            <div hidden={tab != Tab::Position}>
                <ShadowHost kind="editor" id="editor" host={editor.clone()}>
                    <EditorView editor={form.editor.clone()} on_action={on_editor} />
                </ShadowHost>
            </div>
            <div class="fields" hidden={tab != Tab::Game}>
                <GamePicker games={form.games.clone()} on_action={on_games} {on_open} widget={review.clone()} />
            </div>
            <form id="add" onsubmit={on_submit.reform(|event: SubmitEvent| event.prevent_default())}>
                <div class="fields">
                    if has_board {
                        <label>
                            { words.label("prompt") }
                            <input
                                id="prompt"
                                maxlength="240"
                                dir="auto"
                                autocomplete="off"
                                value={form.prompt.clone()}
                                oninput={on_action.reform(|event: InputEvent| FormAction::Prompt(typed(event)))}
                            />
                        </label>
                    } else if tab == Tab::Lesson {
                        <LessonFields form={form.clone()} {on_action} />
                    } else {
                        <QuizFields form={form.clone()} {on_action} />
                    }
                </div>
                <div class="row">
                    <button type="submit" class="primary" id="submit">{ words.say(&submit) }</button>
                    if form.edited_index().is_some() { <Button label={words.label("cancel")} onclick={stop_editing} /> }
                    if has_board {
                        <label class="tick">
                            <input
                                type="checkbox"
                                checked={form.is_asked}
                                onchange={emits(on_action, FormAction::ToggleAsked)}
                            />
                            { words.label("ask-it") }
                        </label>
                        <span class="gap" />
                        if tab == Tab::Game {
                            <Button label={words.label("to-editor")} onclick={emits(on_action, FormAction::ToEditor)} />
                        }
                        <PictureButtons
                            widget={if tab == Tab::Game { review } else { editor }}
                            on_outcome={on_action.reform(FormAction::Report)}
                        />
                    }
                </div>
                <Notice id="add-alerts" alert={form.alert.clone()}>
                    if let Some(receipt) = &form.receipt {
                        <p class="help" aria-hidden="true">{ words.say(receipt) }</p>
                    }
                </Notice>
            </form>
            if let Some(set) = sample {
                <div id="sample">
                    for part in set.parts() { <Sample key={set.write()} {part} /> }
                </div>
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct FieldsProps {
    form: Shared<ItemForm>,
    on_action: Callback<FormAction>,
}

#[component]
fn LessonFields(FieldsProps { form, on_action }: &FieldsProps) -> Html {
    let words = use_words();
    let on_choose = emits_if(on_action, |topic: String| Some(FormAction::Lesson(lesson::by_topic(&topic)?.topic)));
    html! {
        <label>
            { words.label("tab-lesson") }
            <Menu id="topic" value={form.lesson} {on_choose}>
                for (name, lessons) in lesson::parts() {
                    <optgroup label={words.say(&name)}>
                        for each in lessons {
                            <option value={each.topic}>{ words.say(&lesson::title(each.topic)) }</option>
                        }
                    </optgroup>
                }
            </Menu>
        </label>
    }
}

#[component]
fn QuizFields(FieldsProps { form, on_action }: &FieldsProps) -> Html {
    let words = use_words();
    let is_quiz_topic = |lesson: &Lesson| topics::find(lesson.topic).is_some();
    let tick = |topic: &'static str| {
        html! {
            <label class="tick">
                <input
                    type="checkbox"
                    checked={form.topics.contains(&topic)}
                    onchange={emits(on_action, FormAction::ToggleTopic(topic))}
                />
                { words.say(&lesson::title(topic)) }
            </label>
        }
    };
    html! {
        <>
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
                    <input
                        type="number"
                        min="1"
                        max={MAX_QUESTIONS.to_string()}
                        value={form.count.clone()}
                        onchange={on_action.reform(|event: Event| FormAction::Count(typed(event)))}
                    />
                </label>
                <label>
                    { words.label("seed") }
                    <input
                        maxlength="40"
                        aria-describedby="seed-help"
                        autocomplete="off"
                        value={form.seed.clone()}
                        onchange={on_action.reform(|event: Event| FormAction::Seed(typed(event)))}
                    />
                </label>
            </div>
            <p id="seed-help" class="help">{ words.label("seed-help") }</p>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct SampleProps {
    part: Part,
}

/// The lesson or quiz as pupils will meet it.
#[component]
fn Sample(SampleProps { part }: &SampleProps) -> Html {
    let start = || Activity::start(part, &device::stores(), &format!("{} 0", page::path()), page::random_seed());
    let (activity, on_action) = use_model(start);
    html! { <ActivityView activity={Activity::clone(&activity)} {on_action} /> }
}
