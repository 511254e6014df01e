//! A lesson or a quiz may be one part of something longer, which then has the last word and the hand-in.

use crate::browser::controls::{Button, emits};
use crate::browser::hooks::use_words;
use yew::prelude::*;

/// A context, with the way on to the next part.
#[derive(Clone, PartialEq)]
pub struct InSet {
    pub go_on: Callback<()>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    #[prop_or(true)]
    pub is_primary: bool,
}

/// Nothing, outside a set.
#[component]
pub fn GoOn(&Props { is_primary }: &Props) -> Html {
    let (words, in_set) = (use_words(), use_context::<InSet>());
    let (class, part) = if is_primary { ("primary", Some("next")) } else { ("plain", None) };
    html! {
        if let Some(InSet { go_on, .. }) = in_set { <Button {class} {part} label={words.label("go-on")} onclick={emits(&go_on, ())} /> }
    }
}
