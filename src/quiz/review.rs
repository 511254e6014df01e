//! The end of a review, or one with nothing to ask.

use super::result::with_lesson;
use crate::browser::calendar;
use crate::browser::controls::Button;
use crate::course::{Ideas, Opening, TextPage};
use castling_models::course::{Score, StudyAction};
use castling_models::quiz::Quiz;
use castling_rules::explain::{Words, message};
use yew::prelude::*;

pub fn review_end(words: &Words, quiz: &Quiz, banner: Html, on_action: &Callback<StudyAction>) -> Html {
    let Score { correct, total, .. } = quiz.score();
    let (next, today) = (quiz.pupil.record().next_due(), quiz.pupil.today());
    let headline = if total == 0 { message!("nothing-due") } else { message!("score", correct, total) };
    let outlook = match next {
        Some(day) => message!("next-review", count = day.saturating_sub(today).max(1) as usize),
        None => message!("nothing-learnt-yet"),
    };
    let missed =
        quiz.pupil.record().just_missed().iter().map(|one| with_lesson(words, on_action, "ruled", "info", one));
    let title = words.label("review");
    html! {
        <TextPage {banner}>
            <Opening class="summary">
                <p class="big">{ words.say(&headline) }</p>
                <p>{ words.say(&outlook) }</p>
                <div class="buttons">
                    if let Some(day) = next {
                        <Button label={words.label("add-to-calendar")} onclick={move |_| calendar::save_reminder(day, &title)} />
                    }
                </div>
            </Opening>
            <Ideas title={words.label("needs-practice")} items={missed.collect::<Vec<_>>()} />
        </TextPage>
    }
}
