use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;

use anyhow::{Context, Result};
use oddchess_server::{Config, PublicUrl, Server};

use crate::report;

/// Serve the browser app: play friends or the computer, analyse, and invent games
#[derive(clap::Args)]
pub struct Arguments {
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = Config::USUAL_PORT)]
    port: u16,
    /// The folder in which games, evenings and variants are kept [default: oddchess, in your folder for programs' data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The size to which the database may grow, in mebibytes
    #[arg(long, value_name = "MIB", default_value_t = Config::USUAL_DATA_LIMIT, value_parser = clap::value_parser!(u32).range(1..))]
    data_limit: u32,
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1", value_parser = address)]
    host: IpAddr,
    /// The address by which others reach the server, such as `https://chess.example.org`. Invitations use it
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    #[arg(long, value_name = "NET", default_value = "auto", help = oddchess_nets::unstable::HELP)]
    net: String,
}

fn address(text: &str) -> Result<IpAddr, &'static str> {
    match text {
        "localhost" => Ok(Ipv4Addr::LOCALHOST.into()),
        _ => text.parse().map_err(|_| "give an IP address of this machine, or 0.0.0.0; a name goes in --public-url"),
    }
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let data = self
            .data
            .or_else(oddchess_nets::unstable::data_folder)
            .context("there is no home folder; name one with --data")?;
        let mut config = Config::new(&data);
        (config.address, config.public_url) = ((self.host, self.port).into(), self.public_url.clone());
        (config.nets, config.data_limit) = (self.net.parse()?, self.data_limit);
        let server = Server::bind(config)?;
        writeln!(io::stdout(), "oddchess is at {}", server.url())?;
        report::note(&format!("Games are kept in {}. Ctrl-C stops the server.", data.display()));
        report::note(&match self.public_url {
            Some(url) => format!("Invitations lead to {url}."),
            None if self.host.is_loopback() => {
                "Invitations work only on this machine; --host and --public-url let others in.".to_owned()
            }
            None => "Invitations lead to the address in your browser, so open one that friends can reach.".to_owned(),
        });
        for url in server.network_urls() {
            report::note(&format!("On the network it is at {url}"));
        }
        server.run();
        Ok(())
    }
}
