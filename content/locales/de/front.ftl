front-direction = ltr

front-title = Sieh, wie RabbitMQ wirklich arbeitet.
front-lead = Hopscope ist ein Simulator: Verfolge jeden Schritt einer Nachricht, spule zurück und frage, warum. Er läuft in diesem Tab und wird am echten Broker geprüft.
front-first-lesson = Erste Lektion starten
front-continue-course = Kurs fortsetzen
front-continue-drawing = Zurück zu deiner Zeichnung
front-draw = Selbst zeichnen
front-draw-detail = Exchanges, Queues und Bindings, einfach durch Ziehen.
front-open = Dein System öffnen
front-open-detail = Zieh seine Definitionen oder Kubernetes-Dateien hierher. Sie bleiben in diesem Browser.
front-teach = Damit unterrichten
front-teach-detail = Erstelle einen Kurs, teile ihn aus und bewerte die Antworten, oder präsentiere vor einer Klasse.
front-no-diagram = Das bewegte Diagramm konnte nicht geladen werden. Nur ein Release-Build der Website enthält es.
app-loading = Hopscope wird geladen …
app-unavailable = Hopscope konnte nicht geladen werden. Prüfe das Netzwerk und lade die Seite neu.
