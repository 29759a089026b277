# Model-translated from the files in content/lessons.

lesson-push-pull = Get oder Consume: abholen oder liefern lassen
    .text =
        Ein [Consumer](term:consumer) kommt auf zwei Arten an seine Nachrichten. Beim *Pull* fragt er die Queue ab und zu, ob etwas da ist; das nennt man auch Polling. Beim *Push* abonniert er sie einmal, und der Broker schickt ihm jede Nachricht von sich aus.

        Hier zeigt **display** an, was ein Türsensor meldet. Er fragt beim Start und danach alle 5 Sekunden: Der Ring um ihn zählt die Zeit bis zum nächsten Mal herunter. Gleich zu Beginn geht die Tür auf, zu und wieder auf.
    .question-1 = Drei Meldungen warten, als **display** nach 5 Sekunden fragt. Wie viele bekommt er?
    .option-1-1 = Eine
    .option-1-2 = Alle drei
    .because-1 = Ein Abruf, `basic.get`, holt eine Nachricht. Die letzte Meldung erschien erst nach über 15 Sekunden.
    .task = Sorge dafür, dass **display** jede Meldung innerhalb einer Sekunde anzeigt, ohne je vergeblich zu fragen. Wähle ihn, öffne „Mehr…“ und sieh unter „Push oder Pull, Priorität, Start“ nach.
    .goal-1 = Jede Meldung wird innerhalb einer Sekunde angezeigt
    .goal-2 = **display** fragt nie bei einer leeren Queue nach
    .hint-1 = Öfter zu fragen verkürzt die Wartezeit. Aber wie lautet dann meistens die Antwort?
    .hint-2 = Lass „Abruf alle“ leer, dann abonniert er die Queue.
    .saw = Beim Polling musst du zwischen langem Warten und vergeblichem Fragen wählen. Einem Abonnenten bleibt beides erspart, denn der Broker weiß, wann eine Nachricht ankommt. Abonniere in jedem Dienst, der dauerhaft läuft, und überlasse das Abrufen einmaligen Skripten und Tests.

lesson-round-robin = Round-Robin: immer der Reihe nach
    .text =
        Eine Website muss jedes hochgeladene Foto verkleinern, und das dauert jeweils 3 Sekunden. So lange soll kein Besucher warten. Deshalb legt **uploads** die Fotos in eine Queue, aus der Worker sie nehmen. Das ist eine *Work-Queue*.

        Du hast gesehen, wie ein Exchange jeder seiner Queues eine Kopie gibt. Jetzt gibt es eine Queue mit zwei [Consumern](term:consumer), und sechs Fotos kommen auf einmal an.
    .question-1 = Wie viele der sechs Fotos bekommt **worker-2**?
    .option-1-1 = Keines: Er ist nur Reserve
    .option-1-2 = Drei
    .option-1-3 = Von allen sechs eine Kopie
    .because-1 = Eine Queue gibt jede Nachricht nur einem Consumer, und die Consumer wechseln sich ab. **worker-2** bekam jedes zweite Foto.
    .task = Neun Sekunden sind zu lang. Schaffe alle sechs in 7 Sekunden: Füge einen Worker hinzu, der wie die anderen eine „Arbeitsdauer“ von `3s` hat.
    .goal-1 = Alle sechs Fotos sind innerhalb von 7 Sekunden erledigt, jedes einmal
    .goal-2 = **worker-1** und **worker-2** helfen beide weiter mit
    .goal-3 = Kein Worker braucht für ein Foto weniger als 3 Sekunden
    .hint-1 = Füge mit „+ Hinzufügen“ in der Ecke des Diagramms einen Consumer hinzu. Aus welcher Queue soll er lesen?
    .hint-2 = Ziehe vom Punkt von **photos** zum neuen Consumer. Die Markierung „ist dran“ zeigt, wer die nächste Nachricht bekommt.
    .saw = Exchanges kopieren, Queues teilen auf. Der dritte Worker reihte sich ins [Round-Robin](term:round-robin) ein, ohne dass sich an **uploads** oder den anderen beiden etwas ändern musste. Wenn eine Queue immer länger wird und die Reihenfolge ihrer Jobs egal ist, starte mehr Worker.

lesson-acks = Acks: melden, wenn es erledigt ist
    .text =
        Wann darf eine Queue eine Nachricht vergessen? Bisher hat sie auf das [Ack](term:ack) des Consumers gewartet, das nach der Arbeit kommt. Mit [Auto-Ack](term:auto-ack) entfällt dieses Warten: Eine Nachricht gilt als erledigt, sobald sie abgeschickt ist. Das spart eine Zeile Code und ein wenig Zeit.

        Hier nutzt **billing** Auto-Ack und braucht 2 Sekunden pro Rechnung. Drei Bestellungen kommen auf einmal an. Nach 3 Sekunden, mitten in der zweiten Rechnung, wird sein Prozess gekillt. 2 Sekunden später ist er wieder da.
    .question-1 = Wie viele der drei Bestellungen bleiben ohne Rechnung?
    .option-1-1 = Keine
    .option-1-2 = Eine
    .option-1-3 = Zwei
    .because-1 = Der Broker hatte alle drei auf einmal abgeschickt und vergessen. Mit dem Prozess verschwand die angefangene Bestellung und auch die, die noch gar nicht dran war.
    .task = Dass Prozesse sterben, kannst du nicht verhindern. Sorge dafür, dass trotzdem jede Bestellung ihre Rechnung bekommt.
    .goal-1 = Die unterbrochene Arbeit geht zurück in die Queue
    .goal-2 = Alle drei Bestellungen werden erledigt, und keine geht verloren
    .hint-1 = Die Queue kann nur wieder herausgeben, was sie noch nicht vergessen hat.
    .hint-2 = Wähle **billing** und schalte „Auto-Ack“ aus.
    .saw = Als die Verbindung abriss, legte der Broker alles Unbestätigte zurück und stellte es mit der Markierung `R` erneut zu. Bestätige also jede Nachricht, die dir fehlen würde, erst nach der Arbeit. Der Preis dafür: Ein [erneut zugestellter](term:redelivery) Job kann schon zum Teil erledigt sein, so wie die zweite Rechnung.

lesson-nack-reject = Nack und Reject: melden, dass es schiefging
    .text =
        Arbeit kann scheitern. Dann antwortet ein Consumer nicht mit einem Ack, sondern lehnt die Nachricht mit einem [Nack oder Reject](term:nack) ab. Bei beiden trifft er eine Entscheidung: Soll der Broker die Nachricht für einen neuen Versuch zurücklegen – das heißt *Requeue* – oder sie aufgeben?

        Hier nimmt **resizer** immer nur ein Foto, und zwei von dreien werden scheitern. `broken.jpg` ist beschädigt und scheitert jedes Mal. `city.jpg` ist in Ordnung, gerät aber beim ersten Versuch in eine kurze Netzwerkstörung. Noch gibt **resizer** alles, was scheitert, per Requeue zurück.
    .question-1 = **resizer** gibt `broken.jpg` per Requeue zurück, während `city.jpg` wartet. Welches Foto bekommt er als Nächstes?
    .option-1-1 = Wieder `broken.jpg`
    .option-1-2 = `city.jpg`
    .because-1 = Beim Requeue kehrt eine Nachricht an ihren alten Platz zurück, und der war ganz vorn. So scheitert sie wieder und wieder, und `city.jpg` kommt nie dran.
    .task = Gib das Foto auf, das nie gelingen kann, und lass dem anderen seinen zweiten Versuch. Wähle **resizer**, öffne „Mehr…“ und sieh unter „Andere Ergebnisse, nach Regel oder Zufall“ nach.
    .goal-1 = `broken.jpg` wird endgültig abgelehnt
    .goal-2 = `beach.jpg` wird erledigt, und im zweiten Versuch auch `city.jpg`
    .hint-1 = Frage dich bei jeder Regel, ob ein neuer Versuch anders ausgehen könnte.
    .hint-2 = Stelle in der Regel für `broken` das „Ergebnis“ auf „ablehnen“. Lass die andere Regel, wie sie ist.
    .saw = Nutze Requeue, wenn die Störung vorübergeht, und lehne endgültig ab, wenn der Fehler in der Nachricht steckt. In einer Classic-Queue wie dieser tun `basic.nack` und `basic.reject` dasselbe, nur kann ein Nack für viele Nachrichten auf einmal gelten. Das abgelehnte Foto wurde hier verworfen; später sammelst du solche [Dead Letters](term:dead-letter) in einer eigenen Queue.

lesson-prefetch = Prefetch: Arbeit bekommt, wer frei ist
    .text =
        Worker sind selten gleich schnell. Hier läuft **slow** auf einer alten Maschine und braucht 6 Sekunden pro Job, **quick** nur eine. Sechs Jobs kommen auf einmal an, und **quick** allein hätte sie alle in 6 Sekunden erledigt.

        Ein Consumer arbeitet immer nur an einem Job, kann aber weitere halten: Sie erscheinen als kleine Chips neben ihm. Sein [Prefetch](term:prefetch) legt fest, wie viele er höchstens halten darf, ohne sie bestätigt zu haben. Keiner der beiden Worker hat einen gesetzt.
    .question-1 = Beide Worker lesen aus der Queue. Wann ist der letzte Job erledigt?
    .option-1-1 = Nach 6 Sekunden
    .option-1-2 = Nach 12 Sekunden
    .option-1-3 = Nach 18 Sekunden
    .because-1 = Ohne Limit teilte der Broker alle sechs sofort aus, an jeden drei. **quick** hatte nach 3 Sekunden nichts mehr zu tun, während neben **slow** noch zwei Jobs warteten.
    .task = Behalte beide Worker und schaffe alle sechs Jobs in 7 Sekunden.
    .goal-1 = Alle sechs Jobs sind innerhalb von 7 Sekunden erledigt
    .goal-2 = Beide Worker helfen mit
    .hint-1 = Ein Job, der in der Queue wartet, kann an jeden gehen. Einer, der neben **slow** wartet, nicht.
    .hint-2 = Wähle die Worker nacheinander und setze ihren „Prefetch“ auf `1`.
    .saw = Mit Prefetch 1 wird ein beschäftigter Worker übersprungen, und die Jobs bleiben in der Queue, bis jemand frei ist: **quick** erledigte fünf, **slow** einen. Setze immer einen Prefetch. Nimm 1 für lange oder ungleich lange Jobs und einige Dutzend bis einige Hundert für winzige, damit ein Worker zwischendurch nicht auf das Netzwerk warten muss.
    .older = „Globaler Prefetch“ ist ein Limit, das sich alle Consumer eines Channels teilen. Ab 4.3 gilt dieses Limit für jeden einzeln.

lesson-ack-timeout = Ack-Timeout: wenn ein Worker hängt
    .text =
        Stirbt ein Worker, fällt das schnell auf, denn seine Verbindung wird geschlossen. Schwieriger ist es, wenn er hängt. Er bleibt verbunden, hält seine Nachricht fest und schweigt – und für den Broker sieht das genauso aus wie harte Arbeit.

        Hier schickt **studio** zwei Videos zum Konvertieren, was jeweils 8 Minuten dauert. **healthy** bekommt das eine. **stuck** bekommt das andere und bleibt für immer hängen. **videos** ist eine [Quorum-Queue](term:quorum), die Art für wichtige Arbeit.

        Behalte die Uhr im Auge: Solange nichts passiert, spult der Lauf vor.
    .question-1 = Wann holt der Broker das Video von **stuck** zurück?
    .option-1-1 = Sobald **healthy** frei ist
    .option-1-2 = Nach etwa einer halben Stunde
    .option-1-3 = Nie
    .because-1 = Standardmäßig wartet eine Quorum-Queue 30 Minuten auf ein Ack. Dann holte sie das Video zurück und schickte **stuck** nichts mehr.
    .task = Diese Frist ist das [Ack-Timeout](term:ack-timeout). Verkürze es so, dass beide Videos innerhalb von 25 Minuten fertig sind. Wähle **videos**, öffne „Mehr…“ und sieh unter „Consumer“ nach.
    .goal-1 = Beide Videos sind innerhalb von 25 Minuten fertig
    .goal-2 = **stuck** läuft ins Timeout, aber kein Worker, bevor er 8 Minuten Zeit hatte
    .hint-1 = Das Timeout trifft auch einen Worker, der nur beschäftigt ist. Wie lange dauert ehrliche Arbeit hier?
    .hint-2 = Setze „Ack-Timeout“ auf einen Wert deutlich über 8 Minuten, etwa `12m`.
    .saw =
        Das Timeout ist der letzte Schutz vor einem Consumer, der nie antwortet. Ob einer hängt oder nur langsam ist, erkennt es nicht. Setze es deshalb deutlich höher an, als dein längster Job dauert. Es läuft ab der Zustellung: Rechne bei größerem Prefetch also die Zeit dazu, die eine Nachricht wartet, bis sie dran ist.

        Nur Quorum-Queues haben es. Es beendet das Abonnement des Consumers, lässt seinen Channel aber offen. Eine gewöhnliche *Classic-Queue* würde ewig warten.
    .older = Auch Classic-Queues haben das Timeout. Es wird einmal pro Minute geprüft und schließt den ganzen Channel des Consumers.

lesson-priorities = Prioritäten: Dringendes zuerst
    .text =
        First in, first out ist fair – bis etwas nicht warten kann. Ist bei einer Queue „Höchste Priorität“ gesetzt, liest sie die [Priorität](term:priority) jeder Nachricht und lässt höhere Zahlen vor.

        Hier ist **spool** eine solche Queue, und **printer** ist frei und zu allem bereit. Dann sendet **office** im selben Augenblick drei Notizen mit Priorität 1 und einen Vertrag mit Priorität 2. Jeder Druck dauert 2 Sekunden. Die Priorität steht in einer Ecke des Chips.
    .question-1 = Der Vertrag wird zuletzt gesendet, mit der höchsten Priorität. Wann wird er gedruckt?
    .option-1-1 = Als Erstes
    .option-1-2 = Als Zweites
    .option-1-3 = Als Letztes
    .because-1 = **printer** hat kein Prefetch-Limit, also wurde jede Nachricht zugestellt, sobald sie ankam. In der Queue lagen nie zwei, die sie hätte vergleichen können.
    .task = Sorge dafür, dass der Vertrag innerhalb von 5 Sekunden gedruckt ist, ohne zu ändern, was **office** sendet.
    .goal-1 = Der Vertrag ist innerhalb von 5 Sekunden gedruckt
    .goal-2 = Auch alle drei Notizen werden gedruckt
    .hint-1 = Eine Queue kann nur sortieren, was in ihr liegt. Wo warten die Notizen im Moment?
    .hint-2 = Lege mit „Prefetch“ fest, dass **printer** immer nur eine Nachricht hält.
    .saw = Prioritäten sortieren einen Rückstau. Sie brauchen also einen kleinen Prefetch, damit der Rückstau in der Queue bleibt. Selbst dann kam der Vertrag erst als Zweites dran, denn was schon zugestellt ist, wird nicht mehr überholt. Wenige Stufen genügen, und eine eigene Queue für Dringendes ist oft noch einfacher. Eine [Quorum-Queue](term:quorum) braucht keine Einstellung: Sie hat immer Prioritäten von 0 bis 31 und wertet eine Nachricht ohne Priorität als 4.
    .older = Eine Quorum-Queue hat nur zwei Stufen: bis 4 und darüber. Auf jede normale Nachricht stellt sie zwei hohe zu.

lesson-consistent-hash = Consistent Hash: der Reihe nach und parallel
    .text =
        Ein einzelner Consumer an einer Queue hält die Reihenfolge ein, ist aber langsam. Oft zählt die Reihenfolge nur innerhalb einer Sache: Die Preise der Lampe dürfen einander nicht überholen, müssen aber nicht auf die des Teppichs warten.

        Ein [Consistent-Hash-Exchange](term:consistent-hash) berechnet aus jedem Routing-Key eine Zahl und wählt danach eine seiner Queues. Seine Binding-Keys sind keine Muster, sondern Gewichte: Mit `1` an jedem bekommen die Queues etwa gleich viele Keys.

        Hier sendet **catalog** je zwei Preise für eine Lampe, einen Teppich und ein Sofa. **part-1** hatte mehr zu tun und bekam deshalb einen zweiten Worker.
    .question-1 = Beide Preise der Lampe haben den Key `lamp`. Wohin gehen sie?
    .option-1-1 = Abwechselnd einer in jede Queue
    .option-1-2 = Beide in dieselbe Queue
    .option-1-3 = Beide in beide Queues
    .because-1 = Derselbe Key ergibt immer dieselbe Queue. Aber zwei Worker teilten sich diese Queue, und so wurde der zweite Preis der Lampe vor dem ersten gespeichert.
    .task = Sorge dafür, dass die Preise jedes Produkts einzeln und der Reihe nach gespeichert werden, alle sechs innerhalb von 7 Sekunden. Behalte die drei Worker. Du darfst die Zeichnung ergänzen.
    .goal-1 = Die Preise jedes Produkts werden einzeln und der Reihe nach gespeichert
    .goal-2 = Alle sechs sind innerhalb von 7 Sekunden gespeichert
    .goal-3 = Auch die Preise eines neuen Produkts würden einzeln gespeichert
    .hint-1 = Der Exchange hält ein Produkt in einer Queue zusammen. Was bringt die Reihenfolge danach durcheinander?
    .hint-2 = Füge eine dritte Queue hinzu, binde **changes** mit dem Gewicht `1` daran und lass **extra** aus ihr lesen.
    .saw =
        Jeder Key bleibt in einer Queue, und jede Queue hat einen Consumer: Das hält die Reihenfolge, und mehr Queues bringen Tempo. Die neue Queue übernahm den Teppich, die anderen Keys blieben, wo sie waren. Ein Key, der umzieht, kann seine eigenen älteren Nachrichten überholen; lass die Queues also leer laufen, bevor du eine hinzufügst.

        Dieser Exchange-Typ ist ein Plugin, das RabbitMQ beiliegt und eingeschaltet werden muss. Auch das eingebaute `x-modulus-hash` hält einen Key in einer Queue, aber mit einer neuen Queue ziehen die meisten Keys um.
    .older = `x-modulus-hash` ist nicht eingebaut. Es braucht das Sharding-Plugin.
