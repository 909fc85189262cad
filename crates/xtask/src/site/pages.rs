//! The HTML of the hub, the guides and the games' pages, in one language.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use minijinja::value::Rest;
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value, context, path_loader};
use tinygames_fluent::ENGLISH;

use super::course::{self, Idea, Section};
use super::guide;
use crate::catalogue::Game;
use crate::locales::{self, Locale};
use crate::project::{self, Project};

/// The name of the hub's translations in `www/built`.
const HUB: &str = "site_hub";

pub struct Page {
    /// What its scripts of words are called.
    pub name: String,
    /// Where it goes in English.
    pub file: String,
    pub html: String,
}

pub struct Pages<'a> {
    project: &'a Project,
    locale: &'a Locale,
    templates: Environment<'static>,
}

impl<'a> Pages<'a> {
    /// A template says one of the site's messages with `t("id", arguments)`.
    pub fn new(project: &'a Project, locale: &'a Locale, all: &[Locale]) -> Self {
        let mut templates = Environment::new();
        templates.set_loader(path_loader(project.path("crates/xtask/templates")));
        templates.set_undefined_behavior(UndefinedBehavior::Strict);
        templates.set_trim_blocks(true);
        templates.set_lstrip_blocks(true);
        templates.set_keep_trailing_newline(true);
        let own = locale.clone();
        templates.add_function("t", move |id: &str, arguments: Rest<String>| {
            own.say(id, &arguments)
                .map_err(|error| Error::new(ErrorKind::InvalidOperation, error.to_string()))
        });
        let named = all.iter().map(|locale| &locale.language).filter(|language| !language.name.is_empty());
        let languages = named.map(|language| context! { code => language.code, name => language.name });
        templates.add_global("languages", Value::from_iter(languages));
        Self { project, locale, templates }
    }

    pub fn render(&self, template: &str, values: Value) -> Result<String> {
        Ok(self.templates.get_template(template)?.render(values)?)
    }

    /// A game's own page. Without a `board.html`, its empty board is one plain square.
    pub fn game(&self, game: &Game) -> Result<String> {
        let own = |file: &str| {
            Some(self.project.path(&format!("www/{}/{file}", game.slug))).filter(|file| file.exists())
        };
        let board =
            own("board.html").map_or(Ok("<div></div>".to_owned()), |file| project::read_text(&file))?;
        let board = Value::from_safe_string(board);
        let [has_board_style, has_preview] = ["board.css", "preview.png"].map(|file| own(file).is_some());
        self.render("game.html", context! { module => game.slug, game, board, has_board_style, has_preview })
    }

    /// The hub and the guides.
    pub fn all(&self, games: &[&Game]) -> Result<Vec<Page>> {
        let (mut pages, mut cards) = (Vec::new(), Vec::new());
        let coach = self.guide(
            "coach",
            self.project.path(&format!("{}/{ENGLISH}/guides/coach.md", locales::FOLDER)),
            &[],
        )?;
        for game in games.iter().map(|game| self.locale.game(game)) {
            let own = |file: &str| self.project.path(&format!("www/{}/{file}", game.slug));
            let art = Value::from_safe_string(project::read_text(&own("card.svg"))?);
            let sections = course::sections(self.project, &game, self.locale)?;
            let guide =
                Value::from_safe_string(self.guide(&game.slug, own("how-to-play.md"), &sections)? + &coach);
            let [has_style, has_preview] = ["how-to-play.css", "preview.png"].map(|file| own(file).exists());
            let name = format!("site_guide_{}", game.slug);
            let html = self.render(
                "how-to-play.html",
                context! { module => game.slug, name, game, art, guide, has_style, has_preview },
            )?;
            pages.push(Page { name, file: format!("www/{}/how-to-play.html", game.slug), html });
            cards.push(context! { art, ..Value::from_serialize(game) });
        }
        // Any game's module can draw the hub. With no game there is nothing to draw.
        let module = games.first().map_or("", |game| &game.slug);
        let html = self.render("hub.html", context! { module, name => HUB, games => cards })?;
        pages.push(Page { name: HUB.to_owned(), file: "www/index.html".to_owned(), html });
        Ok(pages)
    }

    /// A translation must have the anchors of the English, because reviews link to them.
    fn guide(&self, name: &str, english: PathBuf, sections: &[Section]) -> Result<String> {
        let translation = self.locale.guide(name)?;
        let source = translation.as_ref().unwrap_or(&english);
        let (markdown, place) = (project::read_text(source)?, source.display());
        let [anchors, wanted] = [&markdown, &project::read_text(&english)?].map(|text| guide::anchors(text));
        ensure!(
            anchors == wanted,
            "{place}: its headings must have the anchors {wanted:?}, and not {anchors:?}"
        );
        if let Some(Section { anchor, .. }) =
            sections.iter().find(|section| !anchors.contains(&section.anchor))
        {
            bail!("{place}: the course needs a heading with the anchor {anchor}");
        }
        let piece = |name: &str| {
            self.locale
                .say(&format!("piece-{}", name.to_lowercase()), &[])
                .unwrap_or_else(|_| name.to_owned())
        };
        let draw = |boards: &[guide::Board]| self.render("figure.html", context! { boards });
        let around = |anchor: &str| {
            let Some(Section { idea, chapter, .. }) =
                sections.iter().find(|section| section.anchor == anchor)
            else {
                return Ok(Default::default());
            };
            let first = idea.as_ref().map(|Idea { text, caption, diagram }| {
                let boards =
                    Vec::from_iter(diagram.iter().map(|rows| guide::Board::new(String::new(), rows, &piece)));
                self.render("idea.html", context! { text, caption, boards })
            });
            Ok([
                first.transpose()?.unwrap_or_default(),
                self.render("chapter-link.html", context! { chapter })?,
            ])
        };
        guide::Words { text: &|text| self.locale.untranslated(text), piece: &piece, around: &around }
            .to_html(&markdown, draw)
            .with_context(|| place.to_string())
    }
}
