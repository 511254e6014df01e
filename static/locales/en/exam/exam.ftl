### The arbiter's exam. The reader is the arbiter.

exam-about = You are the arbiter. Watch each incident, and give your ruling. You pass with { $pass_mark }% right. You are only asked about cases that the rules settle clearly.
exam-choose = Which rules?
exam-under = Arbiter's exam: { NAME($code) }
exam-replay = Watch again
exam-clock-alone = { NAME($side) } presses the clock without making a move.
exam-no-clock-yet = The clock has not been pressed, so the move is not completed and there is no penalty.
exam-claims-at-once = { NAME($side) } calls you before making a move.
exam-goes-on = { NAME($side) } replies, and each side makes { $count } more moves. Only then are you called.

exam-ask-duty = What must { NAME($side) } do now?
exam-ask-penalty = What is the penalty?
exam-ask-second-penalty = { NAME($side) } was penalised for an illegal move earlier in this game. What is the penalty now?
exam-ask-stands = What happens to the castling move?

exam-must-castle = Castle on that side, and nothing else
exam-must-move-king = Make any king move
exam-must-move-rook = Move that rook
exam-any-move = Make any legal move
exam-move-is-made = Nothing: the move is made
exam-no-penalty = None
exam-one-minute = One more minute for the opponent
exam-two-minutes = Two more minutes for the opponent
exam-game-lost = The game is lost
# $ruling is a few sentences, which address the player as "you".
exam-tell = Tell { NAME($side) }: “{ $ruling }”
exam-second-offence = That is your second illegal move, so you lose the game.

exam-passed = Passed
exam-not-passed = Not passed yet
exam-score = { $correct } of { $total } rulings were right. You need { $needed } to pass.
exam-no-title = This is practice. It gives no title or licence.

## What each article says, in our own words. First FIDE's.

exam-article-4-2-1 = The player whose turn it is may straighten pieces after saying so.
exam-article-4-3-1 = A player who touches their own pieces must move the first of them that can move.
exam-article-4-4-1 = A player who touches the king and then a rook must castle on that side, if that is legal.
exam-article-4-4-2 = A player who touches a rook and then the king may not castle on that side on this move. The first touched piece that can move must move.
exam-article-4-4-3 = If a player touches king and then rook, but that castling is illegal, another king move must be made. If there is none, any legal move may be played.
exam-article-4-7 = Once a player lets go of a piece after a legal move, it stays on that square.
exam-article-4-7-2 = Once the king is let go on its castling square, that castling must be finished. If it is illegal, the king must make another move if it can.
exam-article-4-8 = A player who touches a piece in order to move can no longer claim that the opponent broke the touch-move rule.
exam-article-5-1-1 = A checkmate ends the game at once, if the move was legal and kept the touch-move rule. The rule about one hand is not among those conditions.
exam-article-7-5-1 = A move is completed when the clock is pressed. If it was illegal, the position before it is put back, and the touched piece must move if it can.
exam-article-7-5-2 = Leaving a pawn on the last rank and pressing the clock is an illegal move. The pawn becomes a queen.
exam-article-7-5-3 = Pressing the clock without moving is penalised like an illegal move.
exam-article-7-5-4 = Making one move with two hands and pressing the clock is penalised like an illegal move.
exam-article-7-5-5 = A first completed illegal move gives the opponent two minutes, or one in rapid and blitz. A second loses the game, unless the opponent cannot possibly mate.
exam-article-A-5-2 = In rapid or blitz with too few arbiters to watch the games, an illegal move can be put right only until the opponent has moved.

## US Chess's.

exam-article-9A = A move cannot be changed once the player lets go of the piece on an empty square.
exam-article-9C = Castling cannot be changed once the player lets go of the king on its castling square.
exam-article-10B = A player who takes hold of a piece, as if to move it, must move it if it can move.
exam-article-10I1 = A player who touches the king first, or both pieces at once, may castle. If that is illegal, the king must move, and if it cannot, any legal move may be played.
exam-article-10I2 = A player who touches the rook first may not castle with it, and must move it if it can move.
exam-article-11A = An illegal move is taken back if it was one of either player's last ten moves. After that, it stands.
