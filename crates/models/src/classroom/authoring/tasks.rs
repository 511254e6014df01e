use castling_rules::chess::Position;

/// What a player's hand may have done before the arbiter is called.
pub fn incidents(position: &Position) -> Vec<String> {
    let mut incidents = Vec::new();
    for special in position.plans(position.turn).iter().map(|plan| plan.special) {
        let (Some(rook), king) = (special.rook().map(|rook| rook.from), special.king.from) else { continue };
        let placed = (special.king.to != king).then(|| format!("place {king} {}", special.king.to));
        let touched =
            [format!("touch {king}, touch {rook}"), format!("touch {rook}, touch {king}"), format!("adjust {rook}")];
        for incident in touched.into_iter().chain(placed) {
            incidents.extend((!incidents.contains(&incident)).then_some(incident));
        }
    }
    incidents
}
