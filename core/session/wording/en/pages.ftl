## Everywhere

back = Back
cancel = Cancel
close = Close
ok = OK
date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }, { $time }

## Home

app-name = Ashtapada
tagline = Chess, and Chaturang before it
home = Home
continue = Continue
play = Play
learn = Learn
games = Games
settings = Settings
choose-game = Game
choose-opponent = Opponent
choose-level = Level
opponent-computer = Computer
opponent-person = 2 Players
opponent-person-note = Two people on this device, side by side or across it.
opponent-level = { opponent-computer } · { level }
level = { $level ->
    [easy] Easy
    [hard] Hard
    [expert] Expert
   *[medium] Medium
}
level-note = { $level ->
    [easy] For a first game. It often moves at random.
    [hard] Looks well ahead, and gives nothing away.
    [expert] Its full strength: a test for a club player.
   *[medium] Sees your reply, but sometimes slips.
}
fixture = { game } · { $opponent }
standing = Round { $number } · { $score }
standing-position = From a position

## Settings

settings-board = Board and sound
settings-moving = Making moves
settings-names = Names
settings-two-players = Two players
switch = { $switch ->
    [vibration] Vibration
    [targets] Dots and rings
    [coordinates] Coordinates
    [undo] Allow undo
    [coach] Allow the coach
    [confirm] Confirm each move
    [clock] Chess clock
    [odds] Different times
   *[sound] Sound
}
switch-detail = { $switch ->
    [vibration] A small tap for each move
    [targets] Show where a picked piece can go
    [coordinates] Letters and numbers round the board
    [undo] Moves can be taken back
    [coach] Hint, Threats and Review
    [confirm] See a move first, then press a button to play it
    [clock] For two players. Running out of time loses
    [odds] Give one seat more time than the other
   *[sound] Moves, checks and results
}
boxes-title = From and To boxes
boxes = { $boxes ->
    [never] Never
    [always] Always
   *[chaturang] Chaturang
}
boxes-note = { $boxes ->
    [never] Moves are made on the board.
    [always] Moves can be typed in both games.
   *[chaturang] Moves can be typed in Chaturang, where the boxes fit.
}
name-title = { $seat ->
    [orange] Orange, at the bottom
   *[purple] Purple, at the top
}
facing-title = How the pieces stand
facing = { $facing ->
    [owner] Facing their owners
    [mover] Facing the player to move
   *[upright] All upright
}
facing-detail = { $facing ->
    [owner] For sitting across the device, as at a real board
    [mover] Every piece turns round after each move
   *[upright] For sitting side by side, or passing the device
}
presets-title = Minutes + seconds a move
time-control = { $minutes }+{ $increment }
minutes-title = Minutes
increment-title = Seconds a move
stepper-for = { $name }: { $what }
stepper-less = { $what }: less
stepper-more = { $what }: more
clock-footer = A change applies from the next round, or at once if nobody has moved yet.

## About

about = About
about-app = Free and offline, with no account, no ads and no tracking. The app sends your games nowhere unless you share them.
about-version = Version
about-licence = Licence
about-thanks = Thanks
about-uniffi = The app is joined to its core by Mozilla's UniFFI, under the Mozilla Public License 2.0. Its source is at github.com/mozilla/uniffi-rs.
about-lichess = A review's winning chances and accuracy use the formulas that Lichess has published.
about-under = Used under { $licence }

## Trouble with files

unsaved-title = The game can't be saved just now
unsaved-body = { $cause } You can play on. Saving starts again by itself as soon as it can.
aside-title = A saved file was set aside
aside-body = { $cause ->
    [newer] { $file } is from a newer version of Ashtapada, so this one can't open it.
   *[damaged] { $file } is damaged, so it can't be opened.
} It is kept unchanged in the set-aside folder{ $others ->
    [0] .
    [one] , with one more like it.
   *[other] , with { $others } more like it.
}
io-full = The storage is full.
io-forbidden = The app is not allowed to use that file or folder.
io-missing = The file could not be found.
io-other = The system says: { $cause }.
