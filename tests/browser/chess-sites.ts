// Stands in for lichess and chess.com, as github.com/lichess-org/api and chess.com's Published-Data API describe them.

export async function chessSites(context, moves) {
  const pgn = `[Event "Rated blitz game"]\n[White "Sam"]\n[Black "Kim"]\n[Result "0-1"]\n\n${moves} 0-1\n`;
  const archive = (id) => ({
    games: [{ url: `https://www.chess.com/game/live/${id}`, pgn, white: { username: "Sam" } }],
  });
  const months = ["01", "02", "03"].map((month) => `https://api.chess.com/pub/player/sam/games/2026/${month}`);
  const answers = {
    "/game/export/q7ZvsdUF": { body: pgn, contentType: "application/x-chess-pgn" },
    "/game/export/private0": { status: 403 },
    "/game/export/limited0": { status: 429 },
    "/game/export/broken00": { status: 502 },
    "/game/export/filtered": { body: "<html>Blocked by the school</html>" },
    "/game/export/huge0000": { body: "[".repeat(20_000_001) },
    "/api/puzzle/N5nr0": { json: { game: { pgn: moves.replace(/\d+\. |\{.*?\} /g, "") }, puzzle: { initialPly: 11 } } },
    "/api/study/Y9Aj5y3j.pgn": { body: `${pgn}\n\n${pgn}` },
    "/pub/player/sam/games/archives": { json: { archives: months } },
    "/pub/player/sam/games/2026/03": { json: archive(78) },
    "/pub/player/sam/games/2026/02": { json: archive(77) },
  };
  const sites = { asked: [], atOnce: 0, mostAtOnce: 0 };
  await context.route(/^https:\/\/(lichess\.org|api\.chess\.com)\//, async (route) => {
    const { pathname, search } = new URL(route.request().url());
    sites.asked.push(pathname + search);
    sites.mostAtOnce = Math.max(sites.mostAtOnce, ++sites.atOnce);
    if (pathname.endsWith("slow0000")) return;
    await route.request().allHeaders();
    sites.atOnce--;
    await route.fulfill({ headers: { "access-control-allow-origin": "*" }, ...(answers[pathname] ?? { status: 404 }) });
  });
  return sites;
}
