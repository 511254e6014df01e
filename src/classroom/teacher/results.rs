//! Where a class's results come in.

use super::PageProps;
use super::names::Names;
use super::paper_marks::PaperMarks;
use super::tables::Tables;
use crate::browser::controls::Button;
use crate::browser::hooks::{use_reform, use_words};
use crate::browser::{files, page};
use crate::classroom::controls::{Confirm, TextBox};
use castling_models::Shared;
use castling_models::classroom::authoring::{AuthoringAction, SetsAction};
use castling_models::classroom::results::{Class, ResultsAction};
use castling_models::classroom::sharing::file_name;
use castling_rules::explain::{Passage, message};
use yew::prelude::*;

const MOST_PROBLEMS_SHOWN: usize = 20;

#[component]
pub fn Results(PageProps { page, on_action }: &PageProps) -> Html {
    let (words, on_results, kept, set) =
        (use_words(), use_reform(on_action, AuthoringAction::Results), &page.results, &page.draft.set);
    let read = use_memo((kept.clone(), set.clone()), |(kept, set)| Class::of(kept, set, &words).map(Shared::new));
    let is_list_new = use_memo((), |()| kept.class_list.is_empty() && !kept.has_results());
    let class = (*read).clone().unwrap_or_default();
    let mut problems = (*read).as_ref().map_or_else(|error| error.message.clone(), |class| problems(class));
    problems = problems.above(page.has_unsaved_results().then(|| message!("results-not-kept")).into());
    let download = {
        let (class, words, set) = (class.clone(), words.clone(), set.clone());
        move |_| {
            files::download(
                &file_name(&set.title, "-results.csv"),
                &class.csv(&set, &words, page::has_decimal_comma()),
                "text/csv",
            )
        }
    };
    let tables = use_node_ref();
    let to_tables = use_callback(tables.clone(), |_, tables| page::start_at(tables.cast()));
    let listed = kept.listed();
    let tick = |name: &str, is_in: bool| {
        html! { <li class={is_in.then_some("right")}>{ if is_in { "✓ " } else { "○ " } }<bdi>{ name }</bdi></li> }
    };
    let follow_up = on_action.reform(|_| {
        page::set_fragment("write");
        AuthoringAction::Sets(SetsAction::FollowUp)
    });
    html! {
        <>
            <div class="fields input">
                <ul class={classes!("roll", kept.pasted.is_empty().then_some("idle"))} aria-live="polite">
                    for name in &listed { { tick(name, !class.missing.contains(name)) } }
                    for pupil in class.pupils.iter().filter(|pupil| !listed.contains(&pupil.name)) { { tick(&pupil.name, true) } }
                </ul>
                <div class="row">
                    <Button label={words.label("by-pupil")} enabled={!class.pupils.is_empty()} onclick={to_tables} />
                </div>
                if set.items.is_empty() && kept.has_results() { <p class="warning">{ words.label("set-not-here") }</p> }
                <details open={*is_list_new}>
                    <summary>{ words.label("class-list") }</summary>
                    <TextBox id="class-list" label={words.label("about-class-list")} value={kept.class_list.clone()} on_text={on_results.reform(ResultsAction::ClassList)} />
                </details>
                <PaperMarks page={page.clone()} {on_action} />
                <TextBox id="codes" label={words.label("paste-codes")} value={kept.pasted.clone()} is_notation=true on_text={on_results.reform(ResultsAction::Paste)} />
                if !kept.losses.is_empty() {
                    <div class="row"><Button label={words.label("undo")} onclick={on_results.reform(|_| ResultsAction::Undo)} /></div>
                }
                <p class="help">{ words.label("about-codes") }</p>
                <div id="class-alerts">if !problems.is_empty() { <p class="alert" role="alert">{ words.tell(&problems) }</p> }</div>
                if !class.entries.is_empty() { <Names class={class.clone()} on_action={&on_results} /> }
                <div class="row">
                    if !class.follow_up(set, &words, String::new()).items.is_empty() {
                        <Button class="primary" label={words.label("make-follow-up")} onclick={follow_up} />
                    }
                    if !class.pupils.is_empty() {
                        <Button label={words.label("download-csv")} onclick={download} />
                        <Button label={words.label("print-results")} onclick={|_| page::print()} />
                    }
                    if kept.has_results() {
                        <Confirm label={words.label("delete-results")} question={words.label("really-delete-results")} on_confirm={on_results.reform(|()| ResultsAction::Delete)} />
                    }
                </div>
            </div>
            <div ref={tables} tabindex="-1"><Tables {class} set={set.clone()} /></div>
        </>
    }
}

fn problems(class: &Class) -> Passage {
    let count = class.problems.len().saturating_sub(MOST_PROBLEMS_SHOWN);
    let shown = class.problems.iter().take(MOST_PROBLEMS_SHOWN).cloned();
    shown
        .chain((count > 0).then(|| message!("more-problems", count)))
        .map(Passage::from)
        .fold(Passage::default(), Passage::above)
}
