//! What the build accepts in a translation, and what it says of the rest.

use std::fs;

use tempfile::TempDir;
use tinygames_fluent::{Catalogue, Language, pseudo};

const ENGLISH: &str = "close = Close
# $moves (Number)
moves = { $moves ->
    [0] None
    [one] { $moves } move
   *[other] { $moves } moves
}
# $side (Choice)
side = { $side ->
    [left] Left
   *[right] Right
}
";

const RUSSIAN: &str = "close = Закрыть
moves = { $moves ->
    [0] Нет
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
side = { $side ->
    [left] Влево
   *[right] Вправо
}
";

const ABOUT: &str = "name = Русский\nplurals = one few many other\ncomplete = yes\n";

/// The Russian patterns, or the fault with its folder left out.
fn translated(files: &[(&str, &str)]) -> Result<Vec<String>, String> {
    let root = TempDir::new().unwrap();
    for (file, text) in
        [("en/page", ENGLISH), ("en/language", ABOUT), ("ru/language", ABOUT)].iter().chain(files)
    {
        let path = root.path().join(format!("{file}.ftl"));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let read = || {
        let russian = Language::all(root.path())?.remove(1);
        Catalogue::read(&root.path().join("en"))?.translated(&russian, &root.path().join("ru"), |_| false)
    };
    match read() {
        Ok(mut catalogue) => {
            Ok(catalogue.files.remove(0).definitions.into_iter().map(|each| each.pattern).collect())
        }
        Err(fault) => Err(fault
            .to_string()
            .replace('\\', "/")
            .replace(&format!("{}/", root.path().display()).replace('\\', "/"), "")),
    }
}

#[test]
fn each_fault_names_its_file_and_line() {
    for (right, wrong, fault) in [
        ("close = Закрыть\n", "", "en/page.ftl:1: close is missing from ru/page.ftl"),
        ("close =", "shut =", "ru/page.ftl:1: shut is unused: the English file has no such message"),
        ("Закрыть", "{ $what }", "ru/page.ftl:1: $what is not declared"),
        ("{ $moves } хода", "{ $count } хода", "ru/page.ftl:5: $count is not declared"),
        ("    [few] { $moves } хода\n", "", "ru/page.ftl:4: this selection lacks [few]"),
        ("[few]", "[two]", "ru/page.ftl:5: this language has no plural category [two]"),
        ("    [0] Нет\n", "", "ru/page.ftl:2: moves lacks [0] for $moves"),
        ("[left]", "[lift]", "ru/page.ftl:8: side lacks [left] for $side"),
        ("[left] Влево", "[left] Влево\n    [up] Вверх", "ru/page.ftl:8: $side is never [up]"),
        (
            "{ $side ->\n    [left] Влево\n   *[right] Вправо\n}",
            "Туда",
            "ru/page.ftl:8: side does not use $side",
        ),
        ("*[right]", "[right]", "ru/page.ftl:1"),
    ] {
        let found = translated(&[("ru/page", &RUSSIAN.replace(right, wrong))]).unwrap_err();
        assert!(found.starts_with(fault), "{found}");
    }
    let stray = translated(&[("ru/page", RUSSIAN), ("ru/pages", "")]);
    assert_eq!(stray.unwrap_err(), "ru/pages.ftl:1: English has no such file, so it is unused");
    let about = translated(&[("ru/language", &ABOUT.replace("yes", "да"))]);
    assert_eq!(about.unwrap_err(), "ru/language.ftl:3: complete must be yes or no");
}

#[test]
fn a_file_may_have_a_byte_order_mark_and_windows_line_ends() {
    let saved = format!("\u{feff}{}", RUSSIAN.replace('\n', "\r\n"));
    assert_eq!(translated(&[("ru/page", &saved)]).unwrap(), translated(&[("ru/page", RUSSIAN)]).unwrap());
}

#[test]
fn an_incomplete_language_falls_back_message_by_message_and_keeps_english_plurals() {
    let patterns =
        translated(&[("ru/language", &ABOUT.replace("yes", "no")), ("ru/page", "close = Закрыть")]).unwrap();
    assert_eq!(patterns[0], "Закрыть");
    assert!(patterns[2].contains("Left"));
    // In Russian 21 is `one` too, and would be "21 move".
    assert!(patterns[1].contains("1\u{3}") && !patterns[1].contains("one\u{3}"));
}

#[test]
fn the_pseudo_language_is_two_fifths_longer_and_has_no_plain_letter() {
    let said = pseudo("Slide left, 4 times.");
    assert_eq!(said.chars().count(), 28);
    assert!(said.contains(", 4 ") && !said.contains(|letter: char| letter.is_ascii_alphabetic()), "{said}");
}

#[test]
fn a_language_whose_many_is_only_for_millions_may_use_it_or_not() {
    let about = ABOUT.replace("few ", "");
    let with = |variants: &str| {
        let page = RUSSIAN.replace("[few] { $moves } хода", variants).replace("*[many]", "*[other]");
        translated(&[("ru/language", &about), ("ru/page", &page)]).map(drop)
    };
    assert_eq!((with(""), with("[many] { $moves } de")), (Ok(()), Ok(())));
    let lacking =
        translated(&[("ru/language", &about), ("ru/page", &RUSSIAN.replace("[few] { $moves } хода", ""))]);
    assert!(lacking.unwrap_err().ends_with("lacks [other]"));
}
