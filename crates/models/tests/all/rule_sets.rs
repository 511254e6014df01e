//! The historical rule sets and the wide boards.

use super::support::{
    brief, explain, file, game, lines, moves, random_game, scattered, sq, start, status, tap, widget,
};
use castling_rules::chess::{Color, Ending, Game, Position, Rules, Square, rule_sets};
use castling_rules::explain::{procedure, report, rule_card};
use castling_rules::notation::{fen, san};
use castling_testing::english;
use fastrand::Rng;
use serde_json::{Value, json};

fn castles(rules: &str, fen: &str, pgn: &str) -> Vec<Value> {
    explain(rules, fen, pgn).unwrap_or_else(|e| panic!("{rules} {fen}: {e:?}"))["castles"].as_array().unwrap().clone()
}

fn named(rules: &str, fen: &str, pgn: &str, notation: &str) -> Value {
    castles(rules, fen, pgn).into_iter().find(|castle| castle["notation"] == notation).unwrap()
}

#[test]
fn legal_special_moves() {
    for case in lines("rule-sets.jsonl") {
        let all = castles(case["rules"].as_str().unwrap(), case["fen"].as_str().unwrap(), "");
        let legal = all.iter().filter(|castle| castle["legal"] == true && castle.get("pawn").is_none());
        let mut found: Vec<_> = legal.map(|castle| castle["notation"].as_str().unwrap()).collect();
        found.sort();
        assert_eq!(json!(found), case["legal"], "{case}");
    }
}

#[test]
fn each_start_has_its_men_and_its_special_moves_kingside_first() {
    for (id, count, first_moves) in [
        ("knight-leap", 4, 18),
        ("north-african", 2, 16),
        ("medieval", 6, 27),
        ("two-square-leap", 9, 29),
        ("lombardy", 9, 27),
        ("lucena", 9, 25),
        ("king-and-pawn", 51, 49),
        ("free", 16, 20),
        ("capablanca", 2, 28),
    ] {
        let all = castles(id, "", "");
        assert_eq!(all.len(), count, "{id}");
        assert!(all.is_sorted_by_key(|castle| castle["wing"].as_str().map_or(1, |wing| if wing == "kingside" {
            0
        } else {
            2
        })));
        assert_eq!(game(id, "", "").end().legal_moves().len(), first_moves, "{id}");
    }
    let start = |id| explain(id, "", "").unwrap()["fen"].clone();
    assert_eq!(start("medieval"), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w Kk - 0 1");
    assert_eq!(
        start("apothecary-classic"),
        "r8r/1nbackqbn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBACKQBN1/R8R w KQkq - 0 1"
    );
    assert_eq!(
        start("apothecary-modern"),
        "r8r/1gnbqkbnd1/pppppppppp/10/10/10/10/PPPPPPPPPP/1GNBQKBND1/R8R w KQkq - 0 1"
    );
}

#[test]
fn the_italian_games_replay() {
    let text = file("games-italian.txt");
    let games: Vec<_> = text.split("Before castling: ").skip(1).collect();
    assert_eq!(games.len(), 2);
    for (part, plies) in games.into_iter().zip([97, 52]) {
        let (before, rest) = part.split_once('\n').unwrap();
        let game = game("free", "", rest.split("\n\n").next().unwrap());
        let castled = (1..=game.plies()).find(|ply| game.move_to(*ply).unwrap().special().is_some()).unwrap();
        assert_eq!((fen::write(game.at(castled - 1)).as_str(), game.plies()), (before, plies));
    }
}

#[test]
fn free_castling_may_not_land_with_an_attack() {
    let castle = named("free", "4k3/8/8/8/8/8/8/4K2R w K -", "", "Kg1/Re1");
    let obstacle = &castle["obstacles"][0];
    assert_eq!(json!([obstacle["kind"], obstacle["square"], obstacle["by"]]), json!(["attacks-enemy", "e8", ["e1"]]));
    assert_eq!(fen::write(game("free", "4k3/8/8/8/8/8/8/4K2R w K -", "O-O").end()), "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
}

#[test]
fn a_pawn_steps_before_its_king_leaps() {
    let legal = |fen, notation| named("king-and-pawn", fen, "", notation)["legal"] == true;
    let roomless = "4k3/8/8/8/8/8/2P5/4K3 w K -";
    assert!(!legal(roomless, "Kc2") && legal(roomless, "Kc2/c3"));
    let shielded = "4k3/8/8/8/8/r7/1P6/4K3 w K -";
    assert!(!legal(shielded, "Ke3") && legal(shielded, "Ke3/b3"));
    let uncovered = "4k3/8/8/8/8/8/rP6/4K3 w K -";
    assert!(legal(uncovered, "Kc2") && !legal(uncovered, "Kc2/b3"));
    assert!(!legal("4k3/8/8/8/8/7p/7P/4K3 w K -", "Kg1/h3"));
}

#[test]
fn leaps_and_steps_tell_why_they_are_gone() {
    let cause = |rules, pgn, notation| {
        named(rules, "4k3/8/8/8/8/8/8/R3K2R w KQ -", pgn, notation)["obstacles"][0]["cause"].clone()
    };
    assert_eq!(cause("medieval", "Kg1 Kd7", "Kc1"), "leap-used");
    assert_eq!(cause("medieval", "Kf1 Kd7", "Kc1"), "king-moved");
    assert_eq!(cause("medieval", "Rh2 Kd7 Ra3 Kd8", "Kc1"), Value::Null);
    assert_eq!(cause("knight-leap", "Ke2 Kd7", "Kg1"), Value::Null);
    assert_eq!(cause("north-african", "", "Kh1/Re1"), "step-one-needed");
    assert_eq!(cause("north-african", "Kf2 Kd7", "Kh1/Re1"), Value::Null);
    assert_eq!(cause("north-african", "Kf2 Kd7 Ke2 Kd8", "Kh1/Re1"), "king-moved");
}

#[test]
fn a_special_move_saves_from_mate() {
    let ending = |rights| game("knight-leap", &format!("4k3/8/8/8/8/8/6PP/r6K w {rights} -"), "").end().ending();
    assert_eq!((ending("K"), ending("-")), (None, Some(Ending::Checkmate)));
}

#[test]
fn pawns_follow_their_rule_set() {
    let plays = |rules, fen, pgn| explain(rules, fen, pgn).is_ok();
    for (rules, double_step, en_passant) in
        [("knight-leap", false, false), ("lombardy", true, false), ("medieval", true, true), ("free", true, false)]
    {
        assert_eq!(plays(rules, "", "e4"), double_step, "{rules}");
        assert_eq!(plays(rules, "", "e4 a6 e5 d5 exd6"), en_passant, "{rules}");
    }
    assert!(plays("apothecary-modern", "", "e5 a7 e6 d6 exd7"));
    let promoting = "7k/P7/8/8/8/8/8/K7 w - -";
    assert!(plays("medieval", promoting, "a8") && !plays("medieval", promoting, "a8=R"));
    assert!(plays("capablanca", "9k/P9/10/10/10/10/10/K9 w - -", "a8=C+"));
}

#[test]
fn fairy_men_reach_the_right_number_of_squares() {
    // From e5 on an open 10x10 board: squares moved to, and squares attacked.
    for (rules, letter, moves, attacks) in [
        ("apothecary-classic", 'N', 16, 8),
        ("apothecary-classic", 'E', 12, 12),
        ("apothecary-classic", 'M', 12, 12),
        ("apothecary-modern", 'N', 16, 8),
        ("apothecary-modern", 'C', 12, 12),
        ("apothecary-modern", 'W', 12, 12),
        ("apothecary-modern", 'D', 32, 32),
        ("apothecary-modern", 'G', 32, 32),
    ] {
        let game = game(rules, &format!("10/10/10/10/10/4{letter}5/10/10/10/K9 w - -"), "");
        let position = game.end();
        let attacked = |square: &Square| position.board.attackers(*square, Color::White).contains(&sq("e5"));
        assert_eq!(position.legal_moves().iter().filter(|mv| mv.starts_on(sq("e5"))).count(), moves, "{letter}");
        assert_eq!(position.board.size.squares().filter(attacked).count(), attacks, "{letter}");
    }
}

fn mirrored(position: &Position) -> Position {
    let swap = |c: char| if c.is_ascii_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() };
    let mut setup = fen::setup(position);
    setup.letters = setup.letters.iter().map(|(at, c)| (setup.size.square_for(Color::Black, *at), swap(*c))).collect();
    setup.rights = setup.rights.map(|rights| rights.chars().map(swap).collect());
    setup.en_passant = setup.en_passant.map(|at| setup.size.square_for(Color::Black, at));
    setup.turn = !setup.turn;
    setup.check(position.rules).unwrap().0
}

/// The report without its sentences, with squares as `view` sees them and lists in a fixed order.
fn shape(value: &Value, view: &dyn Fn(Square) -> Square) -> Value {
    match value {
        Value::String(text) => Square::parse(text).map_or(value.clone(), |square| json!(view(square).to_string())),
        Value::Array(items) => {
            let mut items: Vec<_> = items.iter().map(|item| shape(item, view)).collect();
            items.sort_by_cached_key(Value::to_string);
            json!(items)
        }
        Value::Object(fields) => {
            let kept = fields.iter().filter(|(key, _)| !["text", "notation", "fen"].contains(&key.as_str()));
            Value::Object(kept.map(|(key, field)| (key.clone(), shape(field, view))).collect())
        }
        _ => value.clone(),
    }
}

#[test]
fn mirroring_the_colours_mirrors_every_verdict() {
    let mut rng = Rng::with_seed(4);
    for rules in rule_sets::ALL.iter().copied() {
        let mut legal = 0;
        for _ in 0..100 {
            let Some(position) = scattered(rules, &mut rng) else { continue };
            let position = random_game(position, rng.usize(0..3), &mut rng).end().clone();
            let position = if rules.id == "north-african" { step_up(position) } else { position };
            let report = |position| super::support::value(&report::position(&Game::new(position), 0, &[]));
            let (ours, theirs) = (report(position.clone()), report(mirrored(&position)));
            let mirror = |square| rules.size.square_for(Color::Black, square);
            assert_eq!(shape(&ours, &|square| square), shape(&theirs, &mirror), "{rules:?} {}", fen::write(&position));
            legal += ours.to_string().matches("\"legal\":true").count();
        }
        assert!(legal > 10, "{rules:?}: only {legal} legal moves were compared");
    }
}

/// Makes step one of the exchange, where that is possible, and gives the move back.
fn step_up(position: Position) -> Position {
    let is_step_one = |mv: &_| {
        castling_rules::chess::Move::step(mv)
            .is_some_and(|s| position.rules.forgives_king_move(position.turn, s.from, s.to))
    };
    let stepped = position.ordinary_moves().into_iter().find(is_step_one).map(|mv| position.after(&mv));
    stepped.filter(|next| !next.is_check()).map_or(position, |next| next.after(&castling_rules::chess::Move::Pass))
}

#[test]
fn fen_and_notation_round_trip() {
    let mut rng = Rng::with_seed(5);
    for rules in rule_sets::ALL.iter().copied() {
        let mut starts = vec![(start(rules, &mut rng), 60)];
        starts.extend((0..25).filter_map(|_| scattered(rules, &mut rng)).map(|position| (step_up(position), 4)));
        let mut specials = 0;
        for (position, plies) in starts {
            let played = random_game(position, plies, &mut rng);
            for ply in 0..=played.plies() {
                let position = played.at(ply);
                assert_eq!(game(rules.id, &fen::write(position), "").end(), position);
                for mv in position.legal_moves() {
                    let written = san::write(position, &mv);
                    assert_eq!(
                        san::read(&played, ply, &written),
                        Ok(mv),
                        "{rules:?} {} {written}",
                        fen::write(position)
                    );
                    specials += usize::from(mv.special().is_some());
                }
            }
        }
        assert!(specials > 5, "{rules:?}: only {specials} special moves");
    }
}

#[test]
fn a_gesture_with_several_meanings_is_settled_on_the_board() {
    const WIDE: &str = "r8r/5k4/10/10/10/10/10/10/5K4/R8R w KQ -";
    for (rules, fen, squares, played) in [
        ("free", "k7/8/8/8/8/8/8/4K2R w K -", "e1 h1 e1", "Kh1/Re1"),
        ("free", "k7/8/8/8/8/8/8/4K2R w K -", "e1 f1 f1", "Kf1"),
        ("free", "k7/8/8/8/8/8/8/4K2R w K -", "e1 f1 e1", "Kf1/Re1"),
        ("free", "k7/8/8/8/8/8/8/4K2R w K -", "e1 g1 a4", ""),
        ("king-and-pawn", "k7/8/8/8/8/8/7P/4K3 w K -", "e1 g1 h3", "Kg1/h3"),
        ("king-and-pawn", "k7/8/8/8/8/8/7P/4K3 w K -", "e1 g1 g1", "Kg1"),
        ("north-african", "k7/8/8/8/8/8/4K3/7R w K -", "e2 h1", "Kh1/Re1"),
        ("apothecary-classic", WIDE, "f2 i1", "Ki1/Rh1"),
        ("apothecary-classic", WIDE, "f2 j1 h1 f1", "Kh1/Rf1+"),
    ] {
        let mut board = widget(&[("rules", rules), ("fen", fen)]);
        tap(&mut board, squares);
        assert_eq!(moves(&board), played, "{rules} {squares}");
    }
    let mut board = widget(&[("rules", "free"), ("fen", "4k3/8/8/8/8/8/8/4K2R w K -")]);
    tap(&mut board, "e1 g1 e1");
    assert!(status(&board).contains("([man-on(white, rook, e1)], [man-on(black, king, e8)])"), "{}", status(&board));
}

#[test]
fn an_old_man_explains_itself_when_touched() {
    let mut board = widget(&[("rules", "medieval")]);
    tap(&mut board, "c8");
    assert!(status(&board).starts_with("alfil.gait"));
}

#[test]
fn two_turn_procedures_count_the_turns() {
    let done = |rules, pgn| {
        let game = game(rules, "3k4/8/8/8/8/8/8/4K2R w K -", pgn);
        procedure(&game, game.plies(), Color::White).map(|procedure| procedure.done)
    };
    assert_eq!(
        ["", "Ke2", "Ke2 Kc8 Kh1/Re1", "Kf1"].map(|pgn| done("north-african", pgn)),
        [Some(0), Some(1), Some(2), None]
    );
    assert_eq!(["", "Rf1", "Rf1 Kc8 Kg1"].map(|pgn| done("lucena", pgn)), [Some(0), Some(1), Some(2)]);
    assert_eq!(done("standard", ""), None);
}

#[test]
fn each_rule_set_has_a_card_of_its_own_and_the_undated_come_first() {
    let cards =
        |part: fn(Rules) -> _| rule_sets::ALL.iter().map(|rules| english::say(&part(rules))).collect::<Vec<_>>();
    assert!(cards(rule_card::date).is_sorted_by_key(|date| date != "Undated"));
    for (name, rule) in cards(rule_card::name).iter().zip(cards(rule_card::rule)) {
        assert_eq!(cards(rule_card::name).iter().filter(|other| *other == name).count(), 1, "{name}");
        assert_eq!(rule.matches(". ").count(), 1, "{name} needs a rule of two sentences");
    }
}

#[test]
fn a_misfit_says_what_would_work() {
    let message = |rules, fen| explain(rules, fen, "").map_err(|error| brief(&error.message)).unwrap_err();
    assert!(message("roman", "").contains("lombardy"));
    assert!(
        message("free", "5k4/10/10/10/10/10/10/5K4").contains("wrong-size(10x8, free, 8x8) would-fit([capablanca])")
    );
    assert!(message("apothecary-classic", "5k4/10/10/10/10/10/10/10/10/D4K4").contains("apothecary-modern"));
}
