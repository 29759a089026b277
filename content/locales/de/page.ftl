# Model-translated from ../en/page.ftl.

nav-sandbox = Sandbox
nav-examples = Beispiele
undo = Rückgängig
redo = Wiederholen
new = Neu
    .help = Eine leere Zeichnung beginnen. Diese bleibt unter „Beispiele“ in „Deine Zeichnungen“.
open = Öffnen
    .help = Eine Szenariodatei oder ein Export von RabbitMQ-Definitionen. Du kannst die Datei auch auf die Seite ziehen.
save = Speichern
    .help = Diese Zeichnung als Szenariodatei herunterladen.

untitled = Unbenannte Zeichnung
try-this = Probier’s aus
how-to = So geht’s
tip-add = Füge Knoten aus der Leiste über dem Diagramm hinzu.
tip-connect = Ziehe vom Punkt eines Knotens aus, um ihn zu verbinden.
tip-edit = Klicke auf Knoten oder Verknüpfungen, um sie zu ändern – auch mitten im Lauf.
tip-step = Pausiere und gehe dann Hop für Hop weiter.
next-example = Nächstes Beispiel →
all-examples = Beispiele ansehen →
example-changed = Deine Änderungen an diesem Beispiel bleiben in diesem Browser gespeichert.
example-reset = Beispiel zurücksetzen
example-reset-question = Deine Änderungen an diesem Beispiel verwerfen?

diagram = Diagramm
blank-page = Füge einen Producer, einen Exchange, eine Queue und einen Consumer hinzu. Ziehe dann jeweils vom Punkt zum nächsten Knoten, um sie zu verbinden.
add-node = { $kind ->
        [producer] Producer
        [exchange] Exchange
        [queue] Queue
        [consumer] Consumer
       *[other] { $kind }
    } hinzufügen
kind-producer = Producer
kind-exchange = Exchange
kind-queue = Queue
kind-consumer = Consumer
kind-reply_queue = Antwort-Queue
kind-client = Client
select-many = Mehrere wählen
    .help = Ziehe einen Rahmen auf oder tippe Knoten an, um mehrere zu wählen. Das geht auch mit gedrückter Umschalttaste.
tidy = Ordnen
    .help = Alle Knoten von links nach rechts anordnen.
to-inspector = Details
fit = Einpassen
    .help = Das ganze Diagramm zeigen (F).
zoom-out = Verkleinern
zoom-in = Vergrößern
banner-skipping = Überspringe { $time } ohne Ereignisse
banner-crowded = Zu viele auf einmal: Die Punkte sind eine Stichprobe, die Zahlen exakt
banner-seeking = Spule vor
cancel = Abbrechen
job-file = { $file } wird geöffnet
job-drawing = Deine Zeichnung wird geöffnet
job-drawing-kept = Dies ist eine neue Zeichnung. Deine ist unverändert, und du kannst sie unter „Beispiele“ wieder öffnen.
job-link = Der Link wird geöffnet
job-export = Der Export wird geschrieben
job-share = Der Link wird erstellt
job-animation = Der Lauf wird aufgezeichnet
banner-overloaded = Gestoppt: zu viele Nachrichten

sender = Absender
sender-producer = von { $name }
sender-exchange = an { $name }
sender-exchange-in = an { $name } in { $vhost }
message-more = Header, Priorität
send = Senden

inspector = Details
nothing-selected = Nichts ausgewählt
whole-scenario = Dieses Szenario
selection = Auswahl
selected-count = { $count } Elemente
delete = Löschen
link-from-to = { $from } → { $to }
kind-link-publish = Senden
kind-link-binding = Bindings
kind-link-by-name = Routing nach Name
kind-link-consume = Empfangen
kind-link-alternate = Alternate Exchange
kind-link-dead-letter = Dead Letters
kind-link-reply = Antworten
faults = Störung jetzt auslösen
fault-lasts = für
fault-lasts-example = immer oder 10s
waiting-messages = Wartende Nachrichten ({ $count })
on-disk = übersteht einen Neustart
in-memory = geht beim Neustart verloren
inspect-hint = Klicke auf Knoten oder Verknüpfungen, um sie zu ändern, oder auf eine Nachricht, um zu erfahren, warum sie ihren Weg nahm.
connections = Verbindungen
connection-line = Verbindung { $number }: { $user } auf { $vhost }
channel-line = Channel { $number }: { $client }
no-connections = Kein Client ist verbunden.

restart = Neustart
    .help = Die Zeichnung im jetzigen Stand von vorn abspielen.
play = Start
    .help = Leertaste
pause = Pause
    .help = Leertaste
step = Schritt
    .help = Ein Hop oder der Sprung zum nächsten Ereignis (.)
speed = Tempo
pace-now = Modus
clock = Virtuelle Zeit
events = Ereignisse
run-finished = Es passiert nichts mehr.
run-empty = Sende eine Nachricht, um loszulegen.

gallery-lead = Jedes Beispiel läuft beim Öffnen los, und du kannst alles darin ändern.
your-drawings = Deine Zeichnungen
drawing-number = Zeichnung { $number }
chapter-routing = Routing
chapter-work = Arbeit verteilen
chapter-patterns = Muster
chapter-safety = Auf Nummer sicher
chapter-connections = Verbindungen und Zugriff
unreadable = Diese Zeichnung ist nicht lesbar
download = Herunterladen
discard = Verwerfen
discard-question = Diese Zeichnung endgültig verwerfen?

dismiss = Schließen
no-such-page = Diese Seite gibt es nicht. Hier sind die Beispiele.
cannot-open = { $file } lässt sich nicht öffnen. Deine Zeichnung ist unverändert.
opened-with-notes = { $file } ist geöffnet. Nicht alles ließ sich übernehmen:
opened-beside-own-work = { $file } ist geöffnet. Deine bisherige Arbeit findest du unter „Beispiele“ in „Deine Zeichnungen“.
cases = Wähle einen Fall
cases-hint = { $file } enthält Konformitätsfälle. Um später einen anderen abzuspielen, öffne die Datei erneut.
saved-as-copy = Ein anderer Tab hat diese Zeichnung geändert. Deine Fassung wurde daher als neue Zeichnung gespeichert.
saved-over-other = Ein anderer Tab hatte diese Lektion geändert. Seine Fassung findest du unter „Beispiele“ in „Deine Zeichnungen“.
saved-as-new = Deine Änderungen sind als neue Zeichnung gespeichert, die jetzt in der Sandbox steht.
saved-as-new-beside = Deine Änderungen sind als neue Zeichnung gespeichert, die jetzt in der Sandbox steht. Deine bisherige Arbeit findest du unter „Beispiele“ in „Deine Zeichnungen“.
takes-side = Verwendet wird Lauf { $side }, { $title }. Für den anderen klicke zuerst in sein Diagramm.
correct-first = Korrigiere zuerst den markierten Wert oder brich die Eingabe ab.
binding-has-no-key = Dieses Binding hat keinen Key zum Eintippen. Nach Esc sind die Tasten wieder Kürzel.
trapped = Hopscope wurde durch einen internen Fehler gestoppt. Deine Zeichnung ist nicht verloren.
trapped-download = Zeichnung herunterladen
trapped-restart = Neu starten
autosave-failed = Der Speicher dieses Browsers ist voll oder gesperrt, daher bleiben Änderungen nur erhalten, bis du diesen Tab schließt. Sichere sie mit „Speichern“ als Datei oder verwirf alte Zeichnungen unter „Beispiele“.
autosave-unreadable = Eine gespeicherte Zeichnung ist nicht lesbar. Du kannst sie unter „Beispiele“ in „Deine Zeichnungen“ herunterladen.

menu = Menü
shortcuts = Tastenkürzel
key-add = Producer, Exchange, Queue, Consumer hinzufügen
key-diagram = Zum Diagramm
key-next = Nächster Knoten oder nächste Verknüpfung
key-select = Auswählen
key-inspect = Zu den Einstellungen der Auswahl
key-move = Auswahl verschieben
key-leave = Eingabe abbrechen und Feld verlassen oder Auswahl aufheben
key-undo = Rückgängig, wiederholen
key-message = Nachricht schreiben, mit Enter senden
key-play = Start oder Pause
key-step = Schritt vor, zurück
key-view = Einpassen, vergrößern, verkleinern
key-connect = Um einen Knoten zu verbinden, wähle in seinen Einstellungen „Sendet an“, „Binden an“ oder „Liest aus“.
key-letters = Kürzel aus nur einem Zeichen verwenden
topology = Topologie
outline-publish = sendet an { $node }
outline-binding = hat ein Binding an { $node }
outline-by-name = routet nach Name an { $node }
outline-consume = liefert an { $node }
outline-alternate = gibt Nachrichten ohne Treffer an { $node } weiter
outline-dead-letter = sendet Dead Letters an { $node }
outline-reply = sendet Antworten an { $node }
