//! The buttons for the ear: one reads aloud, and one switches the chimes on and off.

use crate::browser::controls::Button;
use crate::browser::hooks::use_words;
use crate::browser::kept::use_kept;
use crate::browser::sound::{self, Tune, use_voice};
use castling_models::course::{Cue, Session};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ReadAloudProps {
    pub text: AttrValue,
}

/// Absent where the device has no voice of its own.
#[component]
pub fn ReadAloud(ReadAloudProps { text }: &ReadAloudProps) -> Html {
    let (words, has_voice) = (use_words(), use_voice());
    use_effect_with(text.clone(), |text| {
        let text = text.clone();
        move || sound::hush(&text)
    });
    let (text, language) = (text.clone(), words.language());
    html! {
        if has_voice {
            <Button
                class="tool listen"
                icon="speaker"
                hides_label=true
                label={words.label("read-aloud")}
                onclick={move |_| sound::speak(&text, &language)}
            />
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ChimesProps {
    pub session: Session,
}

#[component]
pub fn Chimes(ChimesProps { session }: &ChimesProps) -> Html {
    let (words, (choice, choose)) = (use_words(), use_kept("sound"));
    let is_on = if choice.is_empty() { session.is_sound_wanted } else { choice == "on" };
    // A cue from before this page was turned to has had its chime.
    let heard = use_mut_ref(|| session.cue);
    use_effect_with(session.cue, move |&cue| {
        if heard.replace(cue) != cue && is_on {
            cue.into_iter().for_each(|(_, cue)| sound::chime(tune(cue)));
        }
    });
    let onclick = move |_| {
        choose.emit(if is_on { "off" } else { "on" }.into());
        if !is_on {
            sound::chime(Tune::Right);
        }
    };
    let icon = if is_on { "note" } else { "no-note" };
    html! { <Button class="tool" {icon} hides_label=true label={words.label("sounds")} pressed={is_on} {onclick} /> }
}

fn tune(cue: Cue) -> Tune {
    match cue {
        Cue::Right => Tune::Right,
        Cue::Wrong => Tune::Wrong,
        Cue::Finished => Tune::Finish,
    }
}
