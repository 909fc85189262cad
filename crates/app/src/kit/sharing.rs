//! What Share sends of a game: its result in words, and the fullest link that a chat will take.

use tinygames_core::{record, table::Name, with_game};
use tinygames_saves::{
    Origin, Ranking, Save, SentGame,
    link::{LONGEST_IN_CHAT, Link},
};
use tinygames_text::{Message, Roster, mark_of, together, your_games};
use tinygames_ui::{Screen, screens::OnScreen};

use super::{
    context::Context,
    effect::Effect,
    ranking,
    route::Shared,
    site::Site,
    words::{kind, summary, title},
};

/// A game under this name, with the others of its ranking once it has ended.
pub fn of_game(save: &Save, name: Name, ranking: &Ranking, site: &Site) -> Shared {
    if let Some(own) = SentGame::of_save(save, name.clone()).filter(|_| ranking.others().count() > 0) {
        let others = ranking.0.iter().filter(|other| !other.is_own || other.game.record != own.record);
        let games = [own.clone()].into_iter().chain(others.map(|other| other.game.clone()));
        return with_links([result(save), ranking::lines(ranking, &name)].concat(), &save.game, games, site);
    }
    let links = fullest(save, name.clone())
        .chain(Link::challenge(save, name.clone()))
        .chain(Link::replay(save, false));
    let url = links.filter_map(|link| for_a_chat(&link, site)).next().unwrap_or_default();
    let lines = match save.standings().filter(|standings| {
        !standings.is_duel || !standings.winners.is_empty() && !standings.is_with_a_friend()
    }) {
        Some(mut standings) => {
            if standings.is_duel {
                standings.seats[0].player.name = name;
            }
            self::standings(save, &Roster::shared(standings))
        }
        None => [
            result(save),
            Vec::from_iter(save.details.origin.can_count().then(|| together::invitation(save.over).into())),
        ]
        .concat(),
    };
    Shared { text: lines.join("\n"), url }
}

/// A ranking that has a result. The player's own leads its link.
pub fn of_ranking(ranking: &Ranking, site: &Site) -> Shared {
    let own = ranking.own().map(|own| own.game.clone());
    let games = Vec::from_iter(own.into_iter().chain(ranking.others().map(|other| other.game.clone())));
    let Some(first) = games.first().map(|game| game.record.clone()) else { return Shared::default() };
    let lines = [vec![ranking::heading(&first).into()], ranking::lines(ranking, &Name::default())].concat();
    with_links(lines, record::start_of(&first).slug, games, site)
}

/// Results that one link cannot hold go in several, of which all but the last stand in the text.
fn with_links(
    mut lines: Vec<String>,
    slug: &str,
    games: impl IntoIterator<Item = SentGame>,
    site: &Site,
) -> Shared {
    let mut links = Link::ranking(slug, games, |link| for_a_chat(link, site).is_some());
    let url = links.pop().map(|link| link.address(&site.address)).unwrap_or_default();
    lines.extend(links.iter().map(|link| link.address(site.public_address())));
    Shared { text: lines.join("\n"), url }
}

/// Hands something to the share sheet or the clipboard.
pub fn send(shared: Shared, cx: &mut Context) {
    cx.emit(Effect::Send(outgoing(shared, &cx.site)));
}

/// A link into someone's disk is of no use to others, and names their folders. Its end alone can be pasted onto a page.
pub fn outgoing(shared: Shared, site: &Site) -> Shared {
    if !site.is_on_disk() {
        return shared;
    }
    Shared { text: shared.whole().replace(&site.address, site.public_address()), url: String::new() }
}

/// Its URL, unless that is too long.
pub fn for_a_chat(link: &Link, site: &Site) -> Option<String> {
    Some(link.address(&site.address)).filter(|url| url.len() <= LONGEST_IN_CHAT)
}

/// The links that hold every move and the players' names, the fullest first.
pub fn fullest(save: &Save, name: Name) -> impl Iterator<Item = Link> {
    let details = &save.details;
    let goes_on = !save.over || details.turn_here.is_some() || details.origin == Origin::Pad;
    let of_table = if goes_on { Link::turn(save) } else { Link::table(save) };
    of_table.filter(|_| details.is_at_table()).into_iter().chain(Link::result(save, name))
}

/// How a table or a duel stands, with a line for each seat.
fn standings(save: &Save, roster: &Roster) -> Vec<String> {
    let line = |place: usize| {
        let seat = &roster.standings.seats[place];
        together::scored(roster.names[place].clone(), seat.score, mark_of(seat))
    };
    let heading = your_games::shared_entered(title(&save.game), roster.verdict());
    [heading].into_iter().chain(roster.ranking().into_iter().map(line)).map(String::from).collect()
}

/// Two lines on how a game went and a grid of emoji, which give away no tile, roll or code.
fn result(save: &Save) -> Vec<String> {
    let which = match save.daily {
        Some(day) => your_games::shared_daily(title(&save.game), day.number(), save.details.practice),
        None => your_games::shared_entered(title(&save.game), kind(save)),
    };
    if !save.has_moves() {
        return vec![which.into()];
    }
    let score = your_games::shared_score(save.score, save.over, save.is_assisted());
    let score =
        if save.details.origin.is_players_own() { score } else { Message::default() }.then(summary(save));
    let grid = with_game!(save.game.as_str(), G => save.history::<G>().map(|history| <G as OnScreen>::Screen::emoji(&history)));
    let lines = [which.into(), score.into()].into_iter().chain(grid.flatten().unwrap_or_default());
    lines.filter(|line: &String| !line.is_empty()).collect()
}
