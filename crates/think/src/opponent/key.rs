use castling_rules::chess::{Color, Position, Wing};

/// A hash of all that article 9.2 compares.
pub fn key(position: &Position) -> u64 {
    // SplitMix64's finaliser stands in for a table of random numbers.
    let mix = |value: usize| {
        let value = (value as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB)
    };
    let men =
        position.board.men().map(|(square, man)| (man.role as usize * 2 + man.color as usize) << 8 | square.index());
    let rights = Color::ALL.into_iter().flat_map(|color| {
        let rights = position.rights.get(color);
        let rooks = Wing::BOTH.into_iter().filter_map(|wing| Some(rights.rook(wing)?.index()));
        rooks.chain(rights.leap.then_some(128 + color as usize)).map(|right| 1 << 16 | right)
    });
    let rest = [2 << 16 | position.turn as usize, 3 << 16 | position.en_passant.map_or(255, |square| square.index())];
    men.chain(rights).chain(rest).fold(0, |key, part| key ^ mix(part))
}
