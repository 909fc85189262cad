//! Milestones: marked once, worked out from stored games, and never given for help.

use tinygames_app::kit::{self, Help};
use tinygames_core::{Chute, Codebreak, History, Twenty48, Yahtzee};

use crate::harness::{Browser, Shown, Tab, Tested, elements};

#[test]
fn a_milestone_is_marked_only_the_first_time_that_it_is_reached_unaided() {
    first_time_unaided::<Twenty48>();
    first_time_unaided::<Chute>();
    first_time_unaided::<Yahtzee>();
    first_time_unaided::<Codebreak>();
}

/// The coach's own moves, up to the first milestone that they reach.
fn to_a_milestone<G: Tested>() -> History<G> {
    let mut tab = Browser::new().open::<G>("?seed=7");
    while !G::MILESTONES.iter().any(|milestone| tab.history().game().has_reached(milestone)) {
        tab.make(tab.best_and_worst()[0]);
    }
    tab.history().clone()
}

/// Whether these moves get one marked.
fn is_marked<G: Tested>(tab: &mut Tab<G>, history: &History<G>) -> bool {
    history.moves().iter().for_each(|&mv| tab.make(mv));
    let is_marked = tab.says("A first: ");
    tab.wait(5000);
    assert!(!tab.says("A first: "));
    is_marked
}

fn lit<G: Tested>(browser: &Browser) -> usize {
    let mut tab = browser.open::<G>("");
    tab.send(kit::Route::YourGames(kit::Tab::Statistics));
    elements(&tab.html()).iter().filter(|each| each.tag == "li" && each.get("class") == Some("lit")).count()
}

fn first_time_unaided<G: Tested>() {
    let (history, [new, old, helped]) = (to_a_milestone::<G>(), [(); 3].map(|()| Browser::new()));
    assert!(is_marked(&mut new.open::<G>("?seed=7"), &history) && lit::<G>(&new) > 0);

    let mut earlier = Browser::new().open::<G>("?seed=8");
    while !G::MILESTONES
        .iter()
        .all(|each| earlier.history().game().has_reached(each) || !history.game().has_reached(each))
    {
        earlier.make(earlier.best_and_worst()[0]);
    }
    old.store(earlier.history(), false);
    assert!(lit::<G>(&old) > 0 && !is_marked(&mut old.open::<G>("?seed=7"), &history));

    let mut tab = helped.open::<G>("?seed=7");
    tab.insist(Help::Hint);
    assert!(!is_marked(&mut tab, &history) && lit::<G>(&helped) == 0);
}

#[test]
fn chute_names_its_next_target_and_doubles_it_once_that_is_made() {
    let mut tab = Browser::new().open::<Chute>("?seed=7");
    while tab.history().view().well.iter().flatten().all(|block| block.value() < 128) {
        assert!(!tab.has_announced("Your next target"));
        tab.make(tab.best_and_worst()[0]);
    }
    assert!(tab.has_announced("Your next target is 256"));
}
