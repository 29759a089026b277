# Model-translated from the files in content/lessons.

lesson-pub-sub = Publish/Subscribe: einmal bekannt geben
    .text =
        Geht eine Bestellung ein, muss **billing** eine Rechnung schreiben und **mailer** dem Kunden danken. **shop** könnte jedem einen Auftrag schicken, aber dann müsste man den Shop für jeden neuen Dienst ändern.

        Bei [Publish/Subscribe](term:pub-sub) gibt er nur einmal bekannt, was passiert ist, und wen es interessiert, der hört zu.

        Hier ist ein erster Versuch. **shop** sendet vier Bestellungen an den Fanout **orders**, und beide Dienste haben die Queue dahinter abonniert.
    .question-1 = Wie viele der vier Bestellungen sieht **billing**?
    .option-1-1 = Zwei
    .option-1-2 = Alle vier: Es ist ja ein Fanout
    .because-1 = Der Fanout machte eine Kopie, für seine einzige Queue. Dort wechselten sich die beiden Dienste ab wie Worker. So gab es zu jeder Bestellung eine Rechnung oder ein Dankeschön, aber nie beides.
    .task = Zu jeder Bestellung gehören eine Rechnung und ein Dankeschön. Baue das System so um, dass jeder Dienst alle vier bekommt.
    .goal-1 = **billing** verarbeitet alle vier Bestellungen
    .goal-2 = **mailer** ebenso
    .hint-1 = Kopien entstehen für Queues, nie für Consumer.
    .hint-2 = Füge eine zweite Queue hinzu, lege ein Binding von **orders** zu ihr an und lass **mailer** aus ihr lesen.
    .saw = Die Regel lautet: eine Queue pro Dienst, und daran so viele Worker, wie dieser Dienst braucht. Jede Queue hat ihren eigenen Rückstau, also hält ein langsamer oder gestoppter Dienst keinen anderen auf. Ein neuer Dienst bringt Queue und Binding selbst mit, und **shop** bleibt, wie er ist.

lesson-chat = Publish/Subscribe: ein Chatraum
    .text =
        Ein Chat ist Publish/Subscribe, bei dem alle beides tun. Der Raum eines Lieferdienstes hat drei Mitglieder: **desk**, **depot** und **van**. Jedes sendet an den Topic-Exchange **room**, mit einem Key, der sagt, wer spricht, etwa `from.van`.

        Jedes hat außerdem eine App, die die Nachrichten anzeigt, und einen Posteingang, der mit `from.*` gebunden ist. Der Posteingang ist eine [exklusive Queue](term:exclusive): Sie gehört einer einzigen Verbindung und verschwindet, wenn diese geschlossen wird. Ein Mitglied spricht und hört über dieselbe Verbindung.
    .question-1 = **van** schreibt „On my way“. Kommt das auch in der eigenen App an?
    .option-1-1 = Nein, der Broker lässt den Absender aus
    .option-1-2 = Ja
    .because-1 = Einem Exchange ist egal, wer eine Nachricht über welche Verbindung gesendet hat. `from.van` passt zu `from.*`.
    .task = **van.app** soll nicht mehr anzeigen, was **van** selbst geschrieben hat, wohl aber die Nachrichten der anderen beiden.
    .goal-1 = **van.app** zeigt die Nachrichten von **desk** und **depot**, aber nicht die eigenen
    .goal-2 = Die anderen beiden hören weiterhin **van** und einander
    .hint-1 = Ein Muster kann nicht *alle außer* ausdrücken. Aber eine Queue darf mehrere Bindings haben.
    .hint-2 = Ändere an der Verknüpfung zu **van.inbox** den Key in `from.desk` und füge ein Binding für `from.depot` hinzu.
    .saw = Bindings können nur sagen, was eine Queue haben will. Um dich selbst auszulassen, zählst du also alle anderen auf. Für eine kleine, feste Gruppe geht das gut. In einem Raum, in dem Leute kommen und gehen, bleib bei `from.*` und lass jede App die Nachrichten überspringen, die ihren eigenen Namen tragen.

lesson-monitor = Exklusive Queue: mithören
    .text =
        Mit den Bestellungen stimmt etwas nicht, und du willst jede Nachricht sehen, die **shop** sendet. Das System läuft produktiv, also dürfen **billing** und **shipping** nichts davon merken.

        Würdest du aus ihren Queues lesen, nähmst du ihnen Nachrichten weg. Deshalb bringt **monitor** eine eigene Queue mit: **tap**. Sie ist [exklusiv](term:exclusive), bleibt also nicht zurück und läuft nicht voll, wenn du fertig bist.

        Du bindest **tap** mit `#` an **orders**, den [Direct-Exchange](term:direct), den der Shop schon immer nutzt.
    .question-1 = **shop** sendet drei Nachrichten. Wie viele sieht **monitor**?
    .option-1-1 = Alle drei
    .option-1-2 = Nur die, die kein Dienst will
    .option-1-3 = Keine
    .because-1 = Wildcards kennt nur ein Topic-Exchange. Ein Direct-Exchange wartet auf einen Routing-Key, der buchstäblich `#` lautet.
    .task = Lass **monitor** alles sehen, auch Keys, von denen du nichts weißt. Die beiden Dienste müssen genau dasselbe bekommen wie zuvor.
    .goal-1 = **monitor** sieht alle drei Nachrichten
    .goal-2 = **billing** und **shipping** bekommen genau dasselbe wie zuvor
    .goal-3 = **monitor** würde auch Keys sehen, die **shop** noch nie gesendet hat
    .hint-1 = Welcher Exchange-Typ versteht `#` und vergleicht einen einfachen Key trotzdem exakt?
    .hint-2 = Wähle **orders** und stelle seinen „Typ“ auf topic um.
    .saw = Der Monitor sah alle drei, darunter eine Erstattung, um die sich kein Dienst kümmert. Ein Topic-Exchange behandelt einfache Keys genau wie ein Direct-Exchange. Nimm ihn also von Anfang an, denn auf einem echten Broker musst du einen Exchange löschen, um seinen Typ zu ändern. Aber Vorsicht: Solange es ein Binding mit `#` gibt, hat jede Nachricht eine Route. Keine wird dann zurückgegeben oder geht an einen Alternate Exchange.

lesson-streams = Streams: noch einmal lesen
    .text =
        Eine Queue vergisst, was bestätigt ist. Ein Dienst, der erst nächstes Jahr geschrieben wird, kann die Bestellungen dieses Jahres also nie sehen.

        Ein [Stream](term:stream) ist ein Log: Nachrichten werden hinten angehängt, und Lesen entfernt nichts. Jede hat eine Nummer, ihren [Offset](term:offset), und jeder Consumer hat ein eigenes Lesezeichen.

        Hier ist **orders** ein Stream. **billing** liest ihn von Anfang an und hat schon drei Bestellungen bestätigt, als bei 5 Sekunden der neue Dienst **reports** startet. Eine vierte Bestellung kommt später.
    .question-1 = **reports** sagt nicht, wo es anfangen will. Welche Bestellungen bekommt es?
    .option-1-1 = Alle vier
    .option-1-2 = Nur die vierte
    .option-1-3 = Keine: **billing** nimmt sie weg
    .because-1 = Ein Consumer, der keinen Offset nennt, beginnt am Ende und bekommt nur, was von da an gesendet wird.
    .task = **reports** braucht die ganze Vorgeschichte, der Reihe nach. Klicke darauf und wähle, wo es zu lesen beginnt.
    .goal-1 = **reports** liest alle vier Bestellungen aus **orders**, der Reihe nach
    .goal-2 = **billing** bearbeitet weiterhin jede Bestellung einmal
    .hint-1 = Die ersten drei Bestellungen liegen noch im Stream. Wo steckt das Lesezeichen von **reports** beim Start?
    .hint-2 = Setze in der Karte von **reports** „Stream-Offset“ auf `first`.
    .saw =
        Beide Dienste lasen jede Bestellung aus einem Stream, wo sonst zwei Queues nötig wären, und einer las sogar die Vergangenheit.

        Ein Ack macht nur Platz im Prefetch, den der Consumer eines Streams setzen muss. Über AMQP merkt sich der Broker seine Stelle nicht: Ein echtes Programm speichert den zuletzt bearbeiteten Offset und fragt nach dem nächsten. Ein Stream wächst, bis du sein Alter oder seine Größe begrenzt, und kennt weder Requeue noch Dead Letters.

lesson-rpc = RPC: fragen und Antwort bekommen
    .text =
        Manchmal brauchst du eben doch eine Antwort. Eine Nachricht geht nur in eine Richtung, deshalb braucht ein Remote Procedure Call, kurz [RPC](term:rpc), zwei davon: eine Anfrage und eine Antwort.

        Der Aufrufer legt eine Queue für seine Antworten an und nennt sie im [reply_to](term:reply-to) jeder Anfrage. Außerdem kennzeichnet er jede Anfrage mit einer [correlation_id](term:correlation-id), die der Server in die Antwort kopiert.

        Hier berechnen zwei Server Fibonacci-Zahlen: **slow** in 4 Sekunden, **quick** in einer. **app** fragt nach der 30. Zahl, was bei **slow** landet, und eine Sekunde später nach der 10.
    .question-1 = Welche Antwort erreicht **app** zuerst?
    .option-1-1 = Die 30. Zahl, nach der zuerst gefragt wurde
    .option-1-2 = Die 10. Zahl
    .because-1 = Antworten kommen zurück, wenn sie fertig sind, nicht in der Reihenfolge der Fragen. Nur an der `correlation_id` erkennt **app**, dass `55` die Antwort auf die zweite Frage ist.
    .task = Auch **report** stellt eine Frage, wartet aber vergeblich. Finde den Grund und verhilf ihm zu seiner Antwort.
    .goal-1 = **report** bekommt seine Antwort
    .goal-2 = **app** bekommt weiterhin beide eigenen Antworten
    .hint-1 = Klicke unter „Ereignisse“ auf die Nummer der letzten Anfrage und vergleiche ihre Properties mit denen der ersten. Wohin soll der Server die Antwort schicken?
    .hint-2 = Wähle **report** und öffne „Mehr…“. Stelle unter „Auf Antworten warten (RPC)“ das Feld „Antworten über“ auf „eine Antwort-Queue“.
    .saw = `reply_to` bringt eine Antwort zum richtigen Aufrufer, `correlation_id` zur richtigen Frage. Mehr wissen die Server nicht über ihre Aufrufer, also kannst du von beiden weitere hinzufügen. Allerdings hängt ein Aufrufer nun wieder von einem Server ab. Gib deshalb jedem Aufruf ein Zeitlimit und nutze RPC nur, wenn du ohne die Antwort nicht weitermachen kannst.

lesson-direct-reply-to = Direct Reply-To: Antworten ohne Queue
    .text =
        Eine Antwort-Queue anzulegen und wieder zu löschen macht dem Broker Arbeit. Das summiert sich, wenn Tausende Aufrufer sich verbinden, eine einzige Frage stellen und wieder gehen.

        Mit [Direct Reply-To](term:direct-reply-to) legt ein Aufrufer keine Queue an. Er setzt `reply_to` auf den besonderen Namen `amq.rabbitmq.reply-to`, und der Broker reicht die Antwort direkt an seinen Channel weiter. Der Server antwortet wie immer.

        Hier stellt **kiosk** seine Frage auf diese Weise, und **web** hat eine Antwort-Queue. **kiosk** hat schlechtes Netz: Eine Sekunde nach seiner Frage reißt die Verbindung ab, und 5 Sekunden später steht sie wieder.
    .question-1 = Die Antwort für **kiosk** wird fertig, während er getrennt ist. Bekommt er sie, wenn er wieder da ist?
    .option-1-1 = Nein, die Antwort wird verworfen
    .option-1-2 = Ja, der Broker hebt sie auf
    .because-1 = Die Antwort war an einen Channel adressiert, den es nicht mehr gab, und sie hatte keine Queue, in der sie hätte warten können.
    .task = **web** kann einfach noch einmal fragen, wenn eine Antwort ausbleibt. Sorge dafür, dass er seine Antworten ohne Antwort-Queue bekommt.
    .goal-1 = **web** bekommt seine beiden Antworten
    .goal-2 = Nur die drei Anfragen laufen durch eine Queue
    .hint-1 = Am Server musst du nichts ändern. Der Aufrufer entscheidet, wie seine Antworten kommen.
    .hint-2 = Wähle **web**, öffne „Mehr…“ und stelle „Antworten über“ auf „Direct Reply-To“.
    .saw = Die Antworten liefen weiterhin durch den Broker, aber nie durch eine Queue. Nutze Direct Reply-To für viele kurzlebige Aufrufer, die notfalls noch einmal fragen können. Muss eine Antwort einen Verbindungsabbruch überstehen, braucht sie eine Queue, die ihn ebenfalls übersteht – und das tut eine exklusive Antwort-Queue nicht.
