//! The count of nodes, which ends a search or lets the other method have its turn.

use oddchess_engine::Control;

use crate::Obstacle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The slice of nodes is used up. Asking again goes on.
    Pause,
    End(Obstacle),
}

pub struct Budget<'a> {
    pub spent: u64,
    most: u64,
    pause_at: u64,
    control: &'a Control,
}

impl<'a> Budget<'a> {
    pub fn new(most: Option<u64>, control: &'a Control) -> Self {
        Self { spent: 0, most: most.unwrap_or(u64::MAX), pause_at: u64::MAX, control }
    }

    pub fn pause_after(&mut self, nodes: u64) {
        self.pause_at = self.spent.saturating_add(nodes);
    }

    pub fn never_pause(&mut self) {
        self.pause_at = u64::MAX;
    }

    /// Asks for some nodes. They may overdraw a slice, so that each slice gets on, but never the limit.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Result<(), Halt> {
        if nodes > self.most - self.spent {
            return Err(Halt::End(Obstacle::Nodes));
        } else if self.control.is_stopped() {
            return Err(Halt::End(Obstacle::Stopped));
        } else if self.spent >= self.pause_at {
            return Err(Halt::Pause);
        }
        self.spent += nodes;
        Ok(())
    }
}
