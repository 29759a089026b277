# Model-translated from the files in content/lessons.

lesson-durability = Durable Queues: einen Neustart überstehen
    .text =
        Broker werden neu gestartet: für ein Upgrade, einen Patch, den Umzug auf eine andere Maschine. Was wird dann aus den Nachrichten, die gerade warten?

        Drei Einstellungen scheinen dabei mitzureden. Eine Queue kann [durable](term:durable) sein, ein Exchange ebenso; was nicht durable ist, heißt transient. Und ein Producer kann jede Nachricht als [persistent](term:persistent) markieren.

        Hier ist der Exchange **sales** transient. Er kopiert zwei Rechnungen in zwei Queues: **ledger** ist durable, **archive** transient. Eine transiente Queue muss [exklusiv](term:exclusive) sein, und diese gehört **auditor**. Nur `invoice 1` ist persistent. Der Broker startet neu, während **auditor** sie noch liest.
    .question-1 = `invoice 1` kam über einen transienten Exchange. Liegt die Rechnung nach dem Neustart noch in **ledger**?
    .option-1-1 = Nein, auch der Exchange muss durable sein
    .option-1-2 = Ja
    .because-1 = Ein Exchange speichert nichts. Liegt eine Nachricht erst in einer Queue, ist egal, wie sie dorthin kam.
    .question-2 = Und ihre Kopie in der transienten Queue **archive**?
    .option-2-1 = Sie geht verloren
    .option-2-2 = Sie überlebt, denn sie ist persistent
    .because-2 = Ein Neustart löscht eine transiente Queue mit allem, was darin liegt, ob persistent oder nicht.
    .task = Sorge dafür, dass beide Rechnungen in beiden Queues überleben. In der Karte einer Queue gibt es „Durable“. In der Karte von **shop** hat jede Nachricht unter „Mehr…“ die Option „Persistent“.
    .goal-1 = **ledger** enthält nach dem Neustart beide Rechnungen
    .goal-2 = **auditor** arbeitet beide durch, und nichts geht verloren
    .hint-1 = Ein kleines Plattensymbol markiert jede Kopie, die überleben würde. Welche Kopien haben keines, und warum?
    .hint-2 = Mache **archive** durable und schalte unter „Mehr…“ „Exklusiv“ aus. Wähle dann **shop**, öffne „Mehr…“ und dort bei seiner zweiten Nachricht „Header und Properties“.
    .saw = In einer Classic-Queue übersteht eine Nachricht einen Neustart, wenn sie persistent und ihre Queue durable ist. Eines allein genügt nicht, und der Exchange spielt keine Rolle. Eine exklusive Queue überlebt nie, weil ihre Verbindung es nicht tut. Eine [Quorum-Queue](term:quorum) ist einfacher: Sie behält jede Nachricht, ob persistent oder nicht.
    .older = Eine Queue darf transient sein, ohne exklusiv zu sein. Ab 4.3 wird das nicht mehr zugelassen.

lesson-memory-disk = Persistente Nachrichten: was die Platte kostet
    .text =
        Warum nicht einfach jede Nachricht [persistent](term:persistent) machen? Weil es Zeit kostet, ein Versprechen zu halten.

        Ein Producer kann vom Broker eine Quittung verlangen, ein sogenanntes [Confirm](term:confirm). Ist eine Classic-Queue [durable](term:durable), kommt die Quittung für eine persistente Nachricht erst, wenn diese sicher auf der Platte liegt. Bei allen anderen Nachrichten kommt sie sofort. Unter Last kann das Warten auf die Platte einige Hundert Millisekunden dauern; hier ist es eine halbe Sekunde.

        Ein **taxi** meldet jede Sekunde seine Position und am Ende der Fahrt den Fahrpreis. Es markiert alles als persistent. Danach startet der Broker neu.
    .task = Eine alte Position ist wertlos, aber ein Fahrpreis ist bares Geld. Sorge dafür, dass jede Position ohne Verzögerung bestätigt wird und der Fahrpreis trotzdem den Neustart übersteht.
    .goal-1 = Alle drei Positionen erreichen eine Queue und werden sofort bestätigt
    .goal-2 = Der Fahrpreis wird bestätigt und übersteht den Neustart
    .hint-1 = Öffne „Ereignisse“ und vergleiche, wann jede Nachricht gesendet wird und wann ihr Confirm kommt.
    .hint-2 = Persistenz wird für jede Nachricht einzeln festgelegt. Wähle **taxi** und öffne „Mehr…“. Schalte bei den Positionen unter „Header und Properties“ „Persistent“ aus.
    .saw =
        Persistenz sichert das Überleben, aber du musst dafür auf die Platte warten. Zahle diesen Preis für das, was sich nicht noch einmal senden lässt, und spare ihn dir bei dem, was die nächste Nachricht ohnehin ersetzt.

        Es geht dabei nicht einfach um Arbeitsspeicher oder Platte. Um Speicher zu sparen, lagert eine Classic-Queue wartende Nachrichten beider Arten auf die Platte aus. Bei einem Neustart verwirft sie aber alle, die nicht persistent sind.

lesson-confirms = Publisher Confirms: Ist sie angekommen?
    .text =
        Senden heißt nur, etwas in eine Verbindung zu schreiben. Reißt sie ab, kommt die Nachricht vielleicht nie an, und der Producer kann das nicht erkennen.

        Mit [Publisher Confirms](term:confirm) beantwortet der Broker jede gesendete Nachricht mit einem Ack – oder mit einem Nack, wenn eine Queue sie nicht annehmen konnte. Ein vorsichtiger Producer hebt jede Nachricht auf, bis ihr Ack kommt, und sendet sie andernfalls noch einmal.

        Aber was genau verspricht dieses Ack? Bei **shop** sind Confirms eingeschaltet. Er sendet eine Bestellung, für die **packer** vier Sekunden braucht, und dann eine Erstattung, für die es kein Binding gibt.
    .question-1 = Wann bekommt **shop** das Confirm für die Bestellung?
    .option-1-1 = Sobald die Queue sie hat
    .option-1-2 = Sobald **packer** mit ihr fertig ist
    .because-1 = Ein Confirm ist eine Sache zwischen Producer und Broker. Das [Ack](term:ack) des Consumers ist davon unabhängig und wird nicht weitergereicht.
    .question-2 = Die Erstattung erreicht keine Queue. Welche Antwort bekommt **shop**?
    .option-2-1 = Ein Nack
    .option-2-2 = Keine
    .option-2-3 = Ein Ack
    .because-2 = Keine Queue hat sie abgewiesen, denn keine wurde gefragt. Der Broker verwarf die Erstattung und bestätigte sie.
    .task = Lass keinen Producer im Ungewissen. Auch **kiosk** braucht Confirms, und **shop** muss erfahren, dass seine Erstattung keine Queue erreicht hat.
    .goal-1 = Beide Bestellungen werden bestätigt und gepackt
    .goal-2 = Die Erstattung kommt zu **shop** zurück
    .hint-1 = Wähle **kiosk** und suche nach „Publisher Confirms“.
    .hint-2 = Ein Flag bringt den Broker dazu, eine Nachricht ohne Route zurückzugeben: [mandatory](term:mandatory). Öffne bei **shop** „Mehr…“ und setze es bei der Erstattung unter „Header und Properties“.
    .saw = Ein Confirm besagt, dass der Broker sich um eine Nachricht gekümmert hat – nicht, dass eine Queue sie bekommen hat oder die Arbeit erledigt ist. Mit „Mandatory“ kam die Erstattung kurz vor ihrem Confirm zurück, nutze also beides zusammen. Auf jedes Confirm einzeln zu warten ist einfach, aber langsam: Producer, die viel senden, warten einmal für einen ganzen Stapel oder senden weiter und haken die Confirms ab, wie sie eintreffen.

lesson-quorum-queues = Quorum-Queues: jede Nachricht auf der Platte
    .text =
        Eine [Classic-Queue](term:classic) ist nur so sicher wie ihr nachlässigster Producer: Vergisst einer die Markierung [persistent](term:persistent), gehen seine Nachrichten beim nächsten Neustart verloren.

        Eine [Quorum-Queue](term:quorum) fragt nicht danach. Sie ist immer durable, und bilden mehrere Server zusammen einen Broker, hält sie Kopien auf mehreren davon. Hopscope zeigt einen Server.

        Hier sendet **booth** drei Stimmen und markiert keine als persistent. Jede geht in die Classic-Queue **to-count** und in die Quorum-Queue **audit**. Beide sind durable. Dann startet der Broker neu, bevor jemand sie gezählt hat.
    .question-1 = Keine Stimme ist persistent. Welche Queue hat sie nach dem Neustart noch?
    .option-1-1 = Keine
    .option-1-2 = Nur **audit**
    .option-1-3 = Beide, denn beide sind durable
    .because-1 = Die Markierung zählt nur für eine Classic-Queue. Eine Quorum-Queue schreibt jede Nachricht auf die Platte.
    .task = Sorge dafür, dass **to-count** jede Stimme behält, auch von einer Kabine, die die Markierung vergisst.
    .goal-1 = Beide Queues haben nach dem Neustart alle drei Stimmen
    .goal-2 = Eine Stimme, die nicht persistent ist, würde in **to-count** überleben
    .hint-1 = Die Stimmen zu markieren hilft bei dieser Kabine, aber nicht bei der nächsten. Welche Queue hat sie ohne Markierung behalten?
    .hint-2 = Wähle **to-count** und stelle den „Typ“ auf quorum.
    .saw =
        Die Quorum-Queue behielt jede Stimme und bestätigte sie, sobald sie auf der Platte lag. Bei drei Servern würde sie auf zwei davon warten, ein *Quorum*, und weiterarbeiten, wenn einer ausfällt. Nutze sie mit [Confirms](term:confirm) und Acks für wichtige Arbeit.

        Sie kann weder exklusiv noch Auto-Delete sein, temporäre Queues bleiben also classic. Auf einem echten Broker ändert sich der Typ einer Queue nie: Du deklarierst eine neue und ziehst um.

lesson-temporary-queues = Auto-Delete: Queues, die sich selbst aufräumen
    .text =
        Manche Queues sollen nicht bleiben. Jeder Zuschauer eines Livetickers braucht eine Queue, und bleibt eine zurück, sammelt sie weiter Spielstände, die niemand lesen wird.

        Der Broker kann für dich aufräumen. Eine [exklusive Queue](term:exclusive) verschwindet mit der Verbindung, die sie deklariert hat. Eine [Auto-Delete-Queue](term:auto-delete) verschwindet, wenn ihre Consumer gegangen sind.

        Hier ist bei beiden Queues Auto-Delete gesetzt. **viewer** liest aus **tab-1** und geht nach drei Sekunden. **tab-2** wurde für einen zweiten Zuschauer angelegt, dessen Browser geschlossen wurde, bevor er sie abonnieren konnte.
    .question-1 = Welche der Queues löscht der Broker?
    .option-1-1 = Beide
    .option-1-2 = Nur **tab-1**
    .option-1-3 = Nur **tab-2**
    .because-1 = Auto-Delete greift in dem Moment, in dem der letzte Consumer geht. **tab-2** hatte nie einen Consumer, also kommt dieser Moment nie.
    .task = Gib dem zweiten Zuschauer mindestens 10 Sekunden, um aufzutauchen. Kommt niemand, muss **tab-2** innerhalb einer Minute weg sein, ohne dass jemand die Queue von Hand löscht.
    .goal-1 = **viewer** sieht zwei Spielstände, und nach ihm verschwindet **tab-1**
    .goal-2 = **tab-2** verschwindet nach 10 bis 60 Sekunden
    .hint-1 = Wähle **tab-2**, öffne „Mehr…“ und sieh unter „Temporäre Queue“ nach. Eine Einstellung dort wartet nicht darauf, dass ein Consumer geht.
    .hint-2 = Setze „Läuft ab nach“ auf `20s`.
    .saw = Auto-Delete wartet auf einen letzten Consumer und braucht deshalb einen ersten. Eine Ablaufzeit, `x-expires`, entfernt eine Queue, die so lange ungenutzt war, samt allen Nachrichten; an sie zu senden zählt nicht als Nutzung. Mache die private Queue eines Clients exklusiv. Soll sie eine kurze Unterbrechung überstehen, gib ihr stattdessen eine Ablaufzeit.
    .older = Eine Queue darf transient sein, ohne exklusiv zu sein. Ab 4.3 wird das nicht mehr zugelassen.

lesson-ttl = TTL: Nachrichten mit Verfallsdatum
    .text =
        Ein Login-Code, der zu spät kommt, ist schlimmer als gar keiner. Gib ihm also eine [TTL](term:ttl), eine Time to Live oder Lebensdauer: Wartet er noch, wenn sie abläuft, verwirft ihn der Broker. Eine Queue kann eine TTL für alle ihre Nachrichten festlegen, und eine Nachricht kann als `expiration` ihre eigene mitbringen.

        Der Dienst, der die SMS verschickt, ist abgeschaltet, also holt niemand etwas aus **outbox** ab. Zuerst kommt ein Coupon, der 8 Sekunden lebt. Eine Sekunde später kommt ein Login-Code, der 2 Sekunden lebt.
    .question-1 = Bei Sekunde 3 ist die Zeit des Codes um. Wann verlässt er **outbox**?
    .option-1-1 = Bei Sekunde 3, vor dem Coupon
    .option-1-2 = Bei Sekunde 8, mit dem Coupon
    .option-1-3 = Bei Sekunde 10, zwei nach dem Coupon
    .because-1 = Die Queue prüft nur ihre vorderste Nachricht, und das ist der Coupon. Eine kurze TTL überholt keine lange.
    .task = Verfallene Codes sollen nicht im Broker herumliegen. Sorge dafür, dass der Code verworfen wird, sobald seine 2 Sekunden um sind, und der Coupon seine vollen 8 behält. Du darfst die Zeichnung ergänzen.
    .goal-1 = Der Code läuft bei Sekunde 3 ab, und keine Kopie bleibt liegen
    .goal-2 = Der Coupon läuft bei Sekunde 8 ab
    .hint-1 = Der Code würde pünktlich verschwinden, wenn nichts Langlebigeres vor ihm stünde.
    .hint-2 = Füge eine Queue hinzu und lege von **texts** ein Binding mit dem Key `code` zu ihr an. Entferne das Binding mit diesem Key zu **outbox**.
    .saw = Eine Queue entfernt abgelaufene Nachrichten nur ganz vorn. Steckt eine weiter hinten fest, wird sie zwar nie zugestellt, belegt aber Platz und zählt als wartend. Wenn es auf die Zeit ankommt, nimm für jede Lebensdauer eine eigene Queue und setze die TTL an der Queue: Dann läuft die älteste Nachricht immer zuerst ab.

lesson-length-limits = Längenlimit: wenn eine Queue voll ist
    .text =
        Eine Queue, deren Consumer fehlt, wächst, bis dem Broker Arbeitsspeicher oder Plattenplatz ausgehen, und dann leiden alle Producer. Ein [Längenlimit](term:length-limit) begrenzt den Schaden auf eine Stelle. Der Preis dafür: Ist die Queue voll, muss etwas weichen.

        In **bookings** ist Platz für drei wartende Nachrichten. **website** sendet fünf, jede Sekunde eine, und **clerk** startet erst nach der letzten.
    .question-1 = Welche Buchungen bekommt **clerk**?
    .option-1-1 = 1, 2 und 3
    .option-1-2 = 3, 4 und 5
    .option-1-3 = Alle fünf: **website** muss warten
    .because-1 = Standardmäßig schafft eine volle Queue Platz, indem sie ihre älteste Nachricht verwirft. Der Producer erfährt nichts davon.
    .task = Wer zuerst kommt, mahlt zuerst: Die ersten drei Buchungen müssen erhalten bleiben. Und **website** muss erfahren, dass die anderen beiden abgewiesen wurden, um den Kunden Bescheid geben zu können.
    .goal-1 = **clerk** bearbeitet die Buchungen 1, 2 und 3
    .goal-2 = **website** bekommt für die anderen beiden ein Nack
    .hint-1 = Wähle **bookings**, öffne „Mehr…“ und sieh dir unter „Weitere Limits“ das Feld „Wenn voll“ an.
    .hint-2 = `reject-publish` weist eine Nachricht mit einem Nack ab. Das bekommt aber nur ein Producer, bei dem [Confirms](term:confirm) eingeschaltet sind.
    .saw = Der Standard, `drop-head`, passt zu Messwerten und Preisen, bei denen vor allem das Neueste zählt. Für Arbeit, die nicht verschwinden darf, nimm `reject-publish` mit Confirms: Der Producer erfährt, dass die Queue voll ist, und kann langsamer senden oder es später versuchen. Für das Limit zählen nur bereitliegende Nachrichten, nicht solche, die Consumer gerade halten.

lesson-policies = Policies: eine Regel für viele Queues
    .text =
        Die Argumente einer Queue stehen fest, sobald sie [deklariert](term:declare) ist. Um ein Limit zu ändern, müsstest du die Queue löschen. Eine [Policy](term:policy) legt so etwas von außen fest, für alle Queues, deren Name zu einem Muster passt, und ein Admin kann sie im laufenden Betrieb ändern.

        Hier gibt es zwei. Die Policy `cap` gibt jeder Queue, deren Name mit `log` beginnt, eine `max-length` von 2. Die Policy `fresh` kam später dazu und hat eine höhere Priorität. Sie gibt **log-debug** eine `message-ttl` von 10 Sekunden.
    .question-1 = Beide Policies passen auf **log-debug**. Wie viele der vier Zeilen liegen nach 5 Sekunden darin?
    .option-1-1 = Zwei
    .option-1-2 = Alle vier
    .because-1 = Policies ergänzen sich nicht. `fresh` gewinnt, und damit gilt `cap` für **log-debug** überhaupt nicht.
    .task = Sorge dafür, dass für **log-debug** beide Regeln gelten, während **log-errors** die letzten zwei Zeilen dauerhaft behält. Wähle im Menü „Szenario-Einstellungen“, um „Policies“ zu finden.
    .goal-1 = **log-debug** enthält bei Sekunde 5 zwei Zeilen, die später ablaufen
    .goal-2 = **log-errors** enthält am Ende zwei Zeilen
    .hint-1 = Das Etikett an jeder Queue nennt die eine Policy, die für sie gilt. In dieser Policy muss alles stehen.
    .hint-2 = Setze in der Policy `fresh` über „Einstellung hinzufügen“ `max-length` auf die Zahl 2. Auch „Hinweise“ in der Ecke des Diagramms bietet das an.
    .saw = Von allen Policies, die auf eine Queue passen, gilt nur die mit der höchsten Priorität. Eine spezielle Policy muss also alles wiederholen, was sie von einer allgemeinen behalten soll. Setze Limits und TTLs am besten über Policies und prüfe bei jeder neuen, was sie verdeckt. Die Ausnahme ist eine *Operator-Policy*: Sie gilt zusätzlich, und von zwei Limits zählt das niedrigere.

lesson-dead-letters = Dead Letters: was eine Queue aufgibt
    .text =
        Du kennst jetzt drei Fälle, in denen eine Queue eine Nachricht aufgibt: Ein Consumer [lehnt sie ab](term:nack), ihre [TTL](term:ttl) läuft ab, oder sie wird aus einer vollen Queue verdrängt. Eine solche Nachricht ist ein [Dead Letter](term:dead-letter), und wenn du nicht vorsorgst, verschwindet sie einfach.

        Eine Queue kann einen Dead-Letter-Exchange benennen und solche Nachrichten stattdessen dorthin senden. Das ist ein ganz normaler Exchange, und ein Dead Letter kommt mit seinem bisherigen Routing-Key bei ihm an.

        Diese Küche hat einen schlechten Abend. Von vier Bestellungen serviert **cook** nur eine.
    .task = Für die anderen drei sollte sich jemand entschuldigen. Füge einen Exchange hinzu und sammle mit ihm die Dead Letters von **orders** in **parked**.
    .goal-1 = Die verdrängte, die abgelaufene und die abgelehnte Bestellung warten in **parked**
    .goal-2 = **cook** serviert weiterhin die Pizza
    .hint-1 = Füge einen Fanout-Exchange hinzu und lege ein Binding von ihm zu **parked** an. Ein Fanout nimmt Dead Letters mit jedem Key.
    .hint-2 = Ziehe vom Punkt von **orders** zum neuen Exchange oder wähle ihn in der Karte dieser Queue als „Dead-Letter-Exchange“.
    .saw = Drei Arten des Scheiterns endeten an einem Ort. Klicke auf eine Nachricht in **parked**: Ihr Header `x-death` verrät, welche Queue sie aufgegeben hat, warum und wie oft. Gib jeder wichtigen Queue einen Dead-Letter-Exchange mit einer Queue dahinter, und lass jemanden diese Queue im Auge behalten.

lesson-retry = Retry mit TTL: später noch einmal versuchen
    .text =
        Viele Störungen gehen von selbst vorbei. Der Mailserver hinter **mailer** fällt 10 Sekunden lang aus, also lehnt **mailer** alles ab, was er bekommt. Mit Requeue käme jede Nachricht sofort zurück und würde wieder scheitern, so schnell die Maschinen können: Die Schleife liefe heiß.

        Was du brauchst, ist eine Pause, und die Bausteine dafür hast du schon. Abgelehnte Mails werden bereits zu [Dead Letters](term:dead-letter) und gelangen über **retry** nach **waiting**. Diese Queue hat keinen Consumer, dafür eine [TTL](term:ttl) von 3 Sekunden.
    .question-1 = Was wird aus einer Mail nach ihren 3 Sekunden in **waiting**?
    .option-1-1 = Sie geht verloren
    .option-1-2 = Sie geht zurück nach **outbox**, woher sie kam
    .because-1 = Ein Dead Letter findet nicht von allein nach Hause. **waiting** nennt keinen Dead-Letter-Exchange und verwirft die Mails deshalb.
    .task = Schließe die Schleife, damit eine Mail nach dem Warten einen neuen Versuch bekommt. Beide Nachrichten müssen innerhalb von 30 Sekunden verschickt sein, mit höchstens zehn Fehlversuchen.
    .goal-1 = Beide Nachrichten sind innerhalb von 30 Sekunden verschickt
    .goal-2 = **mailer** versucht es während des Ausfalls, scheitert aber höchstens zehnmal
    .goal-3 = Fehlgeschlagene Mail wartet vor dem nächsten Versuch in einer Queue
    .hint-1 = Auch eine abgelaufene Nachricht ist ein Dead Letter. Wohin sollen die aus **waiting** gehen?
    .hint-2 = Mache **mail** zum „Dead-Letter-Exchange“ von **waiting**. Die Nachrichten haben immer noch den Key `send`.
    .saw = Eine Queue mit TTL und ohne Consumer ist ein Timer, und zwei Dead-Letter-Exchanges machen daraus eine Retry-Schleife. Während eine Nachricht dort wartet, ist der Consumer frei für andere. Die Schleife selbst gibt nie auf. Ein echter Consumer liest deshalb den Zähler im Header `x-death` und parkt eine Nachricht, die zu oft gescheitert ist.

lesson-poison-messages = Poison Messages: Sie scheitern jedes Mal
    .text =
        Manche Fehler gehen nie vorbei. Das erste Foto hier ist beschädigt, und jedes Mal, wenn **resizer** daran scheitert, lehnt er es mit Requeue ab. Das ist eine [Poison Message](term:poison-message), eine „giftige“ Nachricht.

        Eine Classic-Queue zählt nicht, wie oft eine Nachricht gescheitert ist. Eine [Quorum-Queue](term:quorum) tut es.

        Noch ist **photos** eine Classic-Queue. Ihre Dead Letters gehen nach **parked**.
    .question-1 = Hinter dem beschädigten Foto warten zwei intakte. Was wird aus ihnen?
    .option-1-1 = Sie werden zwischen den Versuchen erledigt
    .option-1-2 = Sie kommen nie dran
    .because-1 = Eine Classic-Queue legt eine Nachricht beim Requeue an ihren alten Platz zurück, ganz nach vorn. Mit Prefetch 1 bekommt **resizer** endlos dasselbe Foto.
    .task = Den Code von **resizer** kannst du nicht ändern. Gib dem beschädigten Foto mindestens zwei Versuche und lass die Queue es dann aussortieren – so früh, dass die intakten innerhalb von 13 Sekunden erledigt sind.
    .goal-1 = Das beschädigte Foto bekommt mindestens zwei Versuche und landet in **parked**
    .goal-2 = Beide intakten Fotos sind innerhalb von 13 Sekunden erledigt
    .hint-1 = Wähle **photos** und ändere den „Typ“.
    .hint-2 = Das [Zustelllimit](term:delivery-limit) liegt standardmäßig bei 20, und das dauert hier zu lange. Öffne „Mehr…“ und setze unter „Weitere Limits“ das „Zustelllimit“ auf 2.
    .saw =
        Die Quorum-Queue zählte mit, wie oft das Foto zurückkam, und machte es zum Dead Letter, sobald ihr Limit überschritten war. Das klappt sogar, wenn eine Nachricht ihren Consumer abstürzen lässt, bevor irgendeine Fehlerbehandlung greift. Nimm für wichtige Arbeit Quorum-Queues und gib ihnen einen Dead-Letter-Exchange: Ohne ihn wird eine Nachricht verworfen, die das Limit überschreitet.

        `basic.reject` und ein geschlossener Channel zählen als Fehlschlag. `basic.nack` zählt nicht: Damit kann eine Nachricht endlos kreisen.
    .older = Jede Rückgabe zählt für das Zustelllimit, auch ein Nack.

lesson-delayed-retry = Delayed Retry: Die Queue übernimmt das Warten
    .text =
        Ein [Zustelllimit](term:delivery-limit) kann eine schlechte Nachricht nicht von einem schlechten Moment unterscheiden. Der Mailserver hinter **mailer** fällt 10 Sekunden lang aus, und **mailer** lehnt mit Requeue ab, was er nicht senden kann. **outbox** ist eine Quorum-Queue mit dem Limit 3.

        Du hast schon eine Pause aus zwei Exchanges und einer TTL gebaut. Eine Quorum-Queue kann diese Pause selbst machen: Mit [Delayed Retry](term:delayed-retry) hält sie eine zurückgegebene Nachricht eine Weile zurück und stellt solange die anderen zu. Noch ist das nicht eingeschaltet.
    .question-1 = Die Quittung kommt bei 1 Sekunde an, und ein Versuch dauert eine halbe Sekunde. Was wird aus ihr?
    .option-1-1 = Sie geht raus, sobald der Server wieder da ist
    .option-1-2 = Sie geht lange vorher verloren
    .because-1 = Jedes Requeue brachte sie sofort zurück. Bei 3 Sekunden hatte sie ihre vier Versuche verbraucht und wurde verworfen.
    .task = Sorge dafür, dass die Quittung innerhalb von 25 Sekunden rausgeht, mit höchstens drei Fehlschlägen und ohne die spätere Erinnerung zu bremsen. Wähle **outbox**, öffne „Mehr…“ und sieh unter „Retries und Dead Letters“ nach.
    .goal-1 = Die Quittung geht innerhalb von 25 Sekunden raus
    .goal-2 = Sie wird sofort versucht und scheitert höchstens dreimal
    .goal-3 = Die Erinnerung geht binnen einer Sekunde nach ihrer Ankunft raus
    .hint-1 = Stelle „Verzögerter Retry“ auf `all`. Drei Pausen müssen zusammen den Ausfall überdauern.
    .hint-2 = Die Pause ist die erste Verzögerung mal die Zahl der Fehlschläge, aber nie mehr als die längste. Probiere `2s` und `10s`.
    .saw =
        Die Quittung wartete in ihrer eigenen Queue, und die Erinnerung zog an ihr vorbei. Jeder Fehlschlag verlängert die Pause um die erste Verzögerung, bis zur längsten; ohne längste bleibt die Pause gleich.

        Das Zustelllimit setzt weiterhin das Ende. Wähle also beides zusammen und behalte einen Dead-Letter-Exchange für das, was bis zuletzt scheitert. Nur Fehlschläge verlängern die Pause, und ein Nack zählt nicht dazu.
    .older = Es gibt kein Delayed Retry. Nimm eine Queue mit TTL und zwei Dead-Letter-Exchanges; das funktioniert in beiden Versionen.

lesson-duplicates = Redelivery: mindestens einmal
    .text =
        Ein Consumer verbucht eine Zahlung und stirbt kurz vor seinem [Ack](term:ack). Der Broker kann nicht wissen, wie weit er gekommen ist, und stellt die Nachricht noch einmal zu. Acks versprechen *mindestens einmal* („at least once“), und das heißt manchmal zweimal.

        Eine [erneut zugestellte Nachricht](term:redelivery) trägt ein Flag, und das verleitet zu einer Abkürzung. Um nie eine Zahlung doppelt zu verbuchen, hat **billing** eine Regel: Alles mit diesem Flag wird abgelehnt.

        Drei Zahlungen kommen an, und **billing** nimmt sie alle. Während er an der ersten arbeitet, wird er gekillt, und zwei Sekunden später ist er wieder da.
    .question-1 = Wie viele Zahlungen kommen mit dem Flag zurück?
    .option-1-1 = Nur die, an der er gerade arbeitete
    .option-1-2 = Alle drei
    .because-1 = Das Flag besagt, dass eine Nachricht schon einmal zugestellt wurde – nicht, dass jemand an ihr gearbeitet hat. Zwei davon hatte **billing** noch gar nicht angefangen, und jetzt lehnt er alle drei ab.
    .task = Die Abkürzung kostet Geld. Sorge dafür, dass alle drei Zahlungen verbucht und bestätigt werden, auch wenn eine davon zweimal angefangen werden muss.
    .goal-1 = Jede der drei Zahlungen wird bestätigt
    .hint-1 = Mit Auto-Ack wiederholt sich keine Nachricht. Aber was wird aus denen, die **billing** hält, wenn er stirbt?
    .hint-2 = Wähle **billing**, öffne „Mehr…“ und entferne unter „Andere Ergebnisse, nach Regel oder Zufall“ die Regel.
    .saw = Nichts ging verloren, und die Arbeit an `payment 1` begann zweimal. Keine Einstellung des Brokers verhindert Verluste und Wiederholungen zugleich. Mache die Arbeit deshalb [idempotent](term:idempotent), also gefahrlos wiederholbar: Gib jeder Zahlung eine ID und speichere sie in derselben Datenbanktransaktion wie die Buchung. Ist die ID einer Nachricht schon da, schickst du einfach nur das Ack. Das hilft auch, wenn ein Producer nach einem ausgebliebenen Confirm erneut sendet, was kein Flag anzeigen würde.

lesson-vhosts = Virtual Hosts: einen Broker sicher teilen
    .text =
        Oft dient ein Broker vielen Teams. Jedes kann einen eigenen [Virtual Host](term:vhost) haben, und jede Verbindung führt zu genau einem davon. Hier haben `live` und `test` beide einen Exchange **orders** und eine Queue **to-pack**.

        Außerdem melden sich Clients als Benutzer an. Die [Berechtigung](term:permission) eines Benutzers für einen Virtual Host besteht aus drei Mustern: für die Namen, bei denen er konfigurieren, schreiben und lesen darf. `.*` erlaubt jeden Namen, ein leeres Muster keinen.

        Der Consumer **packer** meldet sich als `depot` an, und dieser Benutzer darf in `live` alles. Denselben Benutzer verwendet **script**, ein vergessenes Tool, das erfundene Bestellungen sendet.
    .question-1 = **tester** sendet an **orders** in `test`. Bekommt **packer** in `live` diese Bestellung?
    .option-1-1 = Nein
    .option-1-2 = Ja, die Namen sind gleich
    .because-1 = Die Namen sind gleich, aber es sind verschiedene Exchanges und Queues. Kein Binding führt von einem Virtual Host in einen anderen.
    .task = Niemand weiß, wo **script** läuft, also lass es, wie es ist. Erlaube `depot` nur, was **packer** braucht, und lass den Broker den Rest abweisen. Wähle im Menü „Szenario-Einstellungen“, um „Benutzer und Berechtigungen“ zu finden.
    .goal-1 = **packer** packt die beiden echten Bestellungen und keine anderen
    .goal-2 = Der Broker verweigert `depot` das Senden
    .hint-1 = Zum Empfangen braucht man „Lesen“ für die Queue, zum Senden „Schreiben“ für den Exchange.
    .hint-2 = Leere „Konfigurieren“ und „Schreiben“ und setze „Lesen“ auf `^to-pack$`.
    .saw = Der Virtual Host hielt die Testbestellung fern, und die Berechtigung stoppte **script**: Der Broker schloss seinen Channel mit `ACCESS_REFUSED`. Gib jeder Umgebung einen Virtual Host und jedem Dienst einen eigenen Benutzer, der nur das Nötige darf. Virtual Hosts trennen Namen und Zugriffe, teilen sich aber weiterhin Arbeitsspeicher und Platte des Brokers.

lesson-upgrading = Upgrade: von RabbitMQ 4.2 auf 4.3
    .text =
        Ein [Upgrade](term:upgrade) kann ein System kaputt machen, das niemand angefasst hat. Dieses lief mit RabbitMQ 4.2, und hier läuft es zum ersten Mal mit 4.3.

        Die Queue **notices** ist transient und nicht exklusiv. 4.3 weigert sich, eine solche Queue zu deklarieren, und das Diagramm zeigt es.

        Die andere Änderung macht keinen Lärm. **photos** ist eine Quorum-Queue mit dem [Zustelllimit](term:delivery-limit) 2, und **resizer** beantwortet ein beschädigtes Foto mit einem [Nack](term:nack) samt Requeue. In 4.2 verwarf die Queue dieses Foto beim dritten Nack.
    .question-1 = Was wird in 4.3 aus dem beschädigten Foto?
    .option-1-1 = Es wird wie bisher nach drei Versuchen verworfen
    .option-1-2 = Es kreist endlos
    .because-1 = In 4.3 zählt ein Nack nicht für das Zustelllimit. Das Foto kommt endlos zurück, und das intakte wartet.
    .task = Bringe das System dazu, wieder zu tun, was es in 4.2 tat. Deine Änderungen müssen auch dort funktionieren, damit sie vor dem Upgrade ausgerollt werden können.
    .goal-1 = **mailer** bekommt die Mitteilung
    .goal-2 = Das beschädigte Foto wird nach drei Versuchen verworfen, und das intakte wird erledigt
    .goal-3 = In 4.2 geschähe dasselbe
    .hint-1 = **mailer** startet spät, seine Queue muss also auch ohne ihn da sein. Wähle **notices** und schalte „Durable“ ein.
    .hint-2 = Welche Antwort zählt 4.3 als Fehlschlag? Wähle **resizer**, öffne „Mehr…“ und ändere seine Regel auf „ablehnen mit Requeue“.
    .saw =
        Das eine wurde mit einem Fehler abgewiesen, das andere verhielt sich nur anders – und solche Änderungen schaffen es bis in die Produktion. Außerdem hat 4.3 kein [Ack-Timeout](term:ack-timeout) für Classic-Queues, gibt einen globalen Prefetch jedem Consumer einzeln und erlaubt nur zwei `#` in einem Muster.

        Was auf dein eigenes System zukommt, siehst du, wenn du seine Definitionen hier öffnest oder `hopscope check FILE --rabbitmq 4.3` ausführst.
