//! How hard the coach thinks. All limits count nodes, so its answers never depend on the machine.

#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// For the engine's search of the position.
    pub(crate) search_nodes: u64,
    /// For each attempt at a proof.
    pub(crate) proof_nodes: u64,
    /// How many moves after the first a gain may take. A mate may take twice as many.
    pub(crate) horizon: u8,
}

impl Effort {
    pub(crate) const HINT: Self = Self { search_nodes: 600_000, proof_nodes: 600_000, horizon: 6 };

    /// A review searches every position of a round, and explains a slip while a page is drawn.
    pub(crate) const REVIEW: Self = Self { search_nodes: 150_000, proof_nodes: 40_000, horizon: 4 };

    /// For threats. One that takes a deep search to see would only puzzle the player.
    pub(crate) fn glance(self) -> Self {
        Self {
            search_nodes: self.search_nodes / 8,
            proof_nodes: self.proof_nodes / 8,
            horizon: self.horizon.min(2),
        }
    }
}
