//! A link, its QR code, and two ways to embed, for the whole set or one item.

use crate::browser::controls::{Button, Menu};
use crate::browser::focus::use_dialog;
use crate::browser::hooks::use_words;
use crate::browser::page;
use crate::browser::{Shared, device};
use crate::classroom::sharing::Snippets;
use crate::classroom::{Item, Set};
use crate::explain::{Message, message};
use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub set: Shared<Set>,
    pub on_close: Callback<()>,
}

#[component]
pub fn ShareDialog(Props { set, on_close }: &Props) -> Html {
    let (words, chosen, said) = (use_words(), use_state(|| None::<usize>), use_state(|| None::<Message>));
    let (dialog, close) = use_dialog(NodeRef::default(), on_close.clone());
    let shared = chosen.and_then(|index| set.items.get(index).cloned()).map_or_else(|| Set::clone(set), Set::of);
    let (embed_page, script) = (page::address_of_page("embed"), page::address_of("castling-lab.standalone.js"));
    let Snippets { link, frame, script } = Snippets::of(&shared, shared.shown_title(&words), &embed_page, &script);
    let on_choose = use_callback((chosen.setter(), said.setter()), |index: String, (chosen, said)| {
        chosen.set(index.parse().ok());
        said.set(None);
    });
    let on_copied = use_callback(said.setter(), |told, said| said.set(Some(told)));
    html! {
        <dialog id="sharing" aria-labelledby="sharing-title" ref={dialog}>
            <div class="bar">
                <h2 id="sharing-title">{ words.label("share") }</h2>
                <Button label={words.label("close")} onclick={close} />
            </div>
            <label class="inline">
                { words.label("share-what") }
                <Menu value={chosen.map(|index| index.to_string()).unwrap_or_default()} {on_choose}>
                    <option value="">{ words.label("whole-set") }</option>
                    for (index, item) in set.items.iter().enumerate() {
                        <option value={index.to_string()}>{ words.say(&listed(index + 1, item)) }</option>
                    }
                </Menu>
            </label>
            if page::is_local() { <p class="alert">{ words.label("links-are-local") }</p> }
            <div class="ways">
                <div class="fields">
                    <Copyable id="link" entry={message!("share-link")} text={link.clone()} on_copied={&on_copied} />
                    <Copyable id="iframe" entry={message!("share-frame")} text={frame} on_copied={&on_copied} />
                    <Copyable id="script" entry={message!("share-script")} text={script} on_copied={&on_copied} />
                    <p role="status">{ words.tell(&(*said).clone().into()) }</p>
                </div>
                <QrCode link={link.clone()} />
            </div>
            <div id="preview">
                // A new frame adds no step to the browser's history, as a new address would.
                <iframe
                    key={link.clone()}
                    src={link.clone()}
                    title={words.label("preview")}
                    width="100%"
                    height="480"
                    allow="clipboard-write"
                />
            </div>
        </dialog>
    }
}

fn listed(number: usize, item: &Item) -> Message {
    message!("item-in-menu", number, kind = item.kind(), summary = item.summary())
}

#[derive(Properties, PartialEq)]
struct CopyableProps {
    id: &'static str,
    /// The label, with the attributes `copy` and `copied`.
    entry: Message,
    text: AttrValue,
    on_copied: Callback<Message>,
}

#[component]
fn Copyable(CopyableProps { id, entry, text, on_copied }: &CopyableProps) -> Html {
    let (words, field) = (use_words(), use_node_ref());
    let onclick = {
        let (field, text, copied, on_copied) =
            (field.clone(), text.clone(), entry.clone().attribute("copied"), on_copied.clone());
        Callback::from(move |_| {
            field.cast().iter().for_each(HtmlTextAreaElement::select);
            let (text, copied, on_copied) = (text.clone(), copied.clone(), on_copied.clone());
            spawn_local(async move {
                on_copied.emit(device::copy_text(&text, None).await.map_or(message!("copy-by-hand"), |()| copied));
            });
        })
    };
    html! {
        <>
            <label for={*id}>{ words.say(entry) }</label>
            <textarea id={*id} rows="2" readonly=true value={text} ref={field} />
            <Button label={words.say(&entry.clone().attribute("copy"))} {onclick} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct QrCodeProps {
    link: AttrValue,
}

#[component]
fn QrCode(QrCodeProps { link }: &QrCodeProps) -> Html {
    let (words, canvas, fits) = (use_words(), use_node_ref(), use_state(|| true));
    use_effect_with((link.clone(), canvas.clone(), fits.setter()), |(link, canvas, fits)| {
        fits.set(page::draw_qr_code(canvas.cast(), link));
    });
    html! {
        <div id="qr">
            <canvas role="img" aria-label={words.label("qr-code")} hidden={!*fits} ref={canvas} />
            if !*fits { <p class="help">{ words.label("too-long-for-qr-code") }</p> }
        </div>
    }
}
