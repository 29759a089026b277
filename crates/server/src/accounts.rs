//! Who may log in, and with which tags. Passwords stay here, as RabbitMQ's salted hashes: to the
//! broker, every user's password is `guest`.

use std::collections::BTreeMap;

use hopscope_broker::amqp::Name;
use hopscope_broker::{Broker, GUEST};
use md5::Md5;
use sha2::{Digest, Sha256, Sha512};

use crate::Options;

const SALT_BYTES: usize = 4;
const ADMINISTRATOR: &str = "administrator";

pub struct Accounts {
    all: BTreeMap<Name, Account>,
    /// Makes each salt differ from the one before, and from those of other starts.
    last_salt: u64,
}

#[derive(Clone)]
pub(crate) struct Account {
    pub password: PasswordHash,
    pub tags: Vec<Name>,
}

#[derive(Clone, Default)]
pub(crate) struct PasswordHash {
    pub algorithm: Algorithm,
    /// The salt, and then the digest of the salt and the password. Empty for a user without a password.
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Default)]
pub(crate) enum Algorithm {
    #[default]
    Sha256,
    Sha512,
    Md5,
}

impl Accounts {
    /// Gives each of the broker's users the default password. Only `guest` is an administrator.
    pub(crate) fn new(broker: &Broker, options: &Options) -> Accounts {
        let mut accounts = Accounts { all: BTreeMap::new(), last_salt: options.started.0 };
        for user in broker.users() {
            let password = accounts.hash(options.password.as_deref().unwrap_or(GUEST));
            let tags = Vec::from_iter((&**user == GUEST).then(|| ADMINISTRATOR.into()));
            accounts.set(user.clone(), Account { password, tags });
        }
        accounts
    }

    /// True if the password is the user's. Everyone knows the password `guest`, so it counts only if
    /// the client `is_local`, on a loopback address.
    pub fn check(&self, user: &str, password: &[u8], is_local: bool) -> bool {
        let is_secret = !password.is_empty() && (is_local || password != GUEST.as_bytes());
        is_secret && self.get(user).is_some_and(|account| account.password.matches(password))
    }

    pub fn is_administrator(&self, user: &str) -> bool {
        self.get(user).is_some_and(|account| account.has_any_tag(&[ADMINISTRATOR]))
    }

    pub(crate) fn get(&self, user: &str) -> Option<&Account> {
        self.all.get(user)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&Name, &Account)> {
        self.all.iter()
    }

    pub(crate) fn set(&mut self, user: Name, account: Account) {
        self.all.insert(user, account);
    }

    pub(crate) fn remove(&mut self, user: &str) {
        self.all.remove(user);
    }

    pub(crate) fn hash(&mut self, password: &str) -> PasswordHash {
        self.last_salt += 1;
        let algorithm = Algorithm::default();
        let salt = &algorithm.digest(&self.last_salt.to_be_bytes())[..SALT_BYTES];
        PasswordHash { algorithm, bytes: algorithm.salted(salt, password.as_bytes()) }
    }
}

impl Account {
    pub(crate) fn has_any_tag(&self, tags: &[&str]) -> bool {
        self.tags.iter().any(|tag| tags.contains(&&**tag))
    }
}

impl PasswordHash {
    fn matches(&self, password: &[u8]) -> bool {
        let salt = self.bytes.get(..SALT_BYTES);
        salt.is_some_and(|salt| self.algorithm.salted(salt, password) == self.bytes)
    }
}

impl Algorithm {
    pub(crate) fn named(name: &str) -> Option<Algorithm> {
        let all = [Algorithm::Sha256, Algorithm::Sha512, Algorithm::Md5];
        all.into_iter().find(|algorithm| algorithm.name() == name)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Algorithm::Sha256 => "rabbit_password_hashing_sha256",
            Algorithm::Sha512 => "rabbit_password_hashing_sha512",
            Algorithm::Md5 => "rabbit_password_hashing_md5",
        }
    }

    pub(crate) fn digest(self, bytes: &[u8]) -> Vec<u8> {
        match self {
            Algorithm::Sha256 => Sha256::digest(bytes).to_vec(),
            Algorithm::Sha512 => Sha512::digest(bytes).to_vec(),
            Algorithm::Md5 => Md5::digest(bytes).to_vec(),
        }
    }

    fn salted(self, salt: &[u8], password: &[u8]) -> Vec<u8> {
        [salt, &self.digest(&[salt, password].concat())].concat()
    }
}
