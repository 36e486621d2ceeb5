//! A limit on how often something may be done.

use tokio::time::Instant;

pub struct Allowance {
    /// In a second, and at once.
    rate: f64,
    burst: f64,
    left: f64,
    since: Instant,
}

impl Allowance {
    pub fn new(rate: u32, burst: u32) -> Allowance {
        Allowance { rate: rate.into(), burst: burst.into(), left: burst.into(), since: Instant::now() }
    }

    /// Uses one up, if there is one.
    pub fn spend(&mut self) -> bool {
        let passed = std::mem::replace(&mut self.since, Instant::now()).elapsed();
        self.left = passed.as_secs_f64().mul_add(self.rate, self.left).min(self.burst);
        let is_allowed = self.left >= 1.0;
        self.left -= f64::from(is_allowed);
        is_allowed
    }

    pub fn refund(&mut self) {
        self.left += 1.0;
    }
}
