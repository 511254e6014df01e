//! Small parts that the classroom's views share.

use crate::browser::controls::Button;
use crate::browser::files::{self, Picture};
use crate::browser::hooks::use_words;
use crate::browser::{Shared, page};
use crate::explain::{Error, Passage};
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct NoticeProps {
    pub id: &'static str,
    pub alert: Option<Shared<Passage>>,
    #[prop_or_default]
    pub children: Html,
}

/// A place for what went wrong. A new alert is brought into sight.
#[component]
pub fn Notice(NoticeProps { id, alert, children }: &NoticeProps) -> Html {
    let (words, shown) = (use_words(), use_node_ref());
    use_effect_with((alert.clone(), shown.clone()), |(_, shown)| page::bring_into_sight(shown.cast()));
    html! {
        <div id={*id}>
            if let Some(alert) = alert { <p class="alert" role="alert" ref={shown}>{ words.tell(alert) }</p> }
            { children.clone() }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct PictureButtonsProps {
    /// The widget whose board is saved.
    pub widget: NodeRef,
    pub on_outcome: Callback<Option<Error>>,
}

#[component]
pub fn PictureButtons(PictureButtonsProps { widget, on_outcome }: &PictureButtonsProps) -> Html {
    let words = use_words();
    let save = |format| {
        let (widget, on_outcome, credit) = (widget.clone(), on_outcome.clone(), words.label("picture-credit"));
        Callback::from(move |_| {
            let (widget, on_outcome, credit) = (widget.cast(), on_outcome.clone(), credit.clone());
            spawn_local(async move { on_outcome.emit(files::save_picture(widget, format, &credit).await.err()) });
        })
    };
    html! {
        <>
            <Button label={words.label("save-svg")} onclick={save(Picture::Svg)} />
            <Button label={words.label("save-png")} onclick={save(Picture::Png)} />
        </>
    }
}
