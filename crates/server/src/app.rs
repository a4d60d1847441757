//! What all requests share.

use std::io;
use std::sync::Arc;

use oddchess_engine::Control;

use crate::evaluations::Evaluations;
use crate::evening::Evenings;
use crate::limits;
use crate::live::Rooms;
use crate::pool::Pool;
use crate::shelf::Shelf;
use crate::store::Store;
use crate::studies::Studies;
use crate::web::{Gate, Usage, Visitor};
use crate::wire::Failure;

const MOST_ENGINE_THREADS: usize = 4;

pub struct App {
    pub gate: Gate,
    pub store: Store,
    pub shelf: Shelf,
    pub rooms: Rooms,
    pub evenings: Evenings,
    pub studies: Studies,
    pub evaluations: Evaluations,
    pub pools: Pools,
}

/// Each sort of work has its own threads, so that a glut of one does not starve the others.
pub struct Pools {
    /// Short work that a person is waiting for.
    pub positions: Pool,
    /// Whole files: warnings, conversions and records.
    pub files: Pool,
    pub computer: Pool,
    /// The computer's moves in games that no person is playing, which anybody can start by the dozen.
    pub exhibitions: Pool,
    pub analysis: Pool,
    pub studies: Pool,
    /// Showing a changed evening to each of its watchers.
    pub evenings: Pool,
}

impl App {
    pub fn new(gate: Gate, store: Store, evaluations: Evaluations) -> io::Result<Arc<Self>> {
        let threads = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_ENGINE_THREADS);
        let pools = Pools {
            positions: Pool::new("positions", 4, 128, 2)?,
            files: Pool::new("files", 2, 16, 8)?,
            computer: Pool::new("computer moves", threads, limits::OPEN_GAMES, 8)?,
            exhibitions: Pool::new("games between computers", 1, limits::OPEN_GAMES, 15)?,
            analysis: Pool::new("analysis", threads, 8, 10)?,
            studies: Pool::new("studies", limits::STUDIES, limits::STUDIES, 19)?,
            evenings: Pool::new("evenings", 1, limits::CONNECTIONS, 8)?,
        };
        let (shelf, rooms, evenings, studies) = Default::default();
        Ok(Arc::new(Self { gate, store, shelf, rooms, evenings, studies, evaluations, pools }))
    }

    /// Does short work that may block, such as reading the database or compiling rules.
    pub async fn work<T: Send + 'static>(
        self: &Arc<Self>,
        job: impl FnOnce(&Self) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let app = Arc::clone(self);
        self.pools.positions.run(move |_| job(&app)).await
    }

    /// Does long work on a whole file, if the visitor's rate allows.
    pub async fn work_on_file<T: Send + 'static>(
        self: &Arc<Self>,
        visitor: &Visitor,
        job: impl FnOnce(&Self, &Control) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        self.costly(&self.pools.files, visitor, job).await
    }

    /// Lends the engine, if the visitor's rate allows.
    pub async fn search<T: Send + 'static>(
        self: &Arc<Self>,
        visitor: &Visitor,
        job: impl FnOnce(&Self, &Control) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        self.costly(&self.pools.analysis, visitor, job).await
    }

    async fn costly<T: Send + 'static>(
        self: &Arc<Self>,
        pool: &Pool,
        visitor: &Visitor,
        job: impl FnOnce(&Self, &Control) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        self.gate.rates.allow(visitor, Usage::CostlyRequest)?;
        let app = Arc::clone(self);
        pool.run(move |control| job(&app, control)).await
    }
}
