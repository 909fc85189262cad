your-games = Deine Spiele
games-not-loaded = Deine gespeicherten Spiele konnten nicht geladen werden. Bitte versuch es noch einmal.
language = Sprache
automatic = Automatisch

description = Kleine Spiele für jeden Bildschirm, mit einem Coach, der zeigt, wie es besser geht. Kein Konto, keine Werbung, kein Tracking.
tagline = Jedes Spiel läuft offline und hat einen Coach, der dir zeigt, wie du besser spielst.
play = Spielen
learn = Lernen
friends = Freunde
today = Heute
daily-note = Für alle gleich
how-to-play = Anleitung
no-game = Noch ist kein Spiel veröffentlicht.
promise = Kein Konto, keine Werbung, kein Tracking. Alles bleibt auf deinem Gerät.
only-here = Deine Spiele liegen nur in diesem Browser, und er kann sie löschen.
install-or-export = Installieren oder exportieren

guide-title = So spielst du { $game }
guide-description = { $summary } Die Regeln, mit einem Beispiel.
play-game = { $game } spielen
all-games = Alle Spiele
site = Website

marked = { $piece } (markiert)
piece-empty = leer
piece-red = Rot
piece-yellow = Gelb
piece-green = Grün
piece-blue = Blau
piece-purple = Lila
piece-orange = Orange
piece-filled = voll
piece-hollow = hohl

boot-no-webassembly = Dieses Spiel braucht WebAssembly, das in diesem Browser fehlt oder abgeschaltet ist.
boot-too-old = Dieser Browser ist für das Spiel zu alt. Bitte aktualisiere ihn.
boot-failed = Das Spiel konnte nicht starten:
try-the-chapter = Im Kapitel „{ $title }“ ausprobieren
