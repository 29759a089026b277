# The front page. It has no Fluent engine, so each message is one line of plain text.

# The language's direction: ltr or rtl.
front-direction = ltr

front-title = See how RabbitMQ really works.
front-lead = Hopscope is a simulator: watch each message hop, rewind it, and ask why. It runs in this tab, and is checked against the real broker.
front-first-lesson = Start the first lesson
front-continue-course = Continue the course
front-continue-drawing = Back to your drawing
front-draw = Draw your own
front-draw-detail = Exchanges, queues and bindings, by dragging.
front-open = Open your system
front-open-detail = Drop in its definitions or Kubernetes files. They stay in this browser.
front-teach = Teach with it
front-teach-detail = Make a course, hand it out and mark it, or present to a class.
front-no-diagram = The moving diagram could not be loaded. Only a release build of the site has it.
app-loading = Loading Hopscope…
app-unavailable = Hopscope could not be loaded. Check the network, and reload this page.
