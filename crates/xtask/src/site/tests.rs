//! From `games.json` to pages, in a scratch checkout with the real templates.

use tempfile::TempDir;

use super::*;
use crate::{catalogue, locales};

const LIST: &str = r#"[
  { "slug": "noughts", "title": "Noughts", "summary": "Three in a row." },
  { "slug": "snake", "title": "Snake", "summary": "Eat and grow.", "draft": false }
]"#;

struct Checkout {
    project: Project,
    _folder: TempDir,
}

impl Checkout {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let checkout = Self { project: Project { root: folder.path().to_owned() }, _folder: folder };
        for folder in ["crates/xtask/templates", "crates/text/locales/en"] {
            let own = Project::locate().path(folder);
            for file in project::files_under(&own) {
                checkout.write(&format!("{folder}/{file}"), &project::read_text(&own.join(&file)).unwrap());
            }
        }
        for slug in ["noughts", "snake"] {
            checkout.write(&format!("crates/core/src/games/{slug}.rs"), "");
            checkout.write(&format!("crates/text/locales/en/{slug}-coach.ftl"), "");
            checkout.write(&format!("www/{slug}/card.svg"), &format!("<svg id=\"{slug}-art\"></svg>"));
            checkout.write(&format!("www/{slug}/how-to-play.md"), &format!("## Rules of {slug}"));
        }
        checkout
    }

    fn write(&self, file: &str, text: &str) {
        project::write(&self.project.path(file), text).unwrap();
    }

    fn read(&self, file: &str) -> String {
        project::read_text(&self.project.path(file)).unwrap()
    }

    fn build(&self, list: &str) -> Result<()> {
        self.write("games.json", list);
        let games = catalogue::load(&self.project)?;
        generate(
            &self.project,
            &games,
            &locales::load(&self.project, &games)?,
            &"https://example.org/a&b".parse()?,
        )
    }

    /// Whether a game has a card, a sitemap entry and a how-to-play page.
    fn shows(&self, slug: &str) -> [bool; 3] {
        [
            self.read("www/index.html").contains(slug),
            self.read("www/sitemap.xml").contains(slug),
            self.project.path(&format!("www/{slug}/how-to-play.html")).exists(),
        ]
    }

    #[track_caller]
    fn refuses(&self, list: &str, words: &[&str]) {
        let message = format!("{:#}", self.build(list).unwrap_err());
        assert!(words.iter().all(|word| message.contains(word)), "{message}");
        assert!(!self.project.path("www/index.html").exists());
    }
}

#[test]
fn a_published_game_has_a_card_a_guide_and_sitemap_entries() {
    let checkout = Checkout::new();
    checkout.build(LIST).unwrap();
    let hub = checkout.read("www/index.html");
    for part in [
        "href=\"snake/index.html\"",
        "href=\"snake/how-to-play.html\"",
        "Eat and grow.",
        "<svg id=\"snake-art\">",
    ] {
        assert!(hub.contains(part), "{part}");
    }
    assert!(hub.find("noughts-art") < hub.find("snake-art"));
    assert!(checkout.read("www/snake/how-to-play.html").contains("<h2>Rules of snake</h2>"));
    let sitemap = checkout.read("www/sitemap.xml");
    for page in ["", "snake/", "snake/how-to-play.html"] {
        assert!(sitemap.contains(&format!("<loc>https://example.org/a&amp;b/{page}</loc>")), "{sitemap}");
    }
}

#[test]
fn flipping_the_draft_flag_takes_away_and_restores_all_three() {
    let checkout = Checkout::new();
    for draft in [false, true, false] {
        checkout.build(&LIST.replace("false", &draft.to_string())).unwrap();
        assert_eq!(checkout.shows("snake"), [!draft; 3]);
        assert_eq!(checkout.shows("noughts"), [true; 3]);
        assert!(checkout.project.path("www/snake/index.html").exists());
    }
}

#[test]
fn a_game_needs_no_file_of_its_own_for_its_page_but_may_bring_its_empty_board() {
    let checkout = Checkout::new();
    checkout.write("www/snake/board.html", "<i>grass</i>");
    checkout.write("www/snake/board.css", "");
    checkout.build(LIST).unwrap();
    for (slug, has_board) in [("noughts", false), ("snake", true)] {
        let page = checkout.read(&format!("www/{slug}/index.html"));
        assert!(page.contains(&format!("<html lang=\"en\" data-module=\"{slug}\" data-game=\"{slug}\">")));
        assert_eq!(["<i>grass</i>", "href=\"board.css\""].map(|part| page.contains(part)), [has_board; 2]);
    }
}

#[test]
fn only_a_draft_may_lack_its_art_guide_and_coach() {
    for file in ["www/snake/card.svg", "www/snake/how-to-play.md", "crates/text/locales/en/snake-coach.ftl"] {
        let checkout = Checkout::new();
        project::remove(&checkout.project.path(file)).unwrap();
        checkout.refuses(LIST, &["games.json", "line 3", file]);
        checkout.build(&LIST.replace("false", "true")).unwrap();
    }
}

#[test]
fn each_kind_of_mistake_stops_the_build_and_names_its_place() {
    let checkout = Checkout::new();
    for (right, wrong, cause) in [
        ("\"Snake\",", "\"Snake\"", "expected `,`"),
        ("\"draft\"", "\"darft\"", "unknown field `darft`"),
        ("\"title\": \"Snake\",", "", "missing field `title`"),
        ("\"draft\": false", "\"draft\": false, \"draft\": true", "duplicate field `draft`"),
        ("false", "\"no\"", "expected a boolean"),
        ("\"snake\"", "\"noughts\"", "`noughts` is already used at line 2"),
        ("\"snake\"", "\"pong\"", "games/pong is missing"),
        ("\"snake\"", "\"../snake\"", "small letters"),
        ("\"snake\"", "\"built\"", "reserved"),
        ("\"snake\"", "\"styles\"", "reserved"),
        ("\"Snake\"", "\" \"", "title is empty"),
    ] {
        checkout.refuses(&LIST.replace(right, wrong), &["games.json", "line 3", cause]);
    }
}

#[test]
fn a_game_left_off_the_list_stops_the_build() {
    let checkout = Checkout::new();
    checkout.write("crates/core/src/games/pong/mod.rs", "");
    checkout.refuses(LIST, &["games.json has no entry", "games/pong"]);
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let checkout = Checkout::new();
    let from_windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    checkout.refuses(&from_windows(&LIST.replace("\"snake\"", "\"pong\"")), &["line 3"]);
    checkout.build(LIST).unwrap();
    let plain = checkout.read("www/index.html");
    checkout.build(&from_windows(LIST)).unwrap();
    assert_eq!(checkout.read("www/index.html"), plain);
}

#[test]
fn titles_and_summaries_stay_text() {
    let checkout = Checkout::new();
    checkout.build(&LIST.replace("Snake", r#"<u>\"S&S\""#).replace("Eat", r#"\"><u>"#)).unwrap();
    for page in ["www/index.html", "www/snake/index.html", "www/snake/how-to-play.html"]
        .map(|file| checkout.read(file))
    {
        assert!(page.contains("&lt;u&gt;&quot;S&amp;S&quot;") && page.contains("&quot;&gt;&lt;u&gt;"));
        assert!(!page.contains("<u>"));
    }
}

#[test]
fn a_boards_block_becomes_a_picture_that_can_be_read_aloud() {
    let checkout = Checkout::new();
    checkout.write("www/snake/how-to-play.md", "```boards\nBefore\n2 .\n. 2\n\nAfter\n4* .\n```\nText.");
    checkout.build(LIST).unwrap();
    let page = checkout.read("www/snake/how-to-play.html");
    for part in [
        "aria-label=\"2, empty; empty, 2\"",
        "<i data-piece=\"4\" class=\"marked\">",
        "After",
        "<p>Text.</p>",
    ] {
        assert!(page.contains(part), "{part} is not in {page}");
    }
}

#[test]
fn a_base_url_must_be_a_whole_plain_address() {
    for bad in
        ["example.org", "https://", "ftp://example.org", "https://example.org/?a", "https://example.org/a b"]
    {
        assert!(bad.parse::<BaseUrl>().is_err(), "{bad}");
    }
    assert_eq!("https://example.org/".parse::<BaseUrl>().unwrap().0, "https://example.org/");
}

#[test]
fn a_preview_is_given_its_whole_address() {
    let base: BaseUrl = "https://example.org/a&b".parse().unwrap();
    let page = |image: &str| format!("<head><meta property=\"og:image\" content=\"{image}\"></head>");
    for (file, image, whole) in [
        ("index.html", "preview.png", "preview.png"),
        ("chute/index.html", "preview.png", "chute/preview.png"),
        ("new/index.html", "../preview.png", "preview.png"),
    ] {
        assert_eq!(
            base.with_whole_preview(file, &page(image)),
            page(&format!("https://example.org/a&amp;b/{whole}"))
        );
    }
}

#[test]
fn a_language_needs_no_rust_and_english_stands_in_until_it_is_complete() {
    let checkout = Checkout::new();
    let write = |file: &str, text: &str| checkout.write(&format!("{}/fr/{file}", locales::FOLDER), text);
    write("language.ftl", "name = Français\nplurals = one other\ncomplete = yes");
    checkout.refuses(LIST, &["is missing from", "fr"]);
    write("language.ftl", "name = Français\nplurals = one other\ncomplete = no");
    write("guides/snake.md", "## Règles {#regles}");
    checkout.refuses(LIST, &["snake.md", "anchors"]);
    write("guides/snake.md", "## Règles");
    write("site/site.ftl", "play-game = Jouer à { $game } <b>");
    write("games.ftl", "summary-snake = Mange et grandis.");
    checkout.build(LIST).unwrap();
    let guide = checkout.read("www/built/site_guide_snake.fr.js");
    for words in ["Règles", "Jouer à Snake &lt;b&gt;", "Mange et grandis.", "All games"] {
        assert!(guide.contains(words), "{words}");
    }
    assert!(checkout.read("www/built/site_hub.fr.js").contains("Three in a row."));
    assert!(checkout.read("www/index.html").contains(">Français</option>"));
}

#[test]
fn an_english_message_that_nothing_uses_stops_the_build() {
    let checkout = Checkout::new();
    for file in project::entries(&checkout.project.path(&format!("{}/en", locales::FOLDER))) {
        if file.is_file() && !file.ends_with("language.ftl") {
            project::remove(&file).unwrap();
        }
    }
    checkout.write(&format!("{}/en/page.ftl", locales::FOLDER), "wake-up = Wake up\nlie-down = Lie down");
    checkout.write("crates/app/src/lib.rs", "page::wake_up(); lie_down");
    let english = locales::load(&checkout.project, &[]).unwrap().remove(0);
    let fault = locales::check_used(&checkout.project, &english).unwrap_err().to_string();
    assert!(fault.ends_with("page.ftl:2: lie-down is unused"), "{fault}");
}
