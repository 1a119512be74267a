## Kept games

games-kept = Your games
games-none = Every match that you play is kept here.
games-unreadable = This game could not be read, and was set aside
games-unlisted = The games could not be listed
kept-score = Score
kept-replay = Replay
kept-unfinished = Still in play.
kept-when = { $date } · { move-count }
move-count = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
resume = Resume
share = Share as PGN
delete = Delete
delete-title = Delete this match?
delete-body = All of its rounds will be gone for good.
delete-failed = The match could not be deleted
pgn-event = Ashtapada, { $opponent }
pgn-computer = against the computer at { level }
pgn-people = two players

## Opening

open-file = Open a PGN file
paste = Paste a PGN or FEN
open-title = Choose a game
open-failed = That could not be opened
open-reading = Reading… { $games } games so far
open-count = { $games } games{ $faulty ->
    [0] .
   *[other] , of which { $faulty } could not be read.
}
open-players = { $white } – { $black }
open-summary = { $result } · { move-count }
open-unreadable = Game { $number } could not be read
open-fault = The trouble is in { $cause }.
open-unusable = The trouble is that { $cause }.
open-no-game = There is no game or position in it.
open-no-text = There is no text to paste. Copy a PGN or a FEN first.
open-too-large = It is larger than the limit of { $megabytes } MB.
open-bad-fen = That FEN is not a position: { $cause }.
which-game-title = Which game is it?
which-game-body = This position could be from either.

## Edit position, and Play from here

edit-position = Edit position
editor-pieces = Piece to place
editor-eraser = Remove pieces
editor-help = Tap a square to place or remove the chosen piece. Drag a piece to move it.
editor-legal = The position can be played now.
editor-turn = To move
editor-rights = { $game ->
    [chaturang] The king's leap
   *[chess] Castling
}
editor-leap = { $who } can still leap
editor-castling = { $wing ->
    [king] { $who } may castle kingside
   *[queen] { $who } may castle queenside
}
editor-afresh = Start afresh
editor-clear = Clear the board
editor-reset = Starting position
fault-no-king = { seat } ({ side }) needs a king.
fault-kings = { seat } ({ side }) has more than one king.
fault-pieces = { seat } ({ side }) has more than 16 pieces.
fault-pawn = A pawn cannot stand on { $square }, on a back rank.
fault-check = { seat } ({ side }) is in check, but it is the other side's move.
fault-other = This is not a position: { $cause }.
play-from-here = Play from here
choose-side = { $name } plays
start-note = { side } is to move. This is a single round, with no score.

## Review

review-progress = Looking at position { $judged } of { $all }…
review-turning-points = Turning points
review-clean = No move gave much away. Well played.
review-chances = Winning chances
review-accuracy = Accuracy
review-slips = Every slip
review-footer = An inaccuracy gives up 5 points of winning chance, a mistake 10 and a blunder 15.
review-done = { $count ->
    [0] The review found no turning points.
    [one] The review found one turning point.
   *[other] The review's { $count } biggest turning points follow.
}
slip-heading = { $played } · { $name }'s { $kind ->
    [blunder] blunder
    [mistake] mistake
   *[inaccuracy] inaccuracy
}
accuracy-spoken = { $name }'s accuracy: { $accuracy }.
graph-start = The start
graph-reading = { $place } · { $name } { $chance }
graph-spoken = A graph of { $name }'s winning chances.
graph-course = They start at { $first } and end at { $last }. At best they are { $high }, and at worst { $low }.
