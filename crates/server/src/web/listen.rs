//! Accepts connections, up to a limit, and drops those that never finish a request.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};

use crate::limits;
use crate::slots::{Slot, Slots};

const FULL: &str = "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-type: application/json\r\n\r\n\
    {\"error\":{\"code\":\"busy\",\"problems\":[],\
    \"message\":\"the server has all the connections that it takes, in all or from one address\"}}";

/// The other end of a request. The connection counts as open while a copy lives.
#[derive(Clone)]
pub struct Peer {
    pub address: SocketAddr,
    _slot: Arc<Slot>,
}

pub async fn listen(listener: TcpListener, router: Router) {
    allow_many_files();
    let slots = Slots::new(limits::CONNECTIONS, limits::CONNECTIONS_PER_CLIENT);
    loop {
        let (stream, address) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                crate::log(format_args!("cannot accept a connection: {error}"));
                tokio::time::sleep(Duration::from_millis(200)).await;
                continue;
            }
        };
        // A proxy on this machine connects for all its clients.
        let client = Some(address.ip().to_canonical()).filter(|address| !address.is_loopback()).map(subscriber);
        match slots.take(client) {
            Ok(slot) => tokio::spawn(serve(stream, Peer { address, _slot: Arc::new(slot) }, router.clone())),
            Err(_) => tokio::spawn(turn_away(stream)),
        };
    }
}

/// What a client's limits are counted by. One subscriber has a whole /64.
pub(super) fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

async fn turn_away(stream: TcpStream) {
    let _ = stream.writable().await.and_then(|()| stream.try_write(FULL.as_bytes()));
}

/// A connection that breaks is the client's affair, so errors are dropped.
async fn serve(stream: TcpStream, peer: Peer, router: Router) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits::PATIENCE).max_buf_size(limits::HEAD_BYTES);
    let _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}

/// The usual soft limit is 1,024, or even 256.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let (limit, wanted) = (getrlimit(Resource::Nofile), 2 * limits::CONNECTIONS as u64);
        let current = limit.current.map(|now| now.max(wanted.min(limit.maximum.unwrap_or(wanted))));
        let _ = setrlimit(Resource::Nofile, Rlimit { current, ..limit });
    }
}
