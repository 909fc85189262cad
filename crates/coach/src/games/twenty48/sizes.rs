//! Which fast board each size has.

/// Runs `$body` with `$F` as the fast form of boards of this size.
macro_rules! with_size {
    ($size:expr, $F:ident => $body:expr) => {
        match $size {
            3 => {
                type $F = super::board3::Board3;
                $body
            }
            4 => {
                type $F = super::board4::Board4;
                $body
            }
            5 => {
                type $F = super::big_board::BigBoard<5>;
                $body
            }
            _ => {
                type $F = super::big_board::BigBoard<6>;
                $body
            }
        }
    };
}
pub(super) use with_size;
