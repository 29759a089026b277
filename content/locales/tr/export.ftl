# Model-translated from ../en/export.ftl.

export-format = Biçim
export-language = Programlama dili
export-code = Kod
export-notes = Kullanmadan önce
export-no-lines = Programda bunun için henüz satır yok. Bu öğe ya yerleşik ya da bağlı değil.
export-more-lines = Kalan { $count } satır gösterilmiyor. “Kopyala” ve “İndir” ile tamamını alabilirsiniz.

export-as-python = Python
    .help = pika kullanan bir program. Bu topolojiyi tanımlar, istemcileri çalıştırır ve kimin ne aldığını yazdırır.
export-as-csharp = C#
    .help = RabbitMQ.Client 7 kullanan bir program. Bu topolojiyi tanımlar, istemcileri çalıştırır ve kimin ne aldığını yazdırır.
export-as-javascript = JavaScript
    .help = amqplib kullanan bir program. Bu topolojiyi tanımlar, istemcileri çalıştırır ve kimin ne aldığını yazdırır.
export-as-java = Java
    .help = amqp-client kullanan bir program. Bu topolojiyi tanımlar, istemcileri çalıştırır ve kimin ne aldığını yazdırır.
export-as-rust = Rust
    .help = lapin kullanan bir program. Bu topolojiyi tanımlar, istemcileri çalıştırır ve kimin ne aldığını yazdırır.
export-as-definitions = Tanımlar
    .help = Exchange’ler, queue’lar, binding’ler ve politikalar. RabbitMQ’nun yönetim sayfasından veya rabbitmqctl import_definitions ile içe aktarın.
export-as-mermaid = Mermaid
    .help = Mermaid çizebilen bir README veya wiki için diyagramın metin hâli.
export-as-compose = Compose
    .help = RabbitMQ’yu kendi makinenizde, Docker içinde bu topolojiyle başlatır. Kullanıcı adı guest, parola guest.

export-no-permissions = { $names } için izinler çıkarıldı: RabbitMQ kullanıcılar olmadan izinleri reddeder, senaryoda ise parola bulunmaz. Compose çıktısında ikisi de var.
export-no-exclusive-queues = Yalnızca bir bağlantıya ait olabilen exclusive queue’lar, binding’leriyle birlikte çıkarıldı: { $names }.
export-bound-at-once = Şunların binding’leri senaryodaki gibi sonradan değil, en başta kurulur: { $names }.
export-no-parameters = Senaryo kimlik bilgilerini saklamadığı için shovel’lar, federation upstream’leri ve diğer parametreler çıkarıldı: { $names }.
export-no-void-arguments = RabbitMQ null değerleri içe aktarmadığı için şunların void argümanları çıkarıldı: { $names }.
export-no-void-bindings = RabbitMQ null değerleri içe aktarmadığı için şunlara giden void argümanlı binding’ler çıkarıldı: { $names }.
export-no-policy-keys = { $policy } politikasından, RabbitMQ 4.2’nin reddettiği key’ler çıkarıldı: { $keys }.
export-no-empty-policy = { $policy } politikası, RabbitMQ 4.2’nin tanıdığı hiçbir ayar içermediği için çıkarıldı.
export-placeholder-policy = { $policy } politikası, daha düşük öncelikli bir politikanın uygulanmasını engellediği için korundu. Boş olamayacağından queue-version ayarına varsayılan değer olan 2’yi verir.
export-narrowed-policy = { $policy } politikası artık yalnızca classic queue’ları kapsıyor; çünkü çıkarılan key’ler diğerlerine uygulanmasını engelliyordu.
export-widened-policy = { $policy } politikası artık daha çok queue’yu kapsıyor; çünkü çıkarılan key’ler bunlara uygulanmasını engelliyordu.
export-no-plugin-exchanges = Eklentisi RabbitMQ ile gelmeyen exchange’ler, binding’leriyle birlikte çıkarıldı: { $names }.
export-guest-unlimited = Senaryoda kısıtlanmış olsa da guest kullanıcısı burada her şeyi yapabilir.
export-no-broker-settings = Senaryonun broker ayarları aktarılmaz: gerçek broker’ın kendi ack zaman aşımı ve diski vardır.
export-only-ack-timeout = Senaryonun broker ayarlarından yalnızca ack zaman aşımı aktarılır.

export-needs-exchange-types = Broker’da şu exchange türlerinin her biri için eklenti gerekir: { $names }.
export-needs-policy-plugins = Politikalar için broker’da şu eklentiler gerekir: { $names }.
export-needs-vhosts = İstemci virtual host oluşturamaz; bu yüzden broker’da { $names } bulunmalıdır. Compose çıktısı böyle bir broker başlatır.
export-needs-users = Broker’da şu kullanıcılar, AMQP_URL içindeki parolayla tanımlı olmalıdır: { $names }. Compose çıktısı böyle bir broker başlatır.
export-needs-permissions = İstemci izin ayarlayamaz; bu yüzden { $names } için izinler aktarılmaz. Bunlar Compose çıktısında var.
export-needs-policies = İstemci politika ayarlayamaz; bu yüzden önce “Tanımlar” çıktısını içe aktarın. İçinde şunlar var: { $names }.

export-no-action = { $at } anındaki planlı eylem aktarılmadı: { $action }.
export-no-owner = Sahibi olacak bir consumer’ı bulunmayan exclusive queue’lar çıkarıldı: { $names }.
export-no-idle-producers = Gönderecek mesajı ya da hedefi olmayan producer’lar çıkarıldı: { $names }.
export-no-idle-consumers = Queue’su olmayan consumer’lar çıkarıldı: { $names }.
export-no-aimless-messages = Şunların, exchange’i olmayan mesajları çıkarıldı: { $names }.
export-own-connections = Şunlar senaryoda bir bağlantıyı paylaşır, burada ise her birinin kendi bağlantısı vardır: { $names }.
export-no-new-channel = Bir hata channel’ı kapatırsa senaryoda yenisi açılır, burada ise şu producer’lar sonlanır: { $names }.
export-fresh-correlation-ids = Her çağrı, senaryodakinin yerine yeni bir correlation ID alır: { $names }.
export-restart-after-crash = Şunlar çökünce yeniden başlar, ancak channel hatasından veya queue’larının kaybından sonra başlamaz: { $names }.
export-no-nested-rules = Şunların, bir header’ı liste veya tabloyla karşılaştıran kuralları çıkarıldı: { $names }.
export-plain-seconds = Gövdede yalnızca düz bir sayı saniye cinsinden iş süresi sayılır, birimli süreler sayılmaz: { $names }.
export-no-seed = Seed aktarılmadığı için rastgele sonuçlar her çalıştırmada değişir: { $names }.
