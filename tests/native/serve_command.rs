//! How `hopscope serve` starts and stops.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::cli::hopscope;

/// A server on free ports of loopback, which ends when this is dropped.
pub struct Served {
    child: Child,
    /// The addresses of the page and of AMQP, without their schemes.
    pub host: String,
    amqp: String,
    /// Kept open, so that the server can go on printing.
    output: BufReader<ChildStdout>,
}

impl Served {
    pub fn start(arguments: &[&str]) -> Served {
        // Any folder with an `index.html` will do as the page.
        Served::without_page(&[arguments, &["--page", env!("CARGO_MANIFEST_DIR")]].concat())
    }

    pub fn without_page(arguments: &[&str]) -> Served {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hopscope"));
        command.args(["serve", "--port", "0", "--http-port", "0"]).args(arguments);
        let mut child =
            command.env_remove("HOPSCOPE_PASSWORD").stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let mut address_after = |start| {
            let mut lines = (&mut output).lines().map(Result::unwrap);
            lines.find_map(|line| Some(line.split_once(start)?.1.split('/').next()?.to_owned()))
        };
        let (amqp, host) = address_after("@").zip(address_after("http://")).unwrap();
        Served { child, host, amqp, output }
    }

    /// Returns what it has printed after its addresses.
    pub fn stop(&mut self) -> String {
        self.child.kill().unwrap();
        std::io::read_to_string(&mut self.output).unwrap()
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn send_method(socket: &mut TcpStream, payload: &[u8]) {
    let length = (payload.len() as u32).to_be_bytes();
    socket.write_all(&[b"\x01\0\0", &length[..], payload, b"\xce"].concat()).unwrap();
}

fn read_method(socket: &mut TcpStream) -> String {
    let mut header = [0; 7];
    socket.read_exact(&mut header).unwrap();
    let mut rest = vec![0; u32::from_be_bytes(header[3..].try_into().unwrap()) as usize + 1];
    socket.read_exact(&mut rest).unwrap();
    String::from_utf8_lossy(&rest).into()
}

#[test]
fn it_listens_on_loopback_as_the_newest_version_unless_told_otherwise() {
    for (arguments, release) in [(&[][..], "4.3."), (&["--rabbitmq", "4.2"], "4.2.")] {
        let mut server = Served::start(arguments);
        assert!(server.amqp.starts_with("127.0.0.1:") && server.host.starts_with("127.0.0.1:"));
        let mut socket = TcpStream::connect(&server.amqp).unwrap();
        socket.write_all(b"AMQP\0\0\x09\x01").unwrap();
        assert!(read_method(&mut socket).contains(release));
        assert!((&mut server.output).lines().any(|it| it.unwrap().contains("nothing on disk")));
    }
}

#[test]
fn a_port_that_is_taken_is_named_with_its_option() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    for [option, other] in [["--port", "--http-port"], ["--http-port", "--port"]] {
        let (code, _, error) = hopscope(&["serve", option, &port, other, "0"], "");
        assert_eq!(code, 1);
        assert!(error.contains(&format!("127.0.0.1:{port} is in use")), "{error}");
        assert!(error.ends_with(&format!(" {option}\n")), "{error}");
    }
}

#[test]
fn another_address_needs_a_password_that_is_not_guest() {
    for password in ["", "guest"] {
        // No machine has this address, so nothing listens even if the check is lost.
        let (code, _, error) =
            hopscope(&["serve", "--bind", "192.0.2.1", "--password", password], "");
        assert!(code == 1 && error.contains("needs a password"), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn a_signal_closes_connections_properly() {
    for signal in ["-INT", "-TERM"] {
        let mut server = Served::start(&[]);
        let mut socket = TcpStream::connect(&server.amqp).unwrap();
        socket.write_all(b"AMQP\0\0\x09\x01").unwrap();
        let start_ok = b"\0\x0a\0\x0b\0\0\0\0\x05PLAIN\0\0\0\x0c\0guest\0guest\x05en_US";
        let (tune_ok, open) = (b"\0\x0a\0\x1f\0\x01\0\x02\0\0\0\0", b"\0\x0a\0\x28\x01/\0\0");
        for method in [&start_ok[..], tune_ok, open] {
            send_method(&mut socket, method);
        }
        let [_start, _tune, open_ok] = [(); 3].map(|()| read_method(&mut socket));
        assert!(open_ok.starts_with("\0\x0a\0\x29"));

        let kill = format!("kill {signal} {}", server.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(read_method(&mut socket).contains("CONNECTION_FORCED"));
        assert!(server.child.wait().unwrap().success());
    }
}
