//! Small parts that the classroom's views share.

use crate::browser::controls::{Button, emits};
use crate::browser::files::{self, Picture};
use crate::browser::hooks::use_words;
use crate::browser::{device, page};
use castling_models::Shared;
use castling_rules::explain::{Error, Passage};
use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct NoticeProps {
    pub id: &'static str,
    pub alert: Option<Shared<Passage>>,
}

/// A place for what went wrong. A new alert is brought into sight.
#[component]
pub fn Notice(NoticeProps { id, alert }: &NoticeProps) -> Html {
    let (words, shown) = (use_words(), use_node_ref());
    use_effect_with((alert.clone(), shown.clone()), |(_, shown)| page::bring_into_sight(shown.cast()));
    html! {
        <div id={*id}>
            if let Some(alert) = alert { <p class="alert" role="alert" ref={shown}>{ words.tell(alert) }</p> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct PictureButtonsProps {
    /// The widget whose board is saved.
    pub widget: NodeRef,
    pub on_outcome: Callback<Option<Error>>,
}

#[component]
pub fn PictureButtons(PictureButtonsProps { widget, on_outcome }: &PictureButtonsProps) -> Html {
    let words = use_words();
    let save = |format| {
        let (widget, on_outcome, credit) = (widget.clone(), on_outcome.clone(), words.label("picture-credit"));
        Callback::from(move |_| {
            let (widget, on_outcome, credit) = (widget.cast(), on_outcome.clone(), credit.clone());
            spawn_local(async move { on_outcome.emit(files::save_picture(widget, format, &credit).await.err()) });
        })
    };
    html! {
        <>
            <Button label={words.label("save-svg")} onclick={save(Picture::Svg)} />
            <Button label={words.label("save-png")} onclick={save(Picture::Png)} />
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct TextBoxProps {
    pub id: &'static str,
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_text: Callback<String>,
    /// Moves or codes, which no spelling check should touch.
    #[prop_or_default]
    pub is_notation: bool,
}

#[component]
pub fn TextBox(&TextBoxProps { id, ref label, ref value, ref on_text, is_notation }: &TextBoxProps) -> Html {
    let oninput = on_text.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let (spellcheck, autocapitalize) = is_notation.then_some(("false", "off")).unzip();
    html! {
        <div>
            <label for={id}>{ label }</label>
            <textarea {id} rows="3" dir="auto" {spellcheck} {autocapitalize} {value} {oninput} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ConfirmProps {
    pub label: AttrValue,
    pub question: AttrValue,
    pub on_confirm: Callback<()>,
}

/// What cannot be undone takes two presses. The first button stays, and with it the focus.
#[component]
pub fn Confirm(ConfirmProps { label, question, on_confirm }: &ConfirmProps) -> Html {
    let (words, is_asking) = (use_words(), use_state(|| false));
    let ask = use_callback(is_asking.setter(), |asks, is_asking| is_asking.set(asks));
    let frame = use_node_ref();
    use_effect_with((*is_asking, frame.clone()), |(is_asking, frame)| {
        page::bring_into_sight(frame.cast().filter(|_| *is_asking))
    });
    let confirm = {
        let ask = ask.clone();
        on_confirm.reform(move |_| ask.emit(false))
    };
    html! {
        <span class="confirm" ref={frame}>
            <span aria-live="polite">if *is_asking { { question } }</span>
            <Button label={if *is_asking { words.label("cancel").into() } else { label.clone() }} onclick={emits(&ask, !*is_asking)} />
            if *is_asking { <Button class="danger" label={words.label("confirm-yes")} onclick={confirm} /> }
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct CopyButtonProps {
    pub id: &'static str,
    pub text: AttrValue,
    /// Of the field that shows the text, and of the button.
    pub title: AttrValue,
    pub label: AttrValue,
    pub is_primary: bool,
}

#[component]
pub fn CopyButton(CopyButtonProps { id, text, title, label, is_primary }: &CopyButtonProps) -> Html {
    // The text that was last copied, and whether that worked.
    let (words, field, copied) = (use_words(), use_node_ref(), use_state(|| None::<(AttrValue, bool)>));
    let outcome = copied.as_ref().filter(|(own, _)| own == text).map(|(_, worked)| *worked);
    let onclick = {
        let (field, text, copied) = (field.clone(), text.clone(), copied.setter());
        move |_| {
            field.cast().iter().for_each(HtmlTextAreaElement::select);
            let (text, copied) = (text.clone(), copied.clone());
            spawn_local(async move { copied.set(Some((text.clone(), device::copy_text(&text, None).await.is_ok()))) });
        }
    };
    html! {
        <div class="copyable">
            <textarea id={*id} rows="2" readonly=true aria-label={title} value={text} ref={field} />
            <Button class={if *is_primary { "primary" } else { "plain" }} {label} {onclick} />
            <p role="status">{ outcome.map(|worked| if worked { words.label("copied") } else { words.label("copy-by-hand") }) }</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct QrCodeProps {
    pub text: AttrValue,
    pub label: AttrValue,
    pub too_long: AttrValue,
}

#[component]
pub fn QrCode(QrCodeProps { text, label, too_long }: &QrCodeProps) -> Html {
    let (canvas, fits) = (use_node_ref(), use_state(|| true));
    use_effect_with((text.clone(), canvas.clone(), fits.setter()), |(text, canvas, fits)| {
        fits.set(page::draw_qr_code(canvas.cast(), text));
    });
    html! {
        <div class="qr">
            <canvas role="img" aria-label={label} hidden={!*fits} ref={canvas} />
            if !*fits { <p class="help">{ too_long }</p> }
        </div>
    }
}
