# Model-translated from ../en/debugger.ftl.

back = Zurück
    .help = Einen Tick zurück (,)
scrubber = Zeitpunkt im Lauf
scrubber-mark = { $topic } bei { $time }
mark-deadletter = Dead-Lettering
mark-loss = Verlust
mark-fault = Störung
mark-error = Fehler
mark-timeout = Timeout
banner-past = Vor deinen späteren Änderungen
pause-on = Pause bei
pause-on-loss = Verlust
pause-on-deadletter = Dead-Lettering
pause-on-error = Channel-Fehler
pause-on-timeout = Timeout
pause-on-message = Pause, wenn sie sich bewegt
pause-on-number = Bewegung von Nachricht { $number }
advice = Hinweise
advice-lead = RabbitMQ nimmt die meisten Fehler wortlos hin. Prüfe, ob du das so willst.
advice-none = In dieser Zeichnung wurde kein typischer Fehler gefunden.
advice-lead-program = Das betrifft, was die Programme bis zu diesem Moment deklariert und getan haben.
advice-show = Zeigen
advice-on-node = Zu diesem Knoten gibt es Hinweise

list-sentences = Sätze
    .help = Was passiert ist, in Worten.
list-wire = Protokoll
    .help = Die AMQP-Methoden auf jedem Channel.
list-earlier = Frühere Ereignisse zeigen
list-empty = Bisher passt kein Ereignis.
list-go = Zu diesem Zeitpunkt springen
filter-node = Nach Knoten filtern
filter-any-node = Alle Knoten
filter-topic = Nach Art filtern
filter-any-topic = Alle Arten
filter-message = Nach Nachrichtennummer filtern
filter-message-example = Nachricht
topic-publish = Senden
topic-route = Routing
topic-deliver = Zustellungen
topic-work = Arbeit
topic-done = Erledigt
topic-reject = Ablehnungen
topic-deadletter = Dead Letters
topic-loss = Verluste
topic-timeout = Timeouts
topic-error = Fehler
topic-fault = Störungen
topic-setup = Einrichtung
operator = Admin
wire-to-broker = { $client } → Channel { $channel }
wire-from-broker = { $client } ← Channel { $channel }

ledger = Alle Nachrichten
ledger-copies = { $count ->
        [one] 1 Kopie
       *[other] { $count } Kopien
    }
ledger-done = { $count } erledigt
ledger-unacked = { $count } ohne Ack
ledger-auto-acked = { $count } mit Auto-Ack in Arbeit
ledger-ready = { $count } bereit
ledger-held = { $count } zurückgehalten
ledger-moving = { $count } unterwegs
ledger-lost = { $count } verloren
ledger-repeats = { $count ->
        [one] Arbeit wurde einmal wiederholt
       *[other] Arbeit wurde { $count }-mal wiederholt
    }
ledger-since = Gezählt ab { $time }. Was davor geschah, ist nicht mehr gespeichert.
ledger-cause = { $count } { $cause }

show-message = Nachricht { $number } zeigen
journey = Weg der Nachricht
journey-none = Klicke im Diagramm oder in der Ereignisliste auf eine Nachricht, um zu sehen, wohin sie ging und warum.
journey-unknown = Nachricht { $number } ist zu diesem Zeitpunkt noch nicht gesendet oder nicht mehr gespeichert.
journey-no-start = Nachricht { $number } wurde gesendet, bevor dieser Verlauf beginnt. Der Anfang ihres Weges ist nicht mehr gespeichert.
journey-body = Body
body-about = { $kind ->
        [json] Body: JSON, { $size } B
        [binary] Body: binär, { $size } B
        [omitted] Body: { $size } B, beim Teilen oder Speichern dieses Laufs weggelassen
       *[text] Body: { $size } B
    }
body-cut = Nur der Anfang wird gezeigt.
journey-key = Routing-Key
journey-copies = Ihre Kopien
journey-steps = Warum sie diesen Weg nahm
journey-earlier = Einige frühere Schritte und Kopien sind ausgelassen. Filtere die Liste, um alle zu sehen.
journey-earlier-try = Der Versuch davor:
journey-later-try = Sie geht als neue Nachricht weiter:
journey-new-headers = Ihre Header haben sich geändert:
journey-more-bindings = { $count ->
        [one] und ein weiteres Binding
       *[other] und { $count } weitere Bindings
    }
journey-only-this = Liste filtern
held-messages = Gehaltene Nachrichten ({ $count })
buckets = Buckets
copy-ready = wartet in { $queue }
copy-unacked = aus { $queue }: zugestellt, noch nicht bestätigt
copy-held = in { $queue }: zurückgehalten
copy-in-stream = bleibt in { $queue }
copy-not-acked = aus { $queue }: gelesen und nicht bestätigt
copy-auto-acked = aus { $queue }: mit Auto-Ack zugestellt
copy-rejected = aus { $queue }: abgelehnt
copy-done = aus { $queue }: erledigt
copy-dead-lettered = aus { $queue }: als Dead Letter weitergeleitet
copy-lost = aus { $queue }: verloren
direct-reply = Direct Reply-To
trial-wants = Binding
trial-has = Nachricht
trial-equal = Die Keys sind gleich.
trial-unequal = Die Keys müssen Zeichen für Zeichen gleich sein.
trial-fanout = Ein Fanout nimmt jede Nachricht.
trial-own-bucket = Der Hash wählt einen Bucket dieses Bindings.
trial-other-bucket = Der Hash wählt einen Bucket eines anderen Bindings.
trial-words-fit = Jedes Wort passt.
trial-word-differs = Verlangt ist { $wanted }, im Key steht aber { $found }.
trial-word-literal = Innerhalb eines Worts ist eine Wildcard ein normales Zeichen, daher passt { $wanted } nicht auf { $found }.
trial-word-missing = Der Key endet vor { $wanted }.
trial-words-left-over = Das Muster ist zu Ende, aber der Key geht mit { $found } weiter.
trial-no-conditions = Es hat keine Bedingungen, die zählen.
trial-any-holds = Eine Bedingung genügt.
trial-any-fails = Eine Bedingung würde genügen, aber keine ist erfüllt.
trial-all-hold = Alle Bedingungen sind erfüllt.
trial-all-fail = Alle Bedingungen müssen erfüllt sein.
trial-header-missing = Der Header { $header } fehlt.
trial-header-differs = { $header } hat einen anderen Wert.
trial-header-type = { $header } ist in der Nachricht { $found }, im Binding aber { $wanted }.
value-void = void
value-boolean = ein Boolean
value-integer = eine Ganzzahl
value-float = eine Gleitkommazahl
value-text = Text
value-list = eine Liste
value-table = eine Tabelle

why-not = Warum kam sie nicht an bei …
why-not-choose = Queue wählen …
missed-not = Sie wurde an { $queue } geroutet.
missed-not-yet = Sie wurde noch nicht geroutet.
missed-other-vhost = { $queue } liegt in einem anderen Virtual Host, und diese Grenze überquert keine Nachricht.
missed-no-queue = { $queue } existierte nicht, als die Nachricht geroutet wurde.
missed-by-name = Der Default-Exchange richtet sich nach dem Routing-Key, und der lautet „{ $key }“, nicht { $queue }.
missed-no-way = Kein Binding führt von { $exchange } zu { $queue }.
missed-bound-later = Der Weg von { $exchange } zu { $queue } entstand erst später. Ein Binding holt frühere Nachrichten nie nach.
missed-not-simulated = Der Weg zu { $queue } führt über { $exchange }, und dessen Typ wird nicht simuliert.
missed-alternate-unused = Der Weg zu { $queue } führt über den Alternate Exchange von { $exchange }. Der greift nur, wenn kein Binding passt.
missed-bindings = Bei { $exchange } passte kein Binding auf dem Weg zu { $queue }.
waiting-behind = { $count ->
        [0] Sie steht ganz vorn in der Queue.
        [one] Vor ihr wartet eine Nachricht.
       *[other] Vor ihr warten { $count } Nachrichten.
    }
waiting-full = { $client } wird übersprungen: Der Prefetch von { $prefetch } ist ausgeschöpft.
waiting-blocked = { $client } hat sein Prefetch von { $prefetch } erreicht, und seine Acks warten ungelesen: Ein Speicheralarm blockiert seine Verbindung.
waiting-in-stream = Ein Stream behält sie, ob gelesen oder nicht, bis eine Grenze für Alter oder Größe ihr Segment löscht.
waiting-channel-full = { $client } wird übersprungen: Der globale Prefetch des Channels ist ausgeschöpft.
waiting-not-reading = { $client } wird übersprungen: Das bisher Gesendete ist noch nicht gelesen.
waiting-stands-by = { $client } wird übersprungen und ist nur Reserve für den Single Active Consumer.
waiting-hands-over = { $client } wird übersprungen und übergibt gerade an einen Consumer mit höherer Priorität.
waiting-polls = { $client } bekommt Nachrichten nur auf Abruf, alle { $time }.
waiting-not-subscribed = { $client } hat die Queue gerade nicht abonniert.
waiting-no-consumer = Die Queue hat keinen Consumer.
stays-without-consumer = Eine Auto-Delete-Queue wird gelöscht, wenn ihr letzter Consumer geht. Diese hatte noch nie einen, daher bleibt sie.
stays-while-polled = Eine Auto-Delete-Queue wird gelöscht, wenn ihr letzter Consumer geht. Ein Client, der mit basic.get abruft, zählt nicht als Consumer, daher bleibt sie.
stays-while-consumed = Diese Auto-Delete-Queue bleibt, bis ihr letzter Consumer geht. Noch abonniert von: { $clients }.
timeout-was-late = Das Ack-Timeout von { $timeout } war schon { $late } vorher abgelaufen. Ein Channel sucht nur alle { $every } nach überfälligen Acks.
timeout-of-another = Diese Nachricht war erst seit { $time } zugestellt. Das Timeout traf eine andere im Channel, und ein geschlossener Channel gibt alle zurück.
timeout-is-late = RabbitMQ { $version } sucht nur alle { $every } nach überfälligen Acks. Das Ack-Timeout von { $timeout } greift daher bis zu so viel später.
timeout-never = In RabbitMQ { $version } hat nur eine Quorum-Queue ein Ack-Timeout. { $queue } wartet, solange dieser Consumer verbunden ist.

charts = Verlauf in virtueller Zeit
charts-lead = Die Linie markiert den aktuellen Zeitpunkt. Klicke in einen Chart, um zu einem anderen zu springen.
chart-depth = Bereit je Queue
chart-rates = Raten
chart-busy = Auslastung der Consumer
chart-wait = Vom Eintritt in eine Queue bis zur Zustellung, bisher
chart-latency = Vom Senden bis zur Erledigung, bisher
chart-top = bis { $value }
chart-empty = Noch nichts zu sehen.
rate-published = gesendet
rate-done = erledigt
rate-lost = verloren
statistic-mean = Mittel
amount = { $amount }
per-second = { $amount }/s
per-hour = { $amount }/h
percent = { $amount } %

compare = Vergleichen
    .help = Diese Zeichnung duplizieren, die Kopie ändern und beide mit derselben Uhr laufen lassen.
compare-end = Vergleich beenden
switch-version = Zu RabbitMQ { $version } wechseln
compare-version = Mit RabbitMQ { $version } vergleichen
compare-title = Zwei Läufe, eine Uhr
compare-no-programs = In einem Vergleich laufen keine Programme, deshalb fehlen sie in diesen Ergebnissen.
compare-copy-title = { $title } (Kopie)
compare-same = Noch sind beide gleich. Wähle einen Knoten in B und ändere eine Einstellung.
compare-lead = Was du sendest und welche Störungen du auslöst, gilt für beide. Eine Änderung startet beide neu.
compare-differences = Unterschiede
compare-results = Bisherige Ergebnisse
compare-more = und { $count } mehr
compare-kept = Die Kopie findest du unter „Beispiele“ in „Deine Zeichnungen“.
compare-unset = nicht gesetzt
compare-showcase = Round-Robin gegen Fair Dispatch
compare-showcase-lead = Dieselben Jobs und dieselben zwei Worker, nebeneinander mit einer Uhr. Nur der Prefetch ist anders.
compare-with-example = Beide direkt vergleichen →
result-done = Erledigt
result-lost = Verloren
result-repeats = Wiederholt
result-waiting = Noch offen
result-last-done = Letzte erledigt bei
result-wait = Wartezeit in der Queue, { $statistic }
result-latency = Senden bis erledigt, { $statistic }
result-busy = Auslastung { $name }
sweep = Einstellung durchmessen
    .help = Diese Zeichnung für jeden Wert einer Einstellung einmal laufen lassen und die Wartezeiten vergleichen.
sweep-lead = Ein ganzer Lauf je Wert. Die Zeichnung bleibt, wie sie ist.
sweep-target = Gilt für
sweep-all-consumers = Jeden Consumer
sweep-node = { $kind ->
    [consumer] Consumer { $name }
    [producer] Producer { $name }
   *[queue] Queue { $name }
    }
sweep-scenario = Das Szenario
sweep-key = Einstellung
sweep-key-instances = Instanzen
sweep-key-prefetch = Prefetch
sweep-key-concurrency = Parallelität
sweep-key-work = Arbeitsdauer
sweep-key-rate = Nachrichten pro Sekunde
sweep-key-count = Zahl der Nachrichten
sweep-key-seed = Seed
sweep-values = Werte
sweep-values-help = Eine Liste wie 1, 5, 20 oder ein Bereich: 1..8 oder, mit Schrittweite, 1s..5s:500ms.
sweep-until = Jeden Lauf anhalten bei
    .help = Ende
sweep-start = Messreihe starten
sweep-done = Die Messreihe ist fertig. Läufe: { $count }.
sweep-wait = Wartezeit, { $statistic }
sweep-latency = Latenz, { $statistic }
sweep-expectations = Erwartungen erfüllt
sweep-logarithmic = logarithmische Skala
sweep-terms = Die Wartezeit reicht vom Eintritt in eine Queue bis zur Zustellung. Die Latenz reicht vom Senden bis zur Erledigung und enthält daher auch das Warten im Consumer. Eine Nachricht, die nie so weit kam, zählt bei beiden nicht.

## Animations

film-cut-short = Die Animation endet bei { $time }, vor dem Ende des Laufs.
film-cut-by-limit = { $cut } { $limit }
film-too-large = Dieses Diagramm ist zu groß für eine Animation: Nicht einmal eine halbe Sekunde davon würde in die Datei passen. Möglich sind ein Standbild oder die Animation eines Teils des Systems.
film-nothing-moves = In diesem Lauf bewegt sich nichts, also gibt es nichts zu animieren. Dafür muss ein Producer eine Nachricht senden. Ein Standbild geht auch so.
