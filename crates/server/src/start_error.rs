use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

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
