//! Writes a game back as PGN, with all that was read.

use super::{GameTree, Header, Reading, fen, glyph, san, variant};
use crate::chess::{Color, Position, ROOT, Setup, Visit, rule_sets};

const LINE_WIDTH: usize = 80;

/// The tags that say where the game starts, and under which rules.
fn is_start_tag(name: &str) -> bool {
    ["variant", "setup", "fen"].contains(&name.to_ascii_lowercase().as_str())
}

/// A whole game. `tree` is the reading's own, or has grown from it.
pub fn pgn(reading: &Reading, tree: &GameTree) -> String {
    let (start, header) = (tree.start(), &reading.header);
    let mut tags = tags_of(reading);
    let mut set = |name: &str, value: String| match tags.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(name)) {
        Some((_, own)) => *own = value,
        None => tags.push((name.into(), value)),
    };
    let named = header.tag("Variant").map_or(Ok(None), variant::by_name);
    if !named.is_ok_and(|named| named.unwrap_or(&rule_sets::STANDARD) == start.rules) {
        set("Variant", variant::name(start.rules).into());
    }
    if header.tag("FEN").is_some() || start.rules.shuffled || !is_usual_start(start) {
        set("SetUp", "1".into());
        set("FEN", fen::write(start));
    }
    with_tags(&tags, body(reading, tree, true))
}

/// The same for a place where the start and the rules are given beside it. Empty if there is nothing else to say.
pub fn pgn_without_start(reading: &Reading, tree: &GameTree) -> String {
    let mut tags = tags_of(reading);
    tags.retain(|(name, _)| !is_start_tag(name));
    with_tags(&tags, body(reading, tree, false))
}

/// Only a tag can tell the result `0-0` from a castle, or a result with no moves from stray numbers.
fn tags_of(Reading { header, game, .. }: &Reading) -> Vec<(String, String)> {
    let is_alone = game.plies() == 0 && header.tags.iter().all(|(name, _)| is_start_tag(name));
    let needs_tag = |result: &String| result == "0-0" || is_alone && result != "*";
    let untagged = header.result.clone().filter(|result| needs_tag(result) && header.tag("Result").is_none());
    let mut tags: Vec<(String, String)> = Vec::new();
    // A second Event would be read as the start of another game, and a second start would overrule the first.
    for (name, value) in &header.tags {
        let is_single = name.eq_ignore_ascii_case("Event") || is_start_tag(name);
        if !is_single || !tags.iter().any(|(own, _)| own.eq_ignore_ascii_case(name)) {
            tags.push((name.clone(), value.clone()));
        }
    }
    if let Some(result) = untagged {
        tags.retain(|(name, _)| !name.eq_ignore_ascii_case("Result"));
        tags.push(("Result".into(), result));
    }
    tags
}

pub fn is_usual_start(position: &Position) -> bool {
    Setup::start(position.rules).check(position.rules).is_ok_and(|(usual, _)| usual == *position)
}

/// The moves and what goes with them, on one line.
pub fn movetext(tree: &GameTree) -> String {
    let spaced = |word: String| if word.ends_with('\n') { word } else { word + " " };
    words(tree).into_iter().map(spaced).collect::<String>().trim_end_matches(' ').into()
}

/// As a book prints them: comments without their commands, and signs in place of numbered glyphs.
pub fn for_reading(tree: &GameTree) -> String {
    let mut plain = tree.clone();
    for id in 0..tree.size() {
        if let Some(annotation) = plain.data_mut(id) {
            let signs: String = annotation.glyphs.drain(..).map(glyph::shown).collect();
            let [lead, text] = [annotation.lead_text(), format!("{signs} {}", annotation.text())]
                .map(|text| Vec::from_iter(Some(text.trim().replace(['{', '}'], "")).filter(|text| !text.is_empty())));
            (annotation.lead, annotation.comments) = (lead, text);
        }
    }
    movetext(&plain).replace(['{', '}'], "")
}

fn with_tags(tags: &[(String, String)], body: String) -> String {
    let escaped = |value: &str| value.replace('\\', "\\\\").replace('"', "\\\"");
    let lines: Vec<_> = tags.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escaped(value))).collect();
    format!("{}\n{body}", lines.concat()).trim().into()
}

fn body(reading: &Reading, tree: &GameTree, needs_result: bool) -> String {
    let mut words = words(tree);
    if !reading.unread.is_empty() {
        // The bad move must stay where it went wrong, and cannot if the game has since gone on from there.
        let has_gone_on = tree.line(ROOT).len() > reading.game.plies() + 1;
        words.push(if has_gone_on {
            comment(&super::kept_comment(&reading.unread))
        } else {
            reading.unread.clone() + "\n"
        });
    }
    let Header { result, .. } = &reading.header;
    let result = result
        .as_deref()
        .or(needs_result.then(|| reading.header.tag("Result").filter(|it| super::is_result(it)).unwrap_or("*")));
    words.extend(
        result.map(|result| result.replace('½', "1/2").replace(':', if result.contains('-') { ":" } else { "-" })),
    );
    let (mut text, mut width) = (String::new(), 0);
    for word in words {
        if width > 0 {
            let fits = width + word.len() < LINE_WIDTH || !needs_result;
            text.push(if fits { ' ' } else { '\n' });
            width = if fits { width + 1 } else { 0 };
        }
        width = if word.ends_with('\n') { 0 } else { width + word.len() };
        text.push_str(&word);
    }
    text
}

fn comment(text: &str) -> String {
    match (text.contains(['{', '}']), fen::find(text)) {
        (false, _) => format!("{{{text}}}"),
        (true, None) => format!("; {text}\n"),
        // A FEN that comes before any brace would be taken for the start.
        (true, Some(_)) => format!("{{}} ; {text}\n"),
    }
}

fn words(tree: &GameTree) -> Vec<String> {
    let mut moves = vec![(String::new(), String::new(), Color::White); tree.size()];
    tree.for_each(&mut |id, game| {
        let before = game.at(game.plies() - 1);
        let written = san::write(before, &tree.mv(id));
        moves
            .get_mut(id)
            .into_iter()
            .for_each(|it| *it = (san::numbered(before, &written), written.clone(), before.turn));
    });
    let mut words: Vec<_> = tree.data(ROOT).iter().flat_map(|it| &it.comments).map(|it| comment(it)).collect();
    let (mut needs_number, mut opens) = (true, false);
    for visit in tree.walk() {
        match visit {
            Visit::Open(_) => (needs_number, opens) = (true, true),
            Visit::Close => {
                words.last_mut().into_iter().for_each(|last| last.push(')'));
                needs_number = true;
            }
            Visit::Move(id) => {
                let (Some(annotation), Some((numbered, bare, side))) = (tree.data(id), moves.get(id)) else { continue };
                let first = words.len();
                words.extend(annotation.lead.iter().map(|it| comment(it)));
                words.push(if needs_number || *side == Color::White { numbered.clone() } else { bare.clone() });
                words.extend(annotation.glyphs.iter().map(|number| format!("${}", usize::from(*number))));
                words.extend(annotation.comments.iter().map(|it| comment(it)));
                words.get_mut(first).filter(|_| opens).into_iter().for_each(|word| word.insert(0, '('));
                (needs_number, opens) = (!annotation.comments.is_empty(), false);
            }
        }
    }
    words
}
