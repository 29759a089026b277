# Model-translated from ../en/events.ftl.

# The key [siz] in the selects on $client must equal this word.
you = siz
# These two are the object of "published", and carry its case ending.
it = mesajı
a-message = bir mesaj
a-message-of-size = { $size } baytlık bir mesaj
a-binary-message = { $size } baytlık ikili bir mesaj
quoted = “{ $text }” mesajını
the-default-exchange = varsayılan exchange
list-comma = {", "}
list-pair = { $first } ve { $last }
list-others = diğer { $count } tanesi
unit-ms = { $amount } ms
unit-s = { $amount } sn
unit-min = { $amount } dk
unit-h = { $amount } sa
unit-d = { $amount } gün

published = { $client ->
        [siz] { $what } { $exchange } üzerinden yayımladınız.
       *[other] { $client }, { $what } { $exchange } üzerinden yayımladı.
    }
published-with-key = { $client ->
        [siz] { $what } { $exchange } üzerinden { $key } key’iyle yayımladınız.
       *[other] { $client }, { $what } { $exchange } üzerinden { $key } key’iyle yayımladı.
    }
routed = { $exchange }, mesajı { $targets } hedefine yönlendirdi.
routed-copies = { $exchange } şunlara birer kopya gönderdi: { $targets }.
routed-by-name = Varsayılan exchange, mesajı key’iyle aynı adı taşıyan { $targets } queue’suna koydu.
routed-again = { $exchange } üzerinde { $targets } için de eşleşme var ama bir mesaj her yere yalnızca bir kez gider.
routed-by-hash = { $what ->
        [key] “{ $value }” key’inin hash değeri
        [missing] Mesajda { $field } yok; böyle bütün mesajların hash değeri
       *[field] { $field } “{ $value }” için hash değeri
    } { $exchange } içinde { $bucket } numaralı kovaya düştü. Bu kova { $target } hedefine ait.
held-by-exchange = { $exchange }, x-delay header’ı istediği için onu { $time } bekletiyor.
released-by-exchange = Bekleme süresi doldu, { $exchange } onu şimdi yönlendiriyor.
enqueued = Mesaj { $queue } içinde bekliyor.
fell-back = { $exchange } üzerinde hiçbir binding eşleşmedi; bu yüzden mesajı, alternate exchange’i olan { $alternate } aldı.
unmatched = { $exchange } üzerinde hiçbir binding mesajla eşleşmedi.
unmatched-default = “{ $key }” adında bir queue olmadığından varsayılan exchange’in mesajı koyacağı yer yok.
returned = Mesaj mandatory olduğu ve hiçbir queue’ya ulaşmadığı için broker onu { $client ->
        [siz] size
       *[other] { $client } istemcisine
    } iade etti.
confirmed = Broker, mesaj için { $client ->
        [siz] size
       *[other] { $client } istemcisine
    } onay gönderdi.
nacked = Broker { $client ->
        [siz] size
       *[other] { $client } istemcisine
    } nack gönderdi: dolu bir queue mesajı almadı.
not-sent = { $client } yayımlayamadı: bağlı değil.
resending = { $client }, { $what } için onay almadı; bu yüzden onu göndermeyi yeniden deniyor.

subscribed = { $client }, { $queue } queue’suna abone oldu.
cancelled = { $queue } silindiği için broker, { $client } istemcisinin aboneliğini iptal etti.
shovel-finished = { $client } istenen sayıda mesajı taşıdı ve kendini siliyor.
delivered = { $queue }, mesajı { $client } istemcisine teslim etti{ $ack ->
        [auto] {" "}ve hemen unuttu (auto-ack).
       *[manual] .
    }
redelivered = { $queue }, mesajı redelivered işaretiyle { $client } istemcisine yeniden teslim etti.
pulled = { $client }, { $queue } queue’sundan mesaj istedi ve bunu aldı{ $ack ->
        [auto] {" "}(auto-ack).
       *[manual] .
    }
found-empty = { $client }, { $queue } queue’sundan mesaj istedi ama queue boştu.
working = { $client } mesajı işlemeye başladı; iş { $time } sürecek.
slot-hung = { $client } yuvalarından birinde bu mesajda takıldı. Öteki yuvalar çalışmayı sürdürüyor.
skipped = { $client }, { $id } kimlikli bir mesajı daha önce bitirdi; bu yüzden bunun işini atlıyor.
republishing = Bu { $attempt }. denemeydi. { $client } içindeki bir kural onu retries = { $attempt } header’ıyla yeni bir mesaj olarak yayımlıyor.
acking-again = { $client } onu, broker’ın artık unuttuğu bir delivery tag ile ikinci kez ack’liyor.
unaware = { $client } bu mesajın işine gömülmüş durumda ve broker’ın onu geri aldığını fark etmiyor.
done-unacked = { $client } onu bitirdi, ama channel’ı kapandığı için broker’a ack ulaşmıyor. İş yapıldı ve { $queue } bunu bilmiyor.
failed-unrejected = { $client } bu mesajda başarısız oldu, ama channel’ı kapandığı için { $queue } queue’suna ret ulaşmıyor.
finished = { $client } mesajı işlemeyi bitirdi.
auto-acked = { $client } mesajı aldı; ack göndermesi gerekmiyor.
acked = { $client } ack gönderdiği için { $queue } mesajı unuttu.
rejected = { $client } mesajı requeue olmadan reddetti.
requeued = { $client } mesajı requeue ile reddetti; mesaj { $queue } queue’suna döndü.
requeued-by-nack = { $client } mesajı requeue ile nack etti; mesaj { $queue } queue’suna döndü. Nack, başarısız teslim sayılmaz.
taken-back = { $client } hiç ack göndermediği için mesaj { $queue } queue’suna döndü.
settled-late = { $client } çok geç yanıt verdi: { $queue } mesajı çoktan geri aldı.
delayed = { $queue } mesajı sonraki denemeden önce { $time } bekletiyor (delayed retry).
delay-ended = Bekleme süresi bitti; mesaj { $queue } içinde yeniden hazır.
stream-appended = { $queue } onu { $offset } offset’ine ekledi.
stream-subscribed = { $client }, { $queue } stream’ini { $offset } offset’inden başlayarak okuyor.
stream-delivered = { $queue } onu { $offset } offset’inden { $client } istemcisine teslim etti ve saklamaya devam ediyor.
stream-acked = { $client } ack gönderdi, böylece sıradakine yer açıldı. Mesaj { $queue } içinde kalıyor.
stream-rejected = { $client } onu reddetti; bir stream için bu ack ile aynıdır. Mesaj { $queue } içinde kalır ve yeniden gelmez.
stream-unacked = { $client } hiç ack göndermedi. Mesaj { $queue } içinde kalır ve ancak offset’i istenirse yeniden gelir.
looping = Mesaj hiç zaman almayan bir döngüde: { $client } onu tekrar tekrar alıyor. Saat ilerleyebilsin diye bundan sonra her tur 10 ms sürecek.

dead-lettered = { $why ->
        [expired] { $queue } içinde süresi dolduğu için mesaj
        [maxlen] { $queue } dolu olduğu için mesaj
        [delivery_limit] { $queue } queue’suna teslim sınırından fazla döndüğü için mesaj
       *[rejected] { $queue } queue’sundan alınıp reddedildiği için mesaj
    } dead letter olarak { $exchange } hedefine gönderildi.
dead-letter-held = { $queue } dead letter’ları en az bir kez iletir ve mesajı her hedef almadı. Mesaj kalıyor ve her 3 dakikada bir yeniden deneniyor.
lost-unroutable = Mesaj hiçbir queue’ya ulaşmadı ve { $place } üzerinde kayboldu. Exchange hiçbir şey saklamaz.
lost-caller-gone = Yanıtı bekleyen istemci artık yok. Doğrudan yanıtın bekleyebileceği bir queue olmadığı için mesaj kayboldu.
lost-not-simulated = { $place }, Hopscope’un simüle etmediği bir türde; bu yüzden mesaj daha fazla izlenmiyor.
lost-rejected = { $place } için dead-letter exchange belirtilmediğinden mesaj kayboldu.
lost-expired = Mesajın süresi { $place } içinde doldu. Dead-letter exchange olmadığı için mesaj kayboldu.
lost-maxlen = { $place } doldu ve en baştaki bu mesajı attı. Dead-letter exchange olmadığı için mesaj kayboldu.
lost-delivery_limit = Mesaj { $place } queue’suna teslim sınırından fazla döndü. Dead-letter exchange olmadığı için kayboldu.
lost-missing-exchange = { $place } için belirtilen dead-letter exchange mevcut olmadığından mesaj kayboldu.
lost-queue-full = { $place } dolu olduğu için mesajı geri çevirdi.
lost-cycle = Mesaj daha önce de { $place } içinde dead letter olmuş, o zamandan beri de hiç reddedilmemişti; broker döngüyü kırmak için onu attı.
lost-retention = { $place } yaş ya da boyut sınırını aştı ve onu en eski segmentiyle birlikte sildi.
lost-strategy-changed = { $place } artık en az bir kez iletmiyor; sakladığı dead letter kayboldu.
lost-purged = { $place } temizlenirken mesaj silindi.
lost-queue-deleted = Mesaj, { $place } queue’suyla birlikte kayboldu.
lost-restart = Broker yeniden başlayınca { $place } içindeki mesaj kayboldu: yalnızca durable bir queue’daki persistent mesajlar korunur.
dropped = Mesaj kayboldu: { $client } işi bitirmedi, auto-ack kullanıldığında da broker kopya saklamaz.

called = { $client }, { $call } çağrısını yaptı; yanıtı { $time } bekleyecek.
replied-directly = Broker mesajı doğrudan { $client } istemcisine iletti (direct reply-to).
answered = { $client }, mesajı { $call } çağrısıyla eşleştirdi: “{ $request }” isteğinin yanıtı { $reply }.
ignored-reply = { $client } bu yanıtı artık beklemediği için yok saydı.
gave-up = { $client }, { $call } çağrısına yanıt alamadı ve vazgeçti.

opened = { $client }, { $connection } numaralı bağlantıda { $channel } numaralı channel’ı açtı.
stopping = { $client } yeni mesaj almıyor, başladığı işleri bitiriyor.
stopped = { $client } durdu.
killed = { $client } sonlandırıldı.
crashed = { $client } çöktü.
went-offline = { $client } bağlı değil; yeniden bağlanmayı deneyecek.
hung = { $client } dondu. Bağlantısı açık kaldığı için broker bunu fark edemez.
hung-on = { $client }, mesaj elindeyken dondu. Bağlantısı açık kaldığı için broker bunu fark edemez.
failing = { $client }, arkasındaki servis kapalı olduğu için her mesajı reddediyor.
recovered = { $client } yeniden çalışıyor.
renamed = { $from } artık { $client } adını taşıyor.
removed = { $client } kaldırıldı.
client-connected = { $client }, { $vhost } virtual host’una { $user } olarak bağlandı.
client-disconnected = { $client } artık bağlı değil.
client-unsubscribed = { $client }, { $tag } adlı consumer’ını iptal etti.
operator-command = Operatör { $command } komutunu verdi.
login-refused = Broker, { $client } istemcisinin bağlantısını reddetti: { $reason }
channel-closed = Broker, { $client ->
        [siz] channel’ınızı
       *[other] { $client } istemcisinin channel’ını
    } kapattı: { $code } { $reason }
connection-closed = Broker, { $client ->
        [siz] bağlantınızı
       *[other] { $client } istemcisinin bağlantısını
    } kapattı: { $code } { $reason }
ack-timed-out = { $client } zamanında ack göndermediği için broker onun channel’ını kapattı: { $reason }
consumer-timed-out = { $client } zamanında onaylamadı; { $queue } aboneliğini iptal etti. Kanalı açık kalıyor.
missed-heartbeats = Broker, { $time } olan heartbeat zaman aşımının iki katından uzun süredir { $client } istemcisinden haber almadı. İstemciyi ölü sayıp bağlantıyı kapatıyor.

declared = { $name } adlı { $kind } tanımlandı.
deleted = { $name } adlı { $kind } silindi.
queue-crashed = { $name } çöktü: aynı adlı eski bir queue’nun teslim ettiği mesajı dead letter yapması istendi.
auto-deleted = { $name } kendini sildi: auto-delete açıktı ve son { $kind ->
        [queue] consumer’ı ayrıldı.
       *[exchange] binding’i kaldırıldı.
    }
owner-left = { $name } silindi: exclusive bir queue’ydu ve bağlantısı kapandı.
queue-expired = { $name } silindi: x-expires süresi boyunca kimse kullanmadı.
not-durable = { $name } silindi: durable değildi.
vhost-deleted = { $name } silindi: virtual host’u silindi.
bound = { $target }, { $source } exchange’ine{ $keyed ->
        [yes] {" "}{ $key } key’iyle bağlandı.
       *[no] {" "}bağlandı.
    }
unbound = { $source } ile { $target } arasındaki{ $keyed ->
        [yes] {" "}{ $key } key’li binding kaldırıldı.
       *[no] {" "}binding kaldırıldı.
    }
purged = { $queue } temizlendi: { $count } mesaj silindi.
policy-set = { $name } politikası ayarlandı.
policy-cleared = { $name } politikası kaldırıldı.
restarted = Broker yeniden başlıyor.
broker-down = Broker kapalı.
broker-up = Broker yeniden ayakta.
alarm-set = Broker’ın belleği azaldı ve alarm veriyor. Yayım yapan her bağlantıyı engelleyecek.
alarm-cleared = Bellek alarmı sona erdi.
blocked = { $client } alarm sırasında yayım yaptı; bu yüzden broker onun bağlantısından okumayı bırakıyor.
blocked-too = { $client } yayım yapmış bir bağlantıyı paylaşıyor; bu yüzden broker ondan da hiçbir şey, bir ack bile okumuyor.
publish-waits = { $client }, { $what } gönderdi; bu, engellenen bağlantıda okunmadan bekliyor.
answer-waits = { $client } onunla işini bitirdi, ama yanıtı engellenen bağlantıda okunmadan bekliyor. Broker için mesaj hâlâ ack’siz.
unread-discarded = { $client }, engellenmiş ve artık kapanmış bir channel’dan { $what } gönderdi. Broker onu hiç okumadı, bu yüzden kayboldu.
unblocked = Broker { $client } istemcisinden yeniden okuyor ve bekleyenlerle başlıyor.
refused = Broker reddetti: { $reason }
refused-declaration = Broker, { $name } tanımını reddetti: { $reason }
overloaded = Simülasyon burada duruyor: sürseydi queue’lar ve consumer’lardaki mesaj sayısı { $limit } sınırını aşacaktı.
overloaded-bytes = Simülasyon burada duruyor: sürseydi header’lar, bekleyen çağrılar ve bekleyen confirm’ler { $limit } MB sınırını aşacaktı.
overloaded-step = Simülasyon burada duruyor: tek bir adımda çok fazla mesaj oluşuyor.
overloaded-queues = Simülasyon burada duruyor: sürseydi queue sayısı { $limit } sınırını aşacaktı.
overloaded-clock = Simülasyon burada duruyor: saati { $limit } yıldan ötesini sayamıyor.
events-skipped = Bu atlamanın önceki olaylarından bazıları, sayıları çok fazla olduğu için aktarılmıyor.
