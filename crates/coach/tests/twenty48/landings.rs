//! The landings of 3 × 3, where the network's ratings are amended to the exact ones.

use tinygames_coach::games::twenty48::{
    network::Network,
    search::{Cache, Search},
};

use super::*;

/// An exact risk is the mean of those that play leads to, so a search to the next landing finds little to correct in it.
#[test]
fn a_rating_on_a_landing_is_far_truer_than_one_between_landings() {
    let (network, mut cache) = (Network::<Board3>::trained(), Cache::default());
    let (mut on, mut between) = (Vec::new(), Vec::new());
    for seed in 0..4 {
        let mut coach = coached();
        play(&mut start(3, seed), 500, |view| {
            let mv = coach(view);
            let board: Board3 = to_fast(&view.board.slide(mv).unwrap().0);
            let total = board.total();
            let depth = (1..).find(|&depth| Board3::is_landing(total + 2 * u64::from(depth))).unwrap();
            let mut error = || {
                let searched = Search::new(&network, &mut cache, total, depth).after_slide(board);
                (network.risk(network.rating(board) + network.bias(total)) - searched).abs()
            };
            match total % 24 {
                0 => on.push(error()),
                12 => between.push(error()),
                _ => {}
            }
            mv
        });
    }
    assert!(on.len() > 30 && between.len() > 30);
    let [on, between] = [on, between].map(|errors| errors.iter().sum::<f32>() / errors.len() as f32);
    assert!(2.0 * on < between, "{on} against {between}");
}
