# The course, the classroom mode and the language menu.

page-title = Hopscope: a RabbitMQ simulator
nav-learn = Learn
to-the-course = New to brokers? Take the course →

## The list of lessons. A chapter's `.help` is the line under its name.

course-title = Learn RabbitMQ
course-lead = { $count } short lessons, for someone who has never met a message broker. You predict, watch and repair, and the simulation checks your work. It takes about two hours.
course-begin = Begin
course-continue = Continue
course-progress = { $done } of { $count } done
course-first-steps = First steps
    .help = What a broker is for, and the way of one message.
course-routing = Routing
    .help = How exchanges decide who gets what.
course-work = Sharing work
    .help = Many workers on one queue, and what happens when one fails.
course-patterns = Patterns
    .help = The designs that you will meet again and again.
course-safety = Staying safe
    .help = Every way to lose a message, and the cure for each.
course-incidents = Incidents
    .help = Broken systems, and no steps given. You are on call.
course-client-incidents = Incidents in clients
    .help = The broker does what it should, and something is still wrong. Look at the programs around it.
course-write-it-yourself = Write it yourself
    .help = Real programs in Python or JavaScript, which run in this page.
glossary = Glossary
progress-export = Export progress
progress-import = Import progress
progress-imported = The file’s progress was added to yours.
progress-unreadable = { $file } is not a file that “Export progress” wrote. Your progress is as it was.
progress-note = Your progress is kept in this browser.

## The search

search-field = Search lessons, examples and the glossary
search-hint = Try prefetch, DLX or x-message-ttl
search-lead = Find lessons, examples and glossary terms, in your words or in RabbitMQ’s.
search-count = Results: { $count }
search-nothing = No lesson, example or term has all these words. Try fewer, or others.
search-lessons = Lessons

## A lesson's state, and a goal's

state-open = not yet
state-met = done
state-shown = done with “Show me”
state-true = true
state-failed = not so

## A lesson

lesson = Lesson
lesson-text = Show the whole text
lesson-place = { $chapter } · lesson { $number } of { $count }
lesson-of-file = Shared lesson
lesson-language = Programming language
lesson-in-py = Python
lesson-in-js = JavaScript
lesson-programs-left-out = The lesson’s programs were left out, so its solution and wrong answers were not tried. Only the page runs programs.
choose-an-answer = Choose an answer, and the run begins.
guess-watch = Now watch what happens.
guess-run = Now press Run, and watch what happens.
guess-first = This would give the answer away. Make your prediction, and watch the run.
guess-right = You were right.
guess-wrong = Not quite.
guess-none = Here is why.
guess-of-start = That holds for the lesson as it began. The run on screen has your changes.
guess-edit-aside = The question is about the drawing as it began, so that is what runs. Undo brings your changes back.
your-task = Your task
goals-paused = Press Play to try the drawing.
goals-playing = The run will tell.
goals-failed = Not yet. Each change starts the run again.
goals-await-run = Press Run to try your code.
goals-failed-run = Not yet. Change the code, and press Run again.
skip-to-end = Skip to the end
hint = Hint
show-me = Show me
    .help = Play a solution. Undo brings your own drawing back.
reset-lesson = Reset
    .help = Begin this lesson again. Undo brings your own drawing back.
all-controls = Show all controls
    .help = A lesson shows only the controls that it needs.
introduce-speed = New: the “1×” at the bottom sets the speed of the run.
introduce-why = New: “Why?” under the diagram shows why a message went where it did.
introduce-events = New: “Events” at the bottom lists all that has happened, and counts every message.
introduce-advice = New: “Advice” appears at the top when a drawing may not do what you mean.
what-you-saw = What you saw
in-older-rabbitmq = In RabbitMQ 4.2
in-newer-rabbitmq = In RabbitMQ 4.3
read-on = Read more on this
next-lesson = Next lesson →
back-to-course = Back to the course

## Why a run does not count

given-producers = The producers are fixed in this lesson.
given-consumers = The consumers are fixed in this lesson.
given-programs = Which programs there are, and how often each is started, is fixed in this lesson.
given-subscriptions = How many queues a consumer reads is fixed in this lesson. To move it to another queue, delete its old link.
given-messages = What is sent, when, and whether it is sent again, is fixed in this lesson.
given-keys = The messages’ keys and headers are fixed in this lesson.
given-work = How long the work takes, when it begins, and a consumer’s concurrency and heartbeats are fixed in this lesson.
given-outcomes = How a consumer’s work ends, and whether it skips duplicates, is fixed in this lesson.
given-faults = The faults are fixed in this lesson.
given-version = The version of RabbitMQ is fixed in this lesson.
remedy-undo = Undo your change.
remedy-reset = You have changed that, and Reset brings it back.
remedy-run = You have acted by hand, so press Run again.
remedy-restart = You have acted by hand, so press Restart.

## What a goal has counted. `$what` is an occurrence, with its conditions in brackets.

tally-exactly = { $what }: { $found }. Wanted: { $wanted }.
tally-at-least = { $what }: { $found }. Wanted: at least { $wanted }.
tally-at-most = { $what }: { $found }. Wanted: at most { $wanted }.
tally-wait = { $what }: after { $found } in the queue ({ $statistic }). Wanted: at most { $wanted }.
tally-latency = { $what }: { $found } after the publish ({ $statistic }). Wanted: at most { $wanted }.
tally-from = from { $time }
tally-by = by { $time }
occurrence-published = Published
occurrence-not-sent = Not sent
occurrence-confirmed = Confirmed
occurrence-nacked = Nacked
occurrence-returned = Returned
occurrence-routed = Routed
occurrence-enqueued = Arrived
occurrence-waiting = Waiting
occurrence-delivered = Delivered
occurrence-found-empty = Empty polls
occurrence-begun = Begun
occurrence-done = Done
occurrence-acked = Acknowledged
occurrence-rejected = Rejected
occurrence-requeued = Requeued
occurrence-held = Held back
occurrence-released = Ready after a delay
occurrence-timed-out = Timed out
occurrence-dead-lettered = Dead-lettered
occurrence-lost = Lost
occurrence-answered = Answered
occurrence-gave-up = Timed out
occurrence-connected = Connections
occurrence-error = Errors
occurrence-deleted = Deleted
occurrence-skipped = Skipped as duplicates
occurrence-resent = Resent
occurrence-blocked = Blocked
occurrence-missed-heartbeats = Closed for missed heartbeats

## The classroom

present = Present
    .help = Full screen, in large type. The arrow keys or a clicker step.
present-end = End presentation
hide-outcome = Hide outcome
    .help = Show only the topology, while the class predicts (B).
outcome-hidden = What will happen?
reveal = Reveal
    .help = Show the answer (R).
reveal-first = Reveal the answer first (R).
playlist = Plan a class
playlist-lead = Choose examples and lessons, and present them one after another. A clicker steps through each run, and then goes on to the next.
playlist-yours = Your playlist
playlist-empty = Tick what you want to show. This browser keeps the list.
playlist-lessons = Lessons
playlist-up = Move up
playlist-remove = Remove
playlist-previous = Previous in the playlist
playlist-next = Next in the playlist
playlist-place = { $number } of { $count }
show-qr = QR code
    .help = A link to this, for the class’s phones (Q).
caption-go-on = Go on

## Languages

language = Language
language-note = Turkish, German and Persian are model-translated. To correct a sentence, edit it in `content/locales/` of Hopscope’s source, as `docs/languages.md` explains.
language-unavailable = { $language } could not be loaded. It needs a network the first time.
