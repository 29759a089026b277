## Running programs

program-too-many = At most { $limit } programs can run at once. Stop one first.
program-unclosed-quote = The arguments of { $program } have a quote that is not closed.
program-other-run = Programs cannot run in a comparison, or on a server's page.
legend-program = A program that has neither published nor consumed yet
refuse-external-client = Only its code decides what a program is connected to. Connect to its queue or its exchange instead.
refuse-external-queue = This queue belongs to one connection of a program, and goes when that ends. Only that program can bind it.
refuse-not-editable = On this page, you can run the programs but not change anything.
programs-started-again = You acted in the past. Programs cannot go back, so they were started again.

## Lines of the console

program-exited = { $code ->
    [0] ended
   *[other] ended with exit code { $code }
    }
program-stopped = stopped
program-killed = killed
program-started-again = started again
program-skipped-lines = { $count ->
    [one] One line was printed too fast to show.
   *[other] { $count } lines were printed too fast to show.
    }
program-no-such-host = Nothing answers at { $host }, port { $port }. The broker is at `localhost`, port 5672, and a program can reach nothing else.
program-older-version-accepts = RabbitMQ 4.2 would accept this. To use it, choose that version at the top of the page.
program-too-far-ahead = Stopped, as it wrote more than { $limit } MB without waiting.
program-run-is-full = Stopped, as a run holds at most { $methods } methods and { $megabytes } MB from programs. Restart begins a new run.
program-browser-lacks = This browser cannot run the program. It lacks { $detail }.
program-policy-lacks = This site's Content-Security-Policy forbids running programs. It needs `{ $detail }`.
program-cannot-fetch = Cannot fetch { $detail }. The first Run needs the network.
program-crashed = The program broke down: { $detail }
