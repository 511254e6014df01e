//! Options, examples and sharing. One is open at a time, so that the board stays close.

use super::PageProps;
use crate::browser::controls::{Button, Menu, aria, emits};
use crate::browser::formatter::json;
use crate::browser::hooks::use_words;
use crate::browser::{device, page};
use castling_models::check::{CheckAction, EXAMPLES, Setting};
use castling_rules::chess::Color;
use castling_rules::chess::arbiter::Code;
use castling_rules::explain::{Message, facts, message, rule_card};
use castling_rules::notation::ALPHABETS;
use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Drawer {
    Options,
    Examples,
    Share,
}

#[component]
pub fn Drawers(PageProps { page, on_action }: &PageProps) -> Html {
    let (words, open) = (use_words(), use_state(|| None));
    let on_open = use_callback(open.setter(), |drawer, open| open.set(drawer));
    let has_options = !page.rule_sets().is_empty();
    let handle = |drawer, label: String| {
        let is_open = *open == Some(drawer);
        html! {
            <button type="button" aria-expanded={aria(is_open)} onclick={emits(&on_open, (!is_open).then_some(drawer))}>{ label }</button>
        }
    };
    html! {
        <>
            <div class="drawers">
                if has_options { { handle(Drawer::Options, words.label("check-options")) } }
                { handle(Drawer::Examples, words.label("check-examples")) }
                { handle(Drawer::Share, words.label("check-share")) }
            </div>
            { match *open {
                Some(Drawer::Options) if has_options => html! { <Options page={page.clone()} {on_action} /> },
                Some(Drawer::Share) => html! { <Share page={page.clone()} {on_action} /> },
                Some(Drawer::Examples) => html! {
                    <nav id="examples" class="drawer" aria-label={words.label("check-examples")} onclick={emits(&on_open, None)}>
                        for (name, fragment) in EXAMPLES { <a href={format!("#{fragment}")}>{ words.say(&name()) }</a> }
                    </nav>
                },
                _ => Html::default(),
            } }
        </>
    }
}

#[component]
fn Options(PageProps { page, on_action }: &PageProps) -> Html {
    let words = use_words();
    let menu = |setting, label: String, options: Vec<(&'static str, Message)>| {
        html! {
            <label>
                { label }
                <Menu value={page.setting(setting)} on_choose={on_action.reform(move |value| CheckAction::Set(setting, value))}>
                    for (value, name) in options { <option {value}>{ words.say(&name) }</option> }
                </Menu>
            </label>
        }
    };
    let tick = |setting, label: String| {
        let onchange = on_action.reform(move |event: Event| {
            let field = event.target_unchecked_into::<HtmlInputElement>();
            CheckAction::Set(setting, if field.checked() { field.value() } else { String::new() })
        });
        html! {
            <label class="tick"><input type="checkbox" value="on" autocomplete="off" checked={!page.setting(setting).is_empty()} {onchange} />{ label }</label>
        }
    };
    let rules = page.rule_sets().into_iter().map(|rules| (rules.id, rule_card::name(rules))).collect();
    let codes = Code::ALL.map(|code| (code.id(), Message::new(code.id())));
    let hints = vec![
        ("", message!("hints-always")),
        ("on-attempt", message!("hints-on-attempt")),
        ("off", message!("hints-off")),
    ];
    let sides =
        [Color::Black, Color::White].map(|side| (side.fold_wb("white", "black"), message!("colour-choice", side)));
    let levels = vec![("1", message!("level-kind")), ("", message!("level-steady")), ("3", message!("level-strong"))];
    let letters = [("", message!("letters-any")), ("en", message!("language-en"))];
    let letters = letters.into_iter().chain(ALPHABETS.iter().map(|it| (it.language, facts::language(it)))).collect();
    html! {
        <div id="options" class="drawer" role="group" aria-label={words.label("check-options")}>
            { menu(Setting::Rules, words.label("check-rules"), rules) }
            if page.shown_board().is_some() {
                { menu(Setting::TouchMove, words.label("check-touch-move"), [("", message!("touch-move-off"))].into_iter().chain(codes).collect()) }
                { menu(Setting::Hints, words.label("check-hints"), hints) }
                { menu(Setting::Letters, words.label("check-letters"), letters) }
                { menu(Setting::Opponent, words.label("check-opponent"), [("", message!("opponent-off"))].into_iter().chain(sides).collect()) }
                { menu(Setting::Level, words.label("check-level"), levels) }
                { tick(Setting::Problem, words.label("check-problem")) }
                { tick(Setting::Compare, words.label("check-compare")) }
            }
        </div>
    }
}

#[component]
fn Share(PageProps { page, .. }: &PageProps) -> Html {
    // The text that was last copied, and whether that worked.
    let (words, copied) = (use_words(), use_state(|| None::<(String, bool)>));
    let texts = [
        (words.label("copy-link"), page.link().map(|link| page::address_of(&format!("#{link}")))),
        (words.label("copy-fen"), page.fen()),
        (words.label("copy-pgn"), page.pgn()),
        (words.label("copy-snippet"), page.attributes().map(|pairs| page::embed_code(&json(&pairs)))),
    ];
    let outcome = copied.as_ref().filter(|(own, _)| texts.iter().any(|(_, text)| text.as_ref() == Some(own)));
    let button = |(label, text): &(String, Option<String>)| {
        let (text, copied, enabled) = (text.clone().unwrap_or_default(), copied.setter(), text.is_some());
        let onclick = move |_| {
            let (text, copied) = (text.clone(), copied.clone());
            spawn_local(async move { copied.set(Some((text.clone(), device::copy_text(&text, None).await.is_ok()))) });
        };
        html! { <Button label={label.clone()} {enabled} {onclick} /> }
    };
    html! {
        <div id="share" class="drawer" role="group" aria-label={words.label("check-share")}>
            { for texts.iter().map(button) }
            <p role="status">{ outcome.map(|(_, worked)| if *worked { words.label("copy-done") } else { words.label("copy-refused") }) }</p>
            if let Some((text, _)) = outcome {
                <textarea readonly=true dir="ltr" rows="3" aria-label={words.label("copy-text")} value={text.clone()} />
            }
            <a href={page::address_of_page("authors", &words.language())}>{ words.label("check-snippet-how") }</a>
        </div>
    }
}
