//! Compiles and plays what the command writes.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use super::tests::{copy, options};
use super::write;
use crate::project::{self, Project};

/// A copy of the checkout with a new game of each kind. It stays in `target`, and a file is written only if it has
/// changed, so that a second run compiles only what it must.
fn scaffolded(name: &str) -> Project {
    let (_folder, fresh) = copy();
    for (slug, editor, coach) in
        [("trial-bare", false, false), ("trial-edited", true, false), ("trial-coached", false, true)]
    {
        write(&fresh, &options(slug, editor, coach)).unwrap();
    }
    let kept = Project { root: Project::locate().target().join("new-game").join(name) };
    let files = BTreeSet::from_iter(project::files_under(&fresh.root));
    for file in project::files_under(&kept.root).iter().filter(|file| !files.contains(*file)) {
        project::remove(&kept.path(file)).unwrap();
    }
    for file in files {
        let bytes = project::read(&fresh.path(&file)).unwrap();
        if fs::read(kept.path(&file)).ok().as_ref() != Some(&bytes) {
            project::write(&kept.path(&file), bytes).unwrap();
        }
    }
    kept
}

/// Runs cargo in the copy, with this on its standard input, and gives what it printed.
fn cargo(project: &Project, arguments: &str, input: &str) -> String {
    let mut child = Command::new(env!("CARGO"))
        .args(arguments.split(' '))
        .current_dir(&project.root)
        .env("CARGO_TARGET_DIR", project.root.with_extension("target"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
    let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(status.success() && !stderr.contains("warning:"), "cargo {arguments}:\n{stdout}\n{stderr}");
    stdout
}

#[test]
#[ignore = "a long sweep: it builds a second copy of the workspace"]
fn a_new_game_is_played_to_its_end_in_the_terminal_and_on_its_screen() {
    // The new games are tiny, so optimising the solvers would only slow the build.
    const QUICK: &str = "--config=profile.dev.package.tinygames-core.opt-level=0 \
        --config=profile.dev.package.tinygames-coach.opt-level=0 \
        --config=profile.dev.package.tinygames-saves.opt-level=0";
    let project = scaffolded("played");
    for (slug, hint, review) in [
        ("trial-bare", "This game has no coach.", "This game has no coach."),
        ("trial-edited", "This game has no coach.", "This game has no coach."),
        ("trial-coached", "and none is worth more.", "Of 10 decisions"),
    ] {
        let typed = format!("hint\n{}review\n", "1\n".repeat(10));
        let said = cargo(&project, &format!("{QUICK} run -p tinygames-cli -- {slug} --seed 7"), &typed);
        let (during, after) = said.split_once("taken 10 of 10.").unwrap_or_else(|| panic!("{said}"));
        assert!(during.contains(hint) && after.contains("Game over") && after.contains(review), "{said}");
    }
    let results = cargo(&project, &format!("{QUICK} test -p tinygames-ui --test every_screen Trial"), "");
    for game in ["TrialBare", "TrialEdited", "TrialCoached"] {
        assert!(
            results.contains(&format!("play_with_no_gaps_ends_as_slow_play_does::{game} ... ok")),
            "{results}"
        );
    }
}

#[test]
#[ignore = "a long sweep: it builds and tests a second copy of the workspace"]
fn a_new_game_passes_every_shared_suite() {
    let project = scaffolded("swept");
    cargo(&project, "check --workspace --all-targets --exclude xtask", "");
    let results = cargo(&project, "test --workspace --tests --exclude xtask --exclude tinygames-web", "");
    assert!(results.contains("TrialBare ... ok"), "{results}");
}
