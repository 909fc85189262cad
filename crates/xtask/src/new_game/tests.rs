//! The command, run on a copy of the checkout's own files.

use std::collections::BTreeMap;

use tempfile::TempDir;

use super::*;

fn copy() -> (TempDir, Project) {
    let (folder, real) = (TempDir::new().unwrap(), Project::locate());
    let project = Project { root: folder.path().to_owned() };
    let mut files = vec!["games.json".to_owned()];
    for top in ["crates", "tests/src", "www"] {
        files.extend(project::files_under(&real.path(top)).iter().map(|file| format!("{top}/{file}")));
    }
    let is_source = |file: &&String| {
        file.starts_with("crates/xtask/templates")
            || [".rs", ".ftl", ".json", ".html", ".css", ".svg", ".md"].iter().any(|end| file.ends_with(end))
    };
    for file in files.iter().filter(is_source) {
        project::write(&project.path(file), read(&real, file)).unwrap();
    }
    (folder, project)
}

fn read(project: &Project, file: &str) -> String {
    project::read_text(&project.path(file)).unwrap().replace("\r\n", "\n")
}

fn contents(project: &Project) -> BTreeMap<String, String> {
    project::files_under(&project.root).into_iter().map(|file| (file.clone(), read(project, &file))).collect()
}

#[track_caller]
fn refuses(project: &Project, slug: &str, cause: &str) {
    let message = format!("{:#}", write(project, slug).unwrap_err());
    assert!(message.contains(cause), "{slug}: {message}");
}

#[test]
fn a_new_game_gets_its_files_and_a_place_in_every_list() {
    let (_folder, project) = copy();
    let before = contents(&project);
    let (added, changed) = write(&project, "trial-run").unwrap();
    for (file, text) in contents(&project) {
        assert_eq!(added.contains(&file), !before.contains_key(&file), "{file}");
        assert_eq!(changed.contains(&file), before.get(&file).is_some_and(|old| *old != text), "{file}");
        assert!(!added.contains(&file) || !(file.contains("__") || text.contains("__")), "{file}");
    }
    for (file, part) in [
        ("crates/core/src/games/trial_run.rs", "impl Game for TrialRun {"),
        ("crates/core/src/games/trial_run.rs", "TITLE: &str = \"Trial Run\""),
        ("crates/core/src/games/mod.rs", "\npub use trial_run::TrialRun;\n"),
        ("crates/core/src/games/mod.rs", " TrialRun }\n"),
        ("crates/core/src/engine/mod.rs", "\nengine!(TrialRun, \"TrialRunOptions\","),
        ("crates/text/src/wording/trial_run.rs", "trial_run_coach as coach"),
        ("crates/ui/src/screens/mod.rs", "\npub mod trial_run;\n"),
        ("tests/src/lib.rs", "\"trial-run\" => trial_run::SECOND,\n        _ =>"),
        ("www/trial-run/index.html", "built/trial-run.js"),
        ("www/style.css", "\n[data-game=\"trial-run\"] { --accent:"),
    ] {
        assert!(read(&project, file).contains(part), "{file} lacks {part}");
    }
}

#[test]
fn new_games_are_drafts_with_all_that_the_build_needs_to_publish_them() {
    let (_folder, project) = copy();
    for slug in ["trial-run", "trial2"] {
        write(&project, slug).unwrap();
        let game = catalogue::load(&project).unwrap().pop().unwrap();
        assert_eq!((game.slug.as_str(), game.draft), (slug, true));
    }
    // A draft needs no translation.
    let english = &crate::locales::load(&project, &catalogue::load(&project).unwrap()).unwrap()[..1];
    project::write(&project.path("games.json"), read(&project, "games.json").replace(": true", ": false"))
        .unwrap();
    let games = catalogue::load(&project).unwrap();
    crate::site::generate(&project, &games, english, &Default::default()).unwrap();
    assert!(read(&project, "www/trial-run/how-to-play.html").contains("Play Trial Run"));
    let modules = crate::wasm::modules(&project, &games);
    assert!(modules.iter().any(|module| module.name == "coach-trial-run"));
    for file in games.iter().flat_map(|game| ["", "-coach", "-themes"].map(|end| game.module() + end)) {
        assert!(project.path(&format!("crates/text/locales/en/{file}.ftl")).exists(), "{file}");
    }
}

#[test]
fn a_bad_or_taken_slug_is_refused_and_nothing_is_written() {
    let (_folder, project) = copy();
    let before = contents(&project);
    for (slug, cause) in [
        ("", "small letters"),
        ("Snake", "small letters"),
        ("../snake", "small letters"),
        ("15-puzzle", "start with a letter"),
        ("two--ends", "between two words"),
        ("ends-", "between two words"),
        ("replay", "reserved"),
        ("coach-snake", "reserved"),
        ("match", "reserved"),
        ("chute", "already a game"),
        ("twenty48", "twenty48.rs already exists"),
        ("rules", "rules.ftl already exists"),
        ("chance", "chance.rs already exists"),
        ("tile", "has a module `tile`"),
        ("seed", "the name `Seed`"),
        ("twenty-48", "the name `Twenty48`"),
    ] {
        refuses(&project, slug, cause);
    }
    assert!(contents(&project) == before);
}

#[test]
fn a_list_that_cannot_be_found_is_named_and_nothing_is_written() {
    let (_folder, project) = copy();
    project::write(&project.path("www/style.css"), "").unwrap();
    let before = contents(&project);
    refuses(&project, "trial-run", "list of games in www/style.css");
    assert!(contents(&project) == before);
}

#[test]
fn a_list_keeps_its_windows_line_ends() {
    let (_folder, project) = copy();
    let file = "crates/core/src/games/mod.rs";
    project::write(&project.path(file), read(&project, file).replace('\n', "\r\n")).unwrap();
    write(&project, "trial-run").unwrap();
    let text = project::read_text(&project.path(file)).unwrap();
    assert!(text.contains(" TrialRun }\r\n") && !text.replace("\r\n", "").contains('\n'));
}
