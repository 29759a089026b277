# Model-translated from ../en/share.ftl.

share = Teilen
    .help = Ein Link, ein Snippet für deine eigene Seite oder ein Bild.
export = Exportieren
    .help = RabbitMQ-Definitionen oder ein Programm, das dieses System ausführt.
close = Schließen
copy-text = Kopieren
copied = Kopiert.
not-copied = Der Browser hat das Kopieren nicht erlaubt. Markiere den Text und kopiere ihn selbst.

share-link = Link
    .help = Alles steckt im Link selbst. Nichts wird hochgeladen.
share-opening = Was der Link öffnet
share-lesson = Die Lektion
share-moment = Dieser Moment, mit allem, was ich getan habe
share-start = Die Zeichnung, von Anfang an
share-start-of-run = Der Lauf, von Anfang an
qr-code = QR-Code des Links
qr-too-long = Dieser Link ist zu lang für einen QR-Code.
share-too-long = Mit { $size } KB ist das zu lang für die Anzeige. Du kannst es trotzdem kopieren.
share-embed = Auf deiner eigenen Seite
share-iframe = iframe
    .help = Funktioniert überall, wo ein iframe funktioniert.
share-element = Element
    .help = Übernimmt Breite und Farben deiner Seite und hat eine JavaScript-API.
share-files = Als Datei
share-html = Webseite
    .help = Eine einzige HTML-Datei, die diese Zeichnung auch ohne Netz abspielt.
share-svg = SVG
    .help = Das Diagramm in diesem Moment.
share-png = PNG
    .help = Das Diagramm in diesem Moment.
share-topology = SVG und PNG: nur die Topologie, ohne Nachrichten und Zähler
share-animation = Animiertes SVG
    .help = Der Lauf, für eine README oder andere Orte, an denen keine Skripte laufen.
share-failed = Die Datei ließ sich nicht erstellen.
share-bodies = Die Bodys der Nachrichten der Programme mitgeben
    .help = Sie können private Daten enthalten. Namen, Routing-Keys, Eigenschaften und Header werden in jedem Fall geteilt.
share-no-start = Diese Seite kam erst nach dem Start des Laufs dazu, daher gibt es keine Aufzeichnung zum Teilen. Der Link enthält die Topologie dieses Moments.
share-programs = Der Link, das iframe und das Element enthalten die Programme, die erst laufen, wenn jemand sie startet. Die Webseite lässt sie weg, und Bilder zeigen, was sie bisher getan haben.
bodies-omitted = In diesem Lauf wurden Nachrichten-Bodys weggelassen. Jede Nachricht behält ihre Größe, der Lauf ist also derselbe.
save-topology = Topologie speichern
    .help = Die Exchanges, Queues, Bindings und Policies dieses Moments, als Szenario zum Bearbeiten und Ausführen.
save-recording = Aufzeichnung speichern
    .help = Alles, was die Programme getan haben, mit den Bodys ihrer Nachrichten. „Öffnen“ spielt es ohne Server wieder ab.
no-start = Diese Seite kam erst nach dem Start des Laufs dazu, daher gibt es keine Aufzeichnung zum Speichern. Für eine Aufzeichnung muss die Seite vom Start des Servers an offen sein.
recording-cut = Der ganze Lauf passt nicht hinein, daher endet die Aufzeichnung nach { $time }.
recording-lacks-bodies = { $count ->
        [one] Der größte Body passt nicht hinein und wird weggelassen.
       *[other] Die { $count } größten Bodys passen nicht hinein und werden weggelassen.
    }

link-cut-short = Dieser Link ist abgeschnitten. Lass ihn dir noch einmal schicken und kopiere ihn bis zum letzten Zeichen.
link-damaged = Dieser Link ist beschädigt: Etwas darin wurde verändert.
link-too-large = Dieser Link enthält mehr als die erlaubten { $limit } MB.
link-newer = Dieser Link hat das Format { $format } und braucht eine neuere Version von Hopscope.
link-faulty = Der Inhalt dieses Links lässt sich nicht öffnen. { $cause }
