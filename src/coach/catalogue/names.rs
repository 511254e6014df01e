use crate::chess::{Color, Piece, Role, Wing};

entries! {
    AND = "and";
    OR = "or";
    YOUR = "your";
    owned_by(side) = "{side}'s";
    man_on(role, square) = "the {role} on {square}";
}

pub fn color(color: Color) -> &'static str {
    color.fold_wb("White", "Black")
}

pub fn wing(wing: Wing) -> &'static str {
    wing.fold("kingside", "queenside")
}

pub fn wing_title(wing: Wing) -> &'static str {
    wing.fold("Kingside", "Queenside")
}

pub fn piece(piece: Piece) -> String {
    format!("{} {}", piece.color.fold_wb("white", "black"), role(piece.role))
}

pub fn role(role: Role) -> &'static str {
    match role {
        Role::King => "king",
        Role::Queen => "queen",
        Role::Rook => "rook",
        Role::Bishop => "bishop",
        Role::Knight | Role::ClassicKnight | Role::ModernKnight => "knight",
        Role::Pawn => "pawn",
        Role::Fers => "fers",
        Role::Alfil => "alfil",
        Role::Archbishop => "archbishop",
        Role::Chancellor => "chancellor",
        Role::Elephant => "siege elephant",
        Role::Mameluk => "mameluk",
        Role::Dragon => "dragon",
        Role::Griffin => "griffin",
        Role::Champion => "champion",
        Role::Wizard => "wizard",
    }
}

/// How a man moves that today's players will not know.
pub fn gait(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::King | Role::Queen | Role::Rook | Role::Bishop | Role::Knight | Role::Pawn => return None,
        Role::Fers => "The fers is the old queen. It steps just one square diagonally.",
        Role::Alfil => "The alfil is the old bishop. It jumps exactly two squares diagonally.",
        Role::Archbishop => "The archbishop moves like a bishop or like a knight.",
        Role::Chancellor => "The chancellor moves like a rook or like a knight.",
        Role::ClassicKnight => "This knight jumps as usual. It can also jump three by two, but not to capture.",
        Role::ModernKnight => {
            "This knight jumps as usual. It can also jump three straight or two diagonally, but not to capture."
        }
        Role::Elephant => "The siege elephant jumps one or two squares diagonally, or three straight.",
        Role::Mameluk => "The mameluk steps one square straight, or jumps three by one.",
        Role::Dragon => "The dragon steps one square diagonally, and may then slide outwards like a rook.",
        Role::Griffin => "The griffin steps one square straight, and may then slide outwards like a bishop.",
        Role::Champion => "The champion jumps one or two squares straight, or two diagonally.",
        Role::Wizard => "The wizard steps one square diagonally, or jumps three by one.",
    })
}
