"""What a Python program finds in place of an operating system: sockets, a clock and a terminal."""
