# Model-translated from ../en/live.ftl.

live = Live
    .help = Zeigt, was gerade geschieht.
hold = Halten
    .help = Hält Nachrichten zurück und stoppt die Uhr des Brokers. „Schritt“ lässt dann eine durch. Heartbeats laufen weiter.
live-title = Live-Broker
live-waiting = Starte dein Programm
live-connect = Lass es sich mit dieser Adresse verbinden, wie mit RabbitMQ. Seine Exchanges, Queues und Nachrichten erscheinen hier.
live-in-memory = Dieser Broker ist zum Lernen und Testen da. Er speichert nichts auf der Festplatte.
live-copy-address = Adresse kopieren
live-looking-back = Du blickst zurück. Der Broker läuft weiter.
live-catching-up = Holt den Broker ein
live-stopped = Der Server wurde beendet. Was geschehen ist, kannst du weiter untersuchen.
live-other-build = Diese Seite stammt aus einer anderen Hopscope-Version als der Server. Lade sie neu.
live-replaced = Der Server wurde neu gestartet. Dies ist sein früherer Lauf.
live-show-new = Neuen Lauf zeigen
    .help = Der frühere Lauf ist dann weg.
live-not-running = Der Server dieses Laufs wurde beendet. Darin kann nichts mehr geschehen.
live-held-nothing = Angehalten. Keine Nachricht wartet, also geht „Schritt“ zum nächsten Timer, falls es einen gibt.
live-held-publish = { $count ->
        [one] 1 Nachricht wartet.
       *[other] { $count } Nachrichten warten.
    } „Schritt“ lässt die Nachricht von { $client } durch.
live-held-delivery = { $count ->
        [one] 1 Nachricht wartet.
       *[other] { $count } Nachrichten warten.
    } „Schritt“ lässt die Zustellung an { $client } durch.
live-broker = Broker
live-skip = { $time } vorspulen
live-drop = Verbindung von { $client } kappen
live-missing-title = Sieh deinem eigenen Programm zu
live-missing = Hopscope kann auf deinem Rechner RabbitMQ vertreten, für ein Programm in jeder Sprache. Führe dies in einem Terminal aus:
live-missing-next = Öffne dann die Adresse, die es ausgibt. Die Seite dort zeigt jede Nachricht, während sie unterwegs ist.
live-missing-docs = Bezug und Anleitung
refuse-read-only = Dies ist die Topologie eines laufenden Brokers, die nur seine Clients ändern können. Um sie zu bearbeiten, speichere sie und öffne die Datei.

## Zahlen und Raten statt einzelner Nachrichten

counts-too-fast = Die Nachrichten kommen zu schnell, um sie einzeln zu zeigen; du siehst Zahlen und Raten, bis sie langsamer kommen oder du „Halten“ drückst.
counts-backlog = Es warten zu viele Nachrichten, um sie einzeln zu zeigen; du siehst Zahlen und Raten, bis der Broker weniger als { $messages } Nachrichten und { $megabytes } MB hält.
counts-left-out = Nur die mit dem meisten Verkehr sind gezeichnet. Ausgelassen: { $list }.
counts-links = { $count ->
        [one] { $count } Verknüpfung
       *[other] { $count } Verknüpfungen
    }
counts-received = { $count } erhalten
counts-delayed = { $count } verzögert
counts-rate = { $rate }/s
counts-per-second = { $rate } pro Sekunde
counts-tenths = 0,{ $tenths }
counts-thousands-separator = {"."}
