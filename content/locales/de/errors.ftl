# Fehler in Dateien, Links und Lektionen, und die der Kommandozeile.

error-case-step = Fall "{ $case }", Schritt { $step }: { $cause }
error-case-no-action = "do" fehlt
error-case-bad-wait = "ms" muss eine ganze Zahl sein
error-case-wait-too-long = die Wartezeit reicht über das Ende der Simulationsuhr hinaus
error-case-bad-channel = "on" muss wie "a/1" aussehen, nicht wie "{ $on }"
error-case-not-of-type = das ist kein Wert vom Typ { $tag }
error-case-bad-fields = { $reason }
error-case-refused = { $reason }
error-cases-for-scenario = das ist kein Szenario. Eine JSON-Liste oder ein Objekt mit `steps` wird als Konformitätsfälle gelesen; sie lassen sich mit „Öffnen“ in der App und mit `hopscope replay` abspielen
error-recording-for-scenario = das ist die Aufzeichnung eines Laufs. „Öffnen“ in der App spielt sie ab, und „Speichern“ liefert dort ihre Topologie als Szenario
error-archive = das ist ein Zip-Archiv. Entpacke es und nimm die Dateien darin
error-markdown-fence = die erste Zeile ist ein Markdown-Codezaun. Lösche sie und die schließende Zeile; beide beginnen mit drei Backticks
error-other-kind-of-file = das ist { $found ->
    [cases] eine Datei mit Konformitätsfällen
    [lesson] eine Lektion
    [course] ein Kurs
    [hand-in] eine Abgabe
   *[progress] ein gespeicherter Lernfortschritt
}, gebraucht wird aber { $wanted ->
    [cases] eine Datei mit Konformitätsfällen
    [course] eine Lektion oder ein Kurs
    [hand-in] eine Abgabe oder ein Szenario
   *[system] ein Szenario, eine Definitionsdatei oder ein Manifest
}

error-at-place = Zeile { $line }, Spalte { $column }: { $cause }
error-empty-file = die Datei ist leer
error-file-too-large = die Datei ist größer als die Grenze von { $megabytes } MB
error-not-utf8 = das ist kein UTF-8-Text; speichere die Datei als UTF-8
error-unknown-format = diese Datei hat das Format { $format }, und diese Version von Hopscope liest das Format { $newest }
error-needs-other-file = dieses Szenario baut auf `{ $path }` auf, und andere Dateien lassen sich von hier nicht lesen; öffne beide zusammen oder nimm `hopscope run`
error-too-many = es gibt { $count } { $what ->
   *[nodes] Knoten
    [bindings] Bindings
    [policies] Policies
    [parameters] Parameter
    [notes] Notizen
    [programs] Programme
    [watches] Erzähltexte und Erwartungen
    }, und die Grenze liegt bei { $limit }
error-empty = `{ $key }` darf nicht leer sein
error-line-break = `{ $key }` darf keinen Zeilenumbruch enthalten
error-interval-too-short = `{ $key }` muss mindestens { $least } sein
error-duplicate-name = es gibt schon { $kind ->
    [producer] einen Producer
    [consumer] einen Consumer
    [exchange] einen Exchange
    [policy] eine Policy
   *[queue] eine Queue
    } namens `{ $name }`
error-duplicate-program = es gibt schon ein Programm namens „{ $name }“
error-not-a-file-name = „{ $name }“ kann kein Dateiname sein. Er darf nicht mit einem Punkt beginnen und keines der Zeichen `/ \ : * ? " < > |` enthalten
error-too-many-copies = `copies` darf höchstens { $most } sein
error-duplicate-permission = es gibt schon eine Berechtigung für `{ $user }` im Virtual Host `{ $vhost }`
error-duplicate-topic-permission = `{ $user }` hat zwei Topic-Berechtigungen für `{ $exchange }`
error-duplicate-binding = es gibt schon ein Binding von `{ $source }` nach `{ $destination }` mit dem Key `{ $key }`
error-unknown-name = es gibt { $kind ->
    [producer] keinen Producer
    [consumer] keinen Consumer
    [exchange] keinen Exchange
    [queue] keine Queue
    [vhost] keinen Virtual Host
   *[node] keinen Knoten
    } namens `{ $name }`{ $hint }
error-binding-destination = ein Binding braucht als Ziel entweder `queue` oder `exchange`
error-refused = RabbitMQ lehnt das ab: { $reply }{ $hint }
error-chance-out-of-range = `chance` muss zwischen 0 und 1 liegen
error-counts-from-one = `{ $key }` zählt ab 1
error-concurrency-out-of-range = `concurrency` muss zwischen 1 und { $most } liegen
error-blocking-with-concurrency = ein blockierender Consumer hat nur einen Thread, daher muss `concurrency` 1 sein
error-heartbeat-out-of-range = `heartbeat` muss eine ganze Zahl von Sekunden sein, höchstens 65.535
error-duplicate-subscription = der Consumer liest die Queue "{ $name }" bereits
error-resend-without-confirm = `resend` braucht `confirm = true`: Ohne Confirms weiß ein Producer nicht, was er erneut senden soll
error-no-headers-to-keep = `keep_headers` gilt für das, was ein Consumer veröffentlicht: Ein Producer hat keine eingehende Nachricht
error-template-without-number = eine Vorlage braucht `{"{"}n{"}"}`, woraus die Nummer der Nachricht wird; ein Text, der sich nicht ändert, steht einfach in Anführungszeichen
error-timed-consumer-publish = ein Consumer sendet einmal, wenn seine Arbeit getan ist, daher gelten `at`, `every` und `count` hier nicht
error-action-needs-no-target = diese Aktion hat kein Ziel
error-action-needs-target = diese Aktion braucht genau eine Angabe `{ $kind }`
error-action-needs-client = diese Aktion braucht entweder einen `producer` oder einen `consumer`
error-action-cannot-last = diese Aktion geschieht sofort, daher gilt `for` hier nicht
error-not-for-program = `{ $what }` gilt nicht für ein Programm
error-caption-at-and-on = gib `at` oder `on` an, nicht beides
error-caption-never-shown = `on` muss etwas nennen, das geschieht
error-key-not-for-event = `{ $key }` passt nicht zum Ereignis `{ $event }`
error-several-bounds = gib nur eines an: `count`, `min` mit `max`, `bodies` oder `keys`
error-max-below-min = `max` ist kleiner als `min`
error-by-before-from = `by` liegt vor `from`
error-unknown-why = `why` muss einer dieser Werte sein: { $known }
error-expectation-count = erwartet war { $expectation }, gefunden: { $count }
error-expectation-list = erwartet war { $expectation }, gefunden: { $count }, nämlich [{ $found }]
error-expectation-duration = erwartet war { $expectation }, gefunden: { $statistic } = { $found }
error-expectation-no-duration = erwartet war { $expectation }, aber es gab keine Zeit zu messen
error-read-as-scenario = { $cause } (die Datei enthält `{ $key }` und ist daher ein Szenario, keine Definitionsdatei)
error-in-base = in { $path }: { $error }
error-base-not-definitions = { $path } ist keine Definitionsdatei von RabbitMQ
error-base-is-scenario = { $path } ist keine Definitionsdatei von RabbitMQ: Sie enthält `{ $key }`, und das gehört in ein Szenario
error-cannot-read = { $path } lässt sich nicht lesen: { $detail }
error-cannot-decode = { $path }: { $error }
error-files-conflict = { $kind ->
    [exchange] der Exchange
    [policy] die Policy
    [permission] die Berechtigung von
    [topic_permission] die Topic-Berechtigung von
    [parameter] der Parameter
    [vhost] der Virtual Host
   *[queue] die Queue
    } `{ $name }` hat in { $other } andere Einstellungen; gleiche beide an oder entferne einen Eintrag
error-several-scenarios = nur eine der Dateien darf ein Szenario sein, und { $other } ist auch eines
error-no-manifests = der Code, der Dateien von Kubernetes, Helm und Terraform liest, ließ sich nicht laden
error-no-topology = hier steht keine RabbitMQ-Topologie: keine Ressource des Messaging Topology Operators oder des Terraform-Providers `rabbitmq` und keine Definitionen. Ein laufender Broker liefert seine mit `rabbitmqctl export_definitions definitions.json`
error-manifest-syntax = das ist kein gültiges { $language }: { $detail }
error-manifest-too-complex = das ist zu tief verschachtelt oder wird ausgeschrieben zu groß
error-manifest-no-separator = `{ $key }` steht hier zum zweiten Mal; setze zwischen zwei Ressourcen eine Zeile mit `---`
error-manifest-unknown-kind = `kind` ist bei dieser Ressource keine Art des Operators: Queue, Exchange, Binding, Policy, OperatorPolicy, Vhost, User, Permission, TopicPermission, SuperStream, Shovel, Federation, SchemaReplication
error-manifest-missing-key = diese Ressource braucht `{ $key }`
error-manifest-wrong-type = `{ $key }` muss { $wanted ->
    [flag] true oder false sein
    [integer] eine ganze Zahl sein
    [list] eine Liste sein
    [map] eine Tabelle aus Schlüsseln und Werten sein
   *[text] Text sein; setze den Wert in Anführungszeichen
    }
error-manifest-partition-keys = `routingKeys` braucht für jede der `partitions` einen Key
error-is-kustomization = das ist eine Kustomization, die nur andere Dateien nennt. Führe `kubectl kustomize FOLDER > topology.yaml` aus und öffne diese Datei
error-is-helm-template = das ist ein Helm-Template, das nur Helm ausfüllen kann. Führe `helm template CHART -f values.yaml > topology.yaml` aus und öffne diese Datei
error-is-terraform-source = nur Terraform kann diese Datei auswerten. Führe `terraform show -json > topology.json` aus und öffne diese Datei. Setze für einen gespeicherten Plan dessen Namen hinter `-json`
error-is-asyncapi = das ist ein AsyncAPI-Dokument, das nicht sagt, wie ein Broker routet. Führe `rabbitmqctl export_definitions definitions.json` aus und öffne diese Datei
error-is-listing = das ist eine Liste der Management-API oder von `rabbitmqctl`, die nur einen Teil der Topologie enthält. Führe `rabbitmqctl export_definitions definitions.json` aus und öffne diese Datei
error-is-kubectl-listing = das ist eine Liste von `kubectl get`, die die Ressourcen ohne ihre Einstellungen nennt. Führe `kubectl get queues,exchanges,bindings.rabbitmq.com,policies.rabbitmq.com,vhosts -A -o yaml > topology.yaml` aus und öffne diese Datei
error-browser-cannot-read = der Browser konnte sie nicht lesen
error-nothing-to-draw = sie enthält nichts, was sich zeichnen ließe
error-link-too-many-containers = er enthält mehr als die erlaubten { $limit } Tabellen und Listen
error-too-many-methods = externe Clients haben mehr Methoden gesendet als die erlaubten { $limit }
error-too-many-commands = es gibt mehr Admin-Befehle als die erlaubten { $limit }
error-unsupported-command = dieser Befehl lässt sich in einem Lauf nicht aufzeichnen
error-link-out-of-order = seine Aktionen sind nicht zeitlich geordnet
error-lesson-too-large = die Lektion ist größer als die Grenze von { $kilobytes } KB
error-list-length = diese Liste muss { $least } bis { $most } Einträge haben
error-link-not-web = `link` muss mit https:// oder http:// beginnen
error-unknown-term = das Glossar hat keinen Begriff `{ $term }`
error-nothing-to-remove = der Anfang hat keinen solchen Eintrag `{ $section }`, der sich entfernen ließe
error-solution-fails = die Lösung löst die Lektion nicht: { $why }
error-start-solves = schon der Anfang erfüllt alle Ziele
error-wrong-answer-solves = diese falsche Antwort löst die Lektion
error-not-one-option = genau eine Option muss eintreten, aber: { $options }
error-lesson-run-too-long = dieser Lauf endet nicht innerhalb von { $events } Ereignissen; gib der Lektion ein früheres `until`
error-variation-with-programs = eine Lektion mit Programmen kann keine `variation` haben, denn Programme laufen nur, wenn jemand sie ausführt
error-not-once-in-program = dieser Text steht nicht genau einmal im Programm: { $text }
error-replace = `replace` braucht ein Programm aus `start` und Paare von Texten
error-unset = `unset` braucht eine Liste von Schlüsseln
error-no-solution = die Lektion hat keine `solution`; eine Kopie, die keine braucht, hat `for_learners = true`
error-course-too-large = ein Kurs darf höchstens { $lessons } Lektionen und { $megabytes } MB haben
error-lesson-without-id = eine Lektion in einem Kurs braucht eine `id`
error-repeated-lesson = die Lektion { $id } steht zweimal im Kurs
error-unknown-lesson-id = es gibt keine Lektion { $id }{ $hint }
error-lesson-in-no-chapter = kein Kapitel enthält die Lektion { $id }
error-no-lessons = der Kurs hat keine Lektion
error-changes-locked-part = sie ändert, was vorgegeben ist; nimm "{ $part }" in `free` auf, um das zu erlauben
error-goal = Ziel { $number }: { $state }
error-option = Option { $number }: { $state }
error-assertion-true = trifft zu
error-variation-cannot-run = die Variante lässt sich nicht ausführen
error-unknown-lesson = es gibt keine Lektion `{ $id }`; es gibt: { $known }
error-cannot-write = das Ergebnis lässt sich nicht schreiben: { $detail }
error-needs-count-or-until = { $cause }. Gib ihm ein `count` oder nimm --until
error-needs-until = { $cause }. Nimm --until
error-runs-without-result = Läufe ohne Ergebnis: { $failed } von { $count }
error-sweep-not-a-setting = { $text } ist keine Einstellung wie consumer.worker.prefetch, producer.api.rate, queue.jobs.x-max-length oder seed
error-sweep-setting-twice = { $setting } ist zweimal angegeben
error-sweep-no-such-nodes = { $setting } trifft in diesem Szenario auf nichts zu
error-sweep-no-repeated-message = der Producer `{ $producer }` wiederholt keine Nachricht: Gib einer `every` oder `count`
error-sweep-unknown-argument = eine Queue hat kein Argument `{ $name }`{ $hint }
error-sweep-no-values = die Einstellung braucht Werte, etwa 1,5,20 oder 1..8
error-sweep-bad-range = { $text } ist kein aufsteigender Bereich wie 1..8, 0..100:10 oder 1s..5s:500ms
error-sweep-range-without-step = { $text } braucht eine Schrittweite, wie in ~1s..~3s:500ms
error-sweep-one-run = gib mindestens zwei Werte an. Ein Bereich von Zeiten braucht eine Schrittweite, wie in 1s..5s:1s
error-sweep-too-many-runs = eine Messreihe hat höchstens { $limit } Läufe
error-sweep-refused = { $setting } kann nicht { $value } sein: { $cause }
error-sweep-number-out-of-range = es muss eine Zahl von { $least } bis { $most } sein
error-sweep-no-end = { $cause }. Gib eine Zeit zum Anhalten an
error-sweep-has-programs = eine Messreihe kann keine Programme ausführen, und ohne sie wären ihre Ergebnisse falsch
error-choose-vhost = NOT_ALLOWED - vhost { $vhost } not found; wähle mit --vhost einen von diesen: { $known }
error-header-syntax = erwartet wird NAME=WERT
error-cases-differ = { $differing } von { $count } Fällen weichen ab
error-unknown-rule = diese Regel gibt es nicht{ $hint }
error-chosen-rules-found = { $count ->
        [one] ein Hinweis lässt
       *[other] { $count } Hinweise lassen
    } die Prüfung scheitern: { $rules }
error-port-taken = { $address } ist belegt, vielleicht von RabbitMQ oder einem anderen Hopscope. Beende das, oder wähle mit { $option } einen anderen Port
error-cannot-listen = auf { $address } lässt sich nicht lauschen: { $detail }
error-needs-password = { $address } ist von anderen Rechnern erreichbar und braucht deshalb ein anderes Passwort als guest. Setze HOPSCOPE_PASSWORD oder gib --password an
error-broker-stopped = der Broker hat angehalten: { $cause }
error-no-page = Dieser Build von Hopscope enthält keine Seite. Nimm das Programm aus einem Release, baue es mit ./dev build oder gib mit --page einen Ordner mit der Website an.
error-has-programs = dieses Szenario hat Programme, die nur die Seite ausführen kann, und ein Ergebnis ohne sie wäre falsch. Öffne es in der Seite, oder starte damit `hopscope serve` und lass die Programme dagegen laufen
error-not-a-page = { $path } enthält keine index.html. Gib mit --page den Ordner der Website an, etwa dist
serve-channel-closed = { $client }: Channel { $channel } wurde geschlossen: { $reason }
serve-connection-closed = { $client }: die Verbindung wurde geschlossen: { $reason }
serve-older-version-accepts = Hinweis: RabbitMQ { $version } nimmt das an. Starte mit --rabbitmq { $version }, um es zu simulieren
serve-missed-heartbeats = { $client }: die Verbindung wurde geschlossen, weil ihre Heartbeats ausblieben (Timeout { $timeout })
serve-handshake-timed-out = { $client }: der Socket wurde geschlossen, weil er binnen { $timeout } keine Verbindung öffnete
serve-stopped-reading = { $client }: die Verbindung wurde geschlossen, weil sie { $timeout } lang nichts las
serve-cannot-accept = eine Verbindung lässt sich nicht annehmen: { $detail }
serve-broker-is-down = { $client }: der Socket wurde geschlossen, weil der Broker gerade neu startet
serve-malformed-method = { $client }: der Socket wurde geschlossen, weil der Client eine unlesbare Methode sendete
serve-speaks-other-protocol = { $client }: der Client begann nicht mit dem Header von AMQP 0-9-1
serve-speaks-http = { $client }: der Client hat HTTP an den Port für AMQP gesendet. Die Seite und die Management-API haben einen eigenen Port
serve-speaks-amqp-1 = { $client }: der Client spricht AMQP 1.0, Hopscope nur AMQP 0-9-1. Nimm eine Bibliothek dafür, etwa pika oder amqplib
serve-speaks-tls = { $client }: der Client spricht TLS, Hopscope aber nicht. Verbinde mit amqp:// statt amqps://
serve-memory-full = Speicheralarm: die Nachrichten belegen mehr als { $limit } MB, deshalb sind Publisher blockiert. Konsumiere oder lösche welche, oder erhöhe --memory-limit
serve-memory-freed = die Nachrichten liegen wieder unter der Speichergrenze
serve-parameter-skipped = Der Import überspringt den Parameter { $name } von { $component }, da er nicht simuliert wird
serve-user-skipped = Der Benutzer { $name } wurde nicht importiert: { $reason }
