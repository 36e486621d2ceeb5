//! The secrets of links and players.
//!
//! None is ever written down. Each is worked out from a random number, which a save keeps, and this machine's key, which
//! it does not. So the links outlast the program, and a save that is passed on opens no door.

use std::io::Write;
use std::path::Path;

use delvekit_game::pack::read_bytes;
use delvekit_game::problem::Problem;
use serde::{Deserialize, Serialize};

/// Hexadecimal digits in a secret: 160 bits.
const DIGITS: usize = 40;
const KEY_FILE: &str = "host.key";

pub struct Key([u8; 32]);

/// What a secret is worked out from. Without the key it tells nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Salt([u32; 4]);

fn random<const N: usize>() -> Result<[u8; N], Box<Problem>> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes)
        .map_err(|error| Problem::new(format!("the system gives no random numbers: {error}")))?;
    Ok(bytes)
}

impl Salt {
    pub fn fresh() -> Result<Salt, Box<Problem>> {
        let whole = u128::from_le_bytes(random()?);
        Ok(Salt([0, 32, 64, 96].map(|shift| (whole >> shift) as u32)))
    }
}

impl Key {
    /// The key of a data folder, which is made if there is none. With no folder it lasts as long as the program.
    pub fn of(home: Option<&Path>) -> Result<Key, Box<Problem>> {
        let fresh = random()?;
        let Some(home) = home else { return Ok(Key(fresh)) };
        let file = home.join(KEY_FILE);
        let read = || -> std::io::Result<Vec<u8>> {
            if !file.try_exists()? {
                std::fs::create_dir_all(home)?;
                // Only its owner can read a temporary file. If another host has made one meanwhile, that one stands.
                let mut draft = tempfile::NamedTempFile::new_in(home)?;
                draft.write_all(&fresh)?;
                draft.as_file().sync_all()?;
                draft.persist_noclobber(&file).ok();
            }
            read_bytes(&file, 1 << 20)
        };
        let fail = |cause: String| Problem::new(format!("cannot use this key: {cause}")).in_file(file.display());
        let bytes = read().map_err(|error| fail(error.to_string()))?;
        Ok(Key(bytes.try_into().map_err(|_| fail("it is damaged; delete it, and hand out new links".into()))?))
    }

    /// Tells one key from another, and nothing of either.
    pub fn mark(&self) -> String {
        blake3::keyed_hash(&self.0, b"mark").to_hex()[..8].to_owned()
    }

    pub fn secret(&self, salt: &Salt) -> String {
        blake3::keyed_hash(&self.0, salt.0.map(u32::to_le_bytes).as_flattened()).to_hex()[..DIGITS].to_owned()
    }

    /// Hashes are compared in constant time, so how long it takes tells nothing.
    pub fn opens(&self, salt: &Salt, given: &str) -> bool {
        blake3::hash(self.secret(salt).as_bytes()) == blake3::hash(given.as_bytes())
    }
}
