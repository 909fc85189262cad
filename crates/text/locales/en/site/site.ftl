### The hub, what stands around each guide, and a game's page that cannot start. Here an argument can only be Text.

your-games = Your games
games-not-loaded = Your stored games could not be loaded. Please try again.
language = Language
# In the list of languages: whichever the browser asks for.
automatic = Automatic

## The hub

description = Small games for any screen, with a coach that shows how to play better. No account, no adverts, no tracking.
tagline = Each game has a coach that shows you how to play better, and works offline.
play = Play
learn = Learn
friends = Friends
today = Today
daily-note = Same luck for all
how-to-play = How to play
no-game = No game is published yet.
promise = No account, no adverts, no tracking. Everything stays on your device.
only-here = Your games are only in this browser, which may delete them.
install-or-export = Install or export

## A guide

# $game (Text)
guide-title = How to play { $game }
# $summary (Text)
guide-description = { $summary } The rules, with a worked example.
# $game (Text)
play-game = Play { $game }
all-games = All games
# For a screen reader: the links at the top.
site = Site

## The pieces in a guide's pictures, for a screen reader

# $piece (Text)
marked = { $piece } (marked)
piece-empty = empty
piece-red = Red
piece-yellow = Yellow
piece-green = Green
piece-blue = Blue
piece-purple = Purple
piece-orange = Orange
piece-filled = filled
piece-hollow = hollow

## A game that cannot start

boot-no-webassembly = This game needs WebAssembly, which this browser lacks or has switched off.
boot-too-old = This browser is too old for this game. Please update it.
boot-failed = The game could not start:
# $title (Text)
# A link from an idea in a guide to the chapter that teaches it.
try-the-chapter = Try it in the chapter “{ $title }”
