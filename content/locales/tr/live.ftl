# Model-translated from ../en/live.ftl.

live = Canlı
    .help = Şu anda olanı gösterir.
hold = Tut
    .help = Mesajları bekletir ve broker’ın saatini durdurur. Ardından “Adım” birini geçirir. Heartbeat’ler sürer.
live-title = Canlı broker
live-waiting = Programınızı başlatın
live-connect = RabbitMQ’ya bağlanır gibi bu adrese bağlansın. Exchange’leri, queue’ları ve mesajları burada görünür.
live-in-memory = Bu broker öğrenmek ve test etmek içindir. Diskte hiçbir şey saklamaz.
live-copy-address = Adresi kopyala
live-looking-back = Geçmişe bakıyorsunuz. Broker çalışmayı sürdürüyor.
live-catching-up = Broker’a yetişiliyor
live-stopped = Sunucu durdu. Olanları yine de inceleyebilirsiniz.
live-other-build = Bu sayfa, sunucudan farklı bir Hopscope sürümüne ait. Sayfayı yeniden yükleyin.
live-replaced = Sunucu yeniden başlatıldı. Bu, önceki çalıştırması.
live-show-new = Yenisini göster
    .help = Önceki çalıştırma kaybolur.
live-not-running = Bu çalıştırmanın sunucusu durdu; artık içinde bir şey olamaz.
live-held-nothing = Tutuluyor. Bekleyen mesaj yok; “Adım”, varsa sonraki zamanlayıcıya gider.
live-held-publish = { $count } mesaj bekliyor. “Adım”, { $client } istemcisinin yayımını geçirir.
live-held-delivery = { $count } mesaj bekliyor. “Adım”, { $client } istemcisine teslimi geçirir.
live-broker = Broker
live-skip = { $time } ileri sar
live-drop = { $client } bağlantısını kopar
live-missing-title = Kendi programınızı izleyin
live-missing = Hopscope, bilgisayarınızda herhangi bir dildeki program için RabbitMQ’nun yerini alabilir. Bunu bir terminalde çalıştırın:
live-missing-next = Sonra yazdığı adresi açın. Oradaki sayfa her mesajı anında gösterir.
live-missing-docs = Nasıl edinilir ve kullanılır
refuse-read-only = Bu, çalışan bir broker’ın topolojisi; onu yalnızca istemcileri değiştirebilir. Düzenlemek için kaydedip dosyayı açın.

## Tek tek mesajlar yerine sayılar ve hızlar

counts-too-fast = Mesajlar tek tek gösterilemeyecek kadar hızlı geliyor; yavaşlayana ya da “Tut” düğmesine basılana kadar sayılar ve hızlar gösterilir.
counts-backlog = Tek tek gösterilemeyecek kadar çok mesaj bekliyor; broker’daki mesajlar { $messages } adedin ve { $megabytes } MB’ın altına inene kadar sayılar ve hızlar gösterilir.
counts-left-out = Yalnızca en yoğun olanlar çizildi. Dışarıda kalanlar: { $list }.
counts-links = { $count } bağ
counts-received = { $count } alındı
counts-delayed = { $count } gecikmeli
counts-rate = { $rate }/sn
counts-per-second = saniyede { $rate }
counts-tenths = 0,{ $tenths }
counts-thousands-separator = {"."}
