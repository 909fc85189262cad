//! Panels as a player meets them: words to read and labelled buttons, however they are arranged.

use tinygames_app::page::{Command, Panel, View};

/// An element, with the text of all that is in it and not hidden.
#[derive(Debug, Default)]
pub struct Element {
    pub tag: String,
    attributes: Vec<(String, String)>,
    pub text: String,
    /// Its text, less that of the elements in it.
    own_text: String,
    is_hidden: bool,
}

impl Element {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn is_disabled(&self) -> bool {
        self.get("disabled").is_some() || self.get("aria-disabled") == Some("true")
    }

    pub fn is_called(&self, label: &str) -> bool {
        [Some(self.own_text.trim()), Some(self.text.trim()), self.get("aria-label")].contains(&Some(label))
    }

    fn parse(tag: &str) -> Self {
        let (name, mut rest) = tag.split_once(' ').unwrap_or((tag, ""));
        let mut element = Self { tag: name.to_owned(), ..Self::default() };
        while !rest.is_empty() {
            let (key, after) = rest.split_at(rest.find([' ', '=']).unwrap_or(rest.len()));
            let quoted = after.strip_prefix("=\"").map(|after| after.split_once('"').unwrap());
            let (value, after) = quoted.unwrap_or(("", after));
            element.attributes.push((key.to_owned(), unescaped(value)));
            rest = after.trim_start();
        }
        element
    }
}

fn unescaped(text: &str) -> String {
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}

/// Every element in order. It panics unless the tags pair up.
pub fn elements(html: &str) -> Vec<Element> {
    let (mut all, mut open) = (Vec::<Element>::new(), Vec::<usize>::new());
    for piece in html.split('<').skip(1) {
        let (tag, text) = piece.split_once('>').unwrap();
        if let Some(name) = tag.strip_prefix('/') {
            assert_eq!(all[open.pop().unwrap()].tag, name, "{html}");
        } else {
            let mut element = Element::parse(tag);
            element.is_hidden =
                element.get("hidden").is_some() || open.last().is_some_and(|&parent| all[parent].is_hidden);
            if !matches!(element.tag.as_str(), "input" | "br" | "hr") {
                open.push(all.len());
            }
            all.push(element);
        }
        if let Some(&parent) = open.last().filter(|&&parent| !text.is_empty() && !all[parent].is_hidden) {
            let text = unescaped(text);
            all[parent].own_text += &text;
            open.iter().for_each(|&ancestor| all[ancestor].text += &format!("{text} "));
        }
    }
    assert!(open.is_empty(), "{html}");
    all
}

/// Whatever has panels on the screen.
pub trait Shown {
    fn view(&self) -> View;

    /// Carries out a command, and all that follows at once.
    fn send(&mut self, command: impl Into<Command>);

    fn panels(&self) -> Vec<Panel> {
        self.view().panels
    }

    fn html(&self) -> String {
        self.panels().into_iter().map(|panel| panel.html).collect()
    }

    /// The id of the dialog that is open.
    fn dialog(&self) -> Option<String> {
        elements(&self.html())
            .into_iter()
            .find(|element| element.tag == "dialog")?
            .get("id")
            .map(str::to_owned)
    }

    fn text(&self) -> String {
        self.panels().iter().map(|panel| elements(&panel.html).remove(0).text).collect()
    }

    fn says(&self, words: impl ToString) -> bool {
        let words = words.to_string();
        assert!(!words.is_empty());
        self.text().contains(&words)
    }

    #[track_caller]
    fn assert_says(&self, words: impl ToString) {
        let words = words.to_string();
        assert!(self.says(&words), "{words:?} is not in {:?}", self.text());
    }

    /// The visible elements that have a command. While a dialog is open, only its own can be reached.
    fn controls(&self) -> Vec<(Element, Command)> {
        let view = self.view();
        let has_dialog = view.panels.iter().any(|panel| panel.html.contains("<dialog"));
        let reached = view.panels.iter().filter(|panel| !has_dialog || panel.html.contains("<dialog"));
        let visible = reached.flat_map(|panel| elements(&panel.html)).filter(|element| !element.is_hidden);
        let with_command = |element: Element| {
            let text = element.get("value").unwrap_or_default().to_owned();
            let command = view.command(element.get("data-do")?, text).unwrap();
            Some((element, command))
        };
        visible.filter_map(with_command).collect()
    }

    /// Types in the field with this label.
    #[track_caller]
    fn type_in(&mut self, label: &str, text: &str) {
        let (field, _) = self.control(label).expect(label);
        self.send(self.view().command(field.get("data-do").unwrap(), text.to_owned()).unwrap());
    }

    /// The first control with this label.
    fn control(&self, label: &str) -> Option<(Element, Command)> {
        self.controls().into_iter().find(|(element, _)| element.is_called(label))
    }

    fn offers(&self, label: &str) -> bool {
        self.control(label).is_some_and(|(element, _)| !element.is_disabled())
    }

    #[track_caller]
    fn press(&mut self, label: &str) {
        let Some((element, command)) = self.control(label) else {
            panic!("no control is labelled {label:?} in {:?}", self.text());
        };
        assert!(element.get("disabled").is_none(), "{label:?} is disabled");
        self.send(command);
    }
}
