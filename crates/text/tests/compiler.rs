//! What the build accepts in a Fluent file, what it says of the rest, and how the result reads.

#[path = "../build/generator.rs"]
mod generator;

use tinygames_fluent::{Catalogue, File, Source};
use tinygames_text::{English, Message, install};

fn file(first: usize, text: &str) -> File {
    File {
        name: "test-file".to_owned(),
        first,
        definitions: Source { path: "test.ftl", text }.definitions().unwrap(),
    }
}

/// Formats the one message of `text`, with arguments as JSON.
fn shown(text: &str, arguments: &str) -> String {
    install(Box::new(English), &Catalogue { files: vec![file(1, text)] }.compiled());
    serde_json::from_str::<Message>(&format!(r#"{{"number":1,"arguments":[{arguments}]}}"#)).unwrap().into()
}

#[test]
fn a_fault_names_its_file_its_line_and_its_cause() {
    for (text, line, cause) in [
        ("a = A\n\nb = { $\n", 3, "Expected"),
        ("a = A\nb =\n    one\n    { $count }\n", 4, "$count is not declared"),
        ("# $count (Number)\n\na = { $count }\n", 3, "$count is not declared"),
        ("# $count (Number)\na = A\n", 2, "a does not use $count"),
        ("a = A\nb = B\na = C\n", 3, "a is defined twice"),
        ("# A note.\n# $n (Integer)\na = { $n }\n", 2, "Integer is not a type"),
        ("# $n\na = { $n }\n", 1, "is not a declaration"),
        ("# $n (Number), $n (Text)\na = { $n }\n", 1, "$n is declared twice"),
        ("# $n (Flag)\na = { $n }\n", 2, "can only select"),
        ("# $n (Flag)\na = { $n ->\n [true] A\n *[no] B\n}\n", 3, "a Flag never selects [true]"),
        ("# $n (Number)\na = { $n ->\n [once] A\n *[other] B\n}\n", 3, "a Number never selects [once]"),
        ("# $n (Name)\na = { $n ->\n *[other] B\n}\n", 3, "a Name never selects"),
        ("# $n (Number)\na = { $n ->\n [1] A\n *[1] B\n}\n", 4, "[1] stands twice"),
        ("# $n (Number)\na = { DATE($n, style: \"long\") }\n", 2, "DATE takes a Date"),
        ("# $n (List)\na = { LIST($n, style: \"long\") }\n", 2, "LIST takes a List"),
        ("# $n (Number)\na = { NUMBER($n) }\n", 2, "NUMBER is not a function"),
        ("a = A\nb = { a }\n", 2, "braces may hold only"),
        ("a = { \"\\u0004\" }\n", 1, "control character"),
        ("a = A\n    .title = B\n", 1, "attributes are not supported"),
        ("-a = A\n", 1, "terms are not supported"),
        ("bigName = A\n", 1, "lower-case words"),
    ] {
        let fault = Source { path: "en/test.ftl", text }.definitions().unwrap_err().to_string();
        assert!(
            fault.starts_with(&format!("en/test.ftl:{line}: ")) && fault.contains(cause),
            "{text:?}: {fault}"
        );
    }
}

#[test]
fn a_function_takes_its_arguments_in_the_order_declared() {
    let module = generator::module(&file(
        7,
        "# $box (Name)\n# A note.\n# $top-score (Number)\nnew-best = { $top-score } in { $box }\n",
    ));
    assert!(module.contains("pub mod r#test_file"), "{module}");
    assert!(
        module.contains("fn r#new_best(r#box: crate::Message, r#top_score: impl crate::Whole)"),
        "{module}"
    );
    assert!(module.contains("Message::numbered(7)"), "{module}");
    assert!(module.contains("(7).with_name(r#box).with_number(r#top_score.whole())"), "{module}");
}

#[test]
fn an_exact_number_beats_a_category_and_the_default_may_stand_anywhere() {
    let text = "# $n (Number)\na = <{ $n ->\n *[other] { $n } több\n [one] one\n [-1] minus\n [0] none\n}>\n";
    let found = [0, 1, -1, 1000].map(|number| shown(text, &format!(r#"{{"Number":{number}}}"#)));
    assert_eq!(found, ["<none>", "<one>", "<minus>", "<1000 több>"]);
}

#[test]
fn selections_nest() {
    let text = "# $a (Flag), $b (Choice)\na = { $a ->\n [yes] { $b ->\n [left] YL\n *[right] YR\n }!\n \
                *[no] { $b ->\n [left] NL\n *[right] NR\n }?\n}.\n";
    let found = [(true, "left"), (true, "up"), (false, "left"), (false, "right")]
        .map(|(a, b)| shown(text, &format!(r#"{{"Flag":{a}}},{{"Text":"{b}"}}"#)));
    assert_eq!(found, ["YL!.", "YR!.", "NL?.", "NR?."]);
}

#[test]
fn a_message_chooses_the_style_of_its_dates_and_lists() {
    let styled = |function, kind, style, argument| {
        shown(&format!("# $x ({kind})\na = {{ {function}($x, style: \"{style}\") }}\n"), argument)
    };
    let dates = ["short", "long", "year", "month", "weekday"]
        .map(|style| styled("DATE", "Date", style, r#"{"Date":20261225}"#));
    assert_eq!(dates, ["25 Dec", "25 December", "25 Dec 2026", "December 2026", "Fri"]);
    let list = format!(r#"{{"List":{}}}"#, serde_json::to_string(&[1, 2, 3].map(Message::number)).unwrap());
    let lists = ["and", "or", "commas", "spaces"].map(|style| styled("LIST", "List", style, &list));
    assert_eq!(lists, ["1, 2 and 3", "1, 2 or 3", "1, 2, 3", "1 2 3"]);
}
