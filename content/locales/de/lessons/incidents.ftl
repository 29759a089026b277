# Model-translated from the files in content/lessons.

lesson-vanishing-orders = Bezahlt, aber nie verschickt
    .text =
        Vom Kundendienst, Dienstag, 10:40 Uhr:

        „Kunden fragen nach Bestellungen, die sie bezahlt und nie bekommen haben. Laut Log hat der Shop heute Morgen fünf Bestellungen gesendet, ohne einen einzigen Fehler. Das Lager hat zwei gepackt. Seine Queue ist leer, es ist also nicht bloß langsam.

        Seit dieser Woche bietet der Shop Geschenkverpackungen an. Das Lager deployt mehrmals am Tag, ist aber nach eigener Aussage in Sekunden wieder da.“
    .task = Jede Bestellung muss gepackt werden, genau einmal. Was keine Bestellung ist, darf **packer** nicht erreichen.
    .goal-1 = Alle fünf Bestellungen werden gepackt und bestätigt
    .goal-2 = Der gespeicherte Warenkorb geht an **carts**, nicht an **packer**
    .hint-1 = Öffne „Ereignisse“ und filtere die Liste nach „Verluste“. Haben alle drei dieselbe Ursache?
    .hint-2 = Klicke in dieser Liste auf die Nummer der Geschenkbestellung. Ihr Weg zeigt, wie ihr Key mit dem Binding verglichen wurde. Wirf dann einen Blick in „Hinweise“.
    .hint-3 = `*` steht für genau ein Wort. Und ein Consumer, der sterben kann, sollte erst nach der Arbeit bestätigen.
    .saw = Ein Symptom, zwei Ursachen. Der Key der Geschenkbestellung hatte ein drittes Wort, also passte `order.*` nicht, und der Exchange verwarf sie. Zwei weitere gingen mit **packer** unter, weil [Auto-Ack](term:auto-ack) sie schon aus der Queue entfernt hatte. Beides löst keinen Fehler aus. Bestätige deshalb erst nach der Arbeit und fange Nachrichten ohne Route mit einem [Alternate Exchange](term:alternate-exchange) oder dem Flag [mandatory](term:mandatory) auf.

lesson-idle-workers = Drei Worker und kein bisschen schneller
    .text =
        Vom Videoteam, Mittwoch, 14:15 Uhr:

        „Einen Stapel von sechs Videos zu kodieren hat 24 Sekunden gedauert, also haben wir zwei Worker dazugestellt. Es dauert immer noch 24 Sekunden. Eine Maschine läuft am Anschlag, und die neuen tun überhaupt nichts.

        Das Seltsame: Laut Dashboard liegen keine Nachrichten in der Queue bereit, selbst während Kunden warten. Sollen wir eine vierte Maschine bestellen?“
    .task = Der Stapel muss innerhalb von 10 Sekunden erledigt sein, mit den drei vorhandenen Workern.
    .goal-1 = Alle sechs Videos sind innerhalb von 10 Sekunden erledigt
    .goal-2 = Der Broker schließt keinen Channel
    .hint-1 = Pausiere bei Sekunde 2. Wo sind die Videos, die noch niemand angefangen hat?
    .hint-2 = Die beiden neuen Worker sind aus verschiedenen Gründen untätig. Öffne „Ereignisse“ und filtere die Liste nach „Fehler“.
    .hint-3 = Begrenze, wie viel jeder Worker halten darf. Vergleiche dann, wie **worker-3** die Queue deklariert und wie die anderen es tun.
    .saw = Ohne [Prefetch](term:prefetch) nahm sich **worker-1** den ganzen Stapel, bevor die anderen gestartet waren. Deshalb sah die Queue leer aus. Und **worker-3** hat sie nie abonniert: Er [deklarierte](term:declare) sie mit anderen Einstellungen, und der Broker schloss seinen Channel. Bevor du Maschinen dazustellst, sieh dir neben den bereitliegenden auch die unbestätigten Nachrichten an und zähle, wie viele Consumer die Queue wirklich hat.

lesson-missing-emails = Nicht alle werden begrüßt
    .text =
        Vom Team für Benutzerkonten, Donnerstag, 9:05 Uhr:

        „Seit letzter Woche bekommen viele neue Benutzer keine Willkommensmail. Wir erkennen kein Muster, wer eine bekommt. Der Mailer protokolliert keine Fehler, und laut Broker wurde jede Nachricht zugestellt und bestätigt. Für Updates wird der Mailer zwar kurz gestoppt, aber das war schon immer so.

        Hat vielleicht nichts damit zu tun: Der neue Statistikdienst zählt weniger Registrierungen, als in der Datenbank stehen.“
    .task = Jeder neue Benutzer muss genau eine Mail bekommen und genau einmal gezählt werden.
    .goal-1 = **mailer** schreibt allen fünf Benutzern, jedem einmal
    .goal-2 = **stats** zählt alle fünf, jeden einmal
    .hint-1 = Klicke unter „Ereignisse“ auf die Nummer von `user 2`, um den Weg der Nachricht zu sehen. Wer hat sie bestätigt? Wie viele Kopien gab es?
    .hint-2 = Jeder Dienst, der alle Nachrichten braucht, braucht eine eigene Queue. Filtere danach „Ereignisse“ nach „Verluste“.
    .hint-3 = Irgendetwas gibt den Queues eine TTL, die keine von ihnen verlangt hat. Lies ihre Etiketten und wähle dann im Menü „Szenario-Einstellungen“.
    .saw = **stats** hatte sich an die Queue des Mailers gehängt. So [wechselten sich die beiden ab](term:round-robin), obwohl jeder eine Kopie brauchte. Das verdeckte einen zweiten Fehler: Eine [Policy](term:policy), die für temporäre Queues gedacht war, passte auf jeden Namen. Mails liefen deshalb ab, wenn sie auf **mailer** warten mussten. Gib jedem Dienst seine eigene Queue und fasse die Muster von Policies eng. Und zähle nach jeder Reparatur noch einmal nach.

lesson-friday-restart = Am Montag war alles leer
    .text =
        Aus der Buchhaltung, Montag, 8:10 Uhr:

        „Der Shop hat am späten Freitag vier Bestellungen angenommen. Aus jeder hätte eine Rechnung werden sollen, die unser System heute Morgen abholt. Wir haben keine einzige, und unser System findet nicht einmal seine Queue.

        Der IT-Betrieb hat den Broker am Freitagabend gepatcht und sagt, er sei zwei Sekunden weg gewesen. Die Shop-Entwickler sagen, an ihnen könne es nicht liegen: Jede Bestellung werde persistent gesendet.“
    .task = Alle vier Rechnungen müssen bei **finance** ankommen, wenn dieser Consumer nach 60 Stunden startet.
    .goal-1 = **biller** verarbeitet alle vier Bestellungen
    .goal-2 = **finance** holt vier Rechnungen ab, und nichts geht verloren
    .hint-1 = Pausiere kurz vor dem Neustart, bei Sekunde 5. Welche wartenden Nachrichten haben kein Plattensymbol, und in welchen Queues liegen sie?
    .hint-2 = In der Karte von **orders** steht unter „Mehr…“, warum diese Queue nicht überlebt hat. Aber wer sendet die Rechnungen, und mit welchen Properties?
    .hint-3 = Wenn alle vier Rechnungen den Neustart überstehen, öffne „Ereignisse“ und lies das Ende der Liste. Was macht ein Wochenende mit **invoices**?
    .saw = Die Kette hatte drei schwache Glieder. Die Bestellungen waren [persistent](term:persistent), aber ihre Queue war [exklusiv](term:exclusive) und verschwand mit ihrer Verbindung. Die Queue der Rechnungen war [durable](term:durable), aber **biller** sendete die Rechnungen nicht persistent. Und diese Queue lief nach einem Tag ohne Consumer ab – ein Wochenende ist länger. Sicherheit vererbt sich nicht von einem Hop zum nächsten: Prüfe jede Queue und jeden Absender, und probe einen Neustart, während Nachrichten warten.

lesson-blocked-queue = Der Import steht still
    .text =
        Vom Katalogteam, Montag, 11:30 Uhr:

        „Seit der ersten Preisliste heute Morgen wurde keine mehr importiert. Wann immer wir nachsehen, läuft der Importer – allerdings jedes Mal erst seit ein paar Sekunden. Der Broker zeigt jede Menge Zustellungen.

        Letztes Mal hat jemand die Queue geleert, und wir mussten alle Lieferanten bitten, ihre Liste noch einmal zu schicken. Bitte mach das nicht. Es gibt eine Queue für gescheiterte Listen, aber die war schon immer leer.“
    .task = Jede Liste, die sich importieren lässt, muss innerhalb von 20 Sekunden importiert sein. Jede andere muss in **failed** landen. Der Code des Importers lässt sich heute nicht ändern.
    .goal-1 = Die drei intakten Listen sind innerhalb von 20 Sekunden importiert
    .goal-2 = Die Liste, die immer wiederkommt, landet als einzige in **failed**
    .hint-1 = Klicke unter „Ereignisse“ auf die Nummer von `list 2` und verfolge ihren Weg. Welcher Queue-Typ könnte die Liste nach zwei oder drei Versuchen stoppen?
    .hint-2 = Wenn **importer** stirbt, kommt jede Nachricht zurück, die er hält, und bei jeder wird das gezählt. Wie viele sollte er halten?
    .hint-3 = Kommt ein Dead Letter überhaupt bis **failed**? Vergleiche seinen Key mit dem Binding oder sieh unter „Hinweise“ nach.
    .saw = Eine [Poison Message](term:poison-message) ließ **importer** abstürzen, und eine Classic-Queue stellte sie ihm endlos wieder zu. Ein [Zustelllimit](term:delivery-limit) macht damit Schluss. Jeder Absturz zählt aber für alles, was der Consumer hält, und so reißt bei großem Prefetch die schlechte Nachricht gute mit. Auch dass **failed** leer war, hatte einen Grund: Das Binding passte nicht zu dem Key, den Dead Letters behalten. Teste den Weg für Fehlerfälle, bevor du ihn brauchst.

lesson-masking-outage = Drei Tage, 520 Dokumente
    .text =
        Aus der Registratur, Dienstag, 7:30 Uhr:

        „Jedes gescannte Dokument geht an einen externen Dienst, der die personenbezogenen Daten darin schwärzt. Dieser Dienst war drei Tage ausgefallen. In der Zeit haben wir 520 Dokumente gescannt und danach mit einem Rückstau gerechnet. Es gibt keinen, und kein einziges Dokument wurde geschwärzt. Am zweiten Tag wurde außerdem der Broker routinemäßig neu gestartet.

        Der Anbieter kann nicht versprechen, dass das nicht wieder vorkommt. Und er warnt, dass er Kunden sperrt, die ihn mit scheiternden Aufrufen überfluten.“
    .task = Hier sind dieselben drei Tage noch einmal. Alle 520 Dokumente müssen spätestens 12 Stunden nach dem Ende des Ausfalls geschwärzt sein, mit höchstens 25.000 gescheiterten Aufrufen.
    .goal-1 = Alle 520 sind spätestens 12 Stunden nach dem Ende des Ausfalls geschwärzt
    .goal-2 = Keine Schleife läuft heiß: Höchstens 25.000 Aufrufe scheitern
    .hint-1 = Klicke auf ein beliebiges Dokument, um seinen Weg zu sehen. Wohin geht es, wenn **masker** es ablehnt, und wo könnte es stattdessen warten?
    .hint-2 = Baue eine Retry-Schleife: einen Dead-Letter-Exchange, eine Queue mit einer TTL von einigen Stunden und einen Weg zurück zu **documents**.
    .hint-3 = Eine TTL von `8h` passt. Gehen immer noch Dokumente verloren, achte auf den Zeitpunkt: Was müssen sie sein, um diesen Moment zu überstehen?
    .saw =
        Was **masker** nicht erledigen konnte, lehnte er ab, und eine Queue ohne Dead-Letter-Exchange verwarf es. Jetzt sitzt jedes Dokument den Ausfall in einer Schleife aus, und weil es [persistent](term:persistent) ist, übersteht es dabei auch einen Neustart. Die [TTL](term:ttl) ist Abwägungssache: Eine kurze überflutet den Dienst, eine lange verzögert das Aufholen.

        Du bist darauf gekommen, indem du bei jedem Hop gefragt hast, wo die Nachricht gerade ist und was passiert, wenn dieser Teil ausfällt. Stelle dieselben Fragen bei jedem System, das du baust.
