//! A lichess study, or any file of games, as steps.

use crate::classroom::set::file::MAX_ITEMS;
use crate::classroom::{Step, StepBoard};
use crate::course::Reply;
use castling_reader::games;
use castling_rules::chess::{Color, NodeId, ROOT};
use castling_rules::explain::ListedGame;
use castling_rules::explain::{Error, Passage, message};
use castling_rules::notation::{Annotation, Drawing, GameTree, Header, Reading, Source, fen, san, writer};

#[derive(Default)]
pub struct Study {
    pub title: Option<String>,
    pub steps: Vec<Step>,
    /// Each chapter that could not be read, and why.
    pub left_out: Passage,
}

pub fn read(text: &str) -> Result<Study, Error> {
    let chapters = games::split(text).map_err(|fault| Error::of(&fault, None))?;
    if chapters.len() > MAX_ITEMS {
        return Err(Error::new("too-large", message!("too-many-chapters", count = chapters.len(), most = MAX_ITEMS)));
    }
    let mut study = Study::default();
    for ListedGame { title, text } in chapters {
        let read = |text: &str| castling_reader::whole_game(&Source { pgn: Some(text.into()), ..Source::default() }, 0);
        let (chapter, has_board) = match read(&text) {
            // A chapter that is only a title has an empty board, or one that is there for its looks.
            Err(error) if error.code == "bad-position" => {
                let words = read(&text.replace("[FEN ", "[Picture ")).ok();
                (words.filter(|it| it.game.plies() == 0 && !comment(&it.tree, ROOT).is_empty()).ok_or(error), false)
            }
            chapter => (chapter, true),
        };
        match chapter.map(with_line_breaks) {
            Ok(reading) => {
                let (study_title, title) = titles(&reading.header);
                let is_gamebook = reading.header.tag("ChapterMode") == Some("gamebook");
                let step = is_gamebook.then(|| to_find(&reading)).flatten().unwrap_or_else(|| to_read(&reading));
                let board = step.board.clone().filter(|_| has_board);
                study.steps.push(Step { title: title.unwrap_or_default(), board, ..step });
                study.title = study.title.or(study_title);
            }
            Err(error) => {
                study.left_out = study.left_out.above(message!("chapter-left-out", title).then(error.message))
            }
        }
    }
    if study.steps.is_empty() { Err(Error::new("bad-pgn", study.left_out)) } else { Ok(study) }
}

fn is_from_lichess(header: &Header) -> bool {
    ["Site", "ChapterURL"].iter().any(|name| header.tag(name).is_some_and(|site| site.contains("/study/")))
}

/// lichess wraps no lines, so each break in a comment is its author's.
fn with_line_breaks(mut reading: Reading) -> Reading {
    for id in (0..reading.tree.size()).filter(|_| is_from_lichess(&reading.header)) {
        let Some(Annotation { lead, comments, .. }) = reading.tree.data_mut(id) else { continue };
        for comment in lead.iter_mut().chain(comments) {
            *comment = comment.replace('\n', "\n\n");
        }
    }
    reading
}

/// The study's and the chapter's. Older exports have only `[Event "Study: Chapter"]`.
fn titles(header: &Header) -> (Option<String>, Option<String>) {
    let is_study = is_from_lichess(header);
    let (study, chapter) = header.tag("Event").filter(|_| is_study).and_then(|event| event.split_once(": ")).unzip();
    let chapter = header.tag("ChapterName").or(chapter).map(String::from);
    let event = header.tag("Event").map(String::from);
    (header.tag("StudyName").or(study).map(String::from), chapter.or_else(|| header.title()).or(event))
}

fn board(Reading { tree, header, .. }: &Reading, moves: &GameTree) -> StepBoard {
    StepBoard {
        fen: Some(fen::write(tree.start())),
        pgn: Some(writer::movetext(moves)).filter(|moves| !moves.is_empty()),
        rules: Some(tree.start().rules.id.into()),
        orientation: Some(header.orientation().unwrap_or(Color::White).fold_wb("white", "black").into()),
        ..StepBoard::default()
    }
}

fn comment(tree: &GameTree, node: NodeId) -> String {
    tree.data(node).map(|it| format!("{} {}", it.lead_text(), it.text()).trim().into()).unwrap_or_default()
}

/// The opening comment and drawings become the step's own, which the teacher can change.
fn opening_at(tree: &GameTree, node: NodeId, board: StepBoard) -> Step {
    let drawings = tree.data(node).map(Annotation::drawings).unwrap_or_default().iter().map(Drawing::write).collect();
    let comments = [Some(ROOT), (node != ROOT).then_some(node)].into_iter().flatten().map(|node| comment(tree, node));
    let text = comments.collect::<Vec<_>>().join("\n").trim().into();
    Step { text, board: Some(StepBoard { drawings, ..board }), ..Step::default() }
}

fn to_read(reading: &Reading) -> Step {
    let mut moves = reading.tree.clone();
    moves.data_mut(ROOT).into_iter().for_each(|opening| *opening = Annotation::default());
    opening_at(&reading.tree, ROOT, StepBoard { ply: Some("0".into()), ..board(reading, &moves) })
}

/// Without the tag: the side whose wrong moves have side lines, or else the one that has the last move.
fn pupils_side(Reading { tree, game, header, .. }: &Reading) -> Color {
    let line = tree.line(ROOT);
    let side_lines = |side: Color| {
        let own_turns = line.iter().filter(|node| game.at(tree.ply(**node)).turn == side);
        own_turns.filter(|node| tree.children(**node).len() > 1).count()
    };
    let (last, other) = (!game.end().turn, game.end().turn);
    header.orientation().unwrap_or(if side_lines(other) > side_lines(last) { other } else { last })
}

/// The pupil plays the side at the bottom, and each side line holds the reply to a wrong move.
fn to_find(reading: &Reading) -> Option<Step> {
    let (tree, game, line) = (&reading.tree, &reading.game, reading.tree.line(ROOT));
    let start = usize::from(pupils_side(reading) != tree.start().turn);
    let (mut moves, mut replies) = (Vec::new(), Vec::new());
    for (after, &node) in line.iter().skip(start).enumerate() {
        let rivals = tree.children(node).iter().take(if after % 2 == 0 { usize::MAX } else { 1 });
        for (index, &next) in rivals.enumerate() {
            let san = san::bare(game.at(start + after), &tree.mv(next));
            let in_line =
                tree.line(next).into_iter().skip(tree.ply(next)).take(if index == 0 { 1 } else { usize::MAX });
            let comments: Vec<_> = in_line.map(|id| comment(tree, id)).filter(|text| !text.is_empty()).collect();
            let text = Some(comments.join(" ")).filter(|text| !text.is_empty());
            moves.extend((index == 0).then(|| san.clone()));
            replies.extend(text.map(|text| Reply { after, san, text }));
        }
    }
    let opening = *line.get(start).filter(|_| !moves.is_empty())?;
    let mut board = board(reading, &GameTree::of_game(&tree.game_to(opening)));
    board.orientation = board.orientation.filter(|_| reading.header.orientation().is_some());
    let task = crate::course::StepTask::Play(moves.into_iter().map(|mv| vec![mv]).collect());
    Some(Step { task, replies, ..opening_at(tree, opening, board) })
}
