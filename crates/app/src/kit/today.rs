//! The day's games, their streak and their one share, for the hub and for Your games.

use maud::{Markup, html};
use tinygames_saves::{
    Day, Device, Save, SentGame, StoredGames,
    daily::{self, Standing},
    link::{LONGEST_IN_CHAT, Opponents},
};
use tinygames_text::{Message, today, together, your_games};

use super::{context::Context, controls::Button, icon, route::Shared, site::listed, words::title};

/// How one game's daily stands.
pub fn standing(games: &StoredGames, slug: &str, device: &dyn Device) -> Markup {
    let day = device.now().day;
    let done = |said: Message| html! { span.played { (icon::drawing(icon::DONE)) (said) } };
    html! {
        @match games.dailies(slug).standing(day) {
            Standing::Unplayed => (today::unplayed()),
            Standing::UnderWay => span.under-way { (your_games::hub_under_way()) },
            Standing::Done => (done(your_games::hub_done())),
            Standing::Scored(score) => {
                (done(Message::number(score)))
                @if let Some(par) = daily::par(device, slug, day) { " " span { (today::par_of(par)) } }
            }
        }
    }
}

/// The streak and when the next day opens, with the button for the day's share once there is a result.
pub fn summary(games: &StoredGames, cx: &Context, share: impl FnOnce(Shared) -> Button) -> Markup {
    let (day, streak, minutes) = (cx.device.now().day, games.streak(), cx.device.minutes_to_midnight());
    html! {
        p {
            @match streak.length(day) {
                0 => (today::no_streak()),
                days if streak.has(day) => b { (your_games::hub_streak(days)) },
                days => (today::streak_at_stake(days)),
            }
            " " small { (today::next_day(minutes / 60, minutes % 60)) }
        }
        @if let Some(shared) = shared(games, day, cx) { (share(shared).glyph(icon::SHARE)) }
    }
}

/// A line for each result, and one link to the hub that holds as many of them as fit. A friend who opens it sees each ranking.
pub fn shared(games: &StoredGames, day: Day, cx: &Context) -> Option<Shared> {
    let results = Vec::from_iter(
        listed(|_| false)
            .into_iter()
            .filter_map(|slug| games.dailies(&slug).attempt(day).filter(|save| save.over)),
    );
    let line = |save: &&Save| {
        let mark = if save.details.practice {
            "practice"
        } else if save.is_assisted() {
            "assisted"
        } else {
            ""
        };
        let scored = together::scored(title(&save.game), save.score, mark);
        daily::par(&*cx.device, &save.game, day)
            .map_or(scored.clone(), |par| your_games::side_by_side(scored, today::par_of(par)))
    };
    let streak = Some(games.streak().length(day)).filter(|&days| days > 1).map(your_games::hub_streak);
    let lines =
        [today::shared_heading(day.number())].into_iter().chain(results.iter().map(line)).chain(streak);
    let (hub, mut sent) = (format!("{}index.html", cx.site.address), Vec::new());
    let mut url = hub.clone();
    for game in results.iter().filter_map(|save| SentGame::of_save(save, cx.settings.own_name())) {
        let longer = Opponents::Duel([&sent[..], std::slice::from_ref(&game)].concat()).after(hub.clone());
        if longer.len() <= LONGEST_IN_CHAT {
            sent.push(game);
            url = longer;
        }
    }
    (!results.is_empty()).then(|| Shared { text: Vec::from_iter(lines.map(String::from)).join("\n"), url })
}
