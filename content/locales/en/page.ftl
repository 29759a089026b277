# The page around the diagram. A control's `.help` is its tooltip.

## Header

nav-sandbox = Sandbox
nav-examples = Examples
nav-docs = Docs
nav-search = Search
undo = Undo
redo = Redo
new = New
    .help = Start a blank drawing. This one stays under Examples, in Your drawings.
open = Open
    .help = A scenario, RabbitMQ’s definitions, or files of Kubernetes, Helm or Terraform. Several open as one system. Dropping them on the page works too.
save = Save
    .help = Download this drawing as a scenario file.

## About the scenario

untitled = Untitled drawing
try-this = Try this
story-start = Story
    .help = Explain this example in a few steps
story-end = End story
read-all = More
next-example = Next example →
all-examples = Browse the examples →
example-changed = Your changes to this example are kept in this browser.
example-reset = Reset example
example-reset-question = Throw away your changes to this example?

## The diagram

diagram = Diagram
blank-page = Begin with a producer. Then drag from its dot onto empty paper, and choose what comes next.
blank-begin = Add a producer
blank-open = Open a file
add = Add
add-node = Add { $kind }
add-note = Add note
kind-producer = Producer
kind-exchange = Exchange
kind-queue = Queue
kind-consumer = Consumer
kind-reply_queue = Reply queue
kind-client = Client
kind-shovel = Shovel
kind-note = Note
select-many = Select several
    .help = Drag a box or tap nodes to select several. Holding Shift does the same.
tidy = Tidy
    .help = Lay out all nodes from left to right.
tidy-all = Tidy the diagram
banner-skipping = Skipping { $time } in which nothing happens
banner-crowded = Too many to follow: the dots are a sample, and the counts exact
banner-seeking = Running ahead
cancel = Cancel
job-file = Opening { $file }
job-drawing = Opening your drawing
job-drawing-kept = This is a new drawing. Yours is unchanged, and you can open it again under Examples.
job-link = Opening the link
job-export = Writing the export
job-sweep = Running the sweep
job-share = Making the link
job-save = Writing the files
job-animation = Recording the run
banner-overloaded = Stopped: too many messages
banner-alarm = Memory alarm

## The message form

sender = Sender
sender-producer = from { $name }
sender-exchange = to { $name }
sender-exchange-in = to { $name } in { $vhost }
message-more = Headers, priority
send = Send
    .help = Send a message from here. Select the node to write your own.
send-a-message = Send a message

## The inspector

inspector = Inspector
selection = Selection
scenario-settings = Scenario settings
more = More…
selected-count = { $count } things
delete = Delete
link-from-to = { $from } → { $to }
kind-link-publish = Publishing
kind-link-binding = Bindings
kind-link-by-name = Routing by name
kind-link-consume = Consuming
kind-link-alternate = Alternate exchange
kind-link-dead-letter = Dead letters
kind-link-reply = Replies
faults = Faults to cause now
fault-lasts = for
fault-lasts-example = ever, or 10s
waiting-messages = Waiting messages ({ $count })
on-disk = survives a restart
in-memory = lost in a restart
connections = Connections
connection-line = Connection { $number }: { $user } on { $vhost }
channel-line = channel { $number }: { $client }
no-connections = No client is connected.

## The run

restart = Restart
    .help = Play the drawing as it is now, from zero.
play = Play
    .help = Space
pause = Pause
    .help = Space
step = Step
    .help = One hop, or the jump to the next thing that happens (.)
speed = Speed
pace-now = Pace
clock = Virtual time
events = Events
    .help = The event list, the wire, the ledger and the charts (E).
latest-event = What has just happened
why = Why?
    .help = Follow this message, and see why it went where it did.
run-finished = Nothing is left to happen.
run-empty = Send a message to begin.

## The gallery

gallery-lead = Each one plays as it opens, and everything in it can be changed.
your-drawings = Your drawings
drawing-number = Drawing { $number }
chapter-routing = Routing
chapter-work = Sharing work
chapter-patterns = Patterns
chapter-safety = Staying safe
chapter-connections = Connections and access
chapter-clients = Clients in production
unreadable = This drawing cannot be read
download = Download
discard = Discard
discard-question = Discard this drawing for good?

## Notices

dismiss = Dismiss
no-such-page = There is no such page. Here are the examples.
cannot-open = { $file } cannot be opened. Your drawing is as it was.
manifests-unavailable = The code for Kubernetes, Helm, Terraform and AsyncAPI could not be loaded. Check your connection, and try again.
opened-beside-own-work = { $file } is open. Your earlier work is under Examples, in Your drawings.
cases = Choose a case
cases-hint = { $file } holds conformance cases. To play another one later, open the file again.
saved-as-copy = Another tab has changed this drawing, so your version was saved as a new one.
saved-over-other = Another tab had changed this lesson. Its version is kept under Examples, in Your drawings.
draft-kept = This lesson has changed since you worked on it. Your drawing is kept under Examples, in Your drawings, and your progress still counts.
saved-as-new = Your changes are saved as a new drawing, which the sandbox now shows.
saved-as-new-beside = Your changes are saved as a new drawing, which the sandbox now shows. Your earlier work is under Examples, in Your drawings.
takes-side = This takes run { $side }, { $title }. For the other, click in its diagram first.
correct-first = Correct the marked value first, or cancel it.
binding-has-no-key = This binding has no key to type. After Esc, the keys are shortcuts again.
trapped = Hopscope has stopped because of a fault of its own. Your drawing is safe.
trapped-download = Download your drawing
trapped-restart = Start again
autosave-failed = This browser’s storage is full or blocked, so changes last only until this tab is closed. Use Save to keep them as a file, or discard old drawings under Examples.
autosave-unreadable = A saved drawing cannot be read. It is kept under Examples, in Your drawings, where you can download it.

## The keyboard and screen readers

menu = Menu
shortcuts = Keyboard shortcuts
key-add = Add a producer, an exchange, a queue, a consumer
key-diagram = Go to the diagram
key-next = Next node or link
key-select = Select it
key-inspect = Go to its settings
key-move = Move it
straighten = Straighten the link
key-leave = Cancel typing and leave the field, or select nothing
key-undo = Undo, redo
key-message = Write a message, which Enter sends
key-play = Play or pause
key-step = Step, back
key-view = Fit, zoom in, zoom out
key-connect = To connect a node, choose in its settings: “Publishes to”, “Bind to” or “Takes from”.
key-letters = Use shortcuts that are a single character
topology = Topology
outline-publish = publishes to { $node }
outline-binding = is bound to { $node }
outline-by-name = routes by name to { $node }
outline-consume = delivers to { $node }
outline-alternate = passes what matches nothing to { $node }
outline-dead-letter = sends dead letters to { $node }
outline-reply = sends replies to { $node }
