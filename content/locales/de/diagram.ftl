# Model-translated from ../en/diagram.ftl.

default-exchange = (Default)
next-in-turn = ist dran
vhost-area = vhost { $name }
link-alternate = Alternate
link-dead-letter = Dead Letter
link-reply = Antwort
port-hint = Zum Verbinden ziehen
alternate-port-hint = Zu einem Alternate Exchange ziehen

state-gone = gelöscht
state-by-name = routet nach Queue-Name
state-reply-queue = Antworten
state-ready = { $count } bereit
state-ready-of = { $count } von { $limit } bereit
state-unacked = { $count } ohne Ack
state-expires = Ablauf in { $time }
state-unconnected = nicht verbunden
state-not-started = nicht gestartet
state-stopped = gestoppt
state-killed = gekillt
state-crashed = abgestürzt
state-offline = verbindet neu
state-cancelled = Queue ist weg
state-timed-out = Timeout
state-refused = geschlossen: { $code }
state-sent = { $count } gesendet
state-confirmed = { $count } bestätigt
state-nacked = { $count } mit Nack
state-returned = { $count } zurück
state-calling = { $count ->
        [one] fragt { $request } · noch { $time }
       *[other] { $count } Aufrufe offen
    }
state-answered = ✓ { $request } → { $answer }
state-unanswered = ✕ { $request }: Timeout
state-ack-timeout = Ack-Timeout in { $time }
state-hung = hängt
state-failing = Dienstausfall
state-too-slow = zu langsam
state-looping = in Schleife
state-working = arbeitet { $time }
state-polling = Abruf in { $time }
state-idle = frei
state-done = { $count } erledigt
state-prefetch = Prefetch { $held }/{ $limit }

badge-transient = transient
badge-auto-delete = Auto-Delete
badge-internal = intern
badge-exclusive = exklusiv
badge-not-simulated = nicht simuliert
badge-quorum = Quorum
badge-stream = Stream, nicht simuliert
badge-single-active = Single Active
badge-max-priority = Prioritäten 0–{ $value }
badge-ttl = TTL { $value }
badge-expires = Ablauf { $value }
badge-overflow = wenn voll: { $value }
badge-max-bytes = max. { $value } Byte
badge-delivery-limit = Zustelllimit { $value }
badge-missing-exchange = Exchange { $value } fehlt
badge-policy = Policy { $value }
badge-confirms = Confirms
badge-auto-ack = Auto-Ack
badge-priority = Priorität { $value }
badge-user = Benutzer { $value }
badge-connection = Verbindung { $value }

signal-redelivered = redelivered
signal-repeat = keine zweite Kopie
signal-unmatched = kein Treffer
signal-reject = ✕ abgelehnt
signal-requeue = Requeue
signal-return = zurück
signal-ack = ✓ Ack
signal-done = ✓ erledigt
signal-confirm = ✓ Confirm
signal-nack = ✕ Nack
signal-empty = leer

fall-unroutable = verloren: keine Route
fall-not-simulated = nicht simuliert
fall-rejected = verloren: abgelehnt
fall-expired = verloren: abgelaufen
fall-maxlen = verloren: verdrängt
fall-delivery_limit = verloren: Zustelllimit
fall-missing-exchange = verloren: kein Dead-Letter-Exchange
fall-queue-full = abgewiesen: Queue voll
fall-cycle = verloren: Dead-Letter-Zyklus
fall-purged = beim Leeren gelöscht
fall-queue-deleted = mit der Queue verloren
fall-restart = verloren: nicht auf Platte
fall-auto-ack = verloren: wegen Auto-Ack
fall-too-late = ignoriert: zu spät
