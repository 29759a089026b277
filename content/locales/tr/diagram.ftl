# Model-translated from ../en/diagram.ftl.

default-exchange = (varsayılan)
next-in-turn = sıradaki
vhost-area = vhost { $name }
link-alternate = alternate
link-dead-letter = dead letter
link-reply = yanıt
port-hint = Bağlamak için sürükleyin
alternate-port-hint = Bir alternate exchange’e sürükleyin

state-gone = silindi
state-by-name = queue adıyla yönlendirir
state-reply-queue = yanıtlar
state-ready = { $count } hazır
state-ready-of = { $count }/{ $limit } hazır
state-unacked = { $count } ack’siz
state-expires = { $time } sonra silinir
state-unconnected = bağlı değil
state-not-started = başlamadı
state-stopped = durdu
state-killed = sonlandırıldı
state-crashed = çöktü
state-offline = yeniden bağlanıyor
state-cancelled = queue’su silindi
state-timed-out = zaman aşımı
state-refused = kapatıldı: { $code }
state-sent = { $count } gönderildi
state-confirmed = { $count } onay
state-nacked = { $count } nack
state-returned = { $count } iade
state-calling = { $count ->
        [one] istek { $request } · { $time } bekler
       *[other] { $count } çağrı bekliyor
    }
state-answered = ✓ { $request } → { $answer }
state-unanswered = ✕ { $request } zaman aşımı
state-ack-timeout = ack için son { $time }
state-hung = dondu
state-failing = servis kapalı
state-too-slow = çok yavaş
state-looping = döngüde
state-working = meşgul { $time }
state-polling = { $time } sonra yoklar
state-idle = boşta
state-done = { $count } bitti
state-prefetch = prefetch { $held }/{ $limit }

badge-transient = transient
badge-auto-delete = auto-delete
badge-internal = internal
badge-exclusive = exclusive
badge-not-simulated = simüle edilmez
badge-quorum = quorum
badge-stream = stream, simüle edilmez
badge-single-active = tek aktif
badge-max-priority = öncelik 0–{ $value }
badge-ttl = TTL { $value }
badge-expires = ömür { $value }
badge-overflow = dolunca: { $value }
badge-max-bytes = en çok { $value } bayt
badge-delivery-limit = teslim sınırı { $value }
badge-missing-exchange = exchange yok: { $value }
badge-policy = politika { $value }
badge-confirms = onaylı
badge-auto-ack = auto-ack
badge-priority = öncelik { $value }
badge-user = kullanıcı { $value }
badge-connection = bağlantı { $value }

signal-redelivered = yeniden teslim
signal-repeat = ikinci kopya yok
signal-unmatched = eşleşme yok
signal-reject = ✕ ret
signal-requeue = requeue
signal-return = iade
signal-ack = ✓ ack
signal-done = ✓ bitti
signal-confirm = ✓ onay
signal-nack = ✕ nack
signal-empty = boş

fall-unroutable = kayıp: yol yok
fall-not-simulated = simüle edilmez
fall-rejected = kayıp: reddedildi
fall-expired = kayıp: süresi doldu
fall-maxlen = kayıp: taştı
fall-delivery_limit = kayıp: teslim sınırı
fall-missing-exchange = kayıp: dead-letter exchange yok
fall-queue-full = alınmadı: queue dolu
fall-cycle = kayıp: dead-letter döngüsü
fall-purged = temizlendi
fall-queue-deleted = kayıp: queue silindi
fall-restart = kayıp: diskte değildi
fall-auto-ack = kayıp: auto-ack edilmişti
fall-too-late = yok sayıldı: çok geç
