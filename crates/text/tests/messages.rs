//! Messages as values, and the built-in English.

use tinygames_fluent::Catalogue;
use tinygames_text::{
    DateStyle, Decimal, English, Locale, Message, Plural, codebreak, codebreak_coach, install, rules,
};

#[test]
fn sentences_follow_one_another_and_an_empty_one_leaves_no_gap() {
    let said =
        Message::default().then(rules::undone(4)).then(Message::verbatim("")).then(rules::nothing_to_redo());
    assert_eq!(said.to_string(), "Move undone. Score 4. There is no move to redo.");
    assert!(
        Message::default().is_empty()
            && Message::default().to_string().is_empty()
            && !Message::number(0).is_empty()
    );
}

#[test]
fn outside_text_is_never_read_as_a_pattern() {
    let text = "{ $given }\u{1}00\u{4}\u{6}1";
    assert_eq!(rules::not_a_move(text).to_string(), format!("\"{text}\" is not a move."));
}

#[test]
fn a_message_crosses_to_a_worker_and_back_as_data() {
    let pegs = codebreak::code(vec![codebreak::colour(1), codebreak::colour(8)]);
    let sent = codebreak_coach::short_of_tries(pegs, 1, 300, true, Decimal::new(1.0, 0))
        .then(Message::verbatim("é"));
    let received: Message = postcard::from_bytes(&postcard::to_allocvec(&sent).unwrap()).unwrap();
    assert_eq!(received, sent);
    assert_eq!(
        received.to_string(),
        "Red Magenta: tries are short, and this cracks 1 of the 300 codes left in time (under 1%). é"
    );
}

#[test]
fn an_installed_catalogue_takes_the_place_of_the_one_before() {
    let english = Catalogue::read("locales/en".as_ref()).unwrap().compiled();
    let shown = || [rules::best(), codebreak::check(), codebreak_coach::unit()].map(String::from);
    install(Box::new(English), &english.replace("Best", "Beste").replace("Check", "Prüfen"));
    assert_eq!(shown(), ["Beste", "Prüfen", "guesses"]);
    install(Box::new(English), &english.replace("guesses", "Versuche"));
    assert_eq!(shown(), ["Best", "Check", "Versuche"]);
}

#[test]
fn a_number_is_singular_only_if_it_is_shown_as_a_plain_one() {
    let found = [(1.0, 0), (1.2, 0), (1.0, 1), (0.0, 0)]
        .map(|(value, places)| English.plural(Decimal::new(value, places)));
    assert_eq!(found, [Plural::One, Plural::One, Plural::Other, Plural::Other]);
}

#[test]
fn the_calendar_knows_leap_years() {
    let days = [20_000_229, 20_240_101, 21_000_301].map(|date| English.date(date, DateStyle::Weekday));
    assert_eq!(days, ["Tue", "Mon", "Mon"]);
    let times = [0, 1_709_251_140_000].map(|time| English.time(time));
    assert_eq!(times, ["1 Jan 1970, 00:00", "29 Feb 2024, 23:59"]);
}
