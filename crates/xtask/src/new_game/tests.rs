//! The command, run on a copy of the checkout's own files.

use std::collections::BTreeMap;

use tempfile::TempDir;

use super::*;

/// The sources of the checkout, in a folder of their own.
pub fn copy() -> (TempDir, Project) {
    let (folder, real) = (TempDir::new().unwrap(), Project::locate());
    let project = Project { root: folder.path().to_owned() };
    let mut files =
        ["Cargo.lock", "Cargo.toml", "games.json", "tests/Cargo.toml"].map(str::to_owned).to_vec();
    for top in ["crates", "www", "tests/src", "tests/tests", "tests/golden", "tests/samples", "tests/vectors"]
    {
        files.extend(project::files_under(&real.path(top)).iter().map(|file| format!("{top}/{file}")));
    }
    for file in files.iter().filter(|file| !file.starts_with("www/built/")) {
        project::write(&project.path(file), project::read(&real.path(file)).unwrap()).unwrap();
    }
    (folder, project)
}

pub fn options(slug: &str, editor: bool, coach: bool) -> Options {
    Options { slug: slug.to_owned(), editor, coach }
}

fn read(project: &Project, file: &str) -> String {
    project::read_text(&project.path(file)).unwrap().replace("\r\n", "\n")
}

fn contents(project: &Project) -> BTreeMap<String, Vec<u8>> {
    let with_bytes = |file: String| (file.clone(), project::read(&project.path(&file)).unwrap());
    project::files_under(&project.root).into_iter().map(with_bytes).collect()
}

#[track_caller]
fn refuses(project: &Project, slug: &str, cause: &str) {
    let message = format!("{:#}", write(project, &options(slug, false, true)).unwrap_err());
    assert!(message.contains(cause), "{slug}: {message}");
}

#[test]
fn a_new_game_gets_its_files_and_a_place_in_every_list() {
    let (_folder, project) = copy();
    let before = contents(&project);
    let (added, changed) = write(&project, &options("trial-run", false, true)).unwrap();
    for (file, text) in contents(&project) {
        assert_eq!(added.contains(&file), !before.contains_key(&file), "{file}");
        assert_eq!(changed.contains(&file), before.get(&file).is_some_and(|old| *old != text), "{file}");
        assert!(
            !added.contains(&file) || !(file.contains("__") || read(&project, &file).contains("__")),
            "{file}"
        );
    }
    for (file, part) in [
        ("crates/core/src/games/trial_run/mod.rs", "impl Game for TrialRun {"),
        ("crates/core/src/games/trial_run/mod.rs", "TITLE: &str = \"Trial Run\""),
        ("crates/core/src/games/mod.rs", "\npub use trial_run::TrialRun;\n"),
        ("crates/core/src/games/mod.rs", " TrialRun }\n"),
        ("crates/coach/src/games/mod.rs", " TrialRun }\n"),
        ("crates/text/src/wording/trial_run.rs", "trial_run_coach as coach"),
        ("crates/ui/src/screens/mod.rs", "\npub mod trial_run;\n"),
        ("tests/src/lib.rs", "\"trial-run\" => trial_run::SECOND,\n        _ =>"),
        ("www/trial-run/how-to-play.md", "### A low card {#low-card}\n"),
    ] {
        assert!(read(&project, file).contains(part), "{file} lacks {part}");
    }
}

#[test]
fn a_game_that_is_only_played_gets_no_other_part() {
    let (_folder, project) = copy();
    let (added, changed) = write(&project, &options("trial-run", false, false)).unwrap();
    let is_optional =
        |file: &String| ["coach", "position", "chance", "entry"].iter().any(|part| file.contains(part));
    assert!(!added.iter().chain(&changed).any(is_optional), "{added:?} {changed:?}");
}

#[test]
fn new_games_are_drafts_with_all_that_the_build_needs_to_publish_them() {
    let (_folder, project) = copy();
    for slug in ["trial-run", "trial2"] {
        write(&project, &options(slug, false, true)).unwrap();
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
    assert!(read(&project, "www/trial-run/index.html").contains("<i></i><i></i><i></i>"));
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
        ("take-5", "start with a letter"),
        ("match", "reserved"),
        ("chute", "already a game"),
        ("twenty48", "already exists"),
        ("rules", "rules.ftl already exists"),
        ("chance", "chance.rs already exists"),
        ("tile", "has a module `tile`"),
        ("seed", "the name `Seed`"),
        ("seed-only", "has a module `seed_only`"),
        ("not-enterable", "the name `NotEnterable`"),
    ] {
        refuses(&project, slug, cause);
    }
    assert!(contents(&project) == before);
}

#[test]
fn a_list_that_cannot_be_found_is_named_and_nothing_is_written() {
    let (_folder, project) = copy();
    project::write(&project.path("tests/src/lib.rs"), "").unwrap();
    let before = contents(&project);
    refuses(&project, "trial-run", "list of games in tests/src/lib.rs");
    assert!(contents(&project) == before);
}

#[test]
fn a_list_keeps_its_windows_line_ends() {
    let (_folder, project) = copy();
    let file = "crates/core/src/games/mod.rs";
    project::write(&project.path(file), read(&project, file).replace('\n', "\r\n")).unwrap();
    write(&project, &options("trial-run", false, true)).unwrap();
    let text = project::read_text(&project.path(file)).unwrap();
    assert!(text.contains(" TrialRun }\r\n") && !text.replace("\r\n", "").contains('\n'));
}
