use super::StarBanner;
use crate::browser::controls::{Button, emits, icon};
use crate::browser::device;
use crate::browser::hooks::use_words;
use crate::course::lesson::Props;
use crate::course::{GoOn, InSet, NameField, Opening, ReadAloud, Seated, SomeoneElse, TextPage, unsaved};
use castling_models::course::{Drill, StudyAction, lesson};
use castling_rules::explain::message;
use yew::prelude::*;

/// The end of the path, with a certificate to print.
#[component]
pub fn Finish(Props { course, on_action, control }: &Props) -> Html {
    let (words, certificate) = (use_words(), use_node_ref());
    let name = use_context::<Seated>().map(|seated| seated.name).unwrap_or_default();
    let banner = html! { <StarBanner course={course.clone()} {on_action} control={control.clone()} /> };
    let (cheer, rule) = (words.label("path-done"), words.label("certificate-rule"));
    let is_in_set = use_context::<InSet>().is_some();
    let print = {
        let certificate = certificate.clone();
        move |_| device::print_alone(certificate.cast())
    };
    html! {
        <TextPage {banner} class="young">
            <div class="asking">
                <Opening class="prompt"><p class="ask">{ &cheer }</p></Opening>
                <ReadAloud text={format!("{cheer} {rule}")} />
            </div>
            <div class="certificate" ref={certificate}>
                <p class="part">{ words.label("certificate") }</p>
                <div class="crest" aria-hidden="true">
                    <svg viewBox="0 0 45 45"><use href="#wk" /></svg>
                    { icon("castle") }
                    <svg viewBox="0 0 45 45"><use href="#wr" /></svg>
                </div>
                <p class="holder" dir="auto">{ name.trim() }</p>
                <p class="big">{ words.label("certificate-deed") }</p>
                <p class="stars" aria-hidden="true">
                    for _ in &course.lesson.steps { <span class="won">{ icon("star") }</span> }
                </p>
                <p>{ rule }</p>
            </div>
            <div class="handing-in">
                <NameField />
                <Button class="primary" icon="printer" label={words.label("print-certificate")} onclick={print} />
            </div>
            <div class="buttons">
                <GoOn />
                if !is_in_set {
                    <Button class="primary" icon="forward" label={words.label("easy-quiz")} onclick={emits(on_action, StudyAction::Drill(Some(Drill::Easy)))} />
                    <SomeoneElse />
                    <Button icon="reset" label={words.label("start-again")} onclick={emits(on_action, StudyAction::Restart)} />
                }
                if let Some(next) = course.next_lesson().filter(|_| course.is_whole) {
                    <Button
                        label={words.say(&message!("next-lesson", lesson = lesson::title(next.topic)))}
                        onclick={emits(on_action, StudyAction::Open(next.topic))}
                    />
                }
            </div>
            { unsaved(&words, &course.session) }
        </TextPage>
    }
}
