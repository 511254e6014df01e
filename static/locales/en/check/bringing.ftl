### A file, and a game that is fetched from the site that a link names. $host is lichess.org or chess.com.

file-too-large = { $name } is larger than the limit of 1 MB of text.
file-not-read = { $name } could not be read. Check the network, and try again.

fetch-game = Get the game from { $host }
fetch-puzzle = Get the puzzle from { $host }
fetch-study = Get the study from { $host }
fetch-earlier = Look further on { $host }
fetch-waiting = Asking { $host }…
fetch-user = Your user name on chess.com
fetch-bad-user = Type your user name. It has only letters, digits, - and _.
fetch-no-user = chess.com has no player called { $name }.
fetch-not-theirs = That game is not among the published games of { $name }. One that has only just ended may not be there yet.
fetch-not-recent = That game is not in the months that we have searched so far.
fetch-private = { $host } keeps that private.
fetch-missing = { $host } has nothing public at that link.
fetch-busy = { $host } has had too many requests. Wait a minute, and try again.
fetch-slow = { $host } took too long to answer.
fetch-large = The answer from { $host } is too large.
fetch-failed = We could not get it from { $host }. Check your connection.
fetch-behind = This game is still going on, so lichess leaves out its last three moves.

## Each follows one of the failures above. The menus have their English names.

pgn-on-lichess = You can paste the moves instead: open the game's analysis board, choose “Share & export”, and copy the PGN.
pgn-on-chess-com = You can paste the moves instead: open the game, choose Share, then PGN, and copy it.
pgn-of-study = You can paste it instead: in the study, choose “Share & export”, then “Study PGN”.
pgn-of-puzzle = A puzzle has no PGN to copy, but its game has: follow the link to the game, and choose “Share & export”.
