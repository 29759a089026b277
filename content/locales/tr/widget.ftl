# Model-translated from ../en/widget.ftl.

widget-diagram = RabbitMQ diyagramı
widget-play = Oynat
widget-pause = Duraklat
widget-step = Adım
widget-back = Geri
widget-restart = Baştan başlat
widget-seek = Sanal zaman
widget-events = Olaylar
widget-key = Routing key
widget-send = Gönder
widget-continue = Devam et
widget-open = Hopscope’ta aç
widget-notes = Bu dosyanın tamamı aktarılamadı
widget-cannot-show = Bu diyagram gösterilemiyor.
widget-no-scenario = example, lesson, src ya da içine yazılmış bir senaryo gerekiyor.
widget-other-address = Bu adres paylaşılan bir çalıştırmaya, bir örneğe ya da bir derse ait değil. İçinde #/link/, #/example/ID ya da #/lesson/ID olmalı.
widget-cannot-send = Producer bir exchange’e bağlı değil.
widget-too-large = Bu çalıştırma bir linke sığmayacak kadar büyük.
story = Hikâye
story-position = { $number } / { $count }
story-previous = Önceki
story-next = Sonraki

navigator = Gezinme
navigator-search = Ada göre ara
navigator-found = Eşleşenler
navigator-none = Bunu içeren bir ad yok.
navigator-more = { $count } tane daha
zoom-out = Uzaklaştır
zoom-in = Yakınlaştır
fit = Sığdır
    .help = Diyagramın tamamını ekrana sığdırır (F).
kind-and-name = { $kind ->
        [client] istemci { $name }
        [reply_queue] { $name } için yanıt queue’su
       *[other] { $kind } { $name }
    }
overview = Genel bakış
    .help = Grup listesi ile diyagramın tamamı arasında geçiş yapar
overview-groups = Gruplar
group-other = Diğerleri
group-idle = mesaj yok
group-exchanges = { $count } exchange
group-queues = { $count } queue
group-clients = { $count } istemci
