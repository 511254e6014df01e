//! One result for each pupil, from however many codes they handed in.

use super::class_list::{ClassList, MOST_LISTED, may_be_one};
use super::names::key;
use super::{Code, Found, KeptResults, Mark, mistyped, read};
use crate::classroom::hand_in::HandIn;
use crate::classroom::{Place, Set};
use crate::course::{Misconception, Misconceptions};
use crate::quiz::QuizAttributes;
use crate::quiz::QuizSettings;
use crate::quiz::result_code::ResultCode;
use crate::services::Answers;
use castling_rules::explain::{Error, Message, Words, facts, message};
use castling_rules::notation::excerpt;
use std::collections::{BTreeMap, BTreeSet};

/// A sound code, and the name that it counts under.
#[derive(Clone, PartialEq, Debug)]
pub struct Entry {
    /// Stays the same while other lines come and go.
    pub key: String,
    pub line: usize,
    /// Empty if there is none.
    pub name: String,
    pub is_doubtful: bool,
    pub code: Code,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Pupil {
    pub name: String,
    /// What the score is for, unless it is for the set.
    pub work: Option<Message>,
    pub result: HandIn,
}

#[derive(Default, PartialEq, Debug)]
pub struct Class {
    pub entries: Vec<Entry>,
    pub pupils: Vec<Pupil>,
    /// Those of the class list who have not handed in.
    pub missing: Vec<String>,
    pub problems: Vec<Message>,
    /// For each question, the raised hands that were counted with no names.
    hands: Vec<Vec<Mark>>,
}

/// What a short code can be for.
struct Known {
    set: u32,
    /// The sets that a link to one item gives.
    items: Vec<u32>,
    editions: [u16; 2],
    released_questions: Vec<String>,
    questions: Vec<String>,
    is_empty: bool,
    quizzes: Vec<(u16, Message)>,
}

impl Pupil {
    pub fn remark(&self, set: &Set) -> Option<Message> {
        let (correct, total) = (usize::from(self.result.correct), usize::from(self.result.total));
        let is_below = total > 0 && (100 * correct + total / 2) / total < set.pass_mark().into();
        if self.result.is_finished {
            is_below.then(|| message!("below-pass-mark"))
        } else {
            Some(message!("not-finished"))
        }
    }
}

impl Known {
    fn of(set: &Set) -> Self {
        let quiz = |attributes: &QuizAttributes, name| {
            let settings = QuizSettings::read(attributes, &Answers::default(), &mut Vec::new()).ok()?;
            Some((ResultCode::quiz_of(settings.identity), name))
        };
        let own = set.items.iter().filter_map(|item| quiz(&item.quiz_attributes()?, item.summary()));
        let quizzes = own.chain(quiz(&QuizAttributes::default(), message!("quiz"))).collect();
        let items = set.items.iter().map(|item| Set::of(item.clone()).identity()).collect();
        Self {
            set: set.identity(),
            items,
            editions: set.editions(),
            released_questions: set.released_question_keys(),
            questions: set.question_keys(),
            is_empty: set.items.is_empty(),
            quizzes,
        }
    }

    /// The keys of the questions that its answers are for.
    fn order_of<'a>(&'a self, hand_in: &HandIn, kept: &'a KeptResults) -> Option<&'a Vec<String>> {
        let given = kept.editions.get(&hand_in.edition);
        if !self.editions.contains(&hand_in.edition) {
            given
        } else if hand_in.answers.len() != self.questions.len() {
            Some(&self.released_questions)
        } else {
            // Look-alike questions may have changed places since.
            let is_reordered = |keys: &&Vec<String>| self.questions.iter().all(|key| keys.contains(key));
            given.filter(is_reordered).or(Some(&self.questions))
        }
    }

    fn quiz(&self, code: &ResultCode) -> Option<&Message> {
        self.quizzes.iter().find(|(id, _)| *id == code.quiz).map(|(_, name)| name)
    }

    /// A hand-in, or the short code that stands for one.
    fn whole(&self, code: &Code) -> Option<HandIn> {
        match code {
            Code::Whole(hand_in) => Some(hand_in.clone()),
            Code::Short(code) if code.quiz == ResultCode::quiz_of(self.set) && self.quiz(code).is_none() => {
                Some(sum(&[*code]))
            }
            _ => None,
        }
    }
}

fn sum(codes: &[ResultCode]) -> HandIn {
    let total = |part: fn(&ResultCode) -> u8| codes.iter().fold(0, |sum: u16, it| sum.saturating_add(part(it).into()));
    let confirmed = Misconceptions(codes.iter().fold(0, |all, code| all | code.to_review.0));
    HandIn {
        is_finished: true,
        correct: total(|it| it.correct),
        total: total(|it| it.total),
        confirmed,
        ..HandIn::default()
    }
}

impl Class {
    pub fn of(kept: &KeptResults, set: &Set, words: &Words) -> Result<Self, Error> {
        let (known, mut class) = (Known::of(set), Self::default());
        let list = ClassList::read(&kept.class_list);
        class.problems.extend(list.is_none().then(|| message!("class-list-too-long", most = MOST_LISTED)));
        let (list, mut seen) = (list.unwrap_or_default(), BTreeMap::new());
        let pasted = read(&kept.pasted, words, &list)?;
        for found in &pasted.found {
            class.enter(found.clone(), kept, &known, &mut seen);
        }
        class.restore_names(kept);
        let (mut groups, mut by_name) = (Vec::<Vec<Entry>>::new(), BTreeMap::new());
        let mut spellings = BTreeMap::<_, BTreeSet<_>>::new();
        for entry in &class.entries {
            spellings.entry(list.find(&entry.name)).or_default().insert(key(&entry.name));
        }
        spellings.retain(|_, names| may_be_one(names));
        for entry in &mut class.entries {
            let listed = list.find(&entry.name).filter(|listed| spellings.contains_key(&Some(*listed)));
            entry.is_doubtful &= listed.is_none();
            let entry = Entry { name: listed.unwrap_or(&entry.name).into(), ..entry.clone() };
            // Codes with no name are one pupil's only if they share a line.
            let who = (key(&entry.name), key(&entry.name).is_empty().then_some(entry.line));
            let index = *by_name.entry(who).or_insert(groups.len());
            groups.resize(groups.len().max(index + 1), Vec::new());
            groups.get_mut(index).into_iter().for_each(|group| group.push(entry.clone()));
        }
        for group in groups {
            class.add_pupil(&group, kept, &known, words);
        }
        class.add_marks(kept, &known, &list);
        // Around hand-ins, other text is nobody's name.
        if !pasted.found.iter().any(|found| matches!(found.code, Code::Whole(_))) {
            let with_code: BTreeSet<_> = pasted.found.iter().map(|found| key(&found.name.text)).collect();
            let codeless = pasted.codeless.iter().filter(|(_, name)| !with_code.contains(&key(name)));
            class
                .problems
                .extend(codeless.map(|(line, name)| message!("code-missing", line = *line, text = excerpt(name))));
        }
        class.check_against(&list);
        Ok(class)
    }

    /// A correction is kept under the name that was guessed then, which a class list may have ruled out since.
    fn restore_names(&mut self, kept: &KeptResults) {
        for (key, name) in &kept.renamed {
            let is_its_code =
                |entry: &&mut Entry| matches!(entry.code, Code::Short(code) if key.contains(&code.write()));
            if self.entries.iter().all(|entry| entry.key != *key)
                && let Some(entry) = self.entries.iter_mut().filter(|entry| entry.name.is_empty()).find(is_its_code)
            {
                (entry.key, entry.name, entry.is_doubtful) = (key.clone(), name.clone(), false);
            }
        }
    }

    fn enter(
        &mut self,
        Found { line, name, code }: Found,
        kept: &KeptResults,
        known: &Known,
        seen: &mut BTreeMap<String, usize>,
    ) {
        let (written, own_name) = match &code {
            Code::Mistyped(text) => return self.problems.push(mistyped(line, &name.text, text)),
            Code::Newer => return self.problems.push(message!("code-is-newer", line)),
            Code::Whole(hand_in) if hand_in.set != known.set && known.items.contains(&hand_in.set) => {
                let (correct, total) = (usize::from(hand_in.correct), usize::from(hand_in.total));
                return self.problems.push(message!(
                    "hand-in-for-one-item",
                    line,
                    name = &hand_in.name,
                    correct,
                    total
                ));
            }
            Code::Whole(hand_in) if hand_in.set != known.set && !known.is_empty => {
                return self.problems.push(message!("hand-in-for-another-set", line, name = &hand_in.name));
            }
            Code::Whole(hand_in) => (hand_in.write(), Some(hand_in.name.clone()).filter(|name| !name.is_empty())),
            Code::Short(short) => (format!("{} {}", name.text, short.write()), None),
        };
        let count = seen.entry(written.clone()).and_modify(|count| *count += 1).or_insert(1);
        let key = format!("{written} {count}");
        let sure = kept.renamed.get(&key).cloned().or(own_name);
        let is_doubtful = sure.is_none() && (name.is_doubtful || name.text.is_empty());
        self.entries.push(Entry { key, line, name: sure.unwrap_or(name.text), is_doubtful, code });
    }

    /// A result for the whole set comes before those for its quizzes, and of two for the same work the better counts.
    fn add_pupil(&mut self, entries: &[Entry], kept: &KeptResults, known: &Known, words: &Words) {
        let name = entries.first().map(|entry| entry.name.trim()).filter(|name| !name.is_empty());
        let name =
            name.map_or_else(|| words.say(&message!("nameless-pupil", number = self.pupils.len() + 1)), String::from);
        let mut wholes: Vec<_> = entries.iter().filter_map(|entry| known.whole(&entry.code)).collect();
        // A short code says less than the hand-in that it stands for.
        let in_full: Vec<_> =
            wholes.iter().filter(|it| !it.answers.is_empty()).map(|it| (it.correct, it.total)).collect();
        wholes.retain(|it| !it.answers.is_empty() || !in_full.contains(&(it.correct, it.total)));
        wholes.sort_by_key(|it| (it.is_finished, it.correct, it.answers.len()));
        let differ = |one: &HandIn, other: &HandIn| {
            (one.correct, &one.answers, one.confirmed) != (other.correct, &other.answers, other.confirmed)
        };
        let mut has_rivals = wholes.windows(2).any(|pair| matches!(pair, [one, other] if differ(one, other)));
        let (work, result) = if let Some(mut best) = wholes.pop() {
            if !best.answers.is_empty() {
                let then = known.order_of(&best, kept);
                self.problems
                    .extend((then.is_none() && !known.is_empty).then(|| message!("hand-in-is-older", name = &name)));
                let by_key: BTreeMap<_, _> = then.into_iter().flatten().zip(&best.answers).collect();
                best.answers = known.questions.iter().map(|key| **by_key.get(key)?).collect();
            }
            (known.is_empty.then(|| message!("another-set")), best)
        } else {
            let short = |entry: &Entry| if let Code::Short(code) = entry.code { Some(code) } else { None };
            let mut codes: Vec<_> = entries.iter().filter_map(short).collect();
            codes.sort_by_key(|code| (code.quiz, std::cmp::Reverse(code.correct)));
            has_rivals =
                codes.windows(2).any(|pair| matches!(pair, [one, other] if one.quiz == other.quiz && one != other));
            codes.dedup_by_key(|code| code.quiz);
            let names = codes.iter().map(|code| known.quiz(code).cloned().unwrap_or(message!("another-quiz")));
            (Some(message!("quizzes", names = facts::list(names))), sum(&codes))
        };
        self.problems.extend(has_rivals.then(|| message!("several-results", name = &name)));
        self.pupils.push(Pupil { name, work, result });
    }

    /// A hand-in's own answers and score stand. A pupil with none is scored on what the teacher marked.
    fn add_marks(&mut self, kept: &KeptResults, known: &Known, list: &ClassList) {
        let (handed_in, marked) = (self.pupils.len(), known.questions.iter().map(|key| kept.marks.get(key)));
        self.hands = marked.clone().map(|marks| marks.map(|it| it.nameless().to_vec()).unwrap_or_default()).collect();
        let mut sheets = BTreeMap::<&str, Vec<(usize, bool)>>::new();
        for (question, marks) in marked.enumerate() {
            for (name, mark) in marks.into_iter().flat_map(|marks| &marks.by_name) {
                sheets.entry(name).or_default().push((question, mark.is_right));
            }
        }
        for (name, sheet) in sheets {
            let name = list.find(name).unwrap_or(name);
            let index = self.pupils.iter().position(|pupil| pupil.name == name).unwrap_or_else(|| {
                let result = HandIn { is_finished: true, ..HandIn::default() };
                self.pupils.push(Pupil { name: name.into(), work: None, result });
                self.pupils.len() - 1
            });
            let Some(Pupil { result, .. }) = self.pupils.get_mut(index) else { continue };
            result.answers.resize(known.questions.len(), None);
            for (question, is_right) in sheet {
                result.answers.get_mut(question).into_iter().for_each(|answer| _ = answer.get_or_insert(is_right));
            }
            if index >= handed_in {
                let answers = result.answers.iter().flatten();
                (result.correct, result.total) =
                    (answers.clone().filter(|it| **it).count() as u16, answers.count() as u16);
            }
        }
    }

    /// The listed pupils come first, in the list's order.
    fn check_against(&mut self, list: &ClassList) {
        let names = list.names();
        self.pupils.sort_by_cached_key(|pupil| names.iter().position(|name| *name == pupil.name).unwrap_or(usize::MAX));
        let unlisted = self.pupils.iter().filter(|pupil| !names.is_empty() && !names.contains(&pupil.name));
        self.problems.extend(unlisted.map(|pupil| message!("not-on-the-list", name = &pupil.name)));
        self.missing = names.into_iter().filter(|name| self.pupils.iter().all(|pupil| pupil.name != *name)).collect();
    }

    pub fn holders(&self, one: Misconception) -> Vec<&str> {
        self.pupils.iter().filter(|pupil| pupil.result.confirmed.has(one)).map(|pupil| pupil.name.as_str()).collect()
    }

    /// Those that anybody has, the commonest first.
    pub fn misconceptions(&self) -> Vec<Misconception> {
        let mut held: Vec<_> = Misconception::all().filter(|one| !self.holders(*one).is_empty()).collect();
        held.sort_by_cached_key(|one| std::cmp::Reverse(self.holders(*one).len()));
        held
    }

    /// The questions that anybody got wrong, the hardest first. A quiz with no seed has none in common.
    pub fn missed(&self, set: &Set) -> Vec<Missed<'_>> {
        let of_question = |(index, place): (usize, Place)| {
            let answers = self.pupils.iter().filter_map(|it| Some((it, it.result.answers.get(index).copied()??)));
            let wrong = answers.clone().filter(|(_, is_right)| !is_right).map(|(pupil, _)| pupil.name.as_str());
            let (wrong, hands) = (wrong.collect::<Vec<_>>(), self.hands.get(index).cloned().unwrap_or_default());
            let misses = wrong.len() + hands.iter().filter(|hand| !hand.is_right).count();
            Missed { place, answered: answers.count() + hands.len(), misses, wrong }
        };
        let mut missed: Vec<_> = set.questions().into_iter().enumerate().map(of_question).collect();
        missed.retain(|it| it.misses > 0 && set.items.get(it.place.item).is_some_and(|item| !item.varies()));
        missed.sort_by_key(|it| std::cmp::Reverse(it.misses));
        missed
    }
}

pub struct Missed<'a> {
    pub place: Place,
    pub answered: usize,
    /// With those of raised hands, which have no names.
    pub misses: usize,
    pub wrong: Vec<&'a str>,
}
