# Model-translated from ../en/events.ftl.

# The variants keyed [du] match this word, so change them with it.
you = du
it = sie
a-message = eine Nachricht
a-message-of-size = eine Nachricht von { $size } Byte
a-binary-message = eine binäre Nachricht von { $size } Byte
quoted = „{ $text }“
# Accusative: sentences that can hold it put it after "an" or "über".
the-default-exchange = den Default-Exchange
list-comma = {", "}
list-pair = { $first } und { $last }
list-others = { $count } weitere
unit-ms = { $amount } ms
unit-s = { $amount } s
unit-min = { $amount } min
unit-h = { $amount } h
unit-d = { $amount } d

published = { $client ->
        [du] Du sendest
       *[other] { $client } sendet
    } { $what } an { $exchange }.
published-with-key = { $client ->
        [du] Du sendest
       *[other] { $client } sendet
    } { $what } mit dem Key { $key } an { $exchange }.
routed = Über { $exchange } geht sie an { $targets }.
routed-copies = Über { $exchange } geht je eine Kopie an { $targets }.
routed-by-name = Der Default-Exchange legt sie in { $targets } ab – die Queue, die ihr Key nennt.
routed-again = Über { $exchange } ginge sie auch an { $targets }, aber jedes Ziel bekommt eine Nachricht nur einmal.
routed-by-hash = { $what ->
        [key] Der Hash ihres Keys „{ $value }“
        [missing] Ihr fehlt { $field }, und der Hash aller solchen Nachrichten
       *[field] Der Hash von { $field } „{ $value }“
    } fällt bei { $exchange } in Bucket { $bucket }, der zu { $target } gehört.
held-by-exchange = { $exchange } hält sie { $time } zurück, wie ihr Header x-delay verlangt.
released-by-exchange = Ihre Verzögerung ist vorbei, also leitet { $exchange } sie jetzt weiter.
enqueued = Sie wartet in { $queue }.
fell-back = Kein Binding von { $exchange } passt, also geht sie an seinen Alternate Exchange, { $alternate }.
unmatched = Kein Binding von { $exchange } passt zu ihr.
unmatched-default = Keine Queue heißt „{ $key }“, also kann der Default-Exchange sie nirgends ablegen.
returned = Sie ist mandatory und hat keine Queue erreicht, also gibt der Broker sie an { $client ->
        [du] dich
       *[other] { $client }
    } zurück.
confirmed = Der Broker bestätigt { $client ->
        [du] dir
       *[other] { $client }
    } ihren Empfang.
nacked = Der Broker schickt { $client ->
        [du] dir
       *[other] { $client }
    } ein Nack: Eine volle Queue hat sie nicht angenommen.
not-sent = { $client } ist nicht verbunden und kann nicht senden.
resending = { $client } hat für { $what } kein Confirm und versucht daher erneut, das zu senden.

subscribed = { $client } abonniert { $queue }.
cancelled = { $queue } ist weg, also beendet der Broker das Abonnement von { $client }.
shovel-finished = { $client } hat so viele Nachrichten verschoben, wie er sollte, und löscht sich.
delivered = { $queue } stellt sie an { $client } zu{ $ack ->
        [auto] {" "}und vergisst sie sofort (Auto-Ack).
       *[manual] .
    }
redelivered = { $queue } stellt sie erneut zu, an { $client }, als redelivered markiert.
pulled = { $client } ruft sie aus { $queue } ab{ $ack ->
        [auto] {" "}(Auto-Ack).
       *[manual] .
    }
found-empty = { $client } will eine Nachricht abrufen, aber { $queue } ist leer.
working = { $client } beginnt, sie zu verarbeiten. Das dauert { $time }.
slot-hung = { $client } hängt daran in einem seiner Slots. Die anderen Slots arbeiten weiter.
skipped = { $client } hat eine Nachricht mit der ID { $id } schon erledigt und überspringt daher die Arbeit an dieser.
republishing = Das war Versuch { $attempt }. Eine Regel von { $client } veröffentlicht sie als neue Nachricht, mit dem Header retries = { $attempt }.
acking-again = { $client } bestätigt sie ein zweites Mal, mit einem Delivery-Tag, das der Broker vergessen hat.
unaware = { $client } steckt in der Arbeit daran und merkt nicht, dass der Broker sie zurückgenommen hat.
done-unacked = { $client } erledigt sie, aber sein Channel ist weg, also erreicht kein Ack den Broker. Die Arbeit ist getan, und { $queue } weiß es nicht.
failed-unrejected = { $client } ist daran gescheitert, aber sein Channel ist weg, also erreicht kein Reject { $queue }.
finished = { $client } hat sie erledigt.
auto-acked = { $client } hat sie und muss sie nicht bestätigen.
acked = { $client } bestätigt sie, also vergisst { $queue } sie.
rejected = { $client } lehnt sie ab, ohne Requeue.
requeued = { $client } lehnt sie mit Requeue ab, also liegt sie wieder in { $queue }.
requeued-by-nack = { $client } gibt sie per Nack mit Requeue zurück, also liegt sie wieder in { $queue }. Ein Nack zählt nicht als fehlgeschlagene Zustellung.
taken-back = { $client } hat sie nie bestätigt, also liegt sie wieder in { $queue }.
settled-late = { $client } hat zu spät geantwortet: { $queue } hat sie schon zurückgenommen.
delayed = { $queue } hält sie vor dem nächsten Versuch { $time } zurück (Delayed Retry).
delay-ended = Ihre Wartezeit ist um, also ist sie in { $queue } wieder bereit.
stream-appended = { $queue } hängt sie bei Offset { $offset } an.
stream-subscribed = { $client } liest { $queue } ab Offset { $offset }.
stream-delivered = { $queue } stellt sie von Offset { $offset } an { $client } zu und behält sie.
stream-acked = { $client } bestätigt sie, was Platz für die nächste schafft. Sie bleibt in { $queue }.
stream-rejected = { $client } lehnt sie ab, was für einen Stream dasselbe ist wie ein Ack. Sie bleibt in { $queue } und kommt nicht noch einmal.
stream-unacked = { $client } hat sie nie bestätigt. Sie bleibt in { $queue } und kommt nur wieder, wenn ihr Offset verlangt wird.
looping = Sie steckt in einer Schleife, in der keine Zeit vergeht: { $client } bekommt sie immer wieder. Ab jetzt dauert jede Runde 10 ms, damit die Uhr weiterlaufen kann.

dead-lettered = { $why ->
        [expired] Sie ist in { $queue } abgelaufen,
        [maxlen] { $queue } ist voll,
        [delivery_limit] Sie kam öfter zu { $queue } zurück, als das Zustelllimit erlaubt,
       *[rejected] Sie kam aus { $queue } und wurde abgelehnt,
    } also geht die Nachricht als Dead Letter an { $exchange }.
dead-letter-held = { $queue } leitet Dead Letters mindestens einmal weiter, und nicht jedes Ziel hat sie angenommen. Sie bleibt und wird alle 3 Minuten erneut versucht.
lost-unroutable = Sie erreicht über { $place } keine Queue und geht verloren. Ein Exchange speichert nichts.
lost-caller-gone = Der Aufrufer, dem sie antwortet, ist weg. Eine direkte Antwort hat keine Queue zum Warten und geht verloren.
lost-not-simulated = { $place } hat einen Typ, den Hopscope nicht simuliert, also wird sie nicht weiter verfolgt.
lost-rejected = { $place } hat keinen Dead-Letter-Exchange, also geht die Nachricht verloren.
lost-expired = Sie ist in { $place } abgelaufen. Ohne Dead-Letter-Exchange geht sie verloren.
lost-maxlen = { $place } ist voll und verwirft sie als vorderste Nachricht. Ohne Dead-Letter-Exchange geht sie verloren.
lost-delivery_limit = Sie kam öfter zu { $place } zurück, als das Zustelllimit erlaubt. Ohne Dead-Letter-Exchange geht sie verloren.
lost-missing-exchange = Der Dead-Letter-Exchange von { $place } existiert nicht, also geht sie verloren.
lost-queue-full = { $place } ist voll und weist sie ab.
lost-cycle = Sie wurde in { $place } schon einmal zum Dead Letter und seitdem nie abgelehnt. Der Broker verwirft sie, um den Zyklus zu durchbrechen.
lost-retention = { $place } hat die Grenze für Alter oder Größe überschritten und löscht sie mit dem ältesten Segment.
lost-strategy-changed = { $place } leitet nicht mehr mindestens einmal weiter, also geht der aufbewahrte Dead Letter verloren.
lost-purged = Sie wird beim Leeren von { $place } gelöscht.
lost-queue-deleted = Sie geht mit ihrer Queue { $place } verloren.
lost-restart = Sie geht beim Neustart aus { $place } verloren: Eine Nachricht überlebt nur, wenn sie persistent und ihre Queue durable ist.
dropped = Sie geht verloren: { $client } hat sie nicht erledigt, und bei Auto-Ack behält der Broker keine Kopie.

called = { $client } startet den Aufruf { $call } und wartet bis zu { $time } auf die Antwort.
replied-directly = Der Broker reicht sie direkt an { $client } weiter (Direct Reply-To).
answered = { $client } ordnet sie dem Aufruf { $call } zu: Die Antwort auf „{ $request }“ ist { $reply }.
ignored-reply = { $client } wartet nicht mehr auf diese Antwort und ignoriert sie.
gave-up = { $client } hat keine Antwort auf den Aufruf { $call } bekommen und gibt auf.

opened = { $client } öffnet Channel { $channel } auf Verbindung { $connection }.
stopping = { $client } nimmt nichts Neues mehr an und bringt Angefangenes zu Ende.
stopped = { $client } ist gestoppt.
killed = { $client } wird gekillt.
crashed = { $client } stürzt ab.
went-offline = { $client } hat keine Verbindung und wird versuchen, sie neu aufzubauen.
hung = { $client } hängt. Die Verbindung bleibt offen, also merkt der Broker nichts.
hung-on = { $client } hängt und hält sie fest. Die Verbindung bleibt offen, also merkt der Broker nichts.
failing = Der Dienst hinter { $client } ist ausgefallen, also wird jede Nachricht abgelehnt.
recovered = { $client } funktioniert wieder.
renamed = { $from } heißt jetzt { $client }.
removed = { $client } wird entfernt.
client-connected = { $client } verbindet sich als { $user } mit dem Virtual Host { $vhost }.
client-disconnected = { $client } ist nicht mehr verbunden.
client-unsubscribed = { $client } beendet seinen Consumer { $tag }.
operator-command = Der Admin gibt den Befehl { $command }.
login-refused = Der Broker weist die Verbindung von { $client } ab: { $reason }
channel-closed = Der Broker schließt { $client ->
        [du] deinen Channel
       *[other] den Channel von { $client }
    }: { $code } { $reason }
connection-closed = Der Broker schließt { $client ->
        [du] deine Verbindung
       *[other] die Verbindung von { $client }
    }: { $code } { $reason }
ack-timed-out = { $client } hat nicht rechtzeitig bestätigt, also schließt der Broker den Channel: { $reason }
consumer-timed-out = { $client } hat nicht rechtzeitig bestätigt, also hat { $queue } das Abonnement beendet. Der Channel bleibt offen.
missed-heartbeats = Der Broker hat von { $client } länger als das Doppelte des Heartbeat-Timeouts von { $time } nichts gehört. Er hält den Client für tot und schließt die Verbindung.

declared = { $kind ->
        [queue] Die Queue
       *[exchange] Der Exchange
    } { $name } wird deklariert.
deleted = { $kind ->
        [queue] Die Queue
       *[exchange] Der Exchange
    } { $name } wird gelöscht.
queue-crashed = { $name } stürzt ab: Die Queue sollte eine Zustellung aus einer früheren gleichnamigen Queue als Dead Letter weiterleiten.
auto-deleted = { $name } löscht sich selbst: Auto-Delete ist gesetzt, und { $kind ->
        [queue] der letzte Consumer ist weg.
       *[exchange] das letzte Binding ist weg.
    }
owner-left = { $name } ist weg: Die Queue ist exklusiv, und ihre Verbindung wurde geschlossen.
queue-expired = { $name } ist weg: Die Queue blieb so lange ungenutzt, wie ihr x-expires erlaubt.
not-durable = { $name } ist nicht durable und daher weg.
vhost-deleted = { $name } ist weg: Der Virtual Host wurde gelöscht.
bound = { $target } wird{ $keyed ->
        [yes] {" "}mit dem Key { $key }
       *[no] {""}
    } an { $source } gebunden.
unbound = Das Binding von { $source } zu { $target }{ $keyed ->
        [yes] {" "}mit dem Key { $key }
       *[no] {""}
    } wird entfernt.
purged = { $queue } wird geleert: { $count ->
        [one] eine Nachricht gelöscht.
       *[other] { $count } Nachrichten gelöscht.
    }
policy-set = Die Policy { $name } wird gesetzt.
policy-cleared = Die Policy { $name } wird entfernt.
restarted = Der Broker startet neu.
broker-down = Der Broker ist nicht erreichbar.
broker-up = Der Broker läuft wieder.
alarm-set = Dem Broker geht der Speicher aus, und er löst einen Alarm aus. Er blockiert nun jede Verbindung, die veröffentlicht.
alarm-cleared = Der Speicheralarm ist vorbei.
blocked = { $client } veröffentlicht während des Alarms, also liest der Broker nicht mehr von seiner Verbindung.
blocked-too = { $client } teilt eine Verbindung, die veröffentlicht hat, also liest der Broker auch von ihm nichts, nicht einmal ein Ack.
publish-waits = { $client } sendet { $what }; das wartet ungelesen in der blockierten Verbindung.
answer-waits = { $client } ist damit fertig, aber seine Antwort wartet ungelesen in der blockierten Verbindung. Für den Broker ist sie weiter unbestätigt.
unread-discarded = { $client } hat { $what } auf einem blockierten Channel gesendet, der beendet ist. Der Broker hat das nie gelesen, also ist es verloren.
unblocked = Der Broker liest wieder von { $client } und beginnt mit dem, was gewartet hat.
refused = Der Broker weist das ab: { $reason }
refused-declaration = Der Broker weist { $name } ab: { $reason }
overloaded = Hier endet die Simulation: Ihre Queues und Consumer müssten mehr als { $limit } Nachrichten halten.
overloaded-bytes = Hier endet die Simulation: Header, offene Aufrufe und offene Confirms bräuchten mehr als { $limit } MB.
overloaded-step = Hier endet die Simulation: In einem einzigen Schritt entstehen zu viele Nachrichten.
overloaded-queues = Hier endet die Simulation: Sie hätte mehr als { $limit } Queues.
overloaded-clock = Hier endet die Simulation: Ihre Uhr zählt nicht weiter als { $limit } Jahre.
events-skipped = Einige frühere Ereignisse dieses Sprungs fehlen, weil es zu viele sind.
