# Model-translated from ../en/export.ftl.

export-format = Format
export-language = Programmiersprache
export-code = Code
export-notes = Bevor du loslegst
export-no-lines = Dafür gibt es im Programm noch keine Zeilen. Das Element ist eingebaut oder nicht verbunden.
export-more-lines =
    { $count ->
        [one] Eine weitere Zeile wird nicht angezeigt.
       *[other] { $count } weitere Zeilen werden nicht angezeigt.
    } Mit „Kopieren“ und „Herunterladen“ bekommst du alle.

export-as-python = Python
    .help = Ein Programm für pika. Es deklariert diese Topologie, führt die Clients aus und gibt aus, wer was empfangen hat.
export-as-csharp = C#
    .help = Ein Programm für RabbitMQ.Client 7. Es deklariert diese Topologie, führt die Clients aus und gibt aus, wer was empfangen hat.
export-as-javascript = JavaScript
    .help = Ein Programm für amqplib. Es deklariert diese Topologie, führt die Clients aus und gibt aus, wer was empfangen hat.
export-as-java = Java
    .help = Ein Programm für amqp-client. Es deklariert diese Topologie, führt die Clients aus und gibt aus, wer was empfangen hat.
export-as-rust = Rust
    .help = Ein Programm für lapin. Es deklariert diese Topologie, führt die Clients aus und gibt aus, wer was empfangen hat.
export-as-definitions = Definitionen
    .help = Exchanges, Queues, Bindings und Policies. Importiere sie in der Management-Oberfläche von RabbitMQ oder mit rabbitmqctl import_definitions.
export-as-mermaid = Mermaid
    .help = Das Diagramm als Text, für eine README oder ein Wiki, das Mermaid darstellt.
export-as-compose = Compose
    .help = Startet RabbitMQ in Docker auf deinem Rechner, mit dieser Topologie, dem Benutzer guest und dem Passwort guest.
export-as-operator = Kubernetes
    .help = Die Topologie als Ressourcen für RabbitMQs Messaging Topology Operator. Wende sie mit kubectl apply -f an.
export-as-terraform = Terraform
    .help = Die Topologie als Ressourcen des Providers cyrilgdn/rabbitmq, für Terraform oder OpenTofu.
export-as-asyncapi = AsyncAPI
    .help = Ein Dokument für AsyncAPI 3.0: Exchanges und Queues als Channels, und was jeder Client sendet und empfängt.

export-no-permissions = Die Berechtigungen von { $names } wurden weggelassen: RabbitMQ lehnt sie ohne die Benutzer ab, und ein Szenario hat keine Passwörter. Der Compose-Export enthält beides.
export-no-exclusive-queues = Exklusive Queues können nur einer Verbindung gehören und wurden samt ihren Bindings weggelassen: { $names }.
export-bound-at-once = Die Bindings an { $names } entstehen gleich zu Beginn, nicht erst später wie im Szenario.
export-no-parameters = Shovels, Federation-Upstreams und andere Parameter wurden weggelassen, da ein Szenario ihre Zugangsdaten nicht speichert: { $names }.
export-no-void-arguments = Die void-Argumente von { $names } wurden weggelassen, da RabbitMQ kein null importiert.
export-no-void-bindings = Bindings an { $names } mit einem void-Argument wurden weggelassen, da RabbitMQ kein null importiert.
export-no-refused-nodes = Samt ihren Bindings weggelassen: die Queues und Exchanges, die RabbitMQ { $version } ablehnt: { $names }. Ihre Clients erhalten NOT_FOUND.
export-no-refused-bindings = Weggelassen: die Bindings zu { $names }, die RabbitMQ { $version } ablehnt.
export-no-refused-arguments = Weggelassen: die Argumente, die RabbitMQ ablehnt: { $names }.
export-no-refused-permissions = Weggelassen: die Topic-Berechtigungen von { $names }, die RabbitMQ { $version } ablehnt.
export-no-policy-keys = In der Policy { $policy } wurde weggelassen, was RabbitMQ { $version } ablehnt: { $keys }.
export-no-empty-policy = Die Policy { $policy } wurde weggelassen, da sie nichts setzt, was RabbitMQ { $version } kennt.
export-placeholder-policy = Die Policy { $policy } verhindert, dass eine schwächere greift, und bleibt daher erhalten. Weil sie nicht leer sein darf, setzt sie queue-version auf den Standardwert 2.
export-narrowed-policy = Die Policy { $policy } gilt jetzt nur für Classic-Queues, denn die weggelassenen Keys hatten die anderen ausgeschlossen.
export-widened-policy = Die Policy { $policy } gilt jetzt für weitere Queues, die bisher durch die weggelassenen Keys ausgeschlossen waren.
export-no-plugin-exchanges = Exchanges, deren Plugins RabbitMQ nicht mitbringt, wurden samt ihren Bindings weggelassen: { $names }.
export-skipped = Beim Import verloren: { $subject }. { $reason }
export-stand-in-arguments = Diese Argumente und Einstellungen können Geheimnisse enthalten, ihre Werte sind daher durch Platzhalter ersetzt: { $names }.
export-stand-in-headers = Diese Header sehen nach Geheimnissen aus, ihre Werte sind daher durch Platzhalter ersetzt, die genauso geroutet werden: { $names }.
export-stand-in-programs = Was wie ein Passwort oder ein anderes Geheimnis aussieht, ist in diesen Programmen durch einen Platzhalter ersetzt: { $names }.
export-stand-in-passwords = Das Passwort jeder URI in einem Namen oder Text ist durch einen Platzhalter ersetzt.
export-no-programs = Die Programme, die nur die Seite ausführt, wurden weggelassen: { $names }.
export-no-secret-arguments = Weggelassen wurden die Argumente und Einstellungen mit einem Geheimnis oder einem Platzhalter dafür: { $names }.
export-no-secret-bindings = Weggelassen wurden die Bindings zu { $names } mit einer Header-Bedingung, die nach einem Geheimnis aussieht.
export-needs-version = Die Policies behalten Schlüssel von RabbitMQ { $release }, die { $version } ablehnt: { $keys }. Der Compose-Export ist für { $version }.
export-bare-vhosts = Das Szenario hat keine Einstellungen für diese Virtual Hosts: { $names }. Hat der Broker einen davon schon, muss sein Eintrag aus vhosts heraus, sonst setzt ein Import Beschreibung, Tags und Standard-Queue-Typ zurück.
export-guest-unlimited = Der Benutzer guest darf hier alles, obwohl das Szenario ihn einschränkt.
export-no-broker-settings = Die Broker-Einstellungen des Szenarios werden nicht übernommen: Der echte Broker hat sein eigenes Ack-Timeout und seine eigene Platte.
export-only-ack-timeout = Von den Broker-Einstellungen des Szenarios wird nur das Ack-Timeout übernommen.
export-needs-cluster = Jede Ressource verweist auf den RabbitmqCluster { $names }. Heißt deiner anders, ersetze den Namen.
export-needs-logins = Die Benutzer, die hier Berechtigungen haben, muss es auf dem Broker schon geben: { $names }.
export-no-vhost-settings = Weggelassen wurden die Einstellungen dieser Virtual Hosts, für die das Format keinen Platz hat: { $names }.
export-not-internal = Diese Exchanges sind hier nicht intern, denn das Format kennt diese Einstellung nicht: { $names }.
export-arguments-as-text = Die Argumente dieser Exchanges sind hier alle Text, denn der Terraform-Provider kennt dafür keinen anderen Typ: { $names }.
export-no-policy-values = Weggelassen wurden die Werte dieser Policies, die der Terraform-Provider mit einem anderen Typ senden würde: { $names }.

export-needs-exchange-types = Der Broker braucht für jeden dieser Exchange-Typen ein Plugin: { $names }.
export-needs-policy-plugins = Die Policies brauchen diese Plugins im Broker: { $names }.
export-needs-vhosts = Ein Client kann keine Virtual Hosts anlegen, daher muss der Broker { $names } schon haben. Der Compose-Export startet einen solchen Broker.
export-needs-users = Der Broker muss diese Benutzer haben, mit dem Passwort aus AMQP_URL: { $names }. Der Compose-Export startet einen solchen Broker.
export-needs-permissions = Ein Client kann keine Berechtigungen setzen, daher werden die von { $names } nicht übernommen. Der Compose-Export enthält sie.
export-needs-policies = Ein Client kann keine Policies setzen. Importiere daher zuerst die exportierten Definitionen. Sie enthalten { $names }.
export-needs-default-type = Ein Client kann keinen Standard-Queue-Typ setzen. Importiere daher zuerst den Definitions-Export. Er enthält den von { $names }.

export-no-action = Nicht übernommen: die geplante Aktion bei { $at }, { $action }.
export-memory-alarm = Nur ein Operator kann einen Speicheralarm auslösen: mit „{ $command }“. Der alte Wert (standardmäßig 0.6) beendet ihn. Das Programm gibt aus, wann eine Verbindung blockiert und wieder freigegeben wird.
export-no-owner = Exklusive Queues ohne einen Consumer als Besitzer wurden weggelassen: { $names }.
export-no-idle-producers = Producer, die nichts zu senden oder kein Ziel haben, wurden weggelassen: { $names }.
export-no-idle-consumers = Consumer ohne Queue wurden weggelassen: { $names }.
export-no-messages-without-exchange = Nachrichten von { $names }, die keinen Exchange haben, wurden weggelassen.
export-own-connections = Diese Clients teilen sich im Szenario eine Verbindung, haben hier aber jeder eine eigene: { $names }.
export-no-new-channel = Schließt ein Fehler den Channel, enden diese Producer, statt wie im Szenario einen neuen zu öffnen: { $names }.
export-simulated-in-part = Der Lauf ist zu lang zum Ausprobieren und wurde bis { $at } verfolgt. Die Stille, nach der das Programm endet, ist geschätzt.
export-fresh-correlation-ids = Jeder Aufruf bekommt eine neue Correlation-ID, nicht die aus dem Szenario: { $names }.
export-no-resent-calls = Diese Producer senden einen unbestätigten Aufruf nicht erneut: { $names }.
export-restart-after-crash = Diese Consumer starten nach einem Absturz oder einem zweiten Ack neu, aber nicht nach einem anderen Channel-Fehler oder dem Verlust ihrer Queue: { $names }.
export-no-nested-rules = Regeln von { $names }, die einen Header mit einer Liste oder Tabelle vergleichen, wurden weggelassen.
export-plain-seconds = Nur eine reine Zahl im Body zählt als Arbeitsdauer in Sekunden, keine Zeit mit Einheit: { $names }.
export-no-concurrent-polls = Diese Consumer pollen und bearbeiten hier deshalb nur eine Nachricht auf einmal: { $names }.
export-never-blocking = Diese Client-Bibliothek sendet Heartbeats aus einem eigenen Thread, daher verpassen diese Consumer keinen und behalten ihre Verbindung: { $names }. Die Programme in Python und JavaScript blockieren tatsächlich.
export-no-seed = Der Seed wird nicht übernommen, daher entscheidet der Zufall in jedem Lauf anders: { $names }.

short-needs-user = Der Broker muss den Benutzer { $names } haben, mit dem Passwort aus der Adresse unten.
short-may-not-declare = Die Rechte des Benutzers sind beschränkt, daher müssen die Exchanges und Queues schon da sein. Der Export der Definitionen enthält sie.
short-too-many = Die Nachrichten können zu viele Queues erreichen, um sie hier zu deklarieren. Zuerst muss der Export der Definitionen importiert werden.
short-no-late-bindings = Ausgelassen sind die Bindings zu { $names }, die das Szenario erst später anlegt.
short-no-resend = Der gezeichnete Producer sendet eine unbestätigte Nachricht nach { $delay } erneut. Diese Datei tut das nicht, das Gesamtprogramm schon.
short-no-restart = Der gezeichnete Consumer startet { $delay } nach einem Ausfall neu. Diese Datei tut das nicht, das Gesamtprogramm schon.
short-no-reconnect = Der gezeichnete Consumer verbindet sich nach verpassten Heartbeats neu. Diese Datei tut das nicht, das Gesamtprogramm schon.
short-files = Datei
short-all-in-one = Gesamtprogramm
short-purpose = Der Client { $client } für sich. Er deklariert, was er braucht, daher lassen sich die Dateien in jeder Reihenfolge starten.

in-code = Im Code
in-code-nothing = Diese Änderung steht in keinem Code eines Clients.

into-code = In Code umwandeln
into-code-languages = In Python oder JavaScript lässt sich dieser Client in Code umwandeln, der hier läuft.
into-code-done = Der Client ist jetzt das Programm { $program }. Ausgeführt hat es dasselbe Ergebnis.
into-code-shares-differently = Es abonniert nach den gezeichneten Consumern, daher kommen sie in anderer Reihenfolge dran.
into-code-removed =
    { $count ->
        [one] Eine Erwartung oder Einblendung ist
       *[other] { $count } Erwartungen oder Einblendungen sind
    } entfallen, denn der Broker sieht nicht, wonach sie fragen.
into-code-refused = { $client } bleibt gezeichnet, denn das Programm hätte nicht dasselbe Ergebnis.
into-code-idle = Der Client hat nichts zu senden oder zu empfangen.
into-code-threads = Er bearbeitet mehrere Nachrichten zugleich. Python braucht dafür Threads und hat in dieser Seite keine. JavaScript kann es.
into-code-action = Ein Programm würde auf die Aktion „{ $action }“ des Szenarios anders reagieren.
into-code-shared-connection = Eine Störung kann ihn über seine geteilte Verbindung treffen, und ein Programm hat eine eigene Verbindung.
into-code-temporary-queue = Das Programm würde die Queue { $queue } selbst deklarieren. Sie hätte dann eine andere Lebensdauer oder andere Bindings.
into-code-unseen-loss = Er verliert automatisch bestätigte Nachrichten. In einem Programm kann der Broker das nicht sehen.
into-code-goes-on = Er macht nach einem Fehler, einer Kündigung oder einer späten Antwort weiter, wo das Programm schon beendet wäre.
into-code-waits = Das Programm würde auf eine Bestätigung oder eine Antwort warten und daher zu anderen Zeiten senden.
into-code-order = Das Ergebnis hängt davon ab, welcher Client im selben Augenblick zuerst handelt, und ein Programm hat in dieser Reihenfolge einen anderen Platz.
