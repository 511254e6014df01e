//! The link is the screen.

use super::*;
use castling_models::board::editor::EditorAction;
use castling_models::board::{Panel, compare};
use castling_models::check::interview::InterviewAction;
use castling_models::check::lone::{LoneAction, Mover};
use castling_models::check::{EXAMPLES, Stage};
use castling_rules::chess::{Color, Wing, rule_sets};
use castling_rules::notation::fen;
use fastrand::Rng;

/// The board, the side, the verdicts, the comparison and the story.
fn screen(page: &CheckPage) -> Vec<String> {
    let widget = &page.board;
    let board = widget.editor().map_or(&widget.board, |editor| &editor.board);
    let panel = Panel::of(board);
    let entries = panel.offers.iter().flat_map(|offer| &offer.entries);
    let tiles = compare(&widget.board.history, board.settings, board.touch_move.in_progress());
    match &page.stage {
        Stage::Lone(lone) => lone.answers().iter().map(|it| brief(&it.told)).chain([lone.placement()]).collect(),
        Stage::Interview(interview) => vec![format!("{interview:?}")],
        Stage::Board | Stage::Story(_) => vec![
            fen::write(board.position()),
            format!("{:?} {:?} {} {:?}", board.settings, board.viewed_side(), board.position().rules.id, panel.open),
            entries.map(|entry| brief(&entry.headline)).collect(),
            tiles.iter().filter(|_| widget.compares()).filter_map(|tile| tile.verdict.as_ref().map(brief)).collect(),
            page.story().map(|story| brief(&story.told)).unwrap_or_default(),
            format!("{} {}", page.asks_for_side(), widget.offers_reply()),
        ],
    }
}

fn any_actions(page: &CheckPage, rng: &mut Rng) -> Vec<CheckAction> {
    let (board, side) = (&page.board.board, Color::from_white(rng.bool()));
    let squares: Vec<_> = board.position().board.size.squares().collect();
    let pieces: Vec<_> = board.position().board.men().map(|(square, _)| square).collect();
    let (piece, square) = (rng.choice(pieces).unwrap(), rng.choice(squares).unwrap());
    let on_board = |action| CheckAction::Board(WidgetAction::Board(action));
    let special = rng.choice(board.position().plans(board.viewed_side())).map(|plan| plan.special);
    let step = rng.choice(board.position().legal_moves()).and_then(|mv| mv.step());
    let mut set = |setting, values: &[&str]| CheckAction::Set(setting, rng.choice(values).unwrap().to_string());
    let settings = [
        set(Setting::Rules, &rule_sets::ALL.iter().map(|rules| rules.id).collect::<Vec<_>>()),
        set(Setting::Rules, &["standard", "medieval", "free"]),
        set(Setting::TouchMove, &["", "fide", "uscf", "uscf-variation"]),
        set(Setting::Hints, &["", "", "on-attempt", "off"]),
        set(Setting::Opponent, &["", "", "white", "black"]),
        set(Setting::Problem, &["", "", "on"]),
    ];
    let texts = [
        BISHOP,
        "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. Rg1 (4. Ke2 Ke7) Rg8",
        "1. e4 e5 2. O-O",
        "r3k2r/8/8/8/8/8/8/R3K2R",
        "?",
    ];
    vec![match rng.u8(..24) {
        0..=4 => return step.into_iter().flat_map(|it| [it.from, it.to]).map(|it| on_board(Action::Tap(it))).collect(),
        5 => {
            return special
                .into_iter()
                .flat_map(|it| [it.king.from, it.king.to])
                .map(|it| on_board(Action::Tap(it)))
                .collect();
        }
        6 => on_board(Action::Tap(piece)),
        7 => on_board(Action::Drop(piece, Some(square))),
        8 | 9 => on_board(Action::Go(rng.usize(..=board.history.game().plies()))),
        10 => on_board(rng.choice([Action::Undo, Action::Reset, Action::Flip, Action::LookAtOtherSide]).unwrap()),
        11 => on_board(special.map_or(Action::Cancel, Action::Unfold)),
        12 => CheckAction::Board(WidgetAction::ToggleEditing),
        13 => CheckAction::Board(WidgetAction::Edit(EditorAction::Turn(side))),
        14..=17 => rng.choice(settings).unwrap(),
        18 => CheckAction::Read(rng.choice(texts).unwrap().into()),
        19 => CheckAction::Open(rng.choice(EXAMPLES).unwrap().1.to_string() + "&compare="),
        20 if page.asks_for_side() => CheckAction::Side(side),
        21 => CheckAction::Lone(
            rng.choice([LoneAction::Side(Some(side)), LoneAction::Reply(Mover::King, side.is_white())]).unwrap(),
        ),
        22 if rng.u8(..8) == 0 => {
            return vec![
                CheckAction::StartInterview,
                CheckAction::Interview(InterviewAction::Side(side)),
                CheckAction::Interview(InterviewAction::Wing(Wing::Queenside)),
            ];
        }
        _ => rng.choice([CheckAction::TakeWayOut, CheckAction::Interview(InterviewAction::Reply(false))]).unwrap(),
    }]
}

#[test]
fn after_any_actions_the_link_opens_on_the_same_screen() {
    let mut compared = 0;
    for seed in 0..120 {
        let (mut rng, mut page, mut done) = (Rng::with_seed(seed), open("compare="), Vec::new());
        for _ in 0..25 {
            for action in any_actions(&page, &mut rng) {
                done.push(action.clone());
                send(&mut page, action);
            }
            let Some(link) = page.link() else { continue };
            for (opened, shown) in screen(&open(&link)).into_iter().zip(screen(&page)) {
                assert_eq!(opened, shown, "seed {seed}: {link} after {:?}", &done[done.len().saturating_sub(4)..]);
            }
            compared += 1;
        }
    }
    assert!(compared > 2500);
}

#[test]
fn released_links_open_as_they_did() {
    for case in lines("released/check-links.jsonl") {
        let page = open(case["fragment"].as_str().unwrap());
        assert_eq!(page.fen().as_deref(), case["fen"].as_str(), "{case}");
        let written = page.link().unwrap();
        assert!(
            case["fragment"].as_str().unwrap().split('&').all(|pair| written.split('&').any(|own| own == pair)),
            "{written}"
        );
    }
}
