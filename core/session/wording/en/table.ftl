## The round

title-round = { game } · Round { $number }
title-position = { game } · From a position
opening = { $title }. { $white } is White. { $stands }
to-move = { $name } to move.
in-check = Check! { $name } must get out of it.
thinking = { $name } is thinking…
thinking-in-check = Check! { thinking }
score = { $orange } { $won }, { $purple } { $lost }{ $drawn ->
    [0] {""}
    [one] , 1 draw
   *[other] , { $drawn } draws
}

## Results

result-win = { $name } wins
result-draw = Draw
result-recorded = That is the result on record.
result-next = { $why } Score: { $score }. { $first } goes first next round.
won-by = { $reason ->
    [stalemate] { $loser } gave stalemate, which loses in Chaturang.
    [resignation] { $loser } resigned.
    [time] { $loser } ran out of time.
   *[checkmate] Checkmate.
}
drawn-by = { $reason ->
    [stalemate] Stalemate: { $mover } is not in check, but has no legal move.
    [material] Not enough pieces are left for either side to mate.
    [kings] Only two bare kings are left.
    [repetition] The same position has come up three times.
    [fiftymoves] 50 moves have passed with no capture and no pawn move.
    [time] { $mover } ran out of time, but the other side could never mate.
   *[agreement] The players agreed to it.
}

## Panels

panel-name = { $name } ({ side })
panel-to-move = To move.
panel-score = Score { $wins }.
panel-captures = { $count ->
    [one] Has taken 1 piece.
   *[other] Has taken { $count } pieces.
}
panel-lead = Material { $lead }.
leap-unspent = Leap ready
leap-spent = Leap spent

## Time

timer-round = Total
timer-move = Move
timer-round-spoken = This round: { $time }.
timer-move-spoken = Since the last move: { $time }.
duration = { $minutes ->
    [0] { duration-seconds }
    [one] 1 minute { duration-seconds }
   *[other] { $minutes } minutes { duration-seconds }
}
duration-seconds = { $seconds ->
    [one] 1 second
   *[other] { $seconds } seconds
}
clock-spoken = { $name } has { $time } left.
clock-low = { $name } is low on time.
clock-start = Start
clock-pause = Pause
clock-paused = The clock is paused.
clock-running = The clock is running.
clock-waiting = { $name } to move. The clock starts when a piece is picked.
clock-paused-status = Paused. The clock goes on when { $name } picks a piece.

## Controls

undo = Undo
redo = Redo
menu = Menu
moves = Moves
rules = Rules
how-to-play = How to play
previous = Previous
next = Next
back-to-game = Back to game
confirm-move = { side } move
next-round = Next round
play-again = Play again
try-again = Try again
try-again-detail = From just before the last move of the side that lost
level-now = Level: { level }
level-title = Level for the next round
set-up-board = Set up board
resign = Resign
offer-draw = Offer draw
hint = Hint
threats = Threats
review = Review
box-from = From
box-to = To
box-submit = Move
speak-last-move = Repeat the last move
speak-army = Read out { $name }'s pieces
speak-times = Read out the times

## Questions

promotion-title = What does the pawn become?
restart-title = Set up the board again?
restart-body = This round starts over from its first move, with the same sides. The score stays as it is.
resign-title = Resign this round?
resign-body = { $name } will win it.
offer-title = Offer a draw?
offer-body = If { $name } accepts, the round ends with no winner.
offered-title = { $name } offers a draw
offered-body = { $name }, if you accept, the round ends with no winner.
accept = Accept
decline = Play on
draw-considering = { $name } is considering the draw…
draw-declined = { $name } declines the draw. Play on.

intro-title = Chaturang is not chess
intro-pieces = The counsellor steps one square diagonally. The elephant jumps exactly two.
intro-king = There is no castling, but once a round your king may leap like a knight.
intro-pawns = Pawns have no double step. On the far rank they become the piece that started there.
intro-stalemate = If you give stalemate, you lose.
intro-rules = Full rules
intro-close = Let's play

## Asking the coach

coach-thinking = The coach is looking…
hint-piece = Look at your { role } on { $square }. Ask for the hint again to see the move.

## The terminal

console-help =
    To move, type one of these:
    {"  "}g1f3 or G1 F3   the two squares, with q, r, b or n after them to promote
    {"  "}Nf3, e4, O-O    algebraic notation, where capitals matter
    {"  "}g1, then f3     one of your pieces, to see where it can go, and then a square
    Commands:
    {"  "}undo, redo      take a move back, or play it again
    {"  "}hint, threats   ask the coach for a move, or what the rival threatens
    {"  "}resign, draw    give up the round, or offer a draw
    {"  "}next            start the next round, once this one is over
    {"  "}review          find the turning points of a finished round
    {"  "}moves, fen, pgn print the moves, the position, or the whole round
    {"  "}help, quit      the match is saved after every move
console-over = The round is over. Type next to play another.
console-in-play = This round is still in play. Finish it first, or type resign.
console-review-later = A round can be reviewed once it is over.
console-no-undo = There is no move to take back.
console-no-redo = There is no move to play again.
