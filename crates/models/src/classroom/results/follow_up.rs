//! The next set, made from what a class got wrong.

use super::Class;
use crate::classroom::{Item, Set};
use crate::course::{Misconception, lesson};
use crate::quiz::topics;
use castling_rules::explain::{Words, message};

/// Enough for one sitting.
const MOST_LESSONS: usize = 3;
const MOST_STEPS: usize = 10;
const QUESTIONS_PER_TOPIC: usize = 3;
const MOST_TOPICS: usize = 5;

impl Class {
    /// The lessons that mend the commonest misconceptions, the hardest steps again, and a new quiz on the weak topics.
    /// It has no items if nothing went wrong.
    pub fn follow_up(&self, set: &Set, words: &Words, seed: String) -> Set {
        let mut weak = Vec::new();
        let mut add_topic = |topic| weak.extend((!weak.contains(&topic)).then_some(topic));
        self.misconceptions().into_iter().map(Misconception::topic).for_each(&mut add_topic);
        let mut steps = Vec::new();
        for place in self.missed(set).into_iter().take(MOST_STEPS).map(|missed| missed.place) {
            match set.items.get(place.item) {
                Some(Item::Lesson(topic)) => {
                    let step = lesson::by_topic(topic).and_then(|lesson| lesson.steps.get(place.card));
                    steps.extend(step.map(|step| step.in_words(words)));
                }
                Some(Item::Quiz { .. }) => set.asked(place).into_iter().for_each(|asked| add_topic(asked.topic)),
                item => steps.extend(item.and_then(Item::as_step).cloned()),
            }
        }
        let is_held = |topic: &&&str| self.misconceptions().iter().any(|one| one.topic() == **topic);
        let lessons = weak.iter().filter(is_held).take(MOST_LESSONS).map(|topic| Item::Lesson(topic));
        let mut items: Vec<_> = lessons.chain(steps.into_iter().map(Item::from)).collect();
        weak.truncate(MOST_TOPICS);
        let count = QUESTIONS_PER_TOPIC * weak.len();
        let is_easy = set.items.iter().any(|item| matches!(item, Item::Quiz { is_easy: true, .. }));
        items.extend((count > 0).then(|| Item::Quiz { topics: topics::in_order(&weak), count, seed, is_easy }));
        Set { title: words.say(&message!("follow-up-title", title = set.shown_title(words))), items, ..Set::default() }
    }
}
