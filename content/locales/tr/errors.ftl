# Dosya, bağlantı, ders ve komut satırı hataları.

error-case-step = "{ $case }" durumu, { $step }. adım: { $cause }
error-case-no-action = "do" alanı yok
error-case-bad-wait = "ms" bir tam sayı olmalı
error-case-wait-too-long = bekleme, simülasyon saatinin sonunu aşıyor
error-case-bad-channel = "on" alanı "{ $on }" değil, "a/1" biçiminde olmalı
error-case-not-of-type = bu, { $tag } türünde bir değer değil
error-case-bad-fields = { $reason }
error-case-refused = { $reason }
error-cases-for-scenario = bu bir senaryo değil. Bir JSON listesi ya da `steps` içeren bir nesne, uyumluluk durumları olarak okunur; bunlar uygulamadaki Aç ile ve `hopscope replay` ile oynatılır
error-recording-for-scenario = bu bir çalıştırmanın kaydı. Uygulamadaki Aç onu oynatır; oradaki Kaydet de topolojisini senaryo olarak verir
error-archive = bu bir zip arşivi. Arşivi açın ve içindeki dosyaları kullanın
error-markdown-fence = ilk satır bir Markdown kod çiti. Onu ve kapanış satırını silin; ikisi de üç ters tırnakla başlar
error-other-kind-of-file = bu { $found ->
    [cases] bir uygunluk durumları dosyası
    [lesson] bir ders
    [course] bir kurs
    [hand-in] bir öğrencinin teslim dosyası
   *[progress] bir öğrencinin kayıtlı ilerlemesi
}; oysa { $wanted ->
    [cases] bir uygunluk durumları dosyası
    [course] bir ders ya da kurs
    [hand-in] bir teslim dosyası ya da senaryo
   *[system] bir senaryo, tanım dosyası ya da manifest
} gerekiyor

error-at-place = satır { $line }, sütun { $column }: { $cause }
error-empty-file = dosya boş
error-file-too-large = dosya { $megabytes } MB sınırından büyük
error-not-utf8 = bu UTF-8 metni değil; dosyayı UTF-8 olarak kaydedin
error-unknown-format = bu dosyanın biçimi { $format }; Hopscope’un bu sürümü ise biçim { $newest } dosyalarını okur
error-needs-other-file = bu senaryo `{ $path }` dosyasına dayanıyor, ama buradan başka dosya okunamaz; ikisini birlikte açın ya da `hopscope run` kullanın
error-too-many = { $count } { $what ->
   *[nodes] düğüm
    [bindings] binding
    [policies] politika
    [parameters] parametre
    [notes] not
    [programs] program
    [watches] altyazı ve beklenti
    } var; sınır ise { $limit }
error-empty = `{ $key }` boş olamaz
error-line-break = `{ $key }` satır sonu içeremez
error-interval-too-short = `{ $key }` en az { $least } olmalı
error-duplicate-name = `{ $name }` adlı bir { $kind ->
    [policy] politika
   *[other] { $kind }
    } zaten var
error-duplicate-program = "{ $name }" adında bir program zaten var
error-not-a-file-name = "{ $name }" bir dosya adı olamaz. Noktayla başlamamalı ve `/ \ : * ? " < > |` karakterlerini içermemelidir
error-too-many-copies = `copies` en çok { $most } olabilir
error-duplicate-permission = `{ $vhost }` virtual host’unda `{ $user }` için zaten bir izin var
error-duplicate-topic-permission = `{ $user }` kullanıcısının `{ $exchange }` için iki topic izni var
error-duplicate-binding = `{ $source }` ile `{ $destination }` arasında key’i `{ $key }` olan bir binding zaten var
error-unknown-name = `{ $name }` adlı bir { $kind ->
    [node] düğüm
   *[other] { $kind }
    } yok{ $hint }
error-binding-destination = bir binding’in hedefi için ya `queue` ya da `exchange` gerekir
error-refused = RabbitMQ bunu reddediyor: { $reply }{ $hint }
error-chance-out-of-range = `chance`, 0 ile 1 arasında olmalı
error-counts-from-one = `{ $key }` 1’den başlar
error-concurrency-out-of-range = `concurrency` 1 ile { $most } arasında olmalıdır
error-blocking-with-concurrency = bloklayan bir consumer’ın tek thread’i vardır, bu yüzden `concurrency` 1 olmalıdır
error-heartbeat-out-of-range = `heartbeat` tam saniye olmalıdır, en çok 65.535
error-duplicate-subscription = consumer "{ $name }" queue’sunu zaten okuyor
error-resend-without-confirm = `resend` için `confirm = true` gerekir: onaylar olmadan producer neyi yeniden göndereceğini bilemez
error-no-headers-to-keep = `keep_headers` consumer’ın yayımladıkları içindir: producer’ın gelen mesajı yoktur
error-template-without-number = şablonda, mesajın numarasına dönüşen `{"{"}n{"}"}` bulunmalıdır; değişmeyen bir metni yalnızca tırnak içinde yazın
error-timed-consumer-publish = consumer işi bitince bir kez yayınlar; bu yüzden `at`, `every` ve `count` burada geçerli değil
error-action-needs-no-target = bu eylem hedef almaz
error-action-needs-target = bu eylem için tek bir `{ $kind }` gerekir
error-action-needs-client = bu eylem için tek bir `producer` ya da tek bir `consumer` gerekir
error-action-cannot-last = bu eylem bir anda olur; bu yüzden `for` burada geçerli değil
error-not-for-program = `{ $what }` bir program için geçerli değil
error-caption-at-and-on = `at` ya da `on` yazın, ikisini birden değil
error-caption-never-shown = `on`, gerçekleşen bir şeyi belirtmeli
error-key-not-for-event = `{ $key }`, `{ $event }` olayı için geçerli değil
error-several-bounds = şunlardan yalnızca birini yazın: `count`, `min` ile `max`, `bodies`, `keys`
error-max-below-min = `max`, `min` değerinden küçük
error-by-before-from = `by`, `from` anından önce
error-unknown-why = `why` şunlardan biri olmalı: { $known }
error-expectation-count = beklenen { $expectation }, bulunan { $count }
error-expectation-list = beklenen { $expectation }, bulunan { $count }: [{ $found }]
error-expectation-duration = beklenen { $expectation }, bulunan { $statistic } = { $found }
error-expectation-no-duration = beklenen { $expectation }, ancak ölçülecek bir süre bulunamadı
error-read-as-scenario = { $cause } (dosyada `{ $key }` var; yani bu bir tanım dosyası değil, bir senaryo)
error-in-base = { $path } dosyasında, { $error }
error-base-not-definitions = { $path } bir RabbitMQ tanım dosyası değil
error-base-is-scenario = { $path } bir RabbitMQ tanım dosyası değil: içinde senaryolara ait olan `{ $key }` var
error-cannot-read = { $path } okunamıyor: { $detail }
error-cannot-decode = { $path }: { $error }
error-files-conflict = `{ $name }` { $kind ->
    [exchange] exchange’i
    [policy] politikası
    [permission] kullanıcısının izni
    [topic_permission] kullanıcısının topic izni
    [parameter] parametresi
    [vhost] virtual host’u
   *[queue] kuyruğu
    } { $other } içinde başka ayarlarla tanımlı; ikisini aynı yapın ya da birini silin
error-several-scenarios = dosyalardan yalnızca biri senaryo olabilir, { $other } da bir senaryo
error-no-manifests = Kubernetes, Helm ve Terraform dosyalarını okuyan kod yüklenemedi
error-no-topology = burada RabbitMQ topolojisi yok: ne Messaging Topology Operator’ın ya da Terraform’un `rabbitmq` sağlayıcısının bir kaynağı, ne de tanımlar var. Çalışan bir broker kendi tanımlarını `rabbitmqctl export_definitions definitions.json` ile verir
error-manifest-syntax = bu geçerli bir { $language } değil: { $detail }
error-manifest-too-complex = bu çok derin iç içe geçmiş ya da açıldığında çok büyüyor
error-manifest-no-separator = `{ $key }` burada ikinci kez geçiyor; iki kaynağın arasına `---` satırı koyun
error-manifest-unknown-kind = bu kaynağın `kind` değeri operator’ın türlerinden biri değil: Queue, Exchange, Binding, Policy, OperatorPolicy, Vhost, User, Permission, TopicPermission, SuperStream, Shovel, Federation, SchemaReplication
error-manifest-missing-key = bu kaynakta `{ $key }` olmalı
error-manifest-wrong-type = `{ $key }` { $wanted ->
    [flag] true ya da false olmalı
    [integer] tam sayı olmalı
    [list] liste olmalı
    [map] anahtar ve değerlerden oluşan bir tablo olmalı
   *[text] metin olmalı; değeri tırnak içine alın
    }
error-manifest-partition-keys = `routingKeys` içinde `partitions` sayısı kadar key olmalı
error-is-kustomization = bu, yalnızca başka dosyaları sayan bir kustomization. `kubectl kustomize FOLDER > topology.yaml` komutunu çalıştırıp o dosyayı açın
error-is-helm-template = bu, yalnızca Helm’in doldurabileceği bir Helm şablonu. `helm template CHART -f values.yaml > topology.yaml` komutunu çalıştırıp o dosyayı açın
error-is-terraform-source = bu dosyayı yalnızca Terraform değerlendirebilir. `terraform show -json > topology.json` komutunu çalıştırıp o dosyayı açın. Kaydedilmiş bir plan için adını `-json` sonrasına yazın
error-is-asyncapi = bu, broker’ın nasıl yönlendirdiğini söylemeyen bir AsyncAPI belgesi. `rabbitmqctl export_definitions definitions.json` komutunu çalıştırıp o dosyayı açın
error-is-listing = bu, management API’den ya da `rabbitmqctl` komutundan alınmış, topolojinin yalnızca bir bölümünü içeren bir liste. `rabbitmqctl export_definitions definitions.json` komutunu çalıştırıp o dosyayı açın
error-is-kubectl-listing = bu, kaynakları ayarları olmadan sayan bir `kubectl get` listesi. `kubectl get queues,exchanges,bindings.rabbitmq.com,policies.rabbitmq.com,vhosts -A -o yaml > topology.yaml` komutunu çalıştırıp o dosyayı açın
error-browser-cannot-read = tarayıcı dosyayı okuyamadı
error-nothing-to-draw = içinde çizilecek bir şey yok
error-link-too-many-containers = içindeki tablo ve listeler { $limit } sınırını aşıyor
error-too-many-methods = dış istemciler { $limit } sınırından fazla metot gönderdi
error-too-many-commands = operatör komutlarının sayısı { $limit } sınırını aşıyor
error-unsupported-command = bu komut bir çalıştırmaya kaydedilemez
error-link-out-of-order = içindeki eylemler zaman sırasında değil
error-lesson-too-large = ders { $kilobytes } KB sınırından büyük
error-list-length = bu listede en az { $least }, en çok { $most } girdi olmalı
error-link-not-web = `link`, https:// veya http:// ile başlamalı
error-unknown-term = sözlükte `{ $term }` diye bir terim yok
error-nothing-to-remove = başlangıçta silinecek böyle bir `{ $section }` yok
error-solution-fails = çözüm dersi çözmüyor: { $why }
error-start-solves = başlangıç zaten bütün hedefleri karşılıyor
error-wrong-answer-solves = bu yanlış yanıt dersi çözüyor
error-not-one-option = tam olarak bir seçenek doğru çıkmalı, ama: { $options }
error-lesson-run-too-long = bu çalıştırma { $events } olay içinde bitmiyor; derse daha erken bir `until` verin
error-variation-with-programs = program içeren bir derste `variation` olamaz, çünkü programlar yalnızca okur çalıştırdığında çalışır
error-not-once-in-program = bu metin programda tam olarak bir kez geçmiyor: { $text }
error-replace = `replace` için `start` içindeki bir program ve metin çiftleri gerekir
error-unset = `unset` için bir anahtar listesi gerekir
error-no-solution = derste `solution` yok; buna gerek duymayan bir kopyada `for_learners = true` bulunur
error-course-too-large = bir kurs en çok { $lessons } ders ve { $megabytes } MB olabilir
error-lesson-without-id = kurstaki bir ders için `id` gerekir
error-repeated-lesson = { $id } dersi kursta iki kez geçiyor
error-unknown-lesson-id = { $id } diye bir ders yok{ $hint }
error-lesson-in-no-chapter = { $id } dersi hiçbir bölümde yok
error-no-lessons = kursta hiç ders yok
error-changes-locked-part = verilenleri değiştiriyor; buna izin vermek için `free` listesine "{ $part }" ekleyin
error-goal = hedef { $number }: { $state }
error-option = seçenek { $number }: { $state }
error-assertion-true = doğru
error-variation-cannot-run = varyasyonu çalıştırılamıyor
error-unknown-lesson = `{ $id }` diye bir ders yok; var olanlar: { $known }
error-cannot-write = sonuç yazılamıyor: { $detail }
error-needs-count-or-until = { $cause }. Ona bir `count` verin ya da --until kullanın
error-needs-until = { $cause }. --until kullanın
error-runs-without-result = sonucu olmayan çalıştırmalar: { $failed }/{ $count }
error-sweep-not-a-setting = { $text } bir ayar değil. Örnekler: consumer.worker.prefetch, producer.api.rate, queue.jobs.x-max-length, seed
error-sweep-setting-twice = { $setting } iki kez verilmiş
error-sweep-no-such-nodes = { $setting } bu senaryoda hiçbir şeyle eşleşmiyor
error-sweep-no-repeated-message = `{ $producer }` adlı producer hiçbir mesajı yinelemiyor: birine `every` ya da `count` verin
error-sweep-unknown-argument = queue’nun `{ $name }` adlı bir argümanı yok{ $hint }
error-sweep-no-values = ayar için değer gerekli, örneğin 1,5,20 ya da 1..8
error-sweep-bad-range = { $text } artan bir aralık değil. Örnekler: 1..8, 0..100:10, 1s..5s:500ms
error-sweep-range-without-step = { $text } için bir adım gerekir, örneğin ~1s..~3s:500ms
error-sweep-one-run = en az iki değer verin. Süre aralığı için bir adım gerekir, örneğin 1s..5s:1s
error-sweep-too-many-runs = bir taramada en çok { $limit } çalıştırma olabilir
error-sweep-refused = { $setting } ayarı { $value } olamaz: { $cause }
error-sweep-number-out-of-range = { $least } ile { $most } arasında bir sayı olmalı
error-sweep-no-end = { $cause }. Durulacak bir zaman verin
error-sweep-has-programs = tarama programları çalıştıramaz ve sonuçları onlarsız yanlış olur
error-choose-vhost = NOT_ALLOWED - vhost { $vhost } not found; --vhost ile şunlardan birini seçin: { $known }
error-header-syntax = beklenen: AD=DEĞER
error-cases-differ = { $count } durumdan { $differing } tanesi farklı
error-unknown-rule = böyle bir kural yok{ $hint }
error-chosen-rules-found = { $count } bulgu denetimi başarısız kılıyor: { $rules }
error-port-taken = { $address } kullanımda; RabbitMQ ya da başka bir Hopscope olabilir. Onu durdurun ya da { $option } ile başka bir port seçin
error-cannot-listen = { $address } dinlenemiyor: { $detail }
error-needs-password = { $address } adresine başka makineler erişebilir, bu yüzden guest dışında bir parola gerekir. HOPSCOPE_PASSWORD değişkenini ayarlayın ya da --password verin
error-broker-stopped = broker durdu: { $cause }
error-no-page = Hopscope'un bu derlemesinde sayfa yok. Bir sürümün hazır programını alın, ./dev build ile derleyin ya da --page ile siteyi içeren bir klasör verin.
error-has-programs = bu senaryoda yalnızca sayfanın çalıştırabildiği programlar var ve onlarsız bir sonuç yanlış olur. Senaryoyu sayfada açın ya da onunla `hopscope serve` başlatıp programları ona bağlayın
error-not-a-page = { $path } içinde index.html yok. --page ile sitenin klasörünü verin, örneğin dist
serve-channel-closed = { $client }: { $channel } numaralı kanal kapatıldı: { $reason }
serve-connection-closed = { $client }: bağlantı kapatıldı: { $reason }
serve-older-version-accepts = ipucu: RabbitMQ { $version } bunu kabul eder. Onu simüle etmek için --rabbitmq { $version } ile başlatın
serve-missed-heartbeats = { $client }: heartbeat gelmediği için bağlantı kapatıldı (zaman aşımı { $timeout })
serve-handshake-timed-out = { $client }: { $timeout } içinde bağlantı açmadığı için soket kapatıldı
serve-stopped-reading = { $client }: { $timeout } boyunca hiçbir şey okumadığı için bağlantı kapatıldı
serve-cannot-accept = bağlantı kabul edilemiyor: { $detail }
serve-broker-is-down = { $client }: broker yeniden başlatıldığı için soket kapatıldı
serve-malformed-method = { $client }: istemci okunamayan bir metot gönderdiği için soket kapatıldı
serve-speaks-other-protocol = { $client }: istemci AMQP 0-9-1 başlığıyla başlamadı
serve-speaks-http = { $client }: istemci AMQP portuna HTTP gönderdi. Sayfanın ve yönetim API’sinin ayrı bir portu var
serve-speaks-amqp-1 = { $client }: istemci AMQP 1.0 konuşuyor, Hopscope ise yalnızca AMQP 0-9-1. Bunun için pika ya da amqplib gibi bir kütüphane kullanın
serve-speaks-tls = { $client }: istemci TLS konuşuyor, Hopscope ise konuşmaz. amqps:// yerine amqp:// ile bağlanın
serve-memory-full = bellek alarmı: mesajlar { $limit } MB sınırını aştı, bu yüzden yayıncılar engellendi. Bir kısmını tüketin ya da silin, veya --memory-limit değerini yükseltin
serve-memory-freed = mesajlar yeniden bellek sınırının altında
serve-parameter-skipped = içe aktarma, { $component } bileşeninin simüle edilmeyen { $name } parametresini atladı
serve-user-skipped = { $name } kullanıcısı içe aktarılmadı: { $reason }
