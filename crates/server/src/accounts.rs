//! Who may log in. Passwords stay here: to the broker, every user's password is `guest`.

use hopscope_broker::GUEST;

pub struct Accounts {
    /// Replaces `guest` as the password of every user.
    password: Option<String>,
}

impl Accounts {
    pub(crate) fn new(password: Option<String>) -> Accounts {
        Accounts { password }
    }

    /// `is_local` is true for a client on a loopback address.
    pub fn check(&self, _user: &str, password: &[u8], is_local: bool) -> bool {
        match &self.password {
            Some(own) => own.as_bytes() == password,
            None => is_local && password == GUEST.as_bytes(),
        }
    }
}
