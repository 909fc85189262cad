//! Why a position or a chance could not be, in each game. People count rows and columns from 1.

use tinygames_core::{chute, codebreak, twenty48, yahtzee};

use crate::{Message, chute_position, codebreak_position, twenty48_position, yahtzee_position};

pub(super) fn twenty48(fault: &twenty48::Impossible) -> Message {
    use twenty48::Impossible::*;
    use twenty48_position as words;
    match *fault {
        Common(fault) => fault.into(),
        WrongSize { rows, size } => words::wrong_size(rows, size),
        NoTiles => words::no_tiles(),
        TileTooLarge { tile, size, .. } => words::tile_too_large(tile.value(), size),
        SumTooLarge { sum, size } => words::sum_too_large(sum, size),
        GoalNotMade { goal } => words::goal_not_made(goal),
        Stuck => words::stuck(),
        NotStuck => words::not_stuck(),
        OffBoard { .. } => words::off_board(),
        CellFull(at) => words::cell_full(at.row + 1, at.column + 1),
        NotANewTile(tile) => words::not_a_new_tile(tile.value()),
    }
}

pub(super) fn chute(fault: &chute::Impossible) -> Message {
    use chute::Impossible::*;
    use chute_position as words;
    match *fault {
        Common(fault) => fault.into(),
        WrongWidth { found, columns } => words::wrong_width(columns, found),
        TooTall { column, rows, .. } => words::too_tall(column + 1, rows),
        BlockTooLarge { block, .. } => words::block_too_large(block.value()),
        WouldJoin { block, .. } => words::would_join(block.value()),
        NotDealt { block, most, .. } => words::not_dealt(most.value(), block.value()),
        NoFullColumn => words::no_full_column(),
    }
}

pub(super) fn yahtzee(fault: &yahtzee::Impossible) -> Message {
    use yahtzee::Impossible::*;
    use yahtzee_position as words;
    match *fault {
        CannotHold { category, points } => words::cannot_hold(points, super::yahtzee::category(category)),
        YahtzeeBonus(bonus) => words::wrong_yahtzee_bonus(bonus),
        UpperBonus { bonus, upper } => words::wrong_upper_bonus(upper, bonus),
        DiceCount(_) => words::dice_count(),
        Over { over } => words::wrong_end(over),
        TooManyRolls(_) => words::too_many_rolls(),
        RollsLeft { left } => words::wrong_rolls_left(left == yahtzee::ROLLS),
        KeptDieChanged { place, kept, .. } => words::kept_die_changed(place + 1, kept.pips()),
        Skipped(_) => words::wrong_skip(),
    }
}

pub(super) fn codebreak(fault: &codebreak::Impossible) -> Message {
    use codebreak::Impossible::*;
    use codebreak_position as words;

    use crate::Worded;
    match fault {
        Common(fault) => (*fault).into(),
        TooManyGuesses { tries, .. } => words::too_many_guesses(*tries),
        NotAGuess { cause, .. } => tinygames_core::Codebreak::refusal(cause),
        NoSuchClue { row, guess } => words::no_such_clue(guess.black, guess.white, row + 1),
        Contradiction { rows } => {
            words::contradiction(rows.iter().map(|row| Message::number(row + 1)).collect())
        }
        PlayAfterCrack { row } => words::play_after_crack(row + 1),
        TooManyCracked { codes, .. } => words::too_many_cracked(*codes),
        WrongSecret(_) => words::wrong_secret(),
        NoTryLeft => words::no_try_left(),
        NotOver => words::not_over(),
    }
}
