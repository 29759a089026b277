# The Share dialog, and links that do not open. A field's `.help` is the line under it.

share = Share
    .help = A link, a snippet for your own page, or a picture.
export = Export
    .help = RabbitMQ definitions, or a program that runs this system.
close = Close
copy-text = Copy
copied = Copied.
not-copied = The browser did not allow copying. Select the text, and copy it yourself.

share-link = Link
    .help = Everything is in the link itself. Nothing is uploaded.
share-opening = The link opens
share-lesson = The lesson
share-moment = This moment, with all that I did
share-start = The drawing, from the start
share-start-of-run = The run, from the start
qr-code = QR code of the link
qr-too-long = This link is too long for a QR code.
share-too-long = At { $size } KB, this is too long to show. You can still copy it.
share-embed = In your own page
share-iframe = iframe
    .help = Works wherever an iframe does.
share-element = Element
    .help = Follows your page’s width and colours, and has a JavaScript API.
share-files = As a file
share-html = Web page
    .help = One HTML file that plays this drawing, with no network.
share-svg = SVG
    .help = The diagram at this moment.
share-png = PNG
    .help = The diagram at this moment.
share-topology = SVG and PNG: the topology alone, with no messages or counts
share-animation = Animated SVG
    .help = The run, for a README or any place where scripts cannot run.
share-failed = The file could not be made.
share-bodies = Include the bodies of the programs’ messages
    .help = They may hold private data. Names, routing keys, properties and headers are shared either way.
share-no-start = This page joined the run after its start, so there is no recording to share. The link has the topology as it is at this moment.
share-programs = The link, the iframe and the element have the programs, which run only when the reader presses Run. The web page leaves them out, and pictures show what they have done so far.
bodies-omitted = Message bodies were left out of this run. Each message keeps its size, so the run is the same.
save-topology = Save the topology
    .help = The exchanges, queues, bindings and policies of this moment, as a scenario that you can edit and run.
save-recording = Save the recording
    .help = All that the programs have done, with their messages’ bodies. Open plays it again, with no server.
no-start = This page joined the run after its start, so there is no recording to save. To get one, start the server again, and open the page before the programs have sent much.
recording-cut = The whole run does not fit, so the recording ends after { $time }.
recording-lacks-bodies = { $count ->
        [one] The largest body does not fit, and is left out.
       *[other] The { $count } largest bodies do not fit, and are left out.
    }

link-cut-short = This link was cut short. Ask for it again, and copy it to its last letter.
link-damaged = This link is damaged: something in it has been changed.
link-too-large = This link holds more than the limit of { $limit } MB.
link-newer = This link has format { $format }, which needs a newer Hopscope.
link-faulty = What this link holds cannot be opened. { $cause }
