//! What the player's own games add to the hub, which loads it once it is usable.

fn main() {
    tinygames_web::library::fill_hub();
}
