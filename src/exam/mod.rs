//! The arbiter's exam.

mod incident;
mod result;

use crate::browser::hooks::use_words;
use crate::course::{Banner, Opening, SomeoneElse, TextPage};
use castling_models::Shared;
use castling_models::course::StudyAction;
use castling_models::exam::{Exam, PASS_MARK};
use castling_rules::chess::arbiter::Code;
use castling_rules::explain::{Message, message};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub exam: Shared<Exam>,
    pub on_action: Callback<StudyAction>,
}

#[component]
pub fn ExamView(Props { exam, on_action }: &Props) -> Html {
    let (words, session, total) = (use_words(), exam.session.clone(), exam.incidents.len());
    let Some(code) = exam.code else {
        return html! {
            <TextPage banner={Html::default()}>
                <Opening class="prompt">
                    <p>{ words.say(&message!("exam-about", pass_mark = PASS_MARK)) }</p>
                    <p class="ask">{ words.label("exam-choose") }</p>
                </Opening>
                <div class="buttons codes">
                    for code in [Code::Fide, Code::Uscf] { <a href={format!("#{}", code.id())}>{ words.say(&Message::new(code.id())) }</a> }
                </div>
                <div class="buttons"><SomeoneElse /></div>
            </TextPage>
        };
    };
    let (title, done) = (words.say(&message!("exam-under", code)), exam.results().count());
    match exam.incidents.get(exam.index) {
        Some(incident) => {
            let place = message!("question-of", number = exam.index + 1, total);
            let banner = html! { <Banner {session} {title} place={words.say(&place)} {done} {total} /> };
            let cursor = exam.hand.cursor(&incident.arbiter.position);
            let (incident, chosen) = (incident.clone(), exam.chosen);
            html! { <incident::IncidentView key={format!("{} {}", code.id(), exam.index)} {incident} {chosen} {cursor} {banner} {place} {on_action} /> }
        }
        None => html! { <result::ResultPage exam={exam.clone()} {title} {on_action} /> },
    }
}
