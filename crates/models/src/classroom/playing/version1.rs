//! A bookmark of version 1 counts a set's parts, so it can join the pupil's record only when that set is opened.

use super::Activity;
use crate::classroom::{Item, Set, set::file};
use crate::course::Misconceptions;
use crate::pupil::{Outcome, Pupil, Work, version1};
use crate::quiz::{QuizSettings, Run, own_quiz_key, quiz_key};
use crate::storage::Stores;

/// `path` is the page's. An LMS has none, and only one pupil.
pub fn convert(set: &Set, stores: &Stores, path: Option<&str>) {
    let own_key = format!("set:{:x}", set.origin.digest.unwrap_or_else(|| file::digest(&set.write())));
    // A package that was exported again has another digest, but an LMS holds the bookmark of no other set.
    let fits =
        |key: &String| key.starts_with("set:") && version1::text(stores, key).split(' ').count() == set.items.len();
    let key = stores.lasting.keys().into_iter().find(|key| path.is_none() && fits(key)).unwrap_or(own_key);
    let text = version1::text(stores, &key);
    let Some((open, parts)) = text.trim_end_matches(";own").split_once(';') else { return };
    let mut old = version1::work(stores, &format!("{key}:"));
    // An LMS, and the first release, kept a set's lessons and quizzes with the course's.
    if path.is_none() || !text.ends_with(";own") {
        let course = Pupil::from(stores).work();
        let is_in_set = |topic: &str| set.items.iter().any(|item| matches!(item, Item::Lesson(own) if *own == topic));
        old.lessons.extend(course.lessons.into_iter().filter(|steps| is_in_set(&steps.topic)));
        old.quizzes.extend(course.quizzes);
    }
    let name = version1::text(stores, &format!("{key}:name"));
    let pupil = owner(stores, &name).in_set(set.identity());
    if pupil.record().name.trim().is_empty() {
        pupil.rename(&name);
    }
    let outcomes: Vec<_> = parts.split(' ').map(outcome).collect();
    let is_saved = carry_over(set, path.unwrap_or_default(), &old, &outcomes, open.parse().unwrap_or(0), &pupil);
    // An LMS may have no room for both forms.
    if path.is_none() {
        Pupil::from(stores).save_work(Work::default());
        version1::forget_course(stores);
    }
    if is_saved || path.is_none() {
        let is_old =
            |other: &&String| other.strip_prefix(&key).is_some_and(|rest| rest.is_empty() || rest.starts_with(':'));
        stores.lasting.keys().iter().filter(is_old).for_each(|key| _ = stores.lasting.save(key, None));
    }
}

/// Each set had a name of its own, and two names are two pupils.
fn owner(stores: &Stores, name: &str) -> Pupil {
    let first = Pupil::from(stores);
    let has_two_names = !first.record().name.trim().is_empty() && !name.trim().is_empty();
    if has_two_names { Pupil::named(stores, name) } else { first }
}

/// As in `2/3.:+-+:200`, or `-` for a part not yet seen.
fn outcome(word: &str) -> Option<Outcome> {
    let mut fields = word.split(':');
    let done = fields.next().filter(|score| score.contains('/'))?.ends_with('.');
    let answers = fields.next().unwrap_or_default().chars().map(|sign| (sign != '_').then_some(sign == '+')).collect();
    let confirmed = fields.next().and_then(Misconceptions::from_hex).unwrap_or_default();
    Some(Outcome { key: String::new(), done, answers, confirmed })
}

/// Tells whether the work was stored.
fn carry_over(set: &Set, path: &str, old: &Work, outcomes: &[Option<Outcome>], open: usize, pupil: &Pupil) -> bool {
    let (parts, mut work) = (set.old_parts(), pupil.work());
    // Another edition of the set may have been converted already. Of two entries, the first counts.
    work.lessons.extend(old.lessons.iter().cloned());
    for (index, ((item, key), &(part, place))) in set.items.iter().zip(set.part_keys()).zip(&parts).enumerate() {
        let old_place = format!("{path} part-{}", part + 1);
        let mut outcome = outcomes.get(part).cloned().flatten();
        if set.origin.was_asked.get(index) == Some(&true) {
            // Neighbouring positions made one quiz, and the first release had its answers only in its run.
            let group = set.items.iter().zip(&parts).filter(|(_, other)| other.0 == part);
            let boards = group.filter_map(|(item, _)| Some(item.as_step()?.board.as_ref()?.attributes().source));
            let run = old.run(own_quiz_key(&boards.collect::<Vec<_>>(), &old_place));
            outcome = outcome.and_then(|old| {
                let in_run = || Some(run?.answers.get(place)?.marking.correct);
                let answer = old.answers.get(place).copied().flatten().or_else(in_run)?;
                Some(Outcome { done: true, answers: vec![Some(answer)], ..old })
            });
        }
        let settings = item.quiz_attributes().map(|it| QuizSettings::read(&it, &Default::default(), &mut Vec::new()));
        if let Some(Ok(QuizSettings { identity, .. })) = settings {
            let run = old.run(quiz_key(identity, &old_place)).cloned();
            work.quizzes.extend(run.map(|run| Run { key: quiz_key(identity, &key), ..run }));
        }
        let is_last_of_part = parts.get(index + 1).is_none_or(|next| next.0 > part);
        if part == open && work.open.is_empty() && (is_last_of_part || outcome.is_none()) {
            work.open.clone_from(&key);
        }
        outcome.into_iter().for_each(|outcome| work.note(Outcome { key: key.clone(), ..outcome }));
    }
    if work.open.is_empty() {
        work.open = super::SUMMARY.into();
    }
    pupil.save_work(work.clone());
    // The first release stored no answers in the bookmark.
    for (item, key) in set.items.iter().zip(set.part_keys()) {
        let lacks_answers = work.parts.iter().any(|part| part.key == key && part.answers.is_empty());
        if let Some(activity) = Activity::start(item, pupil, &key, 0).filter(|_| lacks_answers) {
            work.parts
                .iter_mut()
                .filter(|part| part.key == key)
                .for_each(|part| part.answers = activity.outcome().answers);
        }
    }
    pupil.save_work(work)
}
