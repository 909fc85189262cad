//! How each size of board is trained.

/// For each epoch, the millions of moves at which it ends and its rate of learning.
pub type Epochs = &'static [(u64, f32)];

/// What differs from one board size to another.
pub struct Plan {
    /// High rates, which find the way to play.
    pub explore: Epochs,
    /// Low rates, which take the noise out of the weights.
    pub settle: Epochs,
    /// The entropy that the file may have, in bytes.
    pub bytes: f32,
    /// An episode stops when its tiles add up to this.
    pub last_total: u64,
    /// Episodes start from positions met at each multiple of this total, so that late play gets its share.
    pub leg: u64,
    /// A roomy board is seldom lost under the real deal. Most of its episodes deal every rank up to one of
    /// these, equally often, and each such deal has a bias of its own.
    pub harsh_deals: &'static [u8],
}

pub const SMALL: Plan = Plan {
    explore: &[(10, 0.6), (50, 0.5)],
    settle: &[(40, 0.2)],
    bytes: 190_000.0,
    last_total: 2048,
    leg: 256,
    harsh_deals: &[],
};

pub const CLASSIC: Plan = Plan {
    explore: &[(5, 6.0), (20, 6.0), (60, 6.0), (150, 5.0), (300, 5.0), (500, 4.0), (700, 3.0)],
    settle: &[(80, 0.5)],
    bytes: 620_000.0,
    last_total: 33_280,
    leg: 4096,
    harsh_deals: &[],
};

pub const fn roomy(harsh_deals: &'static [u8]) -> Plan {
    Plan {
        explore: &[(5, 6.0)],
        settle: &[(10, 1.5)],
        bytes: 4_500.0,
        last_total: 1 << 18,
        leg: 1 << 18,
        harsh_deals,
    }
}
