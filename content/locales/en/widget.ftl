# The widget, which other pages embed.

widget-diagram = RabbitMQ diagram
widget-play = Play
widget-pause = Pause
widget-step = Step
widget-back = Back
widget-restart = Restart
widget-seek = Virtual time
widget-events = Events
widget-key = Routing key
widget-send = Send
widget-continue = Continue
widget-open = Open in Hopscope
widget-notes = Not all of this file could be taken over
widget-cannot-show = This diagram cannot be shown.
widget-no-scenario = It needs an example, a lesson, a src or a scenario inside it.
widget-other-address = This address is not that of a shared run, an example or a lesson. It must contain #/link/, #/example/ID or #/lesson/ID.
widget-cannot-send = The producer is not connected to an exchange.
widget-too-large = This run is too large for a link.

## An example's story, in the widget and in the page

story = Story
story-position = { $number } of { $count }
story-previous = Previous
story-next = Next

## A large system, in the widget and in the page

navigator = Find your way
navigator-search = Search by name
navigator-found = Matches
navigator-none = No name has that in it.
navigator-more = { $count } more
zoom-out = Zoom out
zoom-in = Zoom in
fit = Fit
    .help = Bring the whole diagram into view (F).
kind-and-name = { $kind ->
        [reply_queue] reply queue of { $name }
       *[other] { $kind } { $name }
    }
overview = Overview
    .help = Switch between the list of groups and the whole diagram
overview-groups = Groups
group-other = Other
group-idle = no messages
group-exchanges = { $count ->
        [one] { $count } exchange
       *[other] { $count } exchanges
    }
group-queues = { $count ->
        [one] { $count } queue
       *[other] { $count } queues
    }
group-clients = { $count ->
        [one] { $count } client
       *[other] { $count } clients
    }
