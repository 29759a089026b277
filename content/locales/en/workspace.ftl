## The workspace

workspace = Workspace
workspace-toggle = Code workspace
    .help = Write Python or JavaScript, and run it beside this drawing.
workspace-show = Show the programs
workspace-hide = Hide the programs
workspace-handle = Editor and console
code-title = Your own code
code-link = Or run your own code.
code-before-run = Press Run. What the program does with the broker appears here.
code-no-programs = Programs with pika or amqplib run here, and find this broker at localhost.

## Tabs

code-tabs = Programs
code-add = Add a program
code-add-py = New Python program
code-add-js = New JavaScript program
code-open = Open files
code-menu = More for programs
code-rename = Rename
code-name = Name of the program
code-remove = Remove
code-download = Download
code-download-all = Download all
code-reset = Discard all changes
code-removed = Removed { $program }. Undo brings it back.
code-replaced = Replaced the code of { $files }. Undo brings it back.
code-language-changed = This code is in the other language, so the program is now { $program }.

## The editor

code-editor = Source code
code-editor-keys = Ctrl+Enter runs. Tab indents. To leave, press Escape and then Tab.
code-editor-unavailable = The editor could not be loaded. Check the network, and reload this page.
code-empty-py = Paste or write Python that uses pika.
code-empty-js = Paste or write JavaScript that uses amqplib.
code-too-long = { $program } has { $length } bytes, and a program may have { $limit }. It cannot be saved or run until it is shorter.
code-arguments = Arguments

## Processes

code-run = Run
code-run-another = Run another
code-run-all = Run all
    .help = Start the run again, with every program.
code-processes = Processes
code-loading = loading
code-starting = starting
code-running = running
code-busy = busy
    .help = It is computing, and the clock waits for it.
code-stop = Stop
    .help = Interrupt it, as Ctrl+C does.
code-kill = Kill
    .help = End it at once, as a crash does.
code-console = Console

## Links to a line of a program

code-line = line { $line }
code-line-of = line { $line } of { $program }
# These end an event's sentence, after the comma.
code-comma = ,
code-in-line = in line { $line }
code-line-changed = That line has been changed since the program was started.
