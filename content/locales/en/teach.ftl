# For teachers: writing a course, handing it out and marking it. And for learners: taking it and handing it in.

nav-teach = Teach
teach-link = Make a course
teach-title = Teach with Hopscope
teach-lead = Make exercises by drawing and solving them, hand them out as one link, and mark a whole class at once. Nobody needs an account.
teach-write = Write
    .help = Draw a system that goes wrong, and repair it. Hopscope proposes the goals, and tries the lesson as you work.
teach-hand-out = Hand out
    .help = Learners get a link or a file, without the solutions. They work in their browser, and hand in one file.
teach-mark = Mark
    .help = Drop their files on this page. Each answer is simulated again, and you see what the class missed most.
teach-guide = The guide for teachers
teach-note = Your courses are kept in this browser. Save gives a file to keep.
your-courses = Your courses
course-new = New course
course-new-title = My course
course-open = Open a course
course-sample = Open the sample
course-save = Save
    .help = Download your own copy, with the solutions.
course-discard = Delete
course-discard-question = Delete this course from this browser? That cannot be undone.
course-unreadable = This course cannot be opened. Save gives its file.
course-not-changed = The course was not changed.
course-saved-as-copy = Another tab has changed this course, so your version is now a course of its own.

## The outline. The `.help` of a field is its placeholder.

course-title-field = Title of the course
    .help = Title of the course
course-text = Introduction
    .help = What learners read first
chapter-title = Chapter
    .help = A title, if it needs one
chapter-number = Chapter { $number }
chapter-add = Add a chapter
chapter-remove = Remove the chapter, and keep its lessons
move-down = Move down
lesson-add = Add a lesson
lesson-new-title = Lesson { $number }
lesson-built-in = built in
lesson-ready = ready
lesson-not-ready = unfinished
lesson-unfinished = The lesson { $title } is unfinished. Open it to see what it lacks.
from-nothing = Draw a new one
from-file = Start from a file
    .help = A scenario, a lesson, definitions, or a file of Kubernetes, Helm or Terraform
from-drawing = Start from one of your drawings
    .help = and the systems that you have imported
from-example = Start from an example
    .help = and break it, or leave something to add
from-lesson = Copy a built-in lesson
    .help = to change it
from-built-in = Use a built-in lesson as it is
    .help = in all four languages
writing-language = Language of the texts
write-for-all = Texts for every reader
write-in = Texts for readers of { $language }

## Writing a lesson. The `.help` of a step is the line under its tab.

author = Lesson editor
author-steps = Steps
author-title = Title of the lesson
    .help = Title of the lesson
step-start = Start
    .help = Draw the system as the learner finds it, with something that goes wrong.
step-solution = Solution
    .help = Now repair the drawing, as the learner should. The start stays as it is.
step-wrong = Wrong answer
    .help = Draw a mistake that learners are likely to make. It must fail.
step-goals = Goals
    .help = Goals are about what happens in the run, so any repair that works is right.
step-predictions = Predictions
    .help = Ask the learner what the start will do. The run decides which option is right.
step-text = Text
    .help = Use **bold**, *italics*, `code`, lists and links, as in Markdown.
step-story = Story
    .help = Step to a moment, and add a caption there. Learners see it when their run comes to that moment.
step-try = Try as a learner
step-next = Next: { $step } →
back-to-editing = Back to editing
try-not-ready = The lesson is unfinished. The lines under the editor say what it lacks.
drawing-start = The start
drawing-solution = The solution
author-start-note = A producer’s card has the messages that it sends. The solution and the goals follow later changes to the start.
author-list-full = A lesson has room for no more of these.
wrong-answer = Wrong answer { $number }
wrong-answer-add = Add a wrong answer
    .help = A wrong answer tests your goals. Learners never see it.
wrong-answer-remove = Remove this one
proposals = What your solution changes
proposals-none = The solution’s run does not differ from the start’s yet.
proposals-need-run = Press Run all, and let the run end.
goals-yours = The lesson’s goals
goal-in-start = The start meets this too.
goal-not-in-solution = The solution does not meet this.
adjust = Adjust
own-words = In your own words
bound-kind = How many
bound-exactly = exactly
bound-at-least = at least
bound-at-most = at most
bound-number = Number
bound-time = Within
    .help = any time
drop-condition = Do not limit this to { $name }
add-from-screen = Add a condition
    .help = Add something from the screen that must happen too.
on-screen = From the screen
on-screen-help = Select a node, follow a message with “Why?”, or go to an event.
on-screen-moving = Pause the run to use what it shows.
on-screen-adding = Choose the condition to add.
of-node = The selected node
of-message = The message
of-event = The latest event
make-goal = Make a goal
make-prediction = Ask about this
condition-add = Add the condition
given = What is given
    .help = A run in which the learner has changed a ticked part does not count. All else is theirs to change.
part-producers = Which producers there are
part-consumers = Which consumers there are
part-messages = What is sent, and when
part-keys = The messages’ keys and headers
part-work = How long the work takes
part-outcomes = How the work ends
part-faults = The faults
author-until = Judge the run after
    .help = its end
ask-about = Ask about the start’s run
question = Question
question-number = Question { $number }
prediction-remove = Remove the question
option-add = Add an option
because = Explanation
    .help = Shown with the answer
author-text = Introduction
    .help = What is this system for?
author-task = Task
    .help = What should the learner achieve?
author-saw = What you saw
    .help = Shown once the lesson is solved
author-link = A page to read next
    .help = https://…
preview = Preview
hint-number = Hint { $number }
hint-add = Add a hint
hint-remove = Remove the hint
save-lesson = Save this lesson alone
caption = Caption
caption-number = Caption { $number }
caption-add = Add a caption here
caption-remove = Remove the caption
caption-at = At { $time }
caption-on = When this has happened: { $event }
caption-highlight = Highlight
caption-wait = Pause here until the learner goes on
story-first-text = Watch what happens.
story-save = Save as a drawing
    .help = A scenario with these captions, to present or to embed

## The trial of a lesson

review = Trial
review-under-way = Trying the lesson…
review-passed = Ready. The solution passes; the start, the wrong answers and the usual dodges fail.
review-has-programs = Programs run only when you press Run, so try this lesson as a learner, with “Show me” too.
review-go = Go there
fault-not-solved = The lesson needs a solution that differs from its start.
fault-no-goals = The lesson needs a goal.
fault-changes-given = The solution changes something that is given.
fault-goal-not-met = The solution does not meet goal { $number }.
fault-in-goal = Goal { $number }: { $cause }.
fault-start-solves = The start already meets every goal.
fault-wrong-answer-solves = Wrong answer { $number } meets every goal.
fault-not-one-option = In question { $number }, exactly one option must come true.
fault-in-prediction = Question { $number }: { $cause }.
fault-endless = A run does not end. Under “What is given”, say when it is judged.
fault-dodged = A learner would also pass by { $dodge }.
fault-other = The lesson cannot be opened: { $cause }.
dodge-auto-ack = turning auto-ack on
dodge-bind-everything = binding every queue to everything
dodge-delete = deleting { $name }
remedy-goal = Add the goal “{ $goal }”
remedy-free = Let learners change “{ $part }”

## An expectation as a sentence. `$which` and `$where` may be empty.

expect-sentence = { $amount } { $which } { $count ->
        [one] is
       *[other] are
    } { $what } { $where }
expect-occurrences = { $what }: { $amount }
expect-messages = { $bound ->
        [none] No message
        [between] From { $count } to { $most } messages
        [at-least] At least { expect-count }
        [at-most] At most { expect-count }
       *[exactly] Exactly { expect-count }
    }
expect-count = { $count ->
        [one] one message
       *[other] { $count } messages
    }
expect-amount = { $bound ->
        [none] none
        [between] from { $count } to { $most }
        [at-least] at least { $count }
        [at-most] at most { $count }
       *[exactly] exactly { $count }
    }
expect-keys = { $sentence }, with the keys { $list }
expect-bodies = { $sentence }: { $list }
expect-key = with the key { $name }
expect-body = with { $name } in the body
expect-redelivered = marked as redelivered
expect-first-delivery = not marked as redelivered
expect-producer = { $event ->
        [delivered] to
        [returned] to
        [published] by
        [resent] by
        [not-sent] by
       *[other] for
    } { $name }
expect-consumer = { $event ->
        [delivered] to
        [lost] at
        [requeued] from
        [error] for
        [connected] for
       *[other] by
    } { $name }
expect-queue = { $event ->
        [enqueued] in
        [waiting] in
        [held] in
        [released] in
       *[other] from
    } { $name }
expect-exchange = { $event ->
        [published] to
        [routed] by
       *[other] by way of
    } { $name }
expect-why = as { $name }
expect-from = from { $time } on
expect-by = within { $time }
expect-within = ({ $statistic } at most { $time })
expect-is-published = published
expect-is-not-sent = left unsent
expect-is-resent = sent again
expect-is-confirmed = confirmed
expect-is-nacked = nacked
expect-is-returned = returned
expect-is-routed = routed
expect-is-enqueued = put
expect-is-waiting = left waiting
expect-is-delivered = delivered
expect-is-begun = begun
expect-is-done = done
expect-is-acked = acknowledged
expect-is-skipped = skipped as a duplicate
expect-is-rejected = rejected
expect-is-requeued = requeued
expect-is-held = held back
expect-is-released = released after a delay
expect-is-timed-out = held past the timeout
expect-is-dead-lettered = dead-lettered
expect-is-lost = lost
expect-is-answered = answered
expect-is-gave-up = left unanswered

## Handing out

hand-out = Hand out
hand-out-solutions = Solutions
hand-out-without = Without solutions and explanations
hand-out-with = With them, so that learners can press “Show me”
hand-out-file = Download the file
hand-out-suffix = for learners
hand-out-open = Open it, to take or to present
hand-out-stand-ins = Values that may be secret have stand-ins in this copy. Answers to it are marked all the same.
course-link = Link to the course
    .help = The whole course is in the link, so a later change needs a new one.
course-empty = The course has no lesson yet.

## Taking a course

course-not-here = This browser does not have that course. Open the link or the file that you were given.
course-not-fetched = The course at { $address } could not be fetched. Its server must allow this site to read it (CORS), and this site’s Content-Security-Policy must allow that server. You can also download the file, and open it here.
course-forget = Remove from my list
course-forgotten = The course is off your list. Your work on it is kept, in case you open it again.
guess-answer = That is what happens.
hand-in = Hand in
hand-in-lead = The file has your name, your predictions, and your drawing or code. Send it to your teacher.
hand-in-name = Your name
hand-in-needs-name = Your teacher needs your name.
hand-in-download = Download
hand-in-done = Now send the file to your teacher.

## Marks

marks = Marks
marks-open = Mark answers
marks-drop = Drop the files that your class has handed in.
marks-choose = Choose files
marks-add = Add files
marks-clear = Clear
marks-csv = Download CSV
marks-note = The files stay in this tab. They are neither stored nor sent anywhere.
marks-job = Marking
marks-need-course = These files are learners’ answers. Open your own copy of their course, choose “Mark answers”, and drop them there.
marks-too-many = At most { $limit } files can be marked at a time.
marks-count = Files: { $count }.
marks-own-word = Predictions are the learner’s own word, and are not marked.
marks-learner = Learner
marks-file = File
marks-predictions = Predictions
marks-remarks = Remarks
marks-solved-by = solved by { $count }
marks-missed-goals = Goals missed most
marks-missed-predictions = Predictions missed most
marks-code-waiting = Answers with code that has not been run: { $count }. It runs in a sandbox, with no network.
marks-code-running = Running the code. Answers left: { $count }. Keep this tab in front.
marks-run-code = Run the code
marks-code-left = Answers with code are left unmarked, as only the page runs code: { $count }.
guess-was-right = A prediction that came true
guess-was-wrong = A prediction that did not come true
mark-solved = Solved
mark-unsolved = { $met } of { $count } goals
mark-missing = Not begun
mark-broken = Broken
mark-endless = Does not end
mark-changes-given = Does not count
mark-code-not-run = Code not run
mark-other-version = It was written for another version of the lesson.
mark-saw-solution = “Show me” was pressed.
mark-unreadable = This file cannot be read: { $cause }.
mark-other-course = These answers are for another course.
mark-which-lesson = This is a drawing alone, which does not say which lesson it answers.
mark-repeated = Repeated: { $file } is from the same learner.
answer = A learner’s answer
answer-previous = Previous learner
answer-next = Next learner
answer-changes = What they changed
answer-unchanged = Nothing.
