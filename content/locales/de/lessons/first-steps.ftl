# Model-translated from the files in content/lessons.

lesson-why-a-broker = Broker: Nachricht hinterlassen und weitermachen
    .text =
        Ein Shop braucht zu jeder Bestellung eine Rechnung, und **billing** schreibt eine in 4 Sekunden. Bisher macht **shop** es wie bei einem Anruf: Er fragt und tut nichts, bis die Antwort kommt. Das nennt man *synchron*.

        Im Diagramm sendet das Quadrat, und der Kreis arbeitet. Dazwischen liegt der [Broker](term:broker): Seine Sechsecke reichen weiter, was ankommt, und sein Balken ist eine [Queue](term:queue), in der es warten kann. Jeder nummerierte Chip ist eine [Nachricht](term:message), und Antworten kommen über die gestrichelte Linie zurück.

        Wähle unten eine Antwort. Dann startet der Lauf: Achte auf die Uhr unter dem Diagramm.
    .question-1 = Drei Kunden bestellen im Abstand von je einer Sekunde. Wann kommt **shop** zur dritten Bestellung?
    .option-1-1 = Nach 2 Sekunden, sobald sie eingeht
    .option-1-2 = Nach 8 Sekunden
    .because-1 = Auf die ersten beiden Rechnungen hat er je 4 Sekunden gewartet. Ein Aufrufer ist so langsam wie das, worauf er wartet.
    .task = Lass **shop** jede Bestellung beim Broker abgeben und gleich weitermachen. Klicke auf **shop**, öffne „Mehr…“ und schalte unter „Auf Antworten warten (RPC)“ die Option „Nur ein Aufruf auf einmal“ aus. Sieh dir den Lauf dann noch einmal an.
    .goal-1 = **shop** gibt alle drei Bestellungen innerhalb von 3 Sekunden ab
    .goal-2 = Zu allen dreien gibt es eine Rechnung, und **shop** gibt bei keiner auf
    .hint-1 = **shop** ist das Quadrat. Klicke darauf, um seine Einstellungen zu sehen.
    .hint-2 = Öffne „Mehr…“ am Ende seiner Karte. Entferne unter „Auf Antworten warten (RPC)“ den Haken bei „Nur ein Aufruf auf einmal“. Drücke „Start“, falls der Lauf stillsteht.
    .saw = Die Rechnungen kamen nicht schneller, aber das konnte **shop** jetzt egal sein: Statt der Kunden warteten die Bestellungen. Das nennt man *asynchron*, und genau dafür ist ein Broker da. Nutze ihn, wenn Arbeit zwar erledigt werden muss, du aber schon vorher weitermachen kannst.

lesson-five-steps = Von Publish bis Ack: fünf Schritte
    .text =
        Jede Nachricht macht dieselbe Reise.

        1. **Senden.** Ein [Producer](term:producer), das Quadrat, sendet sie an einen [Exchange](term:exchange), das Sechseck.
        2. **Routen.** Der Exchange reicht sie über seine [Bindings](term:binding) weiter. Das sind die Verknüpfungen, die zu Queues führen.
        3. **Warten.** Sie bleibt in einer Queue, bis jemand sie nehmen kann.
        4. **Zustellen.** Die Queue übergibt sie einem [Consumer](term:consumer), dem Kreis.
        5. **Bestätigen.** Der Consumer erledigt die Arbeit und schickt ein [Ack](term:ack). Erst dann vergisst die Queue die Nachricht.

        Hier sind alle vier Bausteine schon da, aber nur die erste Verknüpfung.
    .question-1 = **shop** sendet eine Bestellung an den Exchange **orders**, der noch kein Binding hat. Was wird aus ihr?
    .option-1-1 = Sie geht verloren
    .option-1-2 = Sie wartet in **orders**
    .option-1-3 = Sie findet trotzdem zu **to-pack**
    .because-1 = Ein Exchange hat keinen Platz, um etwas aufzubewahren. Den hat nur eine Queue, und noch führt kein Binding zu einer.
    .task = Vervollständige den Weg. Ziehe vom Punkt von **orders** zu **to-pack**, dann vom Punkt von **to-pack** zu **packer**. Pausiere den Lauf und folge der Nachricht mit „Schritt“ von Station zu Station, Hop für Hop. „Zurück“ nimmt einen Hop zurück.
    .goal-1 = **orders** routet die Nachricht zu **to-pack**
    .goal-2 = **packer** bekommt und bestätigt sie
    .hint-1 = Zwei Verknüpfungen fehlen: eine zum Routen und eine zum Zustellen.
    .hint-2 = Es geht auch ohne Ziehen. Klicke auf **orders** und nutze „Binden an“, dann auf **packer** und nutze „Liest aus“.
    .saw = Senden, routen, warten, zustellen, bestätigen. **packer** startete 3 Sekunden zu spät und verpasste trotzdem nichts, denn die Queue hob die Bestellung auf. Wenn in einem echten System eine Nachricht verschwindet, frage dich, welcher der fünf Schritte ihr letzter war.

lesson-fifo = Queues: first in, first out
    .text =
        Eine [Queue](term:queue) ist eine Warteschlange: Nachrichten stellen sich hinten an und verlassen sie vorn. Das heißt FIFO, kurz für *first in, first out* – wer zuerst kommt, geht zuerst.

        Wichtig wird das, wenn eine Nachricht eine andere ersetzt. Hier sendet **catalog** nacheinander vier neue Preise für eine Lampe: `10`, `20`, `30` und zuletzt `40`. Die Kunden sehen den Preis, der zuletzt gespeichert wird.

        Zwei Consumer wechseln sich beim Speichern ab. **slow** braucht pro Preis 3 Sekunden, **quick** nur eine.
    .question-1 = Die Preise verlassen die Queue in der Reihenfolge `10`, `20`, `30`, `40`. Welcher wird zuletzt gespeichert?
    .option-1-1 = `40`
    .option-1-2 = `30`
    .because-1 = **quick** speicherte `20` und `40`, während **slow** noch mit `10` beschäftigt war. Am Ende hat die Lampe einen veralteten Preis.
    .task = Sorge dafür, dass die Preise in der Reihenfolge gespeichert werden, in der sie gesendet wurden. Du darfst einen Consumer entfernen: Klicke ihn an und drücke den Papierkorb in seiner Karte.
    .goal-1 = Alle vier Preise werden der Reihe nach gespeichert
    .goal-2 = Es wird immer nur ein Preis auf einmal gespeichert
    .hint-1 = Ein Preis kann einen anderen nur überholen, wenn zwei gleichzeitig gespeichert werden.
    .hint-2 = Lass nur einen Consumer an der Queue. Welchen, ist egal.
    .saw = Eine Queue garantiert, in welcher Reihenfolge Nachrichten sie verlassen – nicht, in welcher sie fertig verarbeitet sind. Wo es auf die Reihenfolge ankommt, lass immer nur einen Consumer aus der Queue lesen. Willst du einen in Reserve haben, schalte bei der Queue „Single Active Consumer“ ein: Dann warten die anderen, bis der erste geht.

lesson-default-exchange = Default-Exchange: eine Queue beim Namen nennen
    .text =
        Oft weißt du genau, für welche Queue eine Nachricht bestimmt ist, und ein eigener Exchange wäre ein Umweg. Dafür hat jeder Broker den [Default-Exchange](term:default-exchange). Sein Name ist leer, deshalb heißt er im Diagramm **(Default)**.

        Er braucht keine Bindings. Jede Nachricht trägt einen kurzen Text, ihren [Routing-Key](term:routing-key), und der Default-Exchange liest ihn als Namen einer Queue.

        Hier begrüßt **signup** eine neue Kundin gleich zweimal: mit einem Code per SMS und mit einer E-Mail.
    .question-1 = Die zweite Nachricht hat den Key `email`, und die Queue heißt **emails**. Was passiert?
    .option-1-1 = Der Broker legt eine Queue `email` an
    .option-1-2 = **signup** bekommt einen Fehler
    .option-1-3 = Sie wird stillschweigend verworfen
    .because-1 = Keine Queue heißt so, also konnte die Nachricht nirgends hin. Für den Broker ist das kein Fehler.
    .task = Bringe die Begrüßung zu **mailer**. Klicke auf **signup**, öffne „Mehr…“, suche unter „Zu sendende Nachrichten“ die zweite Nachricht und korrigiere ihren „Routing-Key“.
    .goal-1 = **mailer** verschickt die Begrüßung
    .goal-2 = **texter** verschickt weiterhin den Code
    .hint-1 = Vergleiche den Key Zeichen für Zeichen mit dem Namen der Queue.
    .hint-2 = Die Queue heißt `emails`, der Key lautet `email`.
    .saw = Code, der scheinbar direkt an eine Queue sendet, nutzt den Default-Exchange. Das ist der kürzeste Weg, einen Job in eine bestimmte Queue zu bringen. Dafür muss der Producer ihren genauen Namen kennen – und erfährt standardmäßig nichts, wenn der falsch ist.

lesson-channels = Channels: eine Verbindung teilen
    .text =
        Ein Programm spricht mit dem Broker [AMQP](term:amqp), und zwar über eine [Verbindung](term:connection). Ihr Aufbau kostet einen Netzwerk-Handshake und eine Anmeldung, und solange sie steht, belegt sie Speicher. Deshalb öffnet ein Programm nur eine und führt darin viele Gespräche. Jedes davon ist ein [Channel](term:channel).

        Die vier Clients hier sind alle Teil desselben Programms. **tracker** und **packer** teilen sich die Verbindung `shop` und haben darin je einen Channel. Gleich macht **tracker** einen Fehler: Er sendet an einen Exchange, den es nicht gibt.
    .question-1 = Der Broker antwortet **tracker** mit einem Fehler. Was passiert mit **packer**, der dieselbe Verbindung nutzt?
    .option-1-1 = Er arbeitet weiter
    .option-1-2 = Er wird getrennt und muss sich neu verbinden
    .because-1 = Der Broker schloss den Channel, der den Fehler verursacht hatte. Die Verbindung und ihr anderer Channel blieben offen.
    .task = Noch öffnen **checkout** und **mailer** eigene Verbindungen. Hole beide in die Verbindung `shop`: Klicke sie nacheinander an, öffne „Mehr…“ und fülle unter „Verbindung“ das Feld „Gemeinsame Verbindung“ aus.
    .goal-1 = Das Programm öffnet nur eine Verbindung
    .goal-2 = Das Paket wird gepackt und der Beleg verschickt
    .hint-1 = Wähle im Menü „Szenario-Einstellungen“. Unter „Verbindungen“ steht jede Verbindung mit ihren Channels.
    .hint-2 = Clients teilen sich eine Verbindung, wenn sie denselben Namen angeben. Trage bei beiden `shop` ein.
    .saw = Vier Clients teilten sich eine Verbindung, und der Fehler des einen schloss nur seinen eigenen Channel. Halte in einem echten Programm eine Verbindung offen, solange es läuft, und gib jedem Thread einen eigenen Channel. Ein Risiko tragen sie allerdings gemeinsam: Bricht die Verbindung ab, sind auch alle ihre Channels weg.

lesson-declaring-twice = Declare: dieselbe Queue zweimal
    .text =
        Wer legt eigentlich die Queues an? Meist die Programme selbst. Niemand weiß, welches zuerst startet, also [deklariert](term:declare) jedes bei jedem Verbinden die Queues, die es braucht, samt ihren Einstellungen.

        Hier gibt es die Queue **jobs** schon, und sie soll bleiben. Gleich verbinden sich zwei Worker, und beide deklarieren sie erneut: **worker-1** genau so, wie sie ist, **worker-2** mit [Auto-Delete](term:auto-delete). Das heißt, sie verschwindet, wenn ihr letzter Consumer geht.
    .question-1 = Zwei Jobs warten, als **worker-1** die Queue **jobs** mit denselben Einstellungen deklariert. Was wird aus ihnen?
    .option-1-1 = Eine neue, leere Queue ersetzt ihre alte
    .option-1-2 = Sie bleiben und werden erledigt
    .because-1 = Die Queue war schon wie verlangt, also änderte der Broker nichts.
    .question-2 = Dann deklariert **worker-2** die Queue **jobs** mit Auto-Delete. Was tut der Broker?
    .option-2-1 = Er schließt den Channel des Workers
    .option-2-2 = Er lässt den Worker herein
    .because-2 = Die Einstellungen weichen ab. Also antwortete er mit `PRECONDITION_FAILED`, schloss diesen Channel und ließ die Queue, wie sie war.
    .task = Bringe beide Worker zum Arbeiten. Klicke auf **worker-2**, öffne „Mehr…“ und sieh unter „Deklaration seiner Queue“ nach.
    .goal-1 = Der Broker weist niemanden ab
    .goal-2 = Beide Worker helfen mit, und alle vier Jobs werden erledigt
    .hint-1 = Lies nach dem Lauf den Fehler in der Karte von **worker-2**. Er nennt die Einstellung, die abweicht.
    .hint-2 = Schalte in der Deklaration von **worker-2** „Auto-Delete“ aus, damit alle drei übereinstimmen.
    .saw = Deklarieren heißt: „Stell sicher, dass es das gibt, und zwar genau so.“ Das lässt sich gefahrlos wiederholen, ändert aber nie eine bestehende Queue. Pflege die Einstellungen jeder Queue deshalb an einer einzigen Stelle, die alle deine Programme nutzen.
