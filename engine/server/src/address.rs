//! Where a host listens, and the links that lead there.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use serde::Serialize;
use url::Url;

/// Where to listen. The default is this machine alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Place {
    /// On 127.0.0.1, at the port that the game last had if that is free.
    #[default]
    ThisMachine,
    /// The same on every network that the machine is on. The links name this address, or else the likeliest.
    LocalNetwork(Option<IpAddr>),
    /// There or nowhere.
    Exactly(SocketAddr),
}

impl Place {
    /// The addresses to try, in order. Port 0 is any that is free.
    pub(crate) fn candidates(&self, port: u16) -> Vec<SocketAddr> {
        match self {
            Place::ThisMachine => [port, 0].map(|port| (Ipv4Addr::LOCALHOST, port).into()).into(),
            Place::LocalNetwork(_) => [port, 0].map(|port| (Ipv4Addr::UNSPECIFIED, port).into()).into(),
            Place::Exactly(address) => vec![*address],
        }
    }

    /// The address of the page, for a host that has come to listen there.
    pub(crate) fn page(&self, bound: SocketAddr) -> String {
        let ip = match self {
            Place::LocalNetwork(Some(chosen)) => *chosen,
            _ if bound.ip().is_unspecified() => {
                local_addresses().first().map_or(Ipv4Addr::LOCALHOST.into(), |(_, ip)| *ip)
            }
            _ => bound.ip(),
        };
        format!("http://{}/", SocketAddr::new(ip, bound.port()))
    }
}

/// This machine's addresses on its networks, each with its interface's name. Those of homes come first, and those of
/// containers and tunnels after. The system lists them: no packet is sent.
pub fn local_addresses() -> Vec<(String, IpAddr)> {
    let mut all = if_addrs::get_if_addrs().unwrap_or_default();
    all.retain(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
    all.sort_by_key(|it| {
        let home = match it.ip() {
            IpAddr::V4(ip) => [[192, 168].as_slice(), &[10]].iter().position(|start| ip.octets().starts_with(start)),
            IpAddr::V6(_) => None,
        };
        (!it.is_oper_up(), home.unwrap_or(usize::MAX))
    });
    all.into_iter().map(|it| (it.name.clone(), it.ip())).collect()
}

/// The address at which a proxy or a tunnel shows the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(pub(crate) Url);

impl FromStr for PublicUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<PublicUrl, String> {
        let example = "write it as https://example.org/ or https://example.org/game/";
        let mut url = Url::parse(text.trim()).map_err(|error| format!("{error}; {example}"))?;
        let has_more = url.query().is_some() || url.fragment().is_some() || !url.username().is_empty();
        if !["http", "https"].contains(&url.scheme()) || has_more {
            return Err(example.to_owned());
        }
        // The page's other files are found relative to it.
        let path = format!("{}/", url.path().trim_end_matches('/'));
        url.set_path(&path);
        Ok(PublicUrl(url))
    }
}

impl std::fmt::Display for PublicUrl {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(out)
    }
}

/// Each is the page's address, `#`, and a secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Links {
    /// For those who play.
    pub players: String,
    /// The party's view, with no controls.
    pub screen: String,
    /// Only where a person referees.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub referee: Option<String>,
}

/// A link as a code for a phone's camera: rows of squares, with its margin. True is dark.
pub struct QrCode(pub Vec<Vec<bool>>);

impl QrCode {
    /// None if the link is too long for one.
    pub fn of(link: &str) -> Option<QrCode> {
        const MARGIN: usize = 3;
        let code = qrcode::QrCode::with_error_correction_level(link, qrcode::EcLevel::L).ok()?;
        let inner = MARGIN..MARGIN + code.width();
        let is_dark =
            |x, y| inner.contains(&x) && inner.contains(&y) && code[(x - MARGIN, y - MARGIN)] == qrcode::Color::Dark;
        let side = 0..inner.end + MARGIN;
        Some(QrCode(side.clone().map(|y| side.clone().map(|x| is_dark(x, y)).collect()).collect()))
    }
}
