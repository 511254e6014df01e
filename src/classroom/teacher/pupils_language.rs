//! The language in which pupils get a set, which may not be the teacher's.

use super::PageProps;
use crate::browser::controls::Menu;
use crate::browser::hooks::use_words;
use crate::browser::page;
use castling_models::classroom::Set;
use castling_models::classroom::authoring::AuthoringAction;
use castling_rules::explain::Words;
use yew::prelude::*;

pub fn language_of(set: &Set, words: &Words) -> String {
    set.language.clone().filter(|tag| page::languages().contains(tag)).unwrap_or_else(|| words.language())
}

pub async fn pupils_words(set: &Set, words: &Words) -> Words {
    Words::new(page::words_in(&language_of(set, words)).await)
}

#[component]
pub fn LanguageMenu(PageProps { page, on_action }: &PageProps) -> Html {
    let words = use_words();
    html! {
        <label class="inline">
            { words.label("pupils-language") }
            <Menu id="pupils-language" value={language_of(&page.draft.set, &words)} on_choose={on_action.reform(AuthoringAction::Language)}>
                for tag in page::languages() { <option value={tag.clone()} lang={tag.clone()}>{ page::language_name(&tag) }</option> }
            </Menu>
        </label>
    }
}
