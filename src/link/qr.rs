//! A link as a QR code, and whether pupils' phones can make use of it.

use qrcodegen::{QrCode, QrCodeEcc};
use std::net::IpAddr;

/// The blank rim that a scanner needs, in modules.
const RIM: i32 = 4;
/// A projected code with more modules a side than this is hard to scan from a desk.
const DENSEST: i32 = 65;

#[derive(Clone, Debug, PartialEq)]
pub struct Qr {
    /// In modules, with the rim.
    pub side: i32,
    /// The dark modules, as an SVG path.
    pub path: String,
}

impl Qr {
    /// `None` if no code holds so much.
    pub fn of(address: &str) -> Option<Self> {
        // A screen has no smudges to correct, and the least correction gives the largest modules.
        let code = QrCode::encode_text(address, QrCodeEcc::Low).ok()?;
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let squares =
            modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{} {}h1v1h-1z", x + RIM, y + RIM));
        Some(Self { side: code.size() + 2 * RIM, path: squares.collect() })
    }

    pub fn is_dense(&self) -> bool {
        self.side - 2 * RIM > DENSEST
    }
}

/// Who can open an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisDevice,
    ThisNetwork,
    Anyone,
}

impl Reach {
    /// `host` is as a browser gives it: in lower case, and an IPv6 address in brackets.
    pub fn of(host: &str) -> Self {
        let last_label = host.trim_end_matches('.').rsplit('.').next().unwrap_or_default();
        match host.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) if address.is_loopback() || address.is_unspecified() => Self::ThisDevice,
            Ok(IpAddr::V4(address)) if address.is_private() || address.is_link_local() => Self::ThisNetwork,
            Ok(IpAddr::V6(address)) if address.is_unique_local() || address.is_unicast_link_local() => {
                Self::ThisNetwork
            }
            Ok(_) => Self::Anyone,
            Err(_) if last_label == "localhost" => Self::ThisDevice,
            Err(_) if last_label == host || ["local", "lan", "internal"].contains(&last_label) => Self::ThisNetwork,
            Err(_) => Self::Anyone,
        }
    }
}
