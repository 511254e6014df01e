//! Keeps a year's work from going with the browser's storage.

use super::{PageProps, chooses_file};
use crate::browser::controls::Button;
use crate::browser::hooks::use_words;
use crate::browser::{files, page};
use castling_models::classroom::authoring::{AuthoringAction, SetsAction};
use castling_rules::explain::message;
use yew::prelude::*;

#[component]
pub fn Backup(PageProps { page, on_action }: &PageProps) -> Html {
    let (words, library) = (use_words(), page.library.clone());
    let has_work = library.shelves.len() > 1 || !page.draft.set.items.is_empty() || page.results.has_results();
    use_effect_with(has_work, |has_work| _ = has_work.then(page::ask_to_keep_storage));
    let last = match library.last_backup().read().as_str() {
        "" => message!("no-backup"),
        day => message!("last-backup", day = page::day_in_words(day)),
    };
    let save = on_action.reform(move |_| {
        files::download(&format!("castling-lab-{}.json", page::today()), &library.backup(), "application/json");
        AuthoringAction::Sets(SetsAction::BackedUp(page::today()))
    });
    html! {
        <div id="backup" class="row quiet input">
            if has_work { <Button label={words.label("save-backup")} onclick={save} /> }
            <Button label={words.label("open-backup")} onclick={chooses_file(false, on_action)} />
            if has_work { <span class="help">{ words.say(&last) }</span> }
        </div>
    }
}
