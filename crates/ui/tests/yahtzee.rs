//! The Yahtzee screen, played through a session.

use tinygames_core::{
    Game, History, Options, Seed, Yahtzee,
    yahtzee::{Category, Hold, Move, Rules, five_alike},
};
use tinygames_text::wording;
use tinygames_ui::{
    Change, Colour, ColourScheme, Frame, Key, Marks, Outcome, Rect, Scene, Screen, Session, Via,
    input::Side,
    motion::{Millis, SETTLED},
    scene::Shape,
    screens::yahtzee::{Action, Spot, YahtzeeScreen},
};

struct Player(Session<YahtzeeScreen>);

impl Player {
    fn at(history: History<Yahtzee>, draft: &str) -> Self {
        Self(Session::new(history, draft))
    }

    /// Seed 2026, before its first roll of 6 3 5 3 5.
    fn seated() -> Self {
        Self::at(History::new(Options::default(), Seed::new(2026).unwrap()), "")
    }

    fn rolled() -> Self {
        let mut player = Self::seated();
        player.key(Key::Space);
        player
    }

    fn key(&mut self, key: Key) -> Outcome {
        let action = self.0.screen().key(key, self.0.view()).expect("a key of the game");
        self.0.act(action, Via::Keyboard, 0.0)
    }

    fn arrows(&mut self, sides: &[Side]) -> String {
        for &side in sides {
            self.key(Key::Arrow(side));
        }
        self.0.prompt().to_string()
    }

    fn press(&mut self, label: &str, via: Via) -> Outcome {
        let controls = self.scene(Marks::NONE, SETTLED).controls;
        let control =
            controls.iter().find(|control| control.label.to_string().starts_with(label)).expect(label);
        self.0.act(control.action, via, 0.0)
    }

    fn scene(&self, marks: Marks<Move>, now: Millis) -> Scene<Action> {
        let stage = Rect::new(0.0, 0.0, 390.0, 648.0);
        self.0.scene(&Frame { stage, scheme: ColourScheme::default(), marks, live: true }, now)
    }

    /// How many times the resting scene has this text.
    fn shows(&self, marks: Marks<Move>, text: &str) -> usize {
        let shapes = self.scene(marks, SETTLED).shapes;
        shapes.iter().filter(|shape| matches!(shape, Shape::Text(drawn) if drawn.text == text)).count()
    }

    fn held(&self) -> String {
        let controls = self.scene(Marks::NONE, SETTLED).controls;
        controls
            .iter()
            .filter_map(|control| control.pressed)
            .map(|held| if held { '1' } else { '0' })
            .collect()
    }

    fn moves(&self) -> String {
        self.0.history().moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }
}

fn reason(outcome: Outcome) -> String {
    assert!(outcome.refused && outcome.change == Change::Screen, "{outcome:?}");
    outcome.reaction.said.to_string()
}

/// The first official game in which chasing five alike meets a joker, with its own upper box open or not.
fn joker(own_box_open: bool) -> Player {
    for seed in 0..5000 {
        let mut game =
            History::<Yahtzee>::new(Options::preset(&[("rules", "official")]), Seed::new(seed).unwrap());
        while !game.game().is_over() {
            let view = game.view();
            let card = view.score_card();
            let mv = match view.rolled() {
                None => Move::Roll,
                Some(dice) if card.is_joker(&dice) => {
                    if card.is_open(Category::upper(dice[0])) == own_box_open && card.filled() < 9 {
                        return Player::at(game, "");
                    }
                    break;
                }
                Some(dice) if five_alike(&dice).is_some() => Move::Score(Category::Yahtzee),
                Some(dice) if view.rolls_left > 0 => Move::Reroll(Hold(dice.map(|die| die == dice[0]))),
                Some(_) => Move::Score(Category::ALL.into_iter().find(|&open| card.is_open(open)).unwrap()),
            };
            game.play(mv).unwrap();
        }
    }
    panic!("no seed gave a joker");
}

#[test]
fn dice_stay_held_between_rolls_and_no_hold_outlives_the_last() {
    let mut player = Player::rolled();
    assert_eq!(player.key(Key::Digit(3)).reaction.said.to_string(), "Held die 3, showing 5.");
    player.press("Die 5", Via::Touch);
    player.key(Key::Enter);
    assert_eq!((player.held().as_str(), player.shows(Marks::NONE, "Held")), ("00101", 2));
    player.key(Key::Digit(3));
    player.press("Roll", Via::Mouse);
    assert_eq!(player.moves(), "roll roll:00101 roll:00001");
    assert_eq!(player.held(), "00000");
}

#[test]
fn holds_are_saved_as_the_draft_and_one_that_does_not_fit_is_ignored() {
    let mut player = Player::rolled();
    player.key(Key::Digit(2));
    let draft = player.0.screen().draft();
    assert_eq!(Player::at(player.0.history().clone(), &draft).held(), "01000");
    assert_eq!(Player::at(player.0.history().clone(), "012").held(), "00000");
    assert_eq!(Player::at(Player::seated().0.history().clone(), &draft).held(), "00000");
}

#[test]
fn undoing_a_roll_brings_back_its_holds() {
    let mut player = Player::rolled();
    player.key(Key::Digit(1));
    player.key(Key::Space);
    let dice = player.0.view().dice.clone();
    player.0.undo();
    assert_eq!(player.held(), "10000");
    player.key(Key::Space);
    assert_eq!(player.0.view().dice, dice);
}

#[test]
fn a_mouse_fills_a_box_at_once() {
    let outcome = Player::rolled().press("Score Fives", Via::Mouse);
    assert_eq!(outcome.reaction.said.to_string(), "Scored 10 in Fives, total 10.");
}

#[test]
fn a_finger_selects_and_only_a_second_tap_on_the_same_box_confirms() {
    let mut player = Player::rolled();
    player.press("Score Ones", Via::Touch);
    player.press("Score Fives", Via::Touch);
    assert_eq!(player.0.prompt().to_string(), "Tap again to score 10 in Fives.");
    assert_eq!(player.moves(), "roll");
    player.press("Score Fives", Via::Touch);
    assert_eq!(player.moves(), "roll score:fives");
}

#[test]
fn a_selection_lapses_on_a_hold_or_a_roll() {
    for between in ["Die 1", "Roll"] {
        let mut player = Player::rolled();
        player.press("Score Chance", Via::Touch);
        player.press(between, Via::Touch);
        assert_eq!(player.press("Score Chance", Via::Touch).change, Change::Screen, "{between}");
    }
}

#[test]
fn arrows_pass_over_filled_boxes_and_enter_scores_then_rolls() {
    let mut player = Player::rolled();
    player.press("Score Twos", Via::Mouse);
    player.key(Key::Enter);
    assert!(player.arrows(&[Side::Down, Side::Down]).ends_with("in Threes."));
    assert!(player.arrows(&[Side::Right]).ends_with("in Full house."));
    assert!(player.arrows(&[Side::Right]).ends_with("in Full house."));
    assert!(player.arrows(&[Side::Left, Side::Up]).ends_with("in Ones."));
    player.key(Key::Enter);
    player.key(Key::Enter);
    assert_eq!(player.moves(), "roll score:twos roll score:ones roll");
}

#[test]
fn the_cursor_wraps_by_way_of_roll_while_a_roll_is_left() {
    let mut player = Player::rolled();
    player.arrows(&[Side::Down, Side::Up]);
    player.key(Key::Enter);
    player.key(Key::Enter);
    assert_eq!(player.0.view().rolls_left, 0);
    assert!(player.arrows(&[Side::Down, Side::Up]).ends_with("in Chance."));
}

#[test]
fn the_cursor_follows_the_focus_but_not_the_mouse() {
    for (via, moves) in [(Via::Keyboard, "roll score:sixes"), (Via::Mouse, "roll roll:00000")] {
        let mut player = Player::rolled();
        player.0.act(Action::Point(Spot::Box(Category::Sixes)), via, 0.0);
        player.key(Key::Enter);
        assert_eq!(player.moves(), moves);
    }
}

#[test]
fn every_refusal_says_why() {
    let mut player = Player::seated();
    assert_eq!(reason(player.key(Key::Digit(1))), "Roll the dice first.");
    assert_eq!(reason(player.press("Score Ones", Via::Touch)), "Roll the dice first.");
    player.key(Key::Space);
    player.press("Score Ones", Via::Mouse);
    player.key(Key::Space);
    assert_eq!(reason(player.press("Score Ones", Via::Touch)), "The Ones box is already filled.");
    for digit in 1..=5 {
        player.key(Key::Digit(digit));
    }
    assert!(reason(player.key(Key::Space)).starts_with("All five dice are held"));
    for key in [Key::Digit(1), Key::Space, Key::Space] {
        player.key(key);
    }
    assert_eq!(reason(player.key(Key::Space)), "No roll is left: choose a box.");
    assert_eq!(reason(player.key(Key::Digit(1))), "No roll is left: choose a box.");
}

#[test]
fn a_forced_joker_is_explained_and_is_the_only_box_on_offer() {
    let mut player = joker(true);
    let own = wording::yahtzee::category(Rules::Official, Category::upper(player.0.view().dice[0]));
    assert!(player.0.prompt().to_string().contains(&format!("must go in {own}")));
    assert!(reason(player.press("Score Chance", Via::Touch)).contains(&format!("must go in {own}")));
    assert!(player.arrows(&[Side::Right]).ends_with(&format!("in {own}.")));
    assert!(player.key(Key::Enter).reaction.said.to_string().contains("a bonus of 100"));
    assert_eq!(player.shows(Marks::NONE, "Yahtzee +100"), 1);
}

#[test]
fn a_free_joker_previews_the_straights_in_full() {
    let player = joker(false);
    assert!(player.0.prompt().to_string().contains("any lower box"));
    assert_eq!(player.shows(Marks::NONE, "+40"), 1);
}

#[test]
fn marks_name_the_dice_to_keep_and_the_box_to_fill() {
    let keep = |text| Hold::parse(text).map(Move::Reroll);
    let counts = |marks: Marks<Move>| {
        let mut player = Player::rolled();
        player.0.suggest(marks.best.unwrap());
        ["Keep", "Kept", "Best", "Played"].map(|word| player.shows(marks, word))
    };
    assert_eq!(counts(Marks { best: keep("00101"), played: keep("10000") }), [2, 1, 1, 0]);
    assert_eq!(
        counts(Marks { best: keep("00000"), played: Some(Move::Score(Category::Ones)) }),
        [0, 0, 1, 1]
    );
}

#[test]
fn a_tumble_comes_to_rest_on_the_settled_picture() {
    let player = Player::rolled();
    let (early, late) = (player.scene(Marks::NONE, 100.0), player.scene(Marks::NONE, 600.0));
    assert!(early.moving && !late.moving);
    assert_eq!(early.controls, late.controls);
    assert_eq!(late.shapes, player.scene(Marks::NONE, SETTLED).shapes);
}

#[test]
fn a_full_card_shows_how_the_score_adds_up() {
    let mut player = Player::seated();
    for _ in Rules::House.boxes() {
        for key in [Key::Enter, Key::Arrow(Side::Down), Key::Enter] {
            player.key(key);
        }
    }
    let score = player.0.view().score;
    assert!(player.0.is_over());
    assert_eq!(player.shows(Marks::NONE, &score.to_string()), 1);
    let total = player.0.accessible_board().rows.pop().unwrap();
    assert_eq!(
        Vec::from_iter(total.iter().map(String::from)),
        ["Total".to_owned(), format!("{score} points")]
    );
}

#[test]
fn roll_is_tagged_best_only_while_pressing_it_makes_the_best_move() {
    let best: Move = "roll:00101".parse().unwrap();
    let (marks, mut player) = (Marks { best: Some(best), played: None }, Player::rolled());
    assert_eq!(player.shows(marks, "Best"), 0);
    player.key(Key::Digit(1));
    player.0.suggest(best);
    assert_eq!((player.held().as_str(), player.shows(marks, "Best")), ("00101", 1));
    for (die, tags_to_release) in [(1, 1), (3, 0)] {
        player.key(Key::Digit(die));
        assert_eq!((player.shows(marks, "Best"), player.shows(marks, "Roll")), (0, tags_to_release));
        player.key(Key::Digit(die));
    }
    assert_eq!(player.shows(marks, "Best"), 1);
    player.press("Roll", Via::Touch);
    assert_eq!(player.moves(), "roll roll:00101");
}

#[test]
fn a_hint_to_roll_takes_the_cursor_off_the_card_and_one_to_score_leaves_the_dice() {
    let mut player = Player::rolled();
    player.key(Key::Digit(1));
    player.0.suggest(Move::Score(Category::Fives));
    assert_eq!(player.held(), "10000");
    player.arrows(&[Side::Down]);
    player.0.suggest("roll:00101".parse().unwrap());
    player.key(Key::Enter);
    assert_eq!(player.moves(), "roll roll:00101");
}

#[test]
fn space_and_enter_do_what_the_key_list_says() {
    let keys =
        YahtzeeScreen::keys().into_iter().map(|(key, does)| format!("{key}: {does}")).collect::<Vec<_>>();
    for (line, key, chosen, moves) in [
        ("Space: Roll", Key::Space, true, "roll roll:00000"),
        ("Enter: Score the chosen box, or else roll", Key::Enter, true, "roll score:ones"),
        ("Enter: Score the chosen box, or else roll", Key::Enter, false, "roll roll:00000"),
    ] {
        assert!(keys.contains(&line.to_owned()), "{keys:?}");
        let mut player = Player::rolled();
        if chosen {
            player.arrows(&[Side::Down]);
        }
        player.key(key);
        assert_eq!(player.moves(), moves);
    }
}

#[test]
fn only_holds_that_the_last_roll_did_not_make_are_a_draft() {
    let mut player = Player::rolled();
    let drafts = [Key::Digit(1), Key::Space, Key::Digit(1), Key::Digit(1)].map(|key| {
        player.key(key);
        player.0.has_draft()
    });
    assert_eq!(drafts, [true, false, true, false]);
}

#[test]
fn no_tag_covers_a_pip() {
    let keep = |text| Hold::parse(text).map(Move::Reroll);
    let (player, marks) = (Player::rolled(), Marks { best: keep("11101"), played: keep("10111") });
    let mut tagged = [0, 0];
    for (width, height) in [280, 320, 390, 700]
        .into_iter()
        .flat_map(|width| (200..700).step_by(20).map(move |height| (width, height)))
    {
        let stage = Rect::new(0.0, 0.0, width as f32, height as f32);
        let shapes = player
            .0
            .scene(&Frame { stage, scheme: ColourScheme::default(), marks, live: false }, SETTLED)
            .shapes;
        let is_tag = |pair: &[Shape]| match pair {
            [Shape::Fill { rect, .. }, Shape::Text(text)]
                if ["Keep", "Kept"].contains(&text.text.as_str()) =>
            {
                Some(*rect)
            }
            _ => None,
        };
        let tags: Vec<_> = shapes.windows(2).filter_map(is_tag).collect();
        for shape in &shapes {
            let Shape::Fill { rect: pip, colour: Colour::INK, .. } = shape else { continue };
            let is_covered = |tag: &Rect| pip.w == pip.h && tag.inset(-pip.w / 2.0).contains(pip.centre());
            assert!(!tags.iter().any(is_covered), "{width} by {height}");
        }
        tagged[usize::from(tags.len() == 8)] += 1;
    }
    assert!(0 < tagged[0] && tagged[0] < tagged[1], "{tagged:?}");
}
