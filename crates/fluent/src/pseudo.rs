//! The pseudo-language.

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "áḃçđéƒğĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁḂÇĐÉḞĞĤÍĴĶĹṀÑÓṖɊŔŠŢÚṼŴẊÝŽ";

/// English that is 40% longer, and has no plain letter left. Any that a page then shows has bypassed the catalogue.
pub fn pseudo(text: &str) -> String {
    let letters = text.chars().filter(char::is_ascii_alphabetic).count();
    let extra = (2 * text.chars().count()).div_ceil(5);
    let (mut longer, mut seen) = (String::new(), 0);
    for character in text.chars() {
        let Some(accented) = PLAIN.find(character).and_then(|place| ACCENTED.chars().nth(place)) else {
            longer.push(character);
            continue;
        };
        // The extra letters are spread evenly, so that every word grows.
        let repeats = 1 + extra * (seen + 1) / letters - extra * seen / letters;
        longer.extend(std::iter::repeat_n(accented, repeats));
        seen += 1;
    }
    longer
}
