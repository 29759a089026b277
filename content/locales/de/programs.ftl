## Running programs

program-too-many = Höchstens { $limit } Programme können gleichzeitig laufen. Stoppe zuerst eines.
program-unclosed-quote = In den Argumenten von { $program } ist ein Anführungszeichen nicht geschlossen.
program-other-run = In einem Vergleich und auf der Seite eines Servers können keine Programme laufen.
legend-program = Ein Programm, das noch nichts veröffentlicht oder konsumiert hat
refuse-external-client = Womit ein Programm verbunden ist, bestimmt nur sein Code. Verbinde stattdessen mit seiner Queue oder seinem Exchange.
refuse-external-queue = Diese Queue gehört einer Verbindung eines Programms und verschwindet mit ihr. Nur dieses Programm kann sie binden.
refuse-not-editable = Auf dieser Seite kannst du die Programme ausführen, aber nichts ändern.
programs-started-again = Du hast in der Vergangenheit eingegriffen. Programme können nicht zurück und wurden deshalb neu gestartet.

## Lines of the console

program-exited = { $code ->
    [0] beendet
   *[other] mit Exit-Code { $code } beendet
    }
program-stopped = gestoppt
program-killed = abgebrochen
program-started-again = neu gestartet
program-skipped-lines = { $count ->
    [one] Eine Zeile kam zu schnell, um sie zu zeigen.
   *[other] { $count } Zeilen kamen zu schnell, um sie zu zeigen.
    }
program-no-such-host = Unter { $host }, Port { $port } antwortet nichts. Der Broker ist unter `localhost`, Port 5672, und ein Programm erreicht nichts anderes.
program-older-version-accepts = RabbitMQ 4.2 würde das annehmen. Wähle dazu oben auf der Seite diese Version.
program-too-far-ahead = Gestoppt, weil es mehr als { $limit } MB geschrieben hat, ohne zu warten.
program-run-is-full = Gestoppt, weil ein Lauf höchstens { $methods } Methoden und { $megabytes } MB von Programmen fasst. Ein Neustart beginnt einen neuen Lauf.
program-browser-lacks = Dieser Browser kann das Programm nicht ausführen. Ihm fehlt { $detail }.
program-policy-lacks = Die Content-Security-Policy dieser Website verbietet es, Programme auszuführen. Sie braucht `{ $detail }`.
program-cannot-fetch = { $detail } lässt sich nicht laden. Das erste Ausführen braucht das Netz.
program-crashed = Das Programm ist abgestürzt: { $detail }
