//! Starting and stopping.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use oddchess_nets::Nets;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use crate::app::App;
use crate::evaluations::Evaluations;
use crate::store::Store;
use crate::web::{self, Gate, PublicUrl};
use crate::{live, routes};

/// Where a server listens, and where it keeps its games.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The address to listen on. Port 0 takes any free one.
    pub address: SocketAddr,
    /// The folder of the database. It is made if need be.
    pub data: PathBuf,
    /// The address by which others reach the server, if it has a name or stands behind a proxy.
    pub public_url: Option<PublicUrl>,
    /// Where the computer finds its nets.
    pub nets: Nets,
}

impl Config {
    /// The port of [`Self::new`].
    pub const USUAL_PORT: u16 = 8400;

    /// A server that only this machine can reach.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        Self {
            address: (Ipv4Addr::LOCALHOST, Self::USUAL_PORT).into(),
            data: data.into(),
            public_url: None,
            nets: Nets::Auto,
        }
    }
}

/// Why a server could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// Another program listens on the port.
    #[error("port {0} is in use; stop the program that has it, or choose another with --port")]
    PortInUse(u16),
    /// The address cannot be listened on.
    #[error("cannot listen on {0}")]
    Listen(SocketAddr, #[source] io::Error),
    /// Another server has the data folder.
    #[error("another server is using {}; stop it, or choose another folder with --data", .0.display())]
    DataInUse(PathBuf),
    /// The data folder or its database cannot be opened.
    #[error("cannot keep games in {}", .0.display())]
    Data(PathBuf, #[source] Box<dyn std::error::Error + Send + Sync>),
    /// The database comes from a later release, and is left as it is.
    #[error("{} has schema version {found}, but this oddchess knows only up to {known}; upgrade it", .path.display())]
    NewerSchema {
        /// The database.
        path: PathBuf,
        /// Its version.
        found: u32,
        /// The latest version that this release can use.
        known: u32,
    },
    /// The system refused threads or signals.
    #[error("cannot start the server's threads")]
    System(#[from] io::Error),
}

/// A server that holds its port and its data folder.
pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    address: SocketAddr,
    app: Arc<App>,
}

impl Server {
    /// Takes the port, and opens the database. Clients wait until [`Self::run`].
    pub fn bind(config: Config) -> Result<Self, StartError> {
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind(config.address)).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::PortInUse(config.address.port()),
            _ => StartError::Listen(config.address, error),
        })?;
        let (address, store) = (listener.local_addr()?, Store::open(&config.data)?);
        let app = App::new(Gate::new(address.ip(), config.public_url), store, Evaluations::new(config.nets))?;
        Ok(Self { runtime, listener, address, app })
    }

    /// The address at which a browser on this machine finds the app.
    pub fn url(&self) -> String {
        match self.address {
            address if address.ip().is_unspecified() => format!("http://localhost:{}", address.port()),
            address => format!("http://{address}"),
        }
    }

    /// Serves until the process is interrupted or told to end. Then it leaves the database as a single file.
    pub fn run(self) {
        let Self { runtime, listener, app, .. } = self;
        runtime.block_on(async {
            tokio::spawn(live::wake_computers(Arc::clone(&app)));
            tokio::select! {
                biased;
                () = told_to_end() => {}
                () = web::listen(listener, routes::router(&app)) => {}
            }
        });
        runtime.shutdown_timeout(Duration::from_secs(2));
        app.store.close();
    }
}

#[cfg(unix)]
async fn told_to_end() {
    use tokio::signal::unix::{SignalKind, signal};
    let (Ok(mut interrupt), Ok(mut terminate)) = (signal(SignalKind::interrupt()), signal(SignalKind::terminate()))
    else {
        return std::future::pending().await;
    };
    // A limit on the size of files must fail the write, and not end the process.
    let _caught = signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()));
    tokio::select! {
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
    }
}

#[cfg(not(unix))]
async fn told_to_end() {
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}
