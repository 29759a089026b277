# Model-translated from the files in content/lessons.

lesson-code-hello = Hallo, Broker
    .text =
        Jetzt sind die Clients echte Programme, mit den Bibliotheken, die du auch bei der Arbeit nähmest: pika für Python und amqplib für JavaScript. Jedes öffnet eine [Verbindung](term:connection) und einen [Channel](term:channel) und [deklariert](term:declare) seine Queue.

        Das Programm **receive** ist fertig. **send** behauptet, einen Gruß gesendet zu haben, hat es aber nicht.
    .task = Veröffentliche den Gruß in **send**, damit **receive** ihn ausgibt.
    .goal-1 = **send** veröffentlicht eine Nachricht, die **hello** erreicht
    .goal-2 = **receive** bekommt sie und bestätigt sie
    .hint-1 = Zum Veröffentlichen gehören ein Exchange, ein Routing-Key und ein Inhalt. Der [Default-Exchange](term:default-exchange) hat den leeren Namen und nimmt den Namen einer Queue als Key.
    .hint-2 = Python: `channel.basic_publish("", "hello", greeting)`
    .hint-3 = JavaScript: `channel.publish("", "hello", Buffer.from(greeting));`
    .saw = Ein Programm erscheint im Diagramm, sobald es sich verbindet. Beide Programme deklarieren die Queue, also darf jedes zuerst starten. Dieselben Dateien laufen auch mit einem RabbitMQ auf deinem Rechner.

lesson-code-work-queue = Zwei Worker, je ein Auftrag
    .text =
        Eine Website schickt sechs Uploads zum Umwandeln. Ein Video dauert 4 Sekunden, ein Foto 1. Das Programm **worker** wird zweimal gestartet.

        Bisher verteilt der Broker alle sechs Aufträge auf einmal, und ein Worker bekommt beide Videos.
    .task = Lass jeden Worker nur dann einen Auftrag nehmen, wenn er frei ist.
    .goal-1 = Jeder Worker nimmt einen Auftrag, die anderen vier warten
    .goal-2 = Alle sechs sind innerhalb von 8 Sekunden bestätigt
    .goal-3 = Kein Video wird vor seinen 4 Sekunden Arbeit bestätigt
    .hint-1 = Setze den [Prefetch](term:prefetch) des Channels, bevor das Programm die Queue abonniert.
    .hint-2 = Python: `channel.basic_qos(prefetch_count=1)`
    .hint-3 = JavaScript: `await channel.prefetch(1);`
    .saw = Mit Prefetch 1 geht der nächste Auftrag an den, der zuerst bestätigt. Ohne Grenze arbeitet pika seinen Anteil der Reihe nach ab, während der andere Worker vielleicht nichts tut, und amqplib startet deine Funktion für alle Aufträge zugleich.

lesson-code-pub-sub = Eine Queue für jeden Bildschirm
    .text =
        Der **newsroom** veröffentlicht Schlagzeilen an einen [Fanout](term:fanout)-Exchange. Zwei Kopien von **screen** sollen alle zeigen, doch jede zeigt nur einige.

        Nach 5 Sekunden werden beide Bildschirme ausgeschaltet.
    .task = Lass jeden Bildschirm jede Schlagzeile zeigen und nichts zurücklassen.
    .goal-1 = Beide Bildschirme bekommen alle drei Schlagzeilen
    .goal-2 = Mit den Bildschirmen verschwinden auch ihre Queues
    .hint-1 = Ein Exchange macht eine Kopie für jede Queue, nicht für jeden Consumer. Wie viele Queues gibt es?
    .hint-2 = Deklariere eine Queue mit leerem Namen, dann denkt sich der Broker einen aus. Eine [exklusive](term:exclusive) Queue endet mit ihrer Verbindung.
    .hint-3 = Python: `channel.queue_declare("", exclusive=True)`
    .hint-4 = JavaScript: `channel.assertQueue("", {"{"} exclusive: true {"}"})`
    .saw = Die Consumer einer Queue teilen sich deren Nachrichten. Für [Publish/Subscribe](term:pub-sub) braucht jeder eine eigene. Mit einem Namen vom Broker können beliebig viele Kopien laufen, und keine Queue füllt sich für einen Bildschirm, den es nicht mehr gibt.

lesson-code-routing = Nach Land verteilen
    .text =
        Zwei Lager haben ihre Queues an den [Direct](term:direct)-Exchange **orders** gebunden, mit den Ländern, die sie beliefern.

        Das Programm **shop** entstand, als alle Kunden in Deutschland wohnten. Jetzt landet eine Teekanne für Japan in **europe**.
    .task = Schicke jede Bestellung an das Lager für ihr Land, ohne im Code ein Lager zu nennen.
    .goal-1 = Die Bestellungen für `de` und `fr` gehen über **orders** nach **europe**
    .goal-2 = Die für `jp` und `in` gehen darüber nach **asia**
    .goal-3 = **shop** veröffentlicht jede Bestellung einmal
    .hint-1 = Der Exchange liest nie den Inhalt. Er vergleicht den [Routing-Key](term:routing-key) mit den Keys an den Pfeilen.
    .hint-2 = Python: `channel.basic_publish("orders", country, item)`
    .hint-3 = JavaScript: `channel.publish("orders", country, Buffer.from(item));`
    .saw = Der Routing-Key sagt, was eine Nachricht ist, und die [Bindings](term:binding) sagen, wer sie will. Öffnet ein Lager in Indien, zieht ein Binding um, und **shop** bleibt, wie es ist.

lesson-code-topics = Bestelle nur, was du brauchst
    .text =
        Die Sensoren eines Hauses veröffentlichen an einen [Topic](term:topic)-Exchange. Ein Key beginnt mit dem Raum und endet mit dem Zustand, etwa `kitchen.smoke.alarm`. Manche haben dazwischen mehr Wörter.

        Das Programm **watch** läuft auf dem Handy des Hausmeisters und bekommt jeden Messwert.
    .task = Lass **watch** jeden Alarm und alles aus dem Keller (`cellar`) bekommen, sonst nichts.
    .goal-1 = **watch** bekommt die Alarme und die Messwerte des Kellers, je einmal, und keine anderen
    .hint-1 = In einem [Binding-Key](term:binding-key) steht `*` für genau ein Wort und `#` für beliebig viele. Eine Queue darf mehrere Bindings haben.
    .hint-2 = Python: `for pattern in ["#.alarm", "cellar.#"]:`
    .hint-3 = JavaScript: `for (const pattern of ["#.alarm", "cellar.#"]) {"{"}`
    .saw = Gefiltert hat der Broker: Was das Handy nicht braucht, ging nie übers Netz. `cellar.water.alarm` passte zu beiden Bindings und kam einmal, denn eine Queue bekommt höchstens eine Kopie einer Nachricht.

lesson-code-rpc = Einen Aufruf beantworten
    .text =
        Die Kasse **till** fragt nach Preisen und wartet 3 Sekunden auf jede Antwort. Das ist ein [Remote Procedure Call](term:rpc).

        Das Programm **prices** schlägt jeden Preis nach und behält ihn für sich.
    .task = Schicke jeden Preis an den Aufrufer zurück.
    .goal-1 = Die Kasse bekommt die drei Preise, nach denen sie gefragt hat
    .goal-2 = **prices** bestätigt alle drei Anfragen
    .hint-1 = In den Eigenschaften einer Anfrage steht [Reply-to](term:reply-to), der Name der Queue des Aufrufers. Der Default-Exchange führt dorthin.
    .hint-2 = Die Kasse ignoriert eine Antwort, der die [Correlation-ID](term:correlation-id) ihrer Anfrage fehlt.
    .hint-3 = Python: `channel.basic_publish("", properties.reply_to, price, pika.BasicProperties(correlation_id=properties.correlation_id))`
    .hint-4 = JavaScript: `channel.publish("", message.properties.replyTo, Buffer.from(price), {"{"} correlationId: message.properties.correlationId {"}"});`
    .saw = Der Server kennt keinen seiner Aufrufer. Jede Anfrage sagt, wohin die Antwort soll, und die Correlation-ID sagt dem Aufrufer, zu welcher Frage sie gehört. Das Ack kommt zuletzt, damit eine abgebrochene Anfrage noch einmal zugestellt wird.

lesson-code-confirms = Wissen, dass es ankam
    .text =
        Die Queue **payments** fasst zwei Nachrichten und lehnt weitere ab, und **bank** öffnet erst nach 3 Sekunden.

        Das Programm **pay** würde es noch einmal versuchen, wenn eine Zahlung abgelehnt wird. Aber es erfährt nie davon und meldet vier Zahlungen als gesendet.
    .task = Lass `send` zurückgeben, ob der Broker die Zahlung angenommen hat.
    .goal-1 = Der Broker sagt **pay**, wenn er eine Zahlung ablehnt
    .goal-2 = Er bestätigt vier Zahlungen
    .goal-3 = **bank** bekommt alle vier, je einmal und der Reihe nach
    .hint-1 = Auf das Veröffentlichen kommt keine Antwort, außer der Channel hat [Confirms](term:confirm) verlangt.
    .hint-2 = Schalte Confirms einmal für den Channel ein. Warte in `send` auf die Antwort: Eine Ablehnung kommt als Exception.
    .hint-3 = Python: Rufe `channel.confirm_delivery()` auf. Fange in `send` `pika.exceptions.NackError` ab.
    .hint-4 = JavaScript: Nimm `createConfirmChannel()`. Setze in `send` `await channel.waitForConfirms()` in ein `try`.
    .saw = Ohne Confirms ist eine veröffentlichte Nachricht nur dem Netz übergeben. Mit ihnen beantwortet der Broker jede mit Ack oder Nack. Auf jede Antwort zu warten ist am einfachsten und am langsamsten; wer viel sendet, wartet deshalb auf ganze Stapel.

lesson-code-stuck-mailer = Bug: Der Mailer verstummt
    .text =
        Das Programm **mailer** begrüßt alle, die sich anmelden. Eine Weile geht das gut, dann tut es nichts mehr, ganz ohne Fehlermeldung. Ein Neustart hilft nur kurz.

        Hier wird es nach 10 Sekunden beendet.
    .task = Finde den Fehler und behebe ihn.
    .goal-1 = Alle drei echten Adressen werden begrüßt und bestätigt
    .goal-2 = Nichts bleibt in der Queue oder kehrt beim Beenden dorthin zurück
    .hint-1 = Führe es aus und sieh nach, welche Nachrichten **mailer** noch hält, wenn er verstummt.
    .hint-2 = Folge jedem Weg aus der Funktion. Auf welchem erfährt der Broker nichts? [Lehne ab](term:nack), was nie gelingen kann.
    .hint-3 = Python: `channel.basic_reject(method.delivery_tag, requeue=False)`
    .hint-4 = JavaScript: `channel.reject(message, false);`
    .saw = Ein frühes `return` übersprang das [Ack](term:ack). Jede solche Nachricht belegte einen Platz des [Prefetch](term:prefetch), bis keiner mehr frei war. Jeder Weg aus einem Handler muss bestätigen oder ablehnen, auch der einer Exception. Ein größerer Prefetch schiebt den Stillstand nur auf.

lesson-code-lost-invoice = Bug: Bestellung ohne Rechnung
    .text =
        Das Programm **billing** braucht 3 Sekunden für eine Rechnung. Es bestätigt jede Bestellung, und trotzdem bekommen manche nie eine.

        Hier wird sein Prozess nach 3 Sekunden abgeschossen und 2 Sekunden später neu gestartet.
    .task = Finde den Fehler und behebe ihn. Die Arbeit lässt sich nicht beschleunigen.
    .goal-1 = Die unterbrochene Bestellung geht zurück in die Queue
    .goal-2 = Jede Bestellung liegt einmal in **invoices**
    .goal-3 = Alle drei Bestellungen werden bestätigt
    .hint-1 = Was weiß der Broker über die erste Bestellung, wenn der Prozess stirbt?
    .hint-2 = Nach einem [Ack](term:ack) darf der Broker eine Nachricht vergessen. Wann ist das sicher?
    .hint-3 = Python: Verschiebe die Zeile mit `basic_ack` ans Ende der Funktion.
    .hint-4 = JavaScript: Verschiebe die Zeile mit `channel.ack` ans Ende der Funktion.
    .saw = Ein Ack vor der Arbeit ist nicht sicherer als [Auto-Ack](term:auto-ack). Kommt es danach, führt ein Absturz zu einer [erneuten Zustellung](term:redelivery) statt zu einem Verlust. Ein Absturz zwischen Veröffentlichen und Ack schriebe nun eine Rechnung doppelt, daher sollte solche Arbeit [idempotent](term:idempotent) sein.

lesson-code-endless-retry = Bug: Der dritte Versuch kommt nie
    .text =
        Das Programm **notify** ruft die Server von Kunden auf. Ein gescheiterter Aufruf kommt ans Ende der Queue und nach dem dritten Versuch nach **parked**.

        So war der Plan. Zwei Server gibt es nicht mehr, und **notify** ruft sie schon die ganze Nacht auf.
    .task = Finde den Fehler und behebe ihn.
    .goal-1 = Jeder verschwundene Server wird genau dreimal versucht
    .goal-2 = Beide Aufrufe liegen danach in **parked**
    .goal-3 = Der Server, der antwortet, wird einmal aufgerufen
    .hint-1 = Führe es aus und lies in der Konsole die Nummer jedes Versuchs.
    .hint-2 = Der Zähler wird aus dem Header `tries` gelesen. Wer schreibt diesen Header?
    .hint-3 = Python: Setze `properties.headers = {"{"}"tries": tries{"}"}` vor dem Veröffentlichen.
    .hint-4 = JavaScript: `channel.publish("", queue, message.content, {"{"} headers: {"{"} tries {"}"} {"}"});`
    .saw = Das Programm zählte in einer Variablen hoch und veröffentlichte die alten Header. Für den Broker war jede Kopie eine neue Nachricht, also hätte auch kein [Zustelllimit](term:delivery-limit) die Schleife beendet. Der Zähler muss in der Nachricht mitreisen, bis zur [Park-Queue](term:parking-queue): So übersteht er einen Neustart und erreicht andere Worker.
