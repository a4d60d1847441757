//! The address by which others reach the server.

use std::fmt;
use std::str::FromStr;

use axum::http::Uri;

/// The scheme, host and port of a site, such as `https://chess.example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    origin: String,
    host: String,
}

/// Text that is no [`PublicUrl`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a scheme and a host with no path, such as https://chess.example.org or http://192.168.1.20:8400")]
#[non_exhaustive]
pub struct PublicUrlError;

impl PublicUrl {
    pub(super) fn host(&self) -> &str {
        &self.host
    }
}

impl FromStr for PublicUrl {
    type Err = PublicUrlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim_end_matches('/').to_lowercase();
        let uri: Uri = text.parse().map_err(|_| PublicUrlError)?;
        let (scheme, host) = uri.scheme_str().zip(uri.host().filter(|host| !host.is_empty())).ok_or(PublicUrlError)?;
        let usual_port = match scheme {
            "http" => 80,
            "https" => 443,
            _ => return Err(PublicUrlError),
        };
        let bare = format!("{scheme}://{host}");
        let whole = uri.port_u16().map_or(bare.clone(), |port| format!("{bare}:{port}"));
        // Browsers leave the usual port out of an Origin.
        let origin = if uri.port_u16() == Some(usual_port) { bare } else { whole.clone() };
        (whole == text).then(|| Self { origin, host: host.to_owned() }).ok_or(PublicUrlError)
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.origin)
    }
}
