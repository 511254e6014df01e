//! The first steps: the same exercises as any lesson's, with large pictures and few words.

mod finish;
mod map;
mod step;

pub use finish::Finish;
pub use map::Map;
pub use step::Step;

use super::Banner;
use super::lesson::Props;
use crate::browser::controls::icon;
use crate::browser::hooks::use_words;
use castling_models::course::{CoursePage, lesson};
use yew::prelude::*;

/// A star for each board that has been solved, however many tries it took.
#[component]
fn StarBanner(Props { course, control, .. }: &Props) -> Html {
    let (words, steps) = (use_words(), course.pupil.steps(course.lesson));
    let star = |(index, step): (usize, &castling_models::course::Step)| {
        let is_here = index == course.index && course.page == CoursePage::Step;
        let class = classes!(steps.is_solved(&step.id).then_some("won"), is_here.then_some("here"));
        html! { <span {class}>{ icon("star") }</span> }
    };
    let stars =
        html! { <p class="stars" aria-hidden="true">{ for course.lesson.steps.iter().enumerate().map(star) }</p> };
    html! {
        <Banner session={course.session.clone()} title={words.say(&lesson::title(course.lesson.topic))} gauge={stars}>
            { control.clone() }
        </Banner>
    }
}
