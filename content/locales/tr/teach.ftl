# Model-translated from ../en/teach.ftl.

nav-teach = Öğret
teach-link = Kurs hazırla
teach-title = Hopscope ile ders verin
teach-lead = Alıştırmaları çizip çözerek hazırlayın, tek bir linkle dağıtın ve bütün sınıfı bir kerede değerlendirin. Kimsenin hesap açması gerekmez.
teach-write = Yazın
    .help = Aksayan bir sistem çizin ve onarın. Hopscope hedefleri önerir ve siz çalışırken dersi dener.
teach-hand-out = Dağıtın
    .help = Öğrenciler çözümleri içermeyen bir link ya da dosya alır. Tarayıcılarında çalışır ve tek bir dosya teslim ederler.
teach-mark = Değerlendirin
    .help = Dosyalarını bu sayfaya bırakın. Her yanıt yeniden simüle edilir; sınıfın en çok nerede takıldığını görürsünüz.
teach-guide = Öğretmen kılavuzu
teach-note = Kurslarınız bu tarayıcıda saklanır. “Kaydet”, saklayabileceğiniz bir dosya verir.
your-courses = Kurslarınız
course-new = Yeni kurs
course-new-title = Kursum
course-open = Bir kurs aç
course-sample = Örnek kursu aç
course-save = Kaydet
    .help = Çözümleri içeren kendi kopyanızı indirir.
course-discard = Sil
course-discard-question = Bu kurs bu tarayıcıdan silinsin mi? Bu işlem geri alınamaz.
course-unreadable = Bu kurs açılamıyor. “Kaydet” ile dosyasını alabilirsiniz.
course-not-changed = Kurs değiştirilmedi.
course-saved-as-copy = Bu kurs başka bir sekmede değiştirildiği için sizin sürümünüz artık ayrı bir kurs.

## The outline

course-title-field = Kursun başlığı
    .help = Kursun başlığı
course-text = Giriş
    .help = Öğrencilerin ilk okuyacağı metin
chapter-title = Bölüm
    .help = Gerekiyorsa bir başlık
chapter-number = Bölüm { $number }
chapter-add = Bölüm ekle
chapter-remove = Bölümü kaldır, derslerini koru
move-down = Aşağı taşı
lesson-add = Ders ekle
lesson-new-title = Ders { $number }
lesson-built-in = yerleşik
lesson-ready = hazır
lesson-not-ready = bitmedi
lesson-unfinished = { $title } dersi henüz bitmedi. Eksiklerini görmek için dersi açın.
from-nothing = Yenisini çiz
from-file = Bir dosyadan başla
    .help = Bir senaryo, ders, tanımlar ya da Kubernetes, Helm veya Terraform dosyası
from-drawing = Çizimlerinizden biriyle başla
    .help = ya da içe aktardığınız bir sistemle
from-example = Bir örnekten başla
    .help = sonra onu bozun ya da eksik bırakın
from-lesson = Yerleşik bir dersi kopyala
    .help = değiştirmek için
from-built-in = Yerleşik bir dersi olduğu gibi kullan
    .help = dört dilin hepsinde
writing-language = Metinlerin dili
write-for-all = Tüm okurlar için metinler
write-in = { $language } okuyanlar için metinler

## Writing a lesson

author = Ders düzenleyici
author-steps = Adımlar
author-title = Dersin başlığı
    .help = Dersin başlığı
step-start = Başlangıç
    .help = Sistemi öğrencinin bulacağı hâliyle, aksayan bir yanı olacak şekilde çizin.
step-solution = Çözüm
    .help = Şimdi çizimi, öğrencinin yapması gerektiği gibi onarın. Başlangıç olduğu gibi kalır.
step-wrong = Yanlış yanıt
    .help = Öğrencilerin yapması muhtemel bir hatayı çizin. Bu yanıt başarısız olmalı.
step-goals = Hedefler
    .help = Hedefler çalıştırmada olanlarla ilgilidir; bu yüzden işe yarayan her onarım doğrudur.
step-predictions = Tahminler
    .help = Öğrenciye başlangıç çiziminin ne yapacağını sorun. Doğru seçeneği çalıştırma belirler.
step-text = Metin
    .help = Markdown’daki gibi **kalın**, *italik*, `kod`, liste ve link kullanın.
step-story = Hikâye
    .help = Bir ana ilerleyin ve oraya altyazı ekleyin. Öğrenciler, çalıştırmaları o ana gelince altyazıyı görür.
step-try = Öğrenci olarak dene
step-next = Sonraki: { $step } →
back-to-editing = Düzenlemeye dön
try-not-ready = Ders henüz bitmedi. Eksikleri düzenleyicinin altındaki satırlarda yazıyor.
drawing-start = Başlangıç
drawing-solution = Çözüm
author-start-note = Bir producer’ın gönderdiği mesajlar kendi kartındadır. Çözüm ve hedefler, başlangıçta sonradan yapılan değişikliklere uyar.
author-list-full = Bir derse bunlardan daha fazlası sığmaz.
wrong-answer = Yanlış yanıt { $number }
wrong-answer-add = Yanlış yanıt ekle
    .help = Yanlış yanıt hedeflerinizi sınar. Öğrenciler onu hiç görmez.
wrong-answer-remove = Bunu kaldır
proposals = Çözümünüzün değiştirdikleri
proposals-none = Çözümün çalıştırması henüz başlangıcınkinden farklı değil.
proposals-need-run = “Tümü” düğmesine basın ve çalıştırmanın bitmesini bekleyin.
goals-yours = Dersin hedefleri
goal-in-start = Başlangıç da bunu karşılıyor.
goal-not-in-solution = Çözüm bunu karşılamıyor.
adjust = Ayarla
own-words = Kendi sözcüklerinizle
bound-kind = Kaç tane
bound-exactly = tam
bound-at-least = en az
bound-at-most = en çok
bound-number = Sayı
bound-time = Süre sınırı
    .help = sınırsız
drop-condition = Bunu { $name } ile sınırlama
add-from-screen = Koşul ekle
    .help = Ekrandan, gerçekleşmesi gereken bir şey daha ekler.
on-screen = Ekrandan
on-screen-help = Bir düğüm seçin, “Neden?” ile bir mesajı izleyin ya da bir olaya gidin.
on-screen-moving = Gösterdiklerini kullanmak için çalıştırmayı duraklatın.
on-screen-adding = Eklenecek koşulu seçin.
of-node = Seçili düğüm
of-message = Mesaj
of-event = Son olay
make-goal = Hedef yap
make-prediction = Bunu sor
condition-add = Koşulu ekle
given = Verilenler
    .help = Öğrenci işaretli bir kısmı değiştirirse o çalıştırma sayılmaz. Geri kalan her şeyi değiştirebilir.
part-producers = Hangi producer’ların olduğu
part-consumers = Hangi consumer’ların olduğu
part-messages = Neyin ne zaman gönderildiği
part-keys = Mesajların key’leri ve header’ları
part-work = İşin ne kadar sürdüğü
part-outcomes = İşin nasıl sonuçlandığı
part-faults = Arızalar
author-until = Çalıştırmanın değerlendirileceği an
    .help = sonunda
ask-about = Başlangıcın çalıştırması hakkında sor
question = Soru
question-number = Soru { $number }
prediction-remove = Soruyu kaldır
option-add = Seçenek ekle
because = Açıklama
    .help = Yanıtla birlikte gösterilir
author-text = Giriş
    .help = Bu sistem ne işe yarar?
author-task = Görev
    .help = Öğrenci neyi başarmalı?
author-saw = Ne gördünüz?
    .help = Ders çözülünce gösterilir
author-link = Ardından okunacak sayfa
    .help = https://…
preview = Önizleme
hint-number = İpucu { $number }
hint-add = İpucu ekle
hint-remove = İpucunu kaldır
save-lesson = Yalnızca bu dersi kaydet
caption = Altyazı
caption-number = Altyazı { $number }
caption-add = Buraya altyazı ekle
caption-remove = Altyazıyı kaldır
caption-at = { $time } anında
caption-on = Şu gerçekleşince: { $event }
caption-highlight = Vurgula
caption-wait = Öğrenci devam edene kadar burada duraklat
story-first-text = Neler olduğunu izleyin.
story-save = Çizim olarak kaydet
    .help = Sunmak ya da bir sayfaya gömmek için, bu altyazıları içeren bir senaryo

## The trial of a lesson

review = Deneme
review-under-way = Ders deneniyor…
review-passed = Hazır. Çözüm geçiyor; başlangıç, yanlış yanıtlar ve bilinen kaçamaklar geçemiyor.
review-has-programs = Programlar yalnızca “Çalıştır” düğmesine bastığınızda çalışır; bu yüzden bu dersi öğrenci olarak, bir de “Çözümü göster” ile deneyin.
review-go = Oraya git
fault-not-solved = Dersin, başlangıcından farklı bir çözümü olmalı.
fault-no-goals = Dersin bir hedefi olmalı.
fault-changes-given = Çözüm, verilenlerden birini değiştiriyor.
fault-goal-not-met = Çözüm { $number }. hedefi karşılamıyor.
fault-in-goal = Hedef { $number }: { $cause }.
fault-start-solves = Başlangıç zaten bütün hedefleri karşılıyor.
fault-wrong-answer-solves = { $number }. yanlış yanıt bütün hedefleri karşılıyor.
fault-not-one-option = { $number }. soruda tam olarak bir seçenek doğru çıkmalı.
fault-in-prediction = Soru { $number }: { $cause }.
fault-endless = Bir çalıştırma bitmiyor. Ne zaman değerlendirileceğini “Verilenler” altında belirtin.
fault-dodged = Bir öğrenci { $dodge } de geçebilir.
fault-other = Ders açılamıyor: { $cause }.
dodge-auto-ack = auto-ack’i etkinleştirerek
dodge-bind-everything = her queue’yu her şeye bind ederek
dodge-delete = { $name } düğümünü silerek
remedy-goal = “{ $goal }” hedefini ekle
remedy-free = Öğrenciler şunu değiştirebilsin: “{ $part }”

## An expectation as a sentence. `$which` and `$where` may be empty.

# The verb ("var" or "yok") is in `$amount`, and `$what` is a participle, so "none" needs no negative of it.
expect-sentence = Çalıştırmada { $where } { $what } { $which } { $count ->
       *[other] { $amount }
    }
expect-occurrences = { $what }: { $amount }
expect-messages = { $bound ->
        [none] hiçbir mesaj yok
        [between] { $count } ile { $most } arasında mesaj var
        [at-least] en az { expect-count } var
        [at-most] en çok { expect-count } var
       *[exactly] tam { expect-count } var
    }
expect-count = { $count } mesaj
expect-amount = { $bound ->
        [none] hiç yok
        [between] { $count } ile { $most } arasında
        [at-least] en az { $count }
        [at-most] en çok { $count }
       *[exactly] tam { $count }
    }
expect-keys = { $sentence }; key’leri: { $list }
expect-bodies = { $sentence }: { $list }
expect-key = { $name } key’li
expect-body = gövdesinde { $name } geçen
expect-redelivered = redelivered işaretli
expect-first-delivery = redelivered işareti olmayan
expect-producer = { $event ->
        [delivered] { $name } producer’ına
        [returned] { $name } producer’ına
        [published] { $name } tarafından
        [resent] { $name } tarafından
        [not-sent] { $name } tarafından
        [connected] (producer { $name })
        [blocked] (producer { $name })
        [missed-heartbeats] (producer { $name })
        [error] (producer { $name })
       *[other] { $name } için
    }
expect-consumer = { $event ->
        [delivered] { $name } consumer’ına
        [returned] { $name } consumer’ına
        [lost] { $name } consumer’ında
        [timed-out] { $name } consumer’ında
        [acked] { $name } consumer’ından
        [confirmed] { $name } için
        [nacked] { $name } için
        [connected] (consumer { $name })
        [blocked] (consumer { $name })
        [missed-heartbeats] (consumer { $name })
        [error] (consumer { $name })
        [found-empty] (consumer { $name })
       *[other] { $name } tarafından
    }
expect-queue = { $event ->
        [enqueued] { $name } queue’suna
        [requeued] { $name } queue’suna
        [waiting] { $name } queue’sunda
        [held] { $name } queue’sunda
        [released] { $name } queue’sunda
        [dead-lettered] { $name } queue’sunda
        [delivered] { $name } queue’sundan
        [lost] { $name } queue’sundan
        [found-empty] (queue { $name })
        [deleted] (queue { $name })
       *[other] { $name } queue’sundan gelip
    }
# `$name` may be `the-default-exchange`, so the word "exchange" does not follow it.
expect-exchange = { $event ->
        [published] { $name } hedefine
        [routed] { $name } tarafından
        [deleted] (exchange { $name })
        [enqueued] { $name } üzerinden
        [delivered] { $name } üzerinden
       *[other] { $name } üzerinden geçip
    }
expect-why = { $name } nedeniyle
expect-from = { $time } anından itibaren
expect-by = { $time } anına kadar
expect-within = ({ $statistic } en çok { $time })
expect-is-published = yayımlanan
expect-is-not-sent = gönderilemeyen
expect-is-resent = yeniden gönderilen
expect-is-confirmed = onaylanan
expect-is-nacked = nack alan
expect-is-returned = iade edilen
expect-is-routed = yönlendirilen
expect-is-enqueued = ulaşan
expect-is-waiting = beklemede kalan
expect-is-delivered = teslim edilen
expect-is-begun = işlenmeye başlanan
expect-is-done = bitirilen
expect-is-acked = ack alan
expect-is-skipped = yinelendiği için atlanan
expect-is-rejected = reddedilen
expect-is-requeued = requeue edilen
expect-is-held = bekletilen
expect-is-released = beklemeden sonra serbest kalan
expect-is-timed-out = zaman aşımına uğrayan
expect-is-dead-lettered = dead letter olan
expect-is-lost = kaybolan
expect-is-answered = yanıtlanan
expect-is-gave-up = yanıtsız kalan

## Handing out

hand-out = Dağıt
hand-out-solutions = Çözümler
hand-out-without = Çözümler ve açıklamalar olmadan
hand-out-with = Bunlarla birlikte; öğrenciler “Çözümü göster” düğmesine basabilir
hand-out-file = Dosyayı indir
hand-out-suffix = öğrenciler için
hand-out-open = Çözmek ya da sunmak için aç
hand-out-stand-ins = Bu kopyada, gizli olabilecek değerlerin yerine yer tutucular kondu. Ona verilen yanıtlar yine de değerlendirilir.
course-link = Kursun linki
    .help = Kursun tamamı linkin içindedir; sonradan yapılan bir değişiklik için yeni link gerekir.
course-empty = Kursta henüz ders yok.

## Taking a course

course-not-here = O kurs bu tarayıcıda yok. Size verilen linki ya da dosyayı açın.
course-not-fetched = { $address } adresindeki kurs alınamadı. Kursun sunucusu bu sitenin onu okumasına (CORS), bu sitenin Content-Security-Policy’si de o sunucuya izin vermeli. Dosyayı indirip burada da açabilirsiniz.
course-forget = Listemden kaldır
course-forgotten = Kurs listenizden kaldırıldı. Yeniden açarsanız diye üzerinde yaptıklarınız saklanıyor.
guess-answer = Olan bu.
hand-in = Teslim et
hand-in-lead = Dosyada adınız, tahminleriniz ve çiziminiz ya da kodunuz var. Onu öğretmeninize gönderin.
hand-in-name = Adınız
hand-in-needs-name = Öğretmeninizin adınızı bilmesi gerekiyor.
hand-in-download = İndir
hand-in-done = Şimdi dosyayı öğretmeninize gönderin.

## Marks

marks = Değerlendirme
marks-open = Yanıtları değerlendir
marks-drop = Sınıfınızın teslim ettiği dosyaları buraya bırakın.
marks-choose = Dosya seç
marks-add = Dosya ekle
marks-clear = Temizle
marks-csv = CSV indir
marks-note = Dosyalar bu sekmede kalır. Saklanmaz ve hiçbir yere gönderilmez.
marks-job = Yanıtlar değerlendiriliyor
marks-need-course = Bu dosyalar öğrenci yanıtları. Kursun sizdeki kopyasını açın, “Yanıtları değerlendir” düğmesine basın ve dosyaları oraya bırakın.
marks-too-many = Bir kerede en çok { $limit } dosya değerlendirilebilir.
marks-count = Dosya sayısı: { $count }.
marks-own-word = Tahminler öğrencinin kendi beyanıdır ve değerlendirilmez.
marks-learner = Öğrenci
marks-file = Dosya
marks-predictions = Tahminler
marks-remarks = Açıklamalar
marks-solved-by = { $count } kişi çözdü
marks-missed-goals = En çok kaçırılan hedefler
marks-missed-predictions = En çok yanlış çıkan tahminler
marks-code-waiting = Kodu henüz çalıştırılmamış yanıtlar: { $count }. Kod, ağ erişimi olmayan yalıtılmış bir ortamda çalışır.
marks-code-running = Kod çalıştırılıyor. Kalan yanıtlar: { $count }. Bu sekmeyi önde tutun.
marks-run-code = Kodu çalıştır
marks-code-left = Kodu yalnızca sayfa çalıştırdığı için değerlendirilmeyen yanıtlar: { $count }.
guess-was-right = Doğru çıkan bir tahmin
guess-was-wrong = Doğru çıkmayan bir tahmin
mark-solved = Çözüldü
mark-unsolved = { $met }/{ $count } hedef
mark-missing = Başlanmadı
mark-broken = Bozuk
mark-endless = Bitmiyor
mark-changes-given = Sayılmaz
mark-code-not-run = Çalıştırılmadı
mark-other-version = Dersin başka bir sürümü için yazılmış.
mark-saw-solution = “Çözümü göster” düğmesine basılmış.
mark-unreadable = Bu dosya okunamıyor: { $cause }.
mark-other-course = Bu yanıtlar başka bir kursa ait.
mark-which-lesson = Bu yalnızca bir çizim; hangi dersin yanıtı olduğunu belirtmiyor.
mark-repeated = Yinelenen: { $file } dosyasında da aynı ad var.
answer = Bir öğrencinin yanıtı
answer-previous = Önceki öğrenci
answer-next = Sonraki öğrenci
answer-changes = Değiştirdikleri
answer-unchanged = Hiçbir şey.
