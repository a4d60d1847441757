use std::any::Any;
use std::fmt;
use std::sync::Arc;
use std::time::Instant;

use oddchess_rules::Game;
use oddchess_rules::unstable::{self, Bits, Board, Tables, Visitor};

use crate::hash::HashTable;
use crate::session::{Request, Session};
use crate::{Analysis, Control, Limits, Options};

/// A computer player. It can play any variant and any seat, and remembers what it found from one search to the next.
///
/// On one thread and without a limit on time, the same searches since [`Self::new`] or [`Self::clear`] give exactly
/// the same results.
pub struct Engine {
    options: Options,
    /// Made by the first search, so that an engine that is never asked costs nothing.
    hash: Option<HashTable>,
    /// The [`Session`] of the variant last searched, whose type depends on the size of its board.
    session: Option<Box<dyn Any + Send>>,
}

impl Engine {
    /// An engine that has seen nothing yet.
    pub fn new(options: Options) -> Self {
        Self { options: options.within_ranges(), hash: None, session: None }
    }

    /// How it plays.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Changes how it plays.
    pub fn set_options(&mut self, options: Options) {
        let options = options.within_ranges();
        if options.hash_megabytes != self.options.hash_megabytes {
            self.hash = None;
        }
        if (options.level, options.reference, &options.net)
            != (self.options.level, self.options.reference, &self.options.net)
        {
            self.clear();
        }
        self.options = options;
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.session = None;
    }

    /// Finds a move for the seat to move.
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Analysis {
        self.search_with(game, limits, &Control::default(), |_| {})
    }

    /// The same, but another thread can stop it, and `report` is called after each finished iteration.
    pub fn search_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        control: &Control,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        self.answer(Request { game, limits, control, started: Instant::now(), report: &mut report })
    }

    /// Not generic, or every crate that calls it would compile the whole search again.
    #[inline(never)]
    fn answer<'a>(&'a mut self, request: Request<'a>) -> Analysis {
        unstable::visit(request.game.position(), Dispatch { engine: self, request })
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Options::default())
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("options", &self.options).finish_non_exhaustive()
    }
}

struct Dispatch<'a> {
    engine: &'a mut Engine,
    request: Request<'a>,
}

impl Visitor for Dispatch<'_> {
    type Output = Analysis;

    fn visit<B: Bits>(self, tables: &Arc<Tables<B>>, board: &Board<B>) -> Analysis {
        let Engine { options, hash, session: kept } = self.engine;
        let known = kept.take().and_then(|session| session.downcast::<Session<B>>().ok());
        let mut session = known.filter(|session| session.is_for(tables)).unwrap_or_else(|| {
            hash.iter_mut().for_each(HashTable::clear);
            Box::new(Session::new(self.request.game.variant(), tables, options))
        });
        let hash = hash.get_or_insert_with(|| HashTable::new(options.hash_megabytes));
        hash.begin_search();
        let analysis = session.search(board, options, hash, self.request);
        *kept = Some(session);
        analysis
    }
}
