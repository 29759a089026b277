# Model-translated from ../en/widget.ftl.

widget-diagram = RabbitMQ-Diagramm
widget-play = Start
widget-pause = Pause
widget-step = Schritt
widget-back = Zurück
widget-restart = Neustart
widget-seek = Virtuelle Zeit
widget-events = Ereignisse
widget-key = Routing-Key
widget-send = Senden
widget-continue = Weiter
widget-open = In Hopscope öffnen
widget-notes = Nicht alles aus dieser Datei ließ sich übernehmen
widget-cannot-show = Dieses Diagramm lässt sich nicht anzeigen.
widget-no-scenario = Es braucht example, lesson, src oder ein Szenario als Inhalt.
widget-other-address = Diese Adresse gehört zu keinem geteilten Lauf, keinem Beispiel und keiner Lektion. Sie muss #/link/, #/example/ID oder #/lesson/ID enthalten.
widget-cannot-send = Der Producer ist mit keinem Exchange verbunden.
widget-too-large = Dieser Lauf ist zu groß für einen Link.
story = Geschichte
story-position = { $number } von { $count }
story-previous = Vorherige
story-next = Nächste

navigator = Orientierung
navigator-search = Nach Namen suchen
navigator-found = Treffer
navigator-none = Das kommt in keinem Namen vor.
navigator-more = { $count } weitere
zoom-out = Verkleinern
zoom-in = Vergrößern
fit = Einpassen
    .help = Das ganze Diagramm zeigen (F).
kind-and-name = { $kind ->
        [client] Client { $name }
        [reply_queue] Antwort-Queue von { $name }
        [producer] Producer { $name }
        [exchange] Exchange { $name }
        [queue] Queue { $name }
        [consumer] Consumer { $name }
        [shovel] Shovel { $name }
       *[other] { $kind } { $name }
    }
overview = Übersicht
    .help = Zwischen der Liste der Gruppen und dem ganzen Diagramm wechseln
overview-groups = Gruppen
group-other = Sonstige
group-idle = keine Nachrichten
group-exchanges = { $count ->
        [one] { $count } Exchange
       *[other] { $count } Exchanges
    }
group-queues = { $count ->
        [one] { $count } Queue
       *[other] { $count } Queues
    }
group-clients = { $count ->
        [one] { $count } Client
       *[other] { $count } Clients
    }
