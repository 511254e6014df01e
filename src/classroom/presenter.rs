//! A presentation, on the whole screen.

use super::controls::PictureButtons;
use super::slide::SlideView;
use crate::browser::controls::{Button, emits, emits_if};
use crate::browser::focus::{keep_focus_in, use_dialog};
use crate::browser::hooks::{use_model, use_reform, use_words};
use castling_models::Shared;

use crate::browser::shadow::ShadowHost;
use castling_models::classroom::Set;
use castling_models::classroom::presenting::{Card, Presentation, PresentationAction};
use castling_rules::explain::{Error, message};
use web_sys::Element;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub set: Shared<Set>,
    pub on_close: Callback<()>,
    /// Takes the answers to a question, given its index and which of its choices are right.
    #[prop_or_default]
    pub hands: Option<Callback<(usize, Vec<bool>), Html>>,
}

#[component]
pub fn Presenter(Props { set, on_close, hands }: &Props) -> Html {
    let (words, screen, widget) = (use_words(), use_node_ref(), use_node_ref());
    let (presentation, on_action) = use_model(|| Presentation::new(set.clone(), words.clone()));
    let on_slide = use_reform(&on_action, PresentationAction::Slide);
    let (dialog, close) = use_dialog(screen.clone(), on_close.clone());
    let (index, fault) = (presentation.index, use_state_eq(|| None::<Error>));
    use_effect_with((index, screen.clone(), fault.setter()), |(_, screen, fault)| {
        keep_focus_in(screen.cast());
        fault.set(None);
    });
    let onkeydown = emits_if(&on_action, {
        let screen = screen.clone();
        move |event: KeyboardEvent| key_action(&event, index, event.target_dyn_into::<Element>() == screen.cast())
    });
    let on_outcome = use_callback(fault.setter(), |error, fault| fault.set(error));
    let place = message!("stop-of", number = index + 1, total = presentation.length());
    let (question, card) = (presentation.question(), presentation.slide().map(|slide| &slide.card));
    let choices = question.zip(card.map(Card::right_choices).filter(|choices| !choices.is_empty()));
    html! {
        <dialog class="presenter" aria-label={words.label("presentation")} ref={dialog} {onkeydown}>
            <div class="screen" tabindex="-1" ref={screen}>
                <ShadowHost kind="slide" host={widget.clone()}>
                    if let Some(slide) = presentation.slide() {
                        <SlideView key={index} slide={slide.clone()} on_action={on_slide} />
                    }
                </ShadowHost>
                <div class="bar">
                    <Button label={words.label("close")} onclick={close} />
                    if card.is_some_and(|card| card.has_board) { <PictureButtons {widget} {on_outcome} /> }
                    <b dir="auto">
                        { presentation.number().map_or(set.shown_title(&words), |number| words.say(&message!("question-numbered", number))) }
                    </b>
                    { hands.as_ref().zip(choices).map(|(hands, choices)| hands.emit(choices)) }
                    <span aria-live="polite">
                        { words.tell(&fault.as_ref().map_or(place.into(), |fault| fault.message.clone())) }
                    </span>
                    <Button label={words.label("back")} onclick={emits(&on_action, PresentationAction::Backwards)} />
                    <Button
                        class="primary"
                        label={words.label("next")}
                        onclick={emits(&on_action, PresentationAction::Forwards)}
                    />
                </div>
            </div>
        </dialog>
    }
}

/// On a button, Space presses the button.
fn key_action(event: &KeyboardEvent, index: usize, is_on_screen: bool) -> Option<PresentationAction> {
    let action = match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
        "ArrowRight" if event.shift_key() => PresentationAction::Go(index + 1),
        "ArrowLeft" if event.shift_key() => PresentationAction::Go(index.saturating_sub(1)),
        "ArrowRight" | "ArrowDown" | "PageDown" => PresentationAction::Forwards,
        " " if is_on_screen => PresentationAction::Forwards,
        "ArrowLeft" | "ArrowUp" | "PageUp" => PresentationAction::Backwards,
        _ => return None,
    };
    event.prevent_default();
    Some(action)
}

/// A button that presents the set.
pub fn present(set: Shared<Set>) -> Html {
    html! { <PresentButton {set} on_close={Callback::noop()} /> }
}

#[component]
fn PresentButton(Props { set, .. }: &Props) -> Html {
    let (words, is_presenting) = (use_words(), use_state(|| false));
    let present = use_callback(is_presenting.setter(), |is_on, is_presenting| is_presenting.set(is_on));
    html! {
        <>
            <Button label={words.label("present")} onclick={emits(&present, true)} />
            if *is_presenting { { crate::browser::focus::on_top(html! { <Presenter set={set.clone()} on_close={emits(&present, false)} /> }) } }
        </>
    }
}
