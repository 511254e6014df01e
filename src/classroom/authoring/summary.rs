//! How an item is listed.

use crate::classroom::Item;
use crate::course::lesson;
use crate::explain::{Message, facts, message, report, rule_card};
use crate::notation::{Source, san};

impl Item {
    pub fn kind(&self) -> Message {
        match self {
            Self::Position { is_asked: true, .. } => message!("kind-question"),
            Self::Position { .. } => message!("kind-board"),
            Self::Lesson(_) => message!("kind-lesson"),
            Self::Quiz { .. } => message!("kind-quiz"),
        }
    }

    /// A few words that tell it from others of its kind.
    pub fn summary(&self) -> Message {
        match self {
            Self::Position { prompt, .. } if !prompt.is_empty() => message!("own-words", text = prompt),
            Self::Position { source, .. } => place(source).unwrap_or_else(|| self.kind()),
            Self::Lesson(topic) => lesson::title(topic),
            Self::Quiz { topics, count, .. } => match topics.len() {
                0 => message!("quiz-on-the-rule", count = *count),
                1 | 2 => {
                    let topics = facts::list(topics.iter().map(|topic| lesson::title(topic)));
                    message!("quiz-on-topics", count = *count, topics)
                }
                topics => message!("quiz-on-many-topics", count = *count, topics),
            },
        }
    }
}

fn place(source: &Source) -> Option<Message> {
    let game = report::whole_game(source, 0).ok()?.game;
    let (rules, side) = (game.end().rules, game.end().turn);
    let place =
        san::label(&game, game.plies()).map_or(message!("item-to-move", side), |san| message!("item-after", san));
    Some(if rules.id == "standard" {
        place
    } else {
        message!("item-under-rules", rules = rule_card::name(rules), place)
    })
}
