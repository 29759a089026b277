# Model-translated from the files in content/lessons.

lesson-direct = Direct-Exchange: der exakte Key
    .text =
        Beim Default-Exchange muss ein Producer jede Queue kennen. Mit einem eigenen Exchange sagt er nur noch, was eine Nachricht *ist*, und die Bindings entscheiden, wohin sie geht.

        Bei einem [Direct-Exchange](term:direct) hat jedes Binding einen [Binding-Key](term:binding-key). Es passt zu einer Nachricht, wenn ihr Routing-Key genauso lautet, Zeichen für Zeichen.

        Hier gibt **app** jeder Logzeile den Key `info`, `warning` oder `error`. **pager** klingelt jemanden aus dem Bett, und **archive** hebt Zeilen für später auf.
    .question-1 = Sowohl **pager** als auch **archive** sind mit `error` gebunden. Welche Queue bekommt die Zeile mit diesem Key?
    .option-1-1 = Nur die, die zuerst gebunden wurde
    .option-1-2 = Beide
    .because-1 = Ein Exchange folgt jedem Binding, das passt, und jede Queue bekommt ihre eigene Kopie.
    .task = Die Queue **archive** soll jede Zeile aufheben, aber die Warnung geht verloren. Klicke auf die Verknüpfung von **logs** zu **archive** und nutze „Binding hinzufügen“. Wegen einer Warnung soll niemand geweckt werden.
    .goal-1 = **archive** bekommt alle drei Zeilen
    .goal-2 = **pager** bekommt den Fehler und sonst nichts
    .hint-1 = Ein Binding hat nur einen Key, aber eine Queue darf viele Bindings haben.
    .hint-2 = Behalte die beiden vorhandenen und füge eines mit dem „Binding-Key“ `warning` hinzu.
    .saw = Ein Key kann zu mehreren Queues führen, und mehrere Keys können zu einer Queue führen. Du hast geändert, wer was bekommt, ohne **app** anzufassen. Nimm einen Direct-Exchange, wenn es nur wenige, feste Arten von Nachrichten gibt.

lesson-fanout = Fanout-Exchange: allen Bescheid sagen
    .text =
        Eine Redaktion hat eine Website und einen Radiosender, und nächstes Jahr vielleicht noch mehr. Ihre Meldungen haben Keys wie `sport` und `weather`, und jede Woche denkt sich jemand neue aus. Bei einem Direct-Exchange bräuchte jeder neue Key ein neues Binding für jede Queue.

        Deshalb ist **news** ein [Fanout-Exchange](term:fanout), der einfachste Typ überhaupt. Beide Queues sind an ihn gebunden, und keines der Bindings hat einen Key.
    .question-1 = Die erste Meldung hat den Key `sport`, der in keinem Binding vorkommt. Wohin geht sie?
    .option-1-1 = Nirgendwohin: Sie geht verloren
    .option-1-2 = In eine der Queues
    .option-1-3 = In beide Queues
    .because-1 = Ein Fanout sieht sich den Key nie an. Er schickt über jedes Binding eine Kopie jeder Nachricht.
    .task = Die Redaktion bringt eine App heraus, die ebenfalls jede Meldung braucht. Füge mit „+ Hinzufügen“ in der Ecke des Diagramms eine Queue hinzu und ziehe vom Punkt von **news** zu ihr.
    .goal-1 = Jede Meldung erreicht eine dritte Queue
    .goal-2 = **web** und **radio** bekommen weiterhin alle drei
    .hint-1 = Eine neue Queue bekommt nichts, solange kein Binding zu ihr führt.
    .hint-2 = Sobald die Queue da ist, kannst du auch auf **news** klicken und sie unter „Binden an“ wählen.
    .saw = Aus drei Meldungen wurden neun Kopien, und trotzdem hat **newsroom** jede nur einmal gesendet. Nimm einen Fanout für Dinge, die alle Zuhörer angehen, etwa eine geänderte Einstellung. Er merkt sich nichts: Eine Queue bekommt nur, was gesendet wird, nachdem sie gebunden wurde.

lesson-topic = Topic-Exchange: nach Muster routen
    .text =
        Logzeilen will man nach mehr als einem Merkmal auswählen: woher sie kommen und wie ernst sie sind. Schreibe ihren [Routing-Key](term:routing-key) deshalb als Wörter mit Punkten dazwischen, etwa `db.disk.error`.

        Ein [Topic-Exchange](term:topic) liest jeden [Binding-Key](term:binding-key) als Muster. `*` steht für genau ein Wort, `#` für beliebig viele.
    .question-1 = **database** ist mit `db.#.error` gebunden. Kommt dort auch der Key `db.error` an, bei dem in der Mitte nichts steht?
    .option-1-1 = Nein, `#` braucht dort ein Wort
    .option-1-2 = Ja
    .because-1 = `#` steht für null oder mehr Wörter. Deshalb passt `db.#.error` auf `db.error` genauso wie auf `db.disk.error`.
    .task = Wer Bereitschaft hat, will jeden Fehler sehen, egal wie viele Wörter davor stehen, und sonst nichts. Dem Binding zu **on-call** entgehen einige. Klicke es an und ändere seinen Key.
    .goal-1 = **on-call** bekommt alle vier Fehler
    .goal-2 = Sonst kommt dort nichts an
    .goal-3 = Auch ein Fehler mit viel mehr Wörtern davor käme dort an
    .hint-1 = `*.error` erlaubt genau ein Wort vor `error`. Zähle die Wörter in `db.disk.error`.
    .hint-2 = Eine der Wildcards steht für beliebig viele Wörter, auch für keines.
    .saw = `#.error` passte auf Keys aus einem, zwei und drei Wörtern. Der Producer hat nie erfahren, wer zuhört: Er beschreibt jede Nachricht, und jede Queue sagt mit ihrem Muster, was sie haben will.

lesson-topic-myths = Topic-Wildcards: Muster, die richtig aussehen
    .text =
        Die Muster eines [Topic-Exchanges](term:topic) erinnern an die aus der Dateisuche, und den Rest reimt man sich schnell zusammen. Der Broker nimmt das Geratene klaglos an, was immer es am Ende bedeutet.

        Hier berichtet **probe** über vier Server, mit den Keys `web`, `db`, `cache.eu` und `mail`. Die Queue **history** soll jeden Bericht bekommen, also hat man ihrem Binding gar kein Muster gegeben. **team** betreut `web` und `db`, die beide auf b enden, und ist deshalb mit `*b` gebunden.
    .question-1 = **history** ist mit einem leeren Key gebunden. Wie viele der vier Berichte kommen dort an?
    .option-1-1 = Alle vier, wie bei einem Fanout
    .option-1-2 = Keiner
    .because-1 = Ein leeres Muster wirkt nicht wie ein Fanout. Es passt nur auf einen leeren Routing-Key.
    .question-2 = **team** ist mit `*b` gebunden. Welche Berichte kommen dort an?
    .option-2-1 = Keiner
    .option-2-2 = Nur `db`
    .option-2-3 = `web` und `db`
    .because-2 = Innerhalb eines Worts ist `*` ein normales Zeichen. Dieses Binding wartet auf einen Key, der buchstäblich `*b` lautet.
    .task = Ändere die Bindings so, dass jede Queue bekommt, was für sie gedacht war.
    .goal-1 = **history** bekommt alle vier Berichte
    .goal-2 = **team** bekommt `web` und `db` und sonst nichts
    .goal-3 = **history** bekäme auch die Berichte eines neuen Servers
    .hint-1 = Welche Wildcard steht für beliebig viele Wörter? Die braucht **history**.
    .hint-2 = Kein Muster kann in ein Wort hineinschauen. Gib **team** zwei Bindings, eines für jeden Key.
    .saw = Ein Topic-Exchange vergleicht ganze Wörter, und `*` und `#` sind nur dann Wildcards, wenn sie selbst ein ganzes Wort bilden. Willst du alles bekommen, binde mit `#`. Willst du nach einem Teil eines Namens auswählen, gib diesem Teil ein eigenes Wort im Key, wie in `cache.eu`. Ein Muster darf höchstens zwei `#` enthalten.
    .older = Ein Muster darf beliebig viele `#` enthalten.

lesson-headers = Headers-Exchange: ohne Key routen
    .text =
        Nicht alle Angaben lassen sich als Wörter in einem Key aufreihen. Eine Nachricht kann auch *Header* tragen, also Werte mit Namen, und nach ihnen routet ein [Headers-Exchange](term:headers).

        Das Binding zu **pager** hat zwei Bedingungen: `team` ist `ops`, und `level` ist `urgent`. Die Einstellung `x-match` legt fest, ob alle Bedingungen erfüllt sein müssen (`all`) oder ob eine genügt (`any`).

        Im Binding steht `all`. **alerts** möchte aber, dass mehr seiner Nachrichten durchkommen, und schreibt deshalb bei jeder `x-match` mit dem Wert `any` in die Header.
    .question-1 = Die Nachricht „backup done“ ist für `ops`, aber nicht dringend. Sie trägt `x-match` = `any`. Erreicht sie **pager**?
    .option-1-1 = Ja, eine Bedingung ist erfüllt
    .option-1-2 = Nein
    .because-1 = An einer Nachricht ist `x-match` ein Header wie jeder andere. Es zählt nur das des Bindings, und das verlangt beide Bedingungen.
    .task = **pager** soll alles bekommen, was für `ops` ist, und alles, was `urgent` ist. Der Rest soll draußen bleiben.
    .goal-1 = **pager** bekommt die drei, die für `ops` oder `urgent` sind, und keine andere
    .hint-1 = Wer hat hier die Wahl: der Absender oder der Empfänger?
    .hint-2 = Klicke auf die Verknüpfung von **notify** zu **pager** und ändere ihr „x-match“.
    .saw = Eine Nachricht nennt Fakten, und ein Binding sagt, welche es sucht. Deshalb gehört `x-match` ans Binding. So kann eine Queue `all` verlangen und eine andere `any`. Nimm Header, wenn du nach mehreren unabhängigen Merkmalen auswählst, und einen Topic-Exchange, wenn sie in einen Key passen.

lesson-exchange-to-exchange = Exchange an Exchange: in Stufen routen
    .text =
        Wenn eine Firma wächst, will jedes Team seine Queues an den einen Exchange hängen, an den alles gesendet wird. Bald traut sich niemand mehr, ihn anzufassen.

        Ein [Binding](term:binding) kann auch zu einem anderen Exchange führen, der die Nachricht dann nach seinen eigenen Regeln routet. Hier reicht der Topic-Exchange **events** alles mit `order.*` an den Fanout **sales** weiter, und dahinter bindet der Vertrieb, was er will.

        Die Queue **audit** ist doppelt gebunden: mit `#` an **events** und außerdem an **sales**.
    .question-1 = `order.placed` kann **audit** auf zwei Wegen erreichen. Wie viele Kopien bekommt **audit**?
    .option-1-1 = Eine
    .option-1-2 = Zwei
    .because-1 = Der Broker ermittelt erst alle Queues, die eine Nachricht auf irgendeinem Weg erreicht, und gibt dann jeder eine Kopie.
    .task = Das Team für Benutzerkonten hat einen eigenen Exchange, **accounts**, aber dort kommt nichts an. Versorge ihn mit den Events zu Benutzern, und nur mit diesen.
    .goal-1 = **profiles** bekommt die beiden Benutzer-Events und sonst nichts
    .goal-2 = **reports** und **audit** bekommen dasselbe wie zuvor
    .goal-3 = Die Benutzer-Events laufen von **events** über **accounts**
    .hint-1 = Ein Binding hat eine Richtung. Beginne es bei dem Exchange, der die Nachrichten schon hat.
    .hint-2 = Lege ein Binding von **events** zu **accounts** an und gib ihm den Key `user.*`.
    .saw = Die Nachricht behielt ihren Routing-Key, und jeder Exchange prüfte sie von Neuem. So lassen sich die Typen kombinieren: erst ein Topic zum Auswählen, dann ein Fanout zum Verteilen. Gib jedem Team ein einziges Binding vom gemeinsamen Exchange, dann kann es alles Weitere selbst ändern.

lesson-alternate-exchange = Alternate Exchange: den Rest auffangen
    .text =
        Ein [Exchange](term:exchange) speichert nichts. Passt kein Binding, ist die Nachricht weg, und der Producer erfährt nichts davon.

        Gibt es einen [Alternate Exchange](term:alternate-exchange), gehen solche Nachrichten stattdessen an ihn. Hier kennt **media** Videos und Bilder und reicht alles andere an **fallback** weiter. Von dort führt ein Binding zur Queue **unrouted**.
    .question-1 = **uploads** sendet eine Nachricht mit dem Key `text`. Wo landet sie?
    .option-1-1 = In **unrouted**
    .option-1-2 = Sie geht verloren
    .option-1-3 = Wieder bei **uploads**
    .because-1 = Ein Alternate Exchange ist ein ganz normaler Exchange und routet nach seinem eigenen Typ und seinen Bindings. **fallback** ist ein Direct-Exchange, und sein Binding hat den Key `other`. Die Nachricht hat aber immer noch den Key `text` und passte deshalb auch hier nicht.
    .task = Niemand weiß, welche Dateitypen nächstes Jahr hochgeladen werden. Lass **unrouted** alles auffangen, was **media** nicht kennt, egal mit welchem Key.
    .goal-1 = Videos und Bilder erreichen weiterhin ihre eigenen Queues
    .goal-2 = **unrouted** bekommt die anderen beiden, und nur diese
    .goal-3 = **unrouted** würde auch eine Art auffangen, die noch niemand hochgeladen hat
    .hint-1 = Öffne „Ereignisse“ und klicke in der Liste auf die Nummer der verlorenen Nachricht. Du siehst dann, wo ihr Weg endete.
    .hint-2 = Welcher Exchange-Typ sieht sich den Key nie an? Wähle **fallback**.
    .saw = Ein Fanout nimmt jeden Key und ist deshalb der übliche Alternate Exchange. **unrouted** bekam nur, was sonst nirgends passte. Richte in einem echten System einen Alarm für diese Queue ein: Ist sie nicht leer, dann sendet jemand etwas, womit niemand rechnet.

lesson-mandatory = Mandatory: zurück an den Absender
    .text =
        Ein Alternate Exchange fängt eine verirrte Nachricht auf, damit sie sich später jemand ansehen kann. Manchmal muss der Producer es aber sofort wissen: Ein Kunde steht an der Kasse und sollte gebeten werden, anders zu bezahlen.

        Ein Producer kann eine Nachricht als [mandatory](term:mandatory) markieren. Findet der Broker keinen Platz für sie, schickt er sie zurück, statt sie zu verwerfen.

        Hier nimmt **checkout** drei Zahlungen an. Karten funktionieren. Für Überweisungen gibt es eine Queue, aber niemand liest sie. Für Gutscheine gibt es gar keine. Nur die Überweisung ist als mandatory markiert.
    .question-1 = Die Überweisung ist mandatory, und ihre Queue hat keinen Consumer. Was passiert mit ihr?
    .option-1-1 = Sie geht an **checkout** zurück
    .option-1-2 = Sie wartet in **transfers**
    .because-1 = Sie hat eine Queue erreicht, und mehr verlangt mandatory nicht. Ob dort jemand liest, prüft der Broker nicht.
    .task = Gutscheine kann noch niemand verarbeiten, und **checkout** erfährt nie davon. Bringe den Broker dazu, diese Nachricht zurückzugeben.
    .goal-1 = Der Gutschein kommt zu **checkout** zurück
    .goal-2 = Die anderen beiden erreichen weiterhin ihre Queues
    .hint-1 = Das Flag sitzt an der einzelnen Nachricht, nicht am Exchange. Wähle **checkout**.
    .hint-2 = Öffne unter „Mehr…“ bei der Nachricht mit dem Gutschein „Header und Properties“ und schalte „Mandatory“ ein.
    .saw = Mandatory fragt nur eines: Hat die Nachricht mindestens eine Queue erreicht? Auch eine Queue hinter einem Alternate Exchange zählt, und ob die Arbeit erledigt wird, bleibt offen. Setze das Flag überall, wo eine fehlende Route ein Fehler ist, und gib dem Producer Code, der zurückgegebene Nachrichten entgegennimmt.
