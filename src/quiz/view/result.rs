//! The score, what to review, and the code to hand in.

use crate::browser::controls::{Button, emits, icon};
use crate::browser::hooks::use_words;
use crate::browser::{Shared, device};
use crate::course::view::{Banner, Clearing, Ideas, Opening, TextPage, unsaved};
use crate::course::{Misconception, Score, StudyAction, lesson};
use crate::explain::message;
use crate::quiz::Quiz;
use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub quiz: Shared<Quiz>,
    pub on_action: Callback<StudyAction>,
}

#[component]
pub fn ResultPage(Props { quiz, on_action }: &Props) -> Html {
    let (words, session, Score { correct, total, to_review }) = (use_words(), &quiz.session, quiz.score());
    // The lesson opens in the quiz's place, so the link works in a frame, offline and in an LMS.
    let review = |one: &Misconception| {
        let topic = one.topic();
        let onclick = on_action.reform(move |event: MouseEvent| {
            event.prevent_default();
            StudyAction::Open(topic)
        });
        let label = words.say(&message!("lesson-link", lesson = lesson::title(topic)));
        html! {
            <li class="ruled">
                { icon("info") }
                <span>{ words.say(&one.truth()) + " " }<a href={format!("#{topic}")} {onclick}>{ label }</a></span>
            </li>
        }
    };
    let mastered = |one: &Misconception| html! { <li class="good">{ icon("yes") }{ words.say(&one.truth()) }</li> };
    let again = if quiz.settings.varies() { words.label("new-quiz") } else { words.label("start-again") };
    html! {
        <TextPage banner={html! { <Banner session={session.clone()} title={words.label("quiz")} done=1 total=1 /> }}>
            <Opening class="summary" turns={session.turns}>
                <p class="big">{ words.say(&message!("score", correct, total)) }</p>
                if to_review.is_empty() { <p>{ words.label("nothing-to-review") }</p> }
            </Opening>
            <Ideas title={words.label("to-review")} items={to_review.iter().map(review).collect::<Vec<_>>()} />
            if quiz.offers_practice {
                <div class="buttons">
                    <Button
                        class="primary"
                        label={words.label("practise")}
                        onclick={emits(on_action, StudyAction::Next)}
                    />
                </div>
            }
            <Ideas
                title={words.label("mastered")}
                items={quiz.diagnosis().mastered.iter().map(mastered).collect::<Vec<_>>()}
            />
            <HandIn code={quiz.result_code().write()} />
            { unsaved(&words, session) }
            <Clearing label={again} asks={session.asks_to_clear} {on_action} />
        </TextPage>
    }
}

#[derive(Properties, PartialEq)]
struct HandInProps {
    code: AttrValue,
}

#[component]
fn HandIn(HandInProps { code }: &HandInProps) -> Html {
    let (words, name, shown, is_copied) = (use_words(), use_node_ref(), use_node_ref(), use_state(|| false));
    let onclick = {
        let (code, name, shown, is_copied) = (code.clone(), name.clone(), shown.clone(), is_copied.clone());
        Callback::from(move |_| {
            let name = name.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default();
            let (line, shown, is_copied) = (format!("{name} {code}"), shown.get(), is_copied.clone());
            spawn_local(async move { is_copied.set(device::copy_text(line.trim(), shown).await.is_ok()) });
        })
    };
    html! {
        <div>
            <p class="part">{ words.label("for-teacher") }</p>
            <div class="handing-in">
                <label>{ words.label("your-name") }<input autocomplete="off" dir="auto" ref={name} /></label>
                <code ref={shown}>{ code }</code>
                <Button label={words.label("copy")} {onclick} />
                <span class="small" aria-live="polite">if *is_copied { { words.label("copied") } }</span>
            </div>
        </div>
    }
}
