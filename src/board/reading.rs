//! A board for those who do not see it: its pieces in words, and a field for a typed move.

use castling_models::board::Scene;
use castling_rules::explain::{Words, facts};
use castling_rules::notation::fen;
use std::fmt::Write;
use yew::prelude::*;

/// static/engine/keys.ts answers the keys and the field, from what `data-board` says.
pub fn reading(words: &Words, scene: &Scene) -> Html {
    let Some((position, hints)) = &scene.narrated else { return Html::default() };
    let mut described = format!("{}|{}|", position.rules.id, *hints as usize);
    scene.last_move.iter().for_each(|square| _ = write!(described, "{square} "));
    // Text that can take the focus is where the next Tab starts. In a shadow root, other text is not.
    html! {
        <>
            <h2 class="spoken" tabindex="-1">{ words.label("pieces") }</h2>
            <p class="spoken" tabindex="-1">{ words.tell(&facts::placement(position)) }</p>
            <input class="typed" placeholder={words.label("type-move")} data-board={described + "|" + &fen::write(position)} />
            <p class="spoken" aria-live="polite" />
        </>
    }
}
