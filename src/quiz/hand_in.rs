use crate::browser::controls::Button;
use crate::browser::device;
use crate::browser::hooks::use_words;
use crate::course::{NameField, Seated};
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub code: AttrValue,
}

/// The pupil's name and result code, as one line to copy.
#[component]
pub fn HandIn(Props { code }: &Props) -> Html {
    let (words, shown) = (use_words(), use_node_ref());
    let name = use_context::<Seated>().map(|seated| seated.name).unwrap_or_default();
    // The line that was last copied, and whether that worked.
    let copied = use_state(|| None);
    let line = format!("{} {code}", name.trim()).trim().to_string();
    let outcome = copied.as_ref().filter(|(own, _)| *own == line).map(|(_, worked)| *worked);
    let onclick = {
        let (shown, copied) = (shown.clone(), copied.setter());
        Callback::from(move |_| {
            let (line, shown, copied) = (line.clone(), shown.get(), copied.clone());
            spawn_local(async move {
                let worked = device::copy_text(&line, shown).await.is_ok();
                copied.set(Some((line, worked)));
            });
        })
    };
    html! {
        <details class="notes">
            <summary>{ words.label("for-teacher") }</summary>
            <div class="handing-in">
                <NameField />
                <code ref={shown}>{ code }</code>
                <Button label={words.label("copy")} {onclick} />
                <span class="small" aria-live="polite">
                    { outcome.map(|worked| if worked { words.label("copied") } else { words.label("copy-failed") }) }
                </span>
            </div>
        </details>
    }
}
