//! Other notations, and text that has been through a blog, a newspaper or a link.

use super::support::{brief, explain, lines, random_game, source, start, value, widget};
use castling_reader::games;
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::notation::{ALPHABETS, Source, san};

fn fen(rules: &str, pgn: &str) -> String {
    explain(rules, "", pgn).unwrap_or_else(|error| panic!("{pgn}: {}", brief(&error.message)))["fen"].to_string()
}

#[test]
fn every_pasted_case_through_either_attribute() {
    for case in lines("pasted.jsonl") {
        let (text, letters) = (case["text"].as_str().unwrap(), case["letters"].as_str().map(String::from));
        for given in [source("", text, ""), source("", "", text)] {
            let answer = castling_reader::explain(&Source { letters: letters.clone(), ..given }, 0);
            assert_eq!(
                value(&answer.unwrap_or_else(|error| panic!("{case}: {error:?}")))["fen"],
                case["fen"],
                "{case}"
            );
        }
        assert_eq!(games::split(text).unwrap().len(), 1, "{case}");
    }
}

#[test]
fn random_games_read_the_same_in_every_alphabet() {
    let mut rng = fastrand::Rng::with_seed(11);
    for alphabet in ALPHABETS.iter().cycle().take(40) {
        let game = random_game(start(&STANDARD, &mut rng), 80, &mut rng);
        let own: Vec<_> = alphabet.letters().into_iter().collect();
        let translate = |sign: char| "KQRBN".find(sign).map_or(sign.to_string(), |index| own[index].to_string());
        let moves = (1..=game.plies()).map(|ply| san::label(&game, ply).unwrap()).collect::<Vec<_>>().join(" ");
        let text: String = moves.chars().map(translate).collect();
        let named = Source { letters: Some(alphabet.language.into()), ..source("", "", &text) };
        assert_eq!(castling_reader::read(&named, 0).unwrap().game, game, "{text}");
        assert_eq!(castling_reader::read(&source("", "", &text), 0).unwrap().game, game, "{text}");
    }
}

#[test]
fn each_kind_reads_as_its_clean_text() {
    for (rules, pasted, clean) in [
        ("", "1. N f3 d5 2. ♘ c3", "Nf3 d5 Nc3"),
        ("", "1. e4 e5 N 2. f3", "e4 e5 f3"),
        (
            "",
            "1. P-K4 P-Q4 2. PxP QxP 3. Kt-QB3 Q-K4 ch 4. B-K2 N-KB3 5. N-B3 B-N5 6. Castles",
            "e4 d5 exd5 Qxd5 Nc3 Qe5 Be2 Nf6 Nf3 Bg4 O-O",
        ),
        ("", "<p>1.&nbsp;e4 <b>e5</b><br/>2. Nf3 &#8230;Nc6</p>", "e4 e5 Nf3 Nc6"),
        ("", "[pgn height=400]1. e4 {a {b} c} e5[/pgn]", "e4 e5"),
        ("", "1. e4 e5 0-0", "e4 e5"),
        ("", "1. e4 e5 1/2-0", "e4 e5"),
        ("", "[Variant \"Classical\"] 1. e4", "e4"),
        ("", "lichess.org/editor?position=123", "chess960 123"),
        ("", "https://lichess.org/analysis/pgn/e4_e5_Nf3?color=black#2", "e4 e5"),
        ("free", "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O (Kh1, Rf1)", "e4 e5 Nf3 Nf6 Be2 Be7 Kh1/Rf1"),
    ] {
        assert_eq!(fen(rules, pasted), fen(rules, clean), "{pasted}");
    }
    let link = "example.org/?pgn=%5BVariant%20%22Chess960%22%5D%201.%20e4";
    assert_eq!(explain("", "", link).unwrap()["rules"], "chess960");
    assert!(widget(&[("fen", "lichess.org/editor?position=123&color=black")]).board.settings.is_flipped);
}

#[test]
fn a_doubt_is_named() {
    for (text, note) in [
        ("1. e4 e5 2. Sf3 Sc6 3. Lb5", "note-letters([language-de])"),
        ("1. e4 e5 2. Pf3 Pc6", "note-english-assumed(Pf3, language-nl, nl)"),
        ("1. P-K4", "note-descriptive"),
        ("1. e4 ) e5", "note-stray-bracket(), 1)"),
        ("[Event \"x\n1. e4", "note-unclosed-tag(Event)"),
        ("1. e4 (1. d4 Ke7) e5", "note-variation-stopped(Ke7)"),
    ] {
        let notes = explain("", "", text).unwrap()["notes"].to_string();
        assert!(notes.contains(note), "{text}: {notes}");
    }
    for (text, cause) in [
        ("1. e4 e5 2. Sf3 Sf6 3. Xc4", "3. Xc4"),
        ("4k3/8/8/8/8/2N5/B7/4K3 w - - 0 1 1. Sb1", "two-alphabets"),
        ("1. P-K4 P-K4 2. N-B3", "move-ambiguous(2. N-B3, [Nc3, Nf3])"),
    ] {
        let told = brief(&explain("", "", text).unwrap_err().message);
        assert!(told.contains(cause), "{text}: {told}");
    }
    let idle_square = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1";
    assert_eq!(explain("", idle_square, "").unwrap()["notes"].to_string(), "[]");
}

#[test]
fn the_words_around_a_placement_say_whose_move_it_is() {
    let placement = "r3k2r/8/8/8/8/8/P7/R3K2R";
    assert!(fen("", &format!("{{\"fen\": \"{placement} b KQkq - 0 1\"}}")).contains(" b "));
    for words in ["After Black's move, can I castle?", "White to move, not Black to move:"] {
        assert!(fen("", &format!("{words} {placement}")).contains(" w "), "{words}");
    }
    for words in ["Black's move:", "Schwarz am Zug", "Trait aux Noirs :", "Ход чёрных"] {
        assert!(fen("", &format!("{words} {placement}")).contains(" b "), "{words}");
    }
}

#[test]
fn the_pages_language_is_evidence_of_the_letters() {
    let on_page = |language: &str, fen, pgn| {
        value(
            &castling_reader::explain(&Source { language: Some(language.into()), ..source("", fen, pgn) }, 0).unwrap(),
        )
    };
    for language in ["fr", "pt"] {
        assert_eq!(on_page(language, "", "1. e4 e5 2. Re2")["fen"].to_string(), fen("", "e4 e5 Ke2"));
        let either = on_page(language, "4k3/p7/8/8/8/8/8/4K2R w K - 0 1", "1. Rf1");
        assert_eq!(either["notes"][0], format!("note-english-assumed(Rf1, language-{language}, {language})"));
        let asked = Source { letters: Some(language.into()), ..source("", "4k3/p7/8/8/8/8/8/4K2R w K -", "1. Rf1") };
        assert!(value(&castling_reader::explain(&asked, 0).unwrap())["notes"][0].to_string().contains("note-letters"));
        assert_eq!(on_page(language, "", "1. e4 e5 2. Nf3 Nc6 3. Rg1")["notes"].to_string(), "[]");
    }
}
