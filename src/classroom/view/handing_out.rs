//! The buttons that show a set, give it to pupils and keep it.

use super::presenter::Presenter;
use super::share_dialog::ShareDialog;
use super::sheet::{Sheet, SheetKind};
use crate::browser::controls::{Button, typed};
use crate::browser::hooks::use_words;
use crate::browser::shadow::Widget;
use crate::browser::{Shared, files, page};
use crate::classroom::Set;
use crate::classroom::sharing::{Ingredients, file_name};
use crate::explain::{Error, Words, message};
use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Errand {
    Present,
    Print(SheetKind),
    Share,
    SaveForOffline,
    ExportForLms,
    Save,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub set: Shared<Set>,
    pub on_outcome: Callback<Option<Error>>,
    /// The buttons that follow "Save set".
    pub children: Html,
}

#[component]
pub fn HandingOut(Props { set, on_outcome, children }: &Props) -> Html {
    let (words, pass_mark) = (use_words(), use_node_ref());
    // What is open, the set as it was then, and a count that makes each press a new one.
    let open = use_state(|| None::<(Errand, Shared<Set>, usize)>);
    let button = |errand, label: String| {
        let (set, on_outcome, words, pass_mark, open) =
            (set.clone(), on_outcome.clone(), words.clone(), pass_mark.clone(), open.clone());
        let onclick = Callback::from(move |_| match (check(&set, errand), errand) {
            (Err(error), _) => on_outcome.emit(Some(error)),
            (_, Errand::Present | Errand::Print(_) | Errand::Share) => {
                on_outcome.emit(None);
                open.set(Some((errand, set.clone(), open.as_ref().map_or(0, |(.., count)| count + 1))));
            }
            _ => {
                let (export, on_outcome) =
                    (export(errand, set.clone(), words.clone(), pass_mark.cast()), on_outcome.clone());
                spawn_local(async move { on_outcome.emit(export.await.err()) });
            }
        });
        html! { <Button class={if errand == Errand::Present { "primary" } else { "plain" }} {label} {onclick} /> }
    };
    let on_close = use_callback(open.setter(), |(), open| open.set(None));
    let opened = match (*open).clone() {
        Some((Errand::Present, set, count)) => html! { <Presenter key={count} {set} {on_close} /> },
        Some((Errand::Share, set, count)) => html! { <ShareDialog key={count} {set} {on_close} /> },
        // While `#paper` holds a sheet, printing the page prints that alone.
        Some((Errand::Print(kind), printed, count)) if printed == *set => html! {
            <div id="paper" key={count}>
                <Widget kind="sheet" on_shown={Callback::from(|()| page::print())}>
                    <Sheet set={printed} {kind} />
                </Widget>
            </div>
        },
        _ => Html::default(),
    };
    html! {
        <>
            <h3>{ words.label("heading-show") }</h3>
            <div class="row">
                { button(Errand::Present, words.label("present")) }
                { button(Errand::Print(SheetKind::Worksheet), words.label("print-worksheet")) }
                { button(Errand::Print(SheetKind::Key), words.label("print-key")) }
            </div>
            <h3>{ words.label("heading-give") }</h3>
            <div class="row">
                { button(Errand::Share, words.label("share")) }
                { button(Errand::SaveForOffline, words.label("save-for-offline")) }
                { button(Errand::ExportForLms, words.label("export-for-lms")) }
                <PassMark field={pass_mark.clone()} />
            </div>
            <h3>{ words.label("heading-keep") }</h3>
            <div class="row">{ button(Errand::Save, words.label("save-set")) }{ children.clone() }</div>
            { page::on_top(opened) }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct PassMarkProps {
    field: NodeRef,
}

#[component]
fn PassMark(PassMarkProps { field }: &PassMarkProps) -> Html {
    let (words, value) = (use_words(), use_state(|| String::from("70")));
    let oninput = use_callback(value.setter(), |event: InputEvent, value| value.set(typed(event)));
    html! {
        <label class="inline">
            { words.label("pass-mark") }
            <input type="number" min="0" max="100" required=true ref={field} value={(*value).clone()} {oninput} />
        </label>
    }
}

fn check(set: &Set, errand: Errand) -> Result<(), Error> {
    if set.items.is_empty() {
        return Err(Error::new("empty", message!("set-is-empty")));
    }
    if matches!(errand, Errand::Print(_)) && set.items.iter().all(|item| item.card_count() == 0) {
        return Err(Error::new("empty", message!("nothing-to-print")));
    }
    Ok(())
}

async fn export(
    errand: Errand,
    set: Shared<Set>,
    words: Words,
    pass_mark: Option<HtmlInputElement>,
) -> Result<(), Error> {
    let name = |ending| file_name(&set.title, ending);
    match errand {
        Errand::SaveForOffline => {
            files::download(&name(".html"), &ingredients(words).await?.offline_page(&set), "text/html")
        }
        Errand::ExportForLms => {
            let Some(field) = pass_mark.filter(HtmlInputElement::report_validity) else { return Ok(()) };
            let package = ingredients(words).await?.scorm_files(&set, field.value_as_number() as u8, page::chance());
            let (names, texts) = package.into_iter().map(|(name, text)| (name.to_string(), text)).unzip();
            files::download_zip(&name("-scorm.zip"), names, texts);
        }
        _ => files::download(&name(".castling.json"), &set.write_indented(), "application/json"),
    }
    Ok(())
}

async fn ingredients(words: Words) -> Result<Ingredients, Error> {
    Ok(Ingredients {
        player: files::fetch(Ingredients::PLAYER).await?,
        licence: files::fetch(Ingredients::LICENCE).await?,
        credits: files::fetch(Ingredients::CREDITS).await?,
        language: page::language(),
        words,
    })
}
