## The workspace

workspace = Arbeitsbereich
workspace-toggle = Arbeitsbereich für Code
    .help = Schreibe Python oder JavaScript und führe es neben dieser Zeichnung aus.
workspace-show = Programme zeigen
workspace-hide = Programme ausblenden
workspace-handle = Editor und Konsole
code-title = Dein eigener Code
code-link = Oder führe eigenen Code aus.
code-before-run = Drücke „Ausführen“. Was das Programm mit dem Broker tut, erscheint hier.
code-no-programs = Programme mit pika oder amqplib laufen hier und finden diesen Broker unter localhost.

## Tabs

code-tabs = Programme
code-add = Programm hinzufügen
code-add-py = Neues Python-Programm
code-add-js = Neues JavaScript-Programm
code-open = Dateien öffnen
code-menu = Mehr zu Programmen
code-rename = Umbenennen
code-name = Name des Programms
code-remove = Entfernen
code-download = Herunterladen
code-download-all = Alle herunterladen
code-reset = Alle Änderungen verwerfen
code-removed = { $program } wurde entfernt. „Rückgängig“ holt es zurück.
code-replaced = Der Code von { $files } wurde ersetzt. „Rückgängig“ holt ihn zurück.
code-language-changed = Dieser Code ist in der anderen Sprache, deshalb heißt das Programm jetzt { $program }.

## The editor

code-editor = Quellcode
code-editor-keys = Strg+Enter führt aus. Tab rückt ein. Zum Verlassen drücke Escape und dann Tab.
code-editor-unavailable = Der Editor ließ sich nicht laden. Prüfe das Netz und lade die Seite neu.
code-empty-py = Füge Python mit pika ein, oder schreibe es.
code-empty-js = Füge JavaScript mit amqplib ein, oder schreibe es.
code-too-long = { $program } hat { $length } Bytes, und ein Programm darf { $limit } haben. Es lässt sich erst speichern und ausführen, wenn es kürzer ist.
code-arguments = Argumente

## Processes

code-run = Ausführen
code-run-another = Noch eines
code-run-all = Alle
    .help = Den Lauf mit allen Programmen neu beginnen.
code-processes = Prozesse
code-loading = lädt
code-starting = startet
code-running = läuft
code-busy = rechnet
    .help = Es rechnet, und die Uhr wartet darauf.
code-stop = Stoppen
    .help = Unterbrechen, wie mit Strg+C.
code-kill = Abbrechen
    .help = Sofort beenden, wie bei einem Absturz.
code-console = Konsole

## Links to a line of a program

code-line = Zeile { $line }
code-line-of = Zeile { $line } von { $program }
# These end an event's sentence, after the comma.
code-comma = ,
code-in-line = in Zeile { $line }
code-line-changed = Diese Zeile wurde seit dem Start des Programms geändert.
