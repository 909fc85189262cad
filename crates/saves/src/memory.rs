//! A device and a database in memory, which can be made to fail. Tests of this crate and of the app use them.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    pin::pin,
    task::{Context, Poll, Waker},
};

use tinygames_core::Seed;

use crate::{Batch, Database, Day, Device, Now, Query, Refused, Row};

/// A device whose clock is set by hand, and whose chance repeats.
#[derive(Debug, Clone)]
pub struct MemoryDevice {
    /// What local storage holds.
    pub texts: RefCell<BTreeMap<String, String>>,
    /// How many more writes it takes before it refuses them, if it ever does.
    pub writes_left: Cell<Option<usize>>,
    /// The bytes of text written so far.
    pub written: Cell<usize>,
    /// What the clock says.
    pub now: Cell<Now>,
    /// The state of its chance.
    pub luck: Cell<u64>,
}

impl MemoryDevice {
    /// An empty device, at noon of a date such as `20261225`.
    pub fn on(date: u32) -> Self {
        let now = Now { time: 1_798_200_000_000, day: Day::new(date).unwrap_or(Day::FIRST) };
        let (texts, writes_left, written, luck) = Default::default();
        Self { texts, writes_left, written, now: Cell::new(now), luck }
    }
}

impl Device for MemoryDevice {
    fn minutes_to_midnight(&self) -> u32 {
        1440 - (self.now().time / 60_000 % 1440) as u32
    }

    fn now(&self) -> Now {
        self.now.get()
    }

    fn random(&self) -> Seed {
        self.luck.set(
            self.luck.get().wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407),
        );
        Seed::new((self.luck.get() >> 35) as u32).expect("29 bits are a seed")
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        if let Some(left) = self.writes_left.get() {
            self.writes_left.set(Some(left.checked_sub(1).ok_or(Refused)?));
        }
        self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        self.written.set(self.written.get() + text.len());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn names(&self, prefix: &str) -> Vec<String> {
        self.texts.borrow().keys().filter_map(|key| key.strip_prefix(prefix)).map(str::to_owned).collect()
    }
}

/// A database that keeps each caller waiting for a turn before it acts and another before it answers, so that
/// a test can choose what happens meanwhile.
#[derive(Debug, Clone, Default)]
pub struct MemoryDatabase {
    /// What it holds, by key.
    pub rows: RefCell<BTreeMap<String, Row>>,
    /// Whether it refuses everything.
    pub is_blocked: Cell<bool>,
    /// Whether it refuses writes.
    pub is_full: Cell<bool>,
    /// How many rows it has given.
    pub rows_read: Cell<usize>,
    /// How many writes came after another's, and so were not made.
    pub conflicts: Cell<usize>,
}

async fn turn() {
    let mut has_waited = false;
    std::future::poll_fn(|_| {
        if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
}

impl MemoryDatabase {
    fn select(&self, Query { prefix, limit }: &Query) -> Vec<Row> {
        let rows = self.rows.borrow();
        let tagged = rows.values().flat_map(|row| row.tags.iter().map(move |tag| (tag, row)));
        let mut found: Vec<_> = tagged.filter(|(tag, _)| tag.starts_with(prefix)).collect();
        found.sort_by_key(|(tag, _)| *tag);
        found.into_iter().take(*limit as usize).map(|(_, row)| row.clone()).collect()
    }

    fn apply(&self, batch: &Batch) -> bool {
        let mut rows = self.rows.borrow_mut();
        if batch.guard.as_ref().is_some_and(|(key, text)| rows.get(key).map_or("", |row| &row.text) != text) {
            self.conflicts.set(self.conflicts.get() + 1);
            return false;
        }
        batch.delete.iter().for_each(|key| drop(rows.remove(key)));
        rows.extend(batch.put.iter().map(|row| (row.key.clone(), row.clone())));
        true
    }
}

impl Database for MemoryDatabase {
    async fn read(&self, queries: &[Query]) -> Result<Vec<Row>, Refused> {
        turn().await;
        if self.is_blocked.get() {
            return Err(Refused);
        }
        let rows: Vec<_> = queries.iter().flat_map(|query| self.select(query)).collect();
        self.rows_read.set(self.rows_read.get() + rows.len());
        turn().await;
        Ok(rows)
    }

    async fn write(&self, batch: &Batch) -> Result<bool, Refused> {
        turn().await;
        if self.is_blocked.get() || self.is_full.get() {
            return Err(Refused);
        }
        let is_made = self.apply(batch);
        turn().await;
        Ok(is_made)
    }
}

/// Runs a job on these stand-ins to its end, with nothing in between.
pub fn finish<T>(job: impl Future<Output = T>) -> T {
    let mut job = pin!(job);
    loop {
        if let Poll::Ready(outcome) = job.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return outcome;
        }
    }
}
