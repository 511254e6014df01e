//! Which set is open, and what can be done with it as a whole.

use super::{PageProps, chooses_file};
use crate::browser::controls::{Button, Menu, emits_if, typed};
use crate::browser::hooks::use_words;
use crate::browser::{files, page};
use crate::classroom::controls::Confirm;
use castling_models::classroom::authoring::{AuthoringAction, SetsAction};
use castling_models::classroom::sharing::file_name;
use castling_rules::explain::message;
use yew::prelude::*;

#[component]
pub fn SetBar(PageProps { page, on_action }: &PageProps) -> Html {
    let (words, set, library) = (use_words(), &page.draft.set, &page.library);
    let on_choose =
        emits_if(on_action, |shelf: String| Some(AuthoringAction::Sets(SetsAction::Choose(shelf.parse().ok()?))));
    let listed = |(index, (shelf, title)): (usize, &(u32, Option<String>))| {
        let title = match title.as_deref().map(str::trim) {
            None => message!("set-unreadable", number = index + 1),
            Some("") => message!("set-without-title", number = index + 1),
            Some(text) => message!("own-words", text),
        };
        html! { <option value={shelf.to_string()}>{ words.say(&title) }</option> }
    };
    let save = {
        let set = set.clone();
        move |_| files::download(&file_name(&set.title, ".castling.json"), &set.write_indented(), "application/json")
    };
    let start_new = on_action.reform(|_| {
        page::set_fragment("write");
        AuthoringAction::Sets(SetsAction::New)
    });
    let (has_others, is_blank) = (library.shelves.len() > 1, set.items.is_empty() && set.title.is_empty());
    html! {
        <section id="set" class="row" aria-label={words.label("your-set")}>
            if has_others {
                <label class="wide">
                    { words.label("your-sets") }
                    <Menu id="sets" value={library.current.to_string()} {on_choose}>
                        { for library.shelves.iter().enumerate().map(listed) }
                    </Menu>
                </label>
            }
            <label class="wide">
                { words.label("set-title") }
                <input
                    id="title"
                    data-spot="title"
                    dir="auto"
                    autocomplete="off"
                    placeholder={words.label("title-example")}
                    value={set.title.clone()}
                    oninput={on_action.reform(|event: InputEvent| AuthoringAction::Rename(typed(event)))}
                />
            </label>
            <div class="row quiet">
                if !is_blank { <Button label={words.label("new-set")} onclick={start_new} /> }
                <Button label={words.label("open-set")} onclick={chooses_file(false, on_action)} />
                if !is_blank { <Button label={words.label("save-set")} onclick={save} /> }
                if !is_blank || has_others {
                    <Confirm
                        key={library.current}
                        label={words.label("delete-set")}
                        question={words.label("really-delete-set")}
                        on_confirm={on_action.reform(|()| AuthoringAction::Sets(SetsAction::Delete))}
                    />
                }
            </div>
        </section>
    }
}
