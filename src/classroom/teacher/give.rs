//! The ways in which a set reaches pupils.

use super::PageProps;
use super::large_code::LargeCodeButton;
use super::pupils_language::{LanguageMenu, language_of, pupils_words};
use super::show::use_ready_set;
use crate::browser::controls::{Button, Menu, typed};
use crate::browser::hooks::use_words;
use crate::browser::kept::use_kept;
use crate::browser::{files, page};
use crate::classroom::controls::{CopyButton, QrCode};
use castling_models::Shared;
use castling_models::classroom::Set;
use castling_models::classroom::authoring::AuthoringAction;
use castling_models::classroom::sharing::{ExportAssets, Snippets, file_name};
use castling_rules::explain::{Error, Message, Passage, Words, message};
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Export {
    Offline { may_present: bool },
    Lms,
}

#[derive(Properties, PartialEq)]
struct Props {
    set: Shared<Set>,
}

#[component]
pub fn Give(PageProps { page, on_action }: &PageProps) -> Html {
    let (words, ready, may_present) = (use_words(), use_ready_set(&page.draft.set), use_state(|| false));
    use_effect_with(on_action.clone(), |on_action| on_action.emit(AuthoringAction::Given));
    let ((wish, keep_wish), class) = (use_kept("teacher-gives-names"), page.results.listed());
    let has_names = wish == "on";
    let toggle_names = keep_wish.reform(move |_| if has_names { String::new() } else { "on".into() });
    let set = match ready {
        Ok(set) => set,
        Err(why_not) => return why_not,
    };
    let named = if has_names { Shared::new(Set { class: class.clone(), ..Set::clone(&set) }) } else { set.clone() };
    // On a change, so that the field can be emptied on the way to another number.
    let set_pass_mark = {
        let (on_action, kept) = (on_action.clone(), set.pass_mark());
        move |event: Event| {
            let mark = typed(event).trim().parse().map_or(kept, |mark: f32| mark.round() as u8);
            on_action.emit(AuthoringAction::PassMark(mark));
        }
    };
    let toggle = {
        let may_present = may_present.clone();
        move |_| may_present.set(!*may_present)
    };
    html! {
        <>
            <label class="inline">
                { words.label("pass-mark") }
                <input type="number" min="0" max="100" value={set.pass_mark().to_string()} onchange={set_pass_mark} />
            </label>
            <LanguageMenu page={page.clone()} {on_action} />
            if class.is_empty() {
                <p><a href="#results">{ words.label("list-first") }</a></p>
            } else {
                <label class="tick"><input type="checkbox" checked={has_names} onchange={toggle_names} />{ words.label("with-class-list") }</label>
            }
            <Links set={named.clone()} />
            <div class="cards">
                <section aria-labelledby="offline-title">
                    <h2 id="offline-title">{ words.label("without-network") }</h2>
                    <p>{ words.label("about-offline") }</p>
                    <label class="tick"><input type="checkbox" checked={*may_present} onchange={toggle} />{ words.label("with-present") }</label>
                    <ExportButton set={named} export={Export::Offline { may_present: *may_present }} label={words.label("save-for-offline")} />
                </section>
                <section aria-labelledby="lms-title">
                    <h2 id="lms-title">{ words.label("in-an-lms") }</h2>
                    <p>{ words.label("about-lms") }</p>
                    <ExportButton {set} export={Export::Lms} label={words.label("export-for-lms")} />
                </section>
            </div>
        </>
    }
}

/// A link, its QR code, and two ways to embed, for the whole set or one item.
#[component]
fn Links(Props { set }: &Props) -> Html {
    let (words, chosen) = (use_words(), use_state(|| None::<usize>));
    let snippets = use_memo((set.clone(), *chosen), |(set, chosen)| {
        let shared = chosen.and_then(|index| set.items.get(index).cloned()).map_or_else(|| Set::clone(set), Set::of);
        let shared = Set { class: set.class.clone(), ..shared };
        let language = language_of(set, &words);
        let (embed_page, script) =
            (page::address_of_page("embed", &language), page::address_of("castling-lab.standalone.js"));
        Snippets::of(&shared, &words, &embed_page, &script).in_language(&language)
    });
    let Snippets { link, frame, script } = &*snippets;
    let on_choose = use_callback(chosen.setter(), |index: String, chosen| chosen.set(index.parse().ok()));
    let copyable = |id, entry: Message, text: &String| {
        html! {
            <div>
                <label for={id}>{ words.say(&entry) }</label>
                <CopyButton {id} text={text.clone()} title={words.say(&entry)} label={words.say(&entry.attribute("copy"))} is_primary={id == "link"} />
            </div>
        }
    };
    html! {
        <section id="sharing" class="ways" aria-labelledby="sharing-title">
            <div class="fields">
                <h2 id="sharing-title">{ words.label("online") }</h2>
                if page::is_local() { <p class="warning">{ words.label("links-are-local") }</p> }
                { copyable("link", message!("share-link"), link) }
                if let Some(warning) = snippets.warning() { <p class="warning">{ words.say(&warning) }</p> }
                <div class="row">
                    <LargeCodeButton link={link.clone()} />
                    <a href={link.clone()} target="_blank">{ words.label("try-as-pupil") }</a>
                </div>
                <details>
                    <summary>{ words.label("more-ways") }</summary>
                    <div class="fields">
                        <label>
                            { words.label("share-what") }
                            <Menu id="what" value={chosen.map(|index| index.to_string()).unwrap_or_default()} {on_choose}>
                                <option value="">{ words.label("whole-set") }</option>
                                for (index, item) in set.items.iter().enumerate() {
                                    <option value={index.to_string()}>
                                        { words.say(&message!("item-in-menu", number = index + 1, kind = item.kind(), summary = item.summary())) }
                                    </option>
                                }
                            </Menu>
                        </label>
                        { copyable("iframe", message!("share-frame"), frame) }
                        if let Some(script) = script { { copyable("script", message!("share-script"), script) } }
                    </div>
                </details>
            </div>
            <QrCode text={link.clone()} label={words.label("qr-code")} too_long={words.label("too-long-for-qr-code")} />
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct ExportProps {
    set: Shared<Set>,
    export: Export,
    label: AttrValue,
}

#[derive(Clone, PartialEq)]
enum Progress {
    Waiting,
    Saved(Message),
    Failed(Passage),
}

#[component]
fn ExportButton(ExportProps { set, export, label }: &ExportProps) -> Html {
    let (words, progress) = (use_words(), use_state(|| None));
    let onclick = {
        let (set, export, words, progress) = (set.clone(), *export, words.clone(), progress.setter());
        move |_| {
            progress.set(Some(Progress::Waiting));
            let (saving, progress) = (save(export, set.clone(), words.clone()), progress.clone());
            spawn_local(async move {
                progress.set(Some(saving.await.map_or_else(|error| Progress::Failed(error.message), Progress::Saved)));
            });
        }
    };
    html! {
        <>
            <Button {label} enabled={*progress != Some(Progress::Waiting)} {onclick} />
            <p role="status">
                // A translator may have replaced the text, so each has an element that goes with it.
                if *progress == Some(Progress::Waiting) { <span>{ words.label("export-waiting") }</span> }
                if let Some(Progress::Saved(said)) = &*progress { <span>{ words.say(said) }</span> }
            </p>
            if let Some(Progress::Failed(why)) = &*progress { <p class="alert" role="alert">{ words.tell(why) }</p> }
        </>
    }
}

async fn save(export: Export, set: Shared<Set>, words: Words) -> Result<Message, Error> {
    let language = language_of(&set, &words);
    let assets = ExportAssets {
        player: files::fetch(&ExportAssets::words_file(&language)).await? + &files::fetch(ExportAssets::PLAYER).await?,
        notices: files::fetch(ExportAssets::NOTICES).await?,
        language,
        licence: files::fetch(ExportAssets::LICENCE).await?,
        credits: files::fetch(ExportAssets::CREDITS).await?,
        words: pupils_words(&set, &words).await,
        teachers_words: words,
    };
    let name = file_name(&set.title, if export == Export::Lms { "-scorm.zip" } else { ".html" });
    match export {
        Export::Offline { may_present } => files::download(&name, &assets.offline_page(&set, may_present), "text/html"),
        Export::Lms => {
            let package = assets.scorm_files(&set, page::random_seed());
            let (names, texts) = package.into_iter().map(|(name, text)| (name.to_string(), text)).unzip();
            files::download_zip(&name, names, texts);
        }
    }
    Ok(message!("export-saved", name))
}
