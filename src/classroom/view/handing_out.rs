//! The buttons that show a set, give it to pupils and keep it.

use super::presenter::Presenter;
use super::share_dialog::ShareDialog;
use super::sheet::{Sheet, SheetKind};
use crate::browser::controls::{Button, typed};
use crate::browser::focus::on_top;
use crate::browser::hooks::use_words;
use crate::browser::shadow::ShadowHost;
use crate::browser::{Shared, files, page};
use crate::classroom::Set;
use crate::classroom::sharing::{ExportAssets, file_name};
use crate::explain::{Error, Words};
use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum SetCommand {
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
    let open = use_state(|| None::<(SetCommand, Shared<Set>, usize)>);
    let button = |command, label: String| {
        let (set, on_outcome, words, pass_mark, open) =
            (set.clone(), on_outcome.clone(), words.clone(), pass_mark.clone(), open.clone());
        let onclick =
            Callback::from(move |_| match (set.check_for_use(matches!(command, SetCommand::Print(_))), command) {
                (Err(error), _) => on_outcome.emit(Some(error)),
                (_, SetCommand::Present | SetCommand::Print(_) | SetCommand::Share) => {
                    on_outcome.emit(None);
                    open.set(Some((command, set.clone(), open.as_ref().map_or(0, |(.., count)| count + 1))));
                }
                _ => {
                    let (export, on_outcome) =
                        (export(command, set.clone(), words.clone(), pass_mark.cast()), on_outcome.clone());
                    spawn_local(async move { on_outcome.emit(export.await.err()) });
                }
            });
        html! { <Button class={if command == SetCommand::Present { "primary" } else { "plain" }} {label} {onclick} /> }
    };
    let on_close = use_callback(open.setter(), |(), open| open.set(None));
    let opened = match (*open).clone() {
        Some((SetCommand::Present, set, count)) => html! { <Presenter key={count} {set} {on_close} /> },
        Some((SetCommand::Share, set, count)) => html! { <ShareDialog key={count} {set} {on_close} /> },
        // While `#paper` holds a sheet, printing the page prints that alone.
        Some((SetCommand::Print(kind), printed, count)) if printed == *set => html! {
            <div id="paper" key={count}>
                <ShadowHost kind="sheet" on_shown={Callback::from(|()| page::print())}>
                    <Sheet set={printed} {kind} />
                </ShadowHost>
            </div>
        },
        _ => Html::default(),
    };
    html! {
        <>
            <h3>{ words.label("heading-show") }</h3>
            <div class="row">
                { button(SetCommand::Present, words.label("present")) }
                { button(SetCommand::Print(SheetKind::Worksheet), words.label("print-worksheet")) }
                { button(SetCommand::Print(SheetKind::Key), words.label("print-key")) }
            </div>
            <h3>{ words.label("heading-give") }</h3>
            <div class="row">
                { button(SetCommand::Share, words.label("share")) }
                { button(SetCommand::SaveForOffline, words.label("save-for-offline")) }
                { button(SetCommand::ExportForLms, words.label("export-for-lms")) }
                <PassMark field={pass_mark.clone()} />
            </div>
            <h3>{ words.label("heading-keep") }</h3>
            <div class="row">{ button(SetCommand::Save, words.label("save-set")) }{ children.clone() }</div>
            { on_top(opened) }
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

async fn export(
    command: SetCommand,
    set: Shared<Set>,
    words: Words,
    pass_mark: Option<HtmlInputElement>,
) -> Result<(), Error> {
    let name = |ending| file_name(&set.title, ending);
    match command {
        SetCommand::SaveForOffline => {
            files::download(&name(".html"), &export_assets(words).await?.offline_page(&set), "text/html")
        }
        SetCommand::ExportForLms => {
            let Some(field) = pass_mark.filter(HtmlInputElement::report_validity) else { return Ok(()) };
            let package =
                export_assets(words).await?.scorm_files(&set, field.value_as_number() as u8, page::random_seed());
            let (names, texts) = package.into_iter().map(|(name, text)| (name.to_string(), text)).unzip();
            files::download_zip(&name("-scorm.zip"), names, texts);
        }
        _ => files::download(&name(".castling.json"), &set.write_indented(), "application/json"),
    }
    Ok(())
}

async fn export_assets(words: Words) -> Result<ExportAssets, Error> {
    Ok(ExportAssets {
        player: files::fetch(ExportAssets::PLAYER).await?,
        licence: files::fetch(ExportAssets::LICENCE).await?,
        credits: files::fetch(ExportAssets::CREDITS).await?,
        language: page::language(),
        words,
    })
}
