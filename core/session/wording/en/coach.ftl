# What the coach says. $deed is a move in words, such as "knight g1 to f3".

## Hints

coach-hint = Try { $deed }.

## Threats

coach-check = You are in check from { $pieces }.
coach-no-threat = The coach sees no threat to mate or to win material.
coach-threat = Watch out for { $deed }.
coach-also-in-danger = Also in danger: { $pieces }.
coach-more-threats =
    { $count ->
        [1] There is one more threat.
       *[other] There are { $count } more threats.
    }

## Review

coach-allows = This allows { $deed }.
coach-misses = This misses { $deed }.
coach-drifts = This lowers the chance of winning from { $before }% to { $after }%.
coach-stalemate-loses = This is stalemate, and in Chaturang whoever gives it loses.
coach-stalemate-draws = This is stalemate, which is only a draw.
coach-only-draws = This ends the round in a draw.
coach-better = Better was { $deed }.

## Pieces, as parts of the sentences below

coach-piece =
    { $role ->
        [king] the king
       *[other] { coach-piece-on }
    }
coach-piece-on = the { role } on { $square }
coach-two = two { role }s

## Why a move is good. These follow a move of either player, so they never say whose a piece is.

coach-mates =
    { $moves ->
        [1] That is checkmate.
       *[other] It forces checkmate in { $moves } moves.
    }
coach-mates-within = It forces checkmate in { $moves } moves or fewer.
coach-forced-win = The coach sees it leading to a forced win.
coach-holds-out = The coach sees a forced loss ahead, and this is its best try.
coach-draws =
    { $ending ->
        [stalemate] That is stalemate, and a draw.
        [repetition] It draws, by reaching the same position three times.
        [fiftymoves] It draws, after 50 moves with no capture and no pawn move.
       *[notenoughpieces] It draws, because too few pieces are left to mate.
    }
coach-promotes = The pawn earns its promotion to { $piece }.
coach-recaptures = It takes back the piece that has just captured.
coach-wins-back = It wins back the material that was just lost.
coach-stops-mate = It stops a threat of checkmate.
coach-stops-pawn = It stops the pawn on { $square } from promoting safely.
coach-parries = It meets the threat of { $piece } going to { $square }.
coach-parries-capture = It meets the threat of { $piece } taking on { $square }.
coach-threatens-mate =
    { $moves ->
        [1] It threatens checkmate on the next move.
       *[other] It threatens checkmate in { $moves } moves.
    }
coach-attacks = It threatens to take { $piece }.
coach-trades = It is an even trade.
coach-trades-ahead = It is an even trade, and trades help the player who is ahead.
coach-takes = It takes { $piece } that is not defended well enough.
coach-sacrifices = It offers material, and the coach thinks that is worth it.
coach-checks = It gives check, which must be answered first.
coach-quiet = The coach likes this quiet move best.

## Gains. $spoils is one of the first three, or "material".

coach-spoils-for = { $won } for { $given }
coach-spoils-promotion = { $piece } by promoting a pawn
coach-spoils-material = material
coach-wins-free = It wins { $spoils } for free.
coach-wins = It wins { $spoils }.
coach-wins-later = Against the best defence it wins { $spoils }.
coach-then-wins = That wins { $spoils }.

coach-fork = It forks { $first } and { $second }.
coach-pin = It pins { $first } to { $second }.
coach-attacks-pinned = It attacks { $first }, which is pinned to { $second }.
coach-skewer = It skewers { $first } and, behind it, { $second }.
coach-discovered-check = It uncovers a check from { $first }.
coach-discovery = It uncovers an attack by { $first } on { $second }.
coach-trap = It traps { $piece }, which has no safe move.
coach-removes-guard = It removes the guard of { $second }.
coach-lures-guard = It lures { $first } away from guarding { $second }.
coach-mate-costs = It threatens checkmate, and stopping that costs { $spoils }.

## Defence

coach-escape-only = It is the only way out of check.
coach-escape-captures = It takes the { role } that gives check.
coach-escape-blocks = It blocks the check.
coach-escape = It gets the king out of check.
coach-escape-leaps = It leaps out of check, which a king can do only once.
coach-saves = It saves the attacked { role }.
coach-saves-takes = It saves { $piece } by taking its attacker.
coach-saves-shields = It saves { $piece } by blocking the attack.
coach-saves-defends = It defends { $piece }, which could have been won.

## Quiet moves

coach-castles-sheltered = It tucks the king behind its pawns and brings the rook into play.
coach-castles = It takes the king away from the centre and brings the rook into play.
coach-develops = It develops the { role }, bringing one more piece into play.
coach-takes-centre = It puts a pawn in the centre.
coach-watches-centre = It helps to hold the centre, as the pawn now watches { $square }.
coach-frees = It opens a path for { $piece }.
coach-passed-pawn = It pushes a passed pawn: no pawn can stop it from promoting.
coach-challenges = It challenges the pawn on { $square }.
coach-makes-air = It gives the king a way off the back rank.
coach-open-file = It puts the rook on an open file, with no pawn in its way.
coach-half-open-file = It puts the rook on a file where no pawn of its own is in the way.
coach-invades = It takes the rook deep into the rival's camp, beside the pawns.
coach-outpost = A pawn guards the knight there, and no pawn can chase it away.
coach-centres-king = With few pieces left, it brings the king towards the centre.
coach-confines = It leaves the rival's king less room.
coach-approaches = It brings the king closer, to help with the mate.
coach-sidesteps = It moves the { role } out of attack.
coach-guards = It adds a defender to { $piece }.
coach-presses = It adds an attacker to { $piece }.
coach-aims-at-king = It aims the { role } at the squares around the rival's king.
coach-activates = The { role } reaches more squares from there.
coach-blockades = It stands in the way of the passed pawn on { $square }.
coach-offers-trade = It offers a trade of { role }s.
coach-keeps-out = It keeps { $piece } away from { $square }.
coach-protects = It protects { $piece }, which had no defender.
coach-centres = It brings the { role } nearer the centre.
