//! How an item is listed.

use crate::classroom::{Item, Step};
use crate::course::{StepTask, lesson};
use castling_rules::explain::{Message, facts, message, rule_card};
use castling_rules::notation::san;

impl Item {
    pub fn kind(&self) -> Message {
        match (self, self.as_step()) {
            (_, Some(step)) if step.is_question() => message!("kind-question"),
            (_, Some(step)) if step.board.is_some() => message!("kind-board"),
            (_, Some(_)) => message!("kind-text"),
            (Self::Lesson(_), _) => message!("kind-lesson"),
            (Self::Quiz { .. }, _) => message!("kind-quiz"),
            _ => message!("kind-unreadable"),
        }
    }

    /// A few words that tell it from others of its kind.
    pub fn summary(&self) -> Message {
        match (self, self.as_step()) {
            (_, Some(step)) => step.summary(),
            (Self::Lesson(topic), _) => lesson::title(topic),
            (Self::Quiz { topics, count, .. }, _) => quiz(topics, *count),
            _ => message!("own-words", text = ""),
        }
    }
}

impl Step {
    fn summary(&self) -> Message {
        let own = [&self.title, &self.text, &self.ask].into_iter().find_map(|text| text.trim().lines().next());
        let place = || match matches!(self.task, StepTask::Play(_)) {
            true => self.place().map(|place| message!("item-find-move", place)),
            false => self.place(),
        };
        own.map(|text| message!("own-words", text)).or_else(place).unwrap_or(message!("own-words", text = ""))
    }

    fn place(&self) -> Option<Message> {
        let game = self.game().ok().filter(|_| self.board.is_some())?;
        let (rules, side) = (game.end().rules, game.end().turn);
        let place =
            san::label(&game, game.plies()).map_or(message!("item-to-move", side), |san| message!("item-after", san));
        Some(if rules.id == "standard" {
            place
        } else {
            message!("item-under-rules", rules = rule_card::name(rules), place)
        })
    }
}

fn quiz(topics: &[&'static str], count: usize) -> Message {
    match topics.len() {
        0 => message!("quiz-on-the-rule", count),
        1 | 2 => {
            message!("quiz-on-topics", count, topics = facts::list(topics.iter().map(|topic| lesson::title(topic))))
        }
        topics => message!("quiz-on-many-topics", count, topics),
    }
}
