# Model-translated from ../en/teach.ftl.

nav-teach = Lehren
teach-link = Einen Kurs erstellen
teach-title = Mit Hopscope unterrichten
teach-lead = Erstelle Übungen, indem du sie zeichnest und löst, teile sie mit einem einzigen Link aus und bewerte eine ganze Klasse auf einmal. Niemand braucht ein Konto.
teach-write = Schreiben
    .help = Zeichne ein System, in dem etwas schiefgeht, und repariere es. Hopscope schlägt die Ziele vor und probiert die Lektion aus, während du arbeitest.
teach-hand-out = Austeilen
    .help = Die Lernenden bekommen einen Link oder eine Datei, ohne die Lösungen. Sie arbeiten im Browser und geben eine einzige Datei ab.
teach-mark = Bewerten
    .help = Ziehe ihre Dateien auf diese Seite. Jede Antwort wird neu simuliert, und du siehst, woran die Klasse am häufigsten gescheitert ist.
teach-guide = Der Leitfaden für Lehrende
teach-note = Deine Kurse bleiben in diesem Browser gespeichert. „Speichern“ liefert eine Datei zum Aufbewahren.
your-courses = Deine Kurse
course-new = Neuer Kurs
course-new-title = Mein Kurs
course-open = Einen Kurs öffnen
course-sample = Beispielkurs öffnen
course-save = Speichern
    .help = Deine eigene Kopie herunterladen, mit den Lösungen.
course-discard = Löschen
course-discard-question = Diesen Kurs aus diesem Browser löschen? Das lässt sich nicht rückgängig machen.
course-unreadable = Dieser Kurs lässt sich nicht öffnen. „Speichern“ liefert seine Datei.
course-not-changed = Der Kurs wurde nicht geändert.
course-saved-as-copy = Ein anderer Tab hat diesen Kurs geändert. Deine Fassung ist daher jetzt ein eigener Kurs.

## The outline

course-title-field = Titel des Kurses
    .help = Titel des Kurses
course-text = Einführung
    .help = Was die Lernenden zuerst lesen
chapter-title = Kapitel
    .help = Ein Titel, falls nötig
chapter-number = Kapitel { $number }
chapter-add = Kapitel hinzufügen
chapter-remove = Das Kapitel entfernen und seine Lektionen behalten
move-down = Nach unten
lesson-add = Lektion hinzufügen
lesson-new-title = Lektion { $number }
lesson-built-in = mitgeliefert
lesson-ready = fertig
lesson-not-ready = unfertig
lesson-unfinished = Die Lektion { $title } ist unfertig. Öffne sie, um zu sehen, was ihr fehlt.
from-nothing = Eine neue zeichnen
from-file = Mit einer Datei beginnen
    .help = Ein Szenario, eine Lektion, Definitionen oder eine Datei von Kubernetes, Helm oder Terraform
from-drawing = Mit einer deiner Zeichnungen beginnen
    .help = oder mit einem System, das du importiert hast
from-example = Mit einem Beispiel beginnen
    .help = und einen Fehler einbauen oder eine Lücke lassen
from-lesson = Eine mitgelieferte Lektion kopieren
    .help = um sie zu ändern
from-built-in = Eine mitgelieferte Lektion unverändert nutzen
    .help = in allen vier Sprachen
writing-language = Sprache der Texte
write-for-all = Texte für alle
write-in = Texte für die Sprache { $language }

## Writing a lesson

author = Lektionseditor
author-steps = Schritte
author-title = Titel der Lektion
    .help = Titel der Lektion
step-start = Anfang
    .help = Zeichne das System so, wie die Lernenden es vorfinden: mit etwas, das schiefgeht.
step-solution = Lösung
    .help = Repariere jetzt die Zeichnung, wie es die Lernenden tun sollen. Der Anfang bleibt, wie er ist.
step-wrong = Falsche Antwort
    .help = Zeichne einen Fehler, den Lernende wahrscheinlich machen. Diese Antwort muss scheitern.
step-goals = Ziele
    .help = Ziele betreffen, was im Lauf passiert. Jede Reparatur, die funktioniert, ist also richtig.
step-predictions = Vorhersagen
    .help = Frage die Lernenden, was die Zeichnung vom Anfang tun wird. Der Lauf entscheidet, welche Option richtig ist.
step-text = Text
    .help = Verwende **fett**, *kursiv*, `Code`, Listen und Links wie in Markdown.
step-story = Story
    .help = Gehe zu einem Zeitpunkt und füge dort einen Erzähltext hinzu. Die Lernenden sehen ihn, wenn ihr Lauf dort ankommt.
step-try = Aus Lernsicht testen
step-next = Weiter: { $step } →
back-to-editing = Zurück zum Bearbeiten
try-not-ready = Die Lektion ist unfertig. Unter dem Editor steht, was ihr fehlt.
drawing-start = Der Anfang
drawing-solution = Die Lösung
author-start-note = Auf der Karte eines Producers stehen die Nachrichten, die er sendet. Lösung und Ziele folgen späteren Änderungen am Anfang.
author-list-full = Mehr davon passen nicht in eine Lektion.
wrong-answer = Falsche Antwort { $number }
wrong-answer-add = Falsche Antwort hinzufügen
    .help = Eine falsche Antwort prüft deine Ziele. Die Lernenden sehen sie nie.
wrong-answer-remove = Diese entfernen
proposals = Was deine Lösung ändert
proposals-none = Der Lauf der Lösung unterscheidet sich noch nicht von dem des Anfangs.
proposals-need-run = Drücke „Alle“ und warte das Ende des Laufs ab.
goals-yours = Die Ziele der Lektion
goal-in-start = Der Anfang erfüllt das auch.
goal-not-in-solution = Die Lösung erfüllt das nicht.
adjust = Anpassen
own-words = In deinen Worten
bound-kind = Wie viele
bound-exactly = genau
bound-at-least = mindestens
bound-at-most = höchstens
bound-number = Anzahl
bound-time = Innerhalb von
    .help = beliebig
drop-condition = Nicht auf { $name } beschränken
add-from-screen = Bedingung hinzufügen
    .help = Etwas aus der Ansicht hinzufügen, das ebenfalls passieren muss.
on-screen = Aus der Ansicht
on-screen-help = Wähle einen Knoten aus, folge einer Nachricht mit „Warum?“ oder springe zu einem Ereignis.
on-screen-moving = Halte den Lauf an, um zu verwenden, was er zeigt.
on-screen-adding = Wähle die Bedingung, die hinzukommen soll.
of-node = Der ausgewählte Knoten
of-message = Die Nachricht
of-event = Das letzte Ereignis
make-goal = Zum Ziel machen
make-prediction = Danach fragen
condition-add = Die Bedingung hinzufügen
given = Was vorgegeben ist
    .help = Ein Lauf zählt nicht, wenn die Lernenden einen angekreuzten Teil geändert haben. Alles andere dürfen sie ändern.
part-producers = Welche Producer es gibt
part-consumers = Welche Consumer es gibt
part-messages = Was wann gesendet wird
part-keys = Die Keys und Header der Nachrichten
part-work = Wie lange die Arbeit dauert
part-outcomes = Wie die Arbeit ausgeht
part-faults = Die Störungen
author-until = Den Lauf bewerten nach
    .help = seinem Ende
ask-about = Nach dem Lauf des Anfangs fragen
question = Frage
question-number = Frage { $number }
prediction-remove = Frage entfernen
option-add = Option hinzufügen
because = Erklärung
    .help = Erscheint mit der Antwort
author-text = Einführung
    .help = Wozu dient dieses System?
author-task = Aufgabe
    .help = Was sollen die Lernenden erreichen?
author-saw = Was du gesehen hast
    .help = Erscheint, sobald die Lektion gelöst ist
author-link = Eine Seite zum Weiterlesen
    .help = https://…
preview = Vorschau
hint-number = Tipp { $number }
hint-add = Tipp hinzufügen
hint-remove = Tipp entfernen
save-lesson = Nur diese Lektion speichern
caption = Erzähltext
caption-number = Erzähltext { $number }
caption-add = Hier einen Erzähltext hinzufügen
caption-remove = Erzähltext entfernen
caption-at = Bei { $time }
caption-on = Sobald das passiert ist: { $event }
caption-highlight = Hervorheben
caption-wait = Hier anhalten, bis die Lernenden weitermachen
story-first-text = Sieh zu, was passiert.
story-save = Als Zeichnung speichern
    .help = Ein Szenario mit diesen Erzähltexten, zum Präsentieren oder Einbetten

## The trial of a lesson

review = Probe
review-under-way = Die Lektion wird ausprobiert …
review-passed = Fertig. Die Lösung besteht; der Anfang, die falschen Antworten und die üblichen Tricks scheitern.
review-has-programs = Programme laufen nur, wenn du „Ausführen“ drückst. Teste diese Lektion daher aus Lernsicht, auch mit „Zeig’s mir“.
review-go = Dorthin
fault-not-solved = Die Lektion braucht eine Lösung, die sich von ihrem Anfang unterscheidet.
fault-no-goals = Die Lektion braucht ein Ziel.
fault-changes-given = Die Lösung ändert etwas, das vorgegeben ist.
fault-goal-not-met = Die Lösung erfüllt Ziel { $number } nicht.
fault-in-goal = Ziel { $number }: { $cause }.
fault-start-solves = Schon der Anfang erfüllt alle Ziele.
fault-wrong-answer-solves = Die falsche Antwort { $number } erfüllt alle Ziele.
fault-not-one-option = In Frage { $number } muss genau eine Option eintreten.
fault-in-prediction = Frage { $number }: { $cause }.
fault-endless = Ein Lauf endet nicht. Gib unter „Was vorgegeben ist“ an, wann er bewertet wird.
fault-dodged = Lernende würden auch bestehen, indem sie { $dodge }.
fault-other = Die Lektion lässt sich nicht öffnen: { $cause }.
dodge-auto-ack = Auto-Ack einschalten
dodge-bind-everything = jede Queue an alles binden
dodge-delete = { $name } löschen
remedy-goal = Das Ziel „{ $goal }“ hinzufügen
remedy-free = „{ $part }“ zum Ändern freigeben

## An expectation as a sentence. `$which` and `$where` may be empty.

# The keys of `$what` are the texts of those `expect-is-*` that take another verb than "werden".
expect-sentence = { $amount } { $which } { $what ->
        [verloren] { $count ->
            [one] geht
           *[other] gehen
        }
        [liegen] { $count ->
            [one] bleibt
           *[other] bleiben
        }
        [ungesendet] { $count ->
            [one] bleibt
           *[other] bleiben
        }
        [unbeantwortet] { $count ->
            [one] bleibt
           *[other] bleiben
        }
       *[other] { $count ->
            [one] wird
           *[other] werden
        }
    } { $where } { $what }
expect-occurrences = { $what }: { $amount }
expect-messages = { $bound ->
        [none] Keine Nachricht
        [between] { $count } bis { $most } Nachrichten
        [at-least] Mindestens { expect-count }
        [at-most] Höchstens { expect-count }
       *[exactly] Genau { expect-count }
    }
expect-count = { $count ->
        [one] eine Nachricht
       *[other] { $count } Nachrichten
    }
expect-amount = { $bound ->
        [none] keine
        [between] { $count } bis { $most }
        [at-least] mindestens { $count }
        [at-most] höchstens { $count }
       *[exactly] genau { $count }
    }
expect-keys = { $sentence }, mit den Keys { $list }
expect-bodies = { $sentence }: { $list }
expect-key = mit dem Key { $name }
expect-body = mit { $name } im Body
expect-redelivered = mit Redelivered-Markierung
expect-first-delivery = ohne Redelivered-Markierung
expect-producer = { $event ->
        [delivered] an
        [returned] an
        [published] von
        [resent] von
        [connected] von
        [confirmed] für
        [nacked] für
        [answered] für
       *[other] bei
    } { $name }
expect-consumer = { $event ->
        [delivered] an
        [returned] an
        [confirmed] für
        [nacked] für
        [lost] bei
        [not-sent] bei
        [error] bei
        [blocked] bei
        [missed-heartbeats] bei
        [found-empty] durch
       *[other] von
    } { $name }
expect-queue = { $event ->
        [enqueued] in { $name }
        [waiting] in { $name }
        [held] in { $name }
        [released] in { $name }
        [requeued] in { $name }
        [deleted] (Queue { $name })
       *[other] aus { $name }
    }
# `$name` may be `the-default-exchange`, which is in the accusative.
expect-exchange = { $event ->
        [published] an { $name }
        [routed] durch { $name }
        [deleted] (Exchange { $name })
       *[other] über { $name }
    }
expect-why = mit dem Grund { $name }
expect-from = ab { $time }
expect-by = in den ersten { $time }
expect-within = ({ $statistic } höchstens { $time })
expect-is-published = gesendet
expect-is-not-sent = ungesendet
expect-is-resent = erneut gesendet
expect-is-confirmed = per Confirm bestätigt
expect-is-nacked = per Nack abgewiesen
expect-is-returned = zurückgegeben
expect-is-routed = geroutet
expect-is-enqueued = eingereiht
expect-is-waiting = liegen
expect-is-delivered = zugestellt
expect-is-begun = in Arbeit genommen
expect-is-done = erledigt
expect-is-acked = bestätigt
expect-is-skipped = als Duplikat übersprungen
expect-is-rejected = abgelehnt
expect-is-requeued = zurückgelegt
expect-is-held = zurückgehalten
expect-is-released = nach einer Wartezeit freigegeben
expect-is-timed-out = über das Timeout hinaus gehalten
expect-is-dead-lettered = als Dead Letter weitergeleitet
expect-is-lost = verloren
expect-is-answered = beantwortet
expect-is-gave-up = unbeantwortet

## Handing out

hand-out = Austeilen
hand-out-solutions = Lösungen
hand-out-without = Ohne Lösungen und Erklärungen
hand-out-with = Mit ihnen, damit die Lernenden „Zeig’s mir“ drücken können
hand-out-file = Datei herunterladen
hand-out-suffix = für Lernende
hand-out-open = Öffnen, zum Durcharbeiten oder Präsentieren
hand-out-stand-ins = Werte, die geheim sein könnten, sind in dieser Kopie durch Platzhalter ersetzt. Antworten darauf werden trotzdem bewertet.
course-link = Link zum Kurs
    .help = Der ganze Kurs steckt im Link. Nach einer Änderung brauchst du daher einen neuen.
course-empty = Der Kurs hat noch keine Lektion.

## Taking a course

course-not-here = Diesen Kurs gibt es in diesem Browser nicht. Öffne den Link oder die Datei, die du bekommen hast.
course-not-fetched = Der Kurs unter { $address } ließ sich nicht laden. Sein Server muss dieser Website das Lesen erlauben (CORS), und die Content-Security-Policy dieser Website muss den Server zulassen. Du kannst die Datei auch herunterladen und hier öffnen.
course-forget = Aus meiner Liste entfernen
course-forgotten = Der Kurs ist nicht mehr in deiner Liste. Deine Arbeit daran bleibt gespeichert, falls du ihn wieder öffnest.
guess-answer = Das ist es, was passiert.
hand-in = Abgeben
hand-in-lead = Die Datei enthält deinen Namen, deine Vorhersagen und deine Zeichnung oder deinen Code. Schicke sie deiner Lehrkraft.
hand-in-name = Dein Name
hand-in-needs-name = Deine Lehrkraft braucht deinen Namen.
hand-in-download = Herunterladen
hand-in-done = Schicke die Datei jetzt deiner Lehrkraft.

## Marks

marks = Bewertungen
marks-open = Antworten bewerten
marks-drop = Ziehe die Dateien hierher, die deine Klasse abgegeben hat.
marks-choose = Dateien wählen
marks-add = Dateien hinzufügen
marks-clear = Leeren
marks-csv = CSV herunterladen
marks-note = Die Dateien bleiben in diesem Tab. Sie werden weder gespeichert noch irgendwohin gesendet.
marks-job = Die Antworten werden bewertet
marks-need-course = Diese Dateien sind Antworten von Lernenden. Öffne deine eigene Kopie ihres Kurses, wähle „Antworten bewerten“ und ziehe sie dorthin.
marks-too-many = Höchstens { $limit } Dateien lassen sich auf einmal bewerten.
marks-count = Dateien: { $count }.
marks-own-word = Vorhersagen sind eigene Angaben der Lernenden und werden nicht bewertet.
marks-learner = Name
marks-file = Datei
marks-predictions = Vorhersagen
marks-remarks = Anmerkungen
marks-solved-by = von { $count } gelöst
marks-missed-goals = Am häufigsten verfehlte Ziele
marks-missed-predictions = Am häufigsten falsche Vorhersagen
marks-code-waiting = Antworten mit noch nicht ausgeführtem Code: { $count }. Er läuft abgeschottet und ohne Netz.
marks-code-running = Der Code läuft. Verbleibende Antworten: { $count }. Lass diesen Tab im Vordergrund.
marks-run-code = Code ausführen
marks-code-left = Unbewertet blieben die Antworten mit Code, den nur die Seite ausführt: { $count }.
guess-was-right = Eine Vorhersage, die eingetreten ist
guess-was-wrong = Eine Vorhersage, die nicht eingetreten ist
mark-solved = Gelöst
mark-unsolved = Ziele: { $met }/{ $count }
mark-missing = Nicht begonnen
mark-broken = Defekt
mark-endless = Endet nicht
mark-changes-given = Zählt nicht
mark-code-not-run = Nicht ausgeführt
mark-other-version = Sie wurde für eine andere Fassung der Lektion geschrieben.
mark-saw-solution = „Zeig’s mir“ wurde gedrückt.
mark-unreadable = Diese Datei ist nicht lesbar: { $cause }.
mark-other-course = Diese Antworten gehören zu einem anderen Kurs.
mark-which-lesson = Das ist nur eine Zeichnung. Sie sagt nicht, zu welcher Lektion sie gehört.
mark-repeated = Doppelt: In { $file } steht derselbe Name.
answer = Eine abgegebene Antwort
answer-previous = Vorherige Person
answer-next = Nächste Person
answer-changes = Was geändert wurde
answer-unchanged = Nichts.
