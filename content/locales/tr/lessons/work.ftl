# Model-translated from the files in content/lessons.

lesson-push-pull = Get ve consume: sormak mı, haber almak mı?
    .text =
        Bir [consumer](term:consumer) mesajlarını iki yoldan alabilir. Ya onları kendisi çeker (*pull*): ara sıra queue’ya yeni bir şey olup olmadığını sorar, buna yoklama da denir. Ya da bir kez abone olur ve her mesajı ona broker iletir (*push*).

        Burada **display**, bir kapı sensöründen gelen bildirimleri gösteriyor. Başlarken bir kez, sonra da 5 saniyede bir soruyor; çevresindeki halka sıradaki soruya kalan süreyi gösteriyor. Daha ilk saniyelerde kapı açılıyor, kapanıyor ve yeniden açılıyor.
    .question-1 = **display** 5. saniyede sorduğunda üç bildirim bekliyor. Kaçını alır?
    .option-1-1 = Birini
    .option-1-2 = Üçünü de
    .because-1 = Bir istek, yani bir `basic.get`, tek bir mesaj getirir. Son bildirim ancak 15 saniye geçtikten sonra gösterilebildi.
    .task = **display** her bildirimi bir saniye içinde göstersin ve hiç boşuna sormasın. Onu seçin, “Daha fazla…” bölümünü açın ve “Push veya pull, öncelik, başlangıç” bölümüne bakın.
    .goal-1 = Her bildirim bir saniye içinde gösterilmeli
    .goal-2 = **display** boş queue’dan hiç mesaj istememeli
    .hint-1 = Daha sık sormak beklemeyi kısaltır; peki yanıtların çoğu ne olur?
    .hint-2 = “Yoklama aralığı” alanını boş bırakırsanız sormak yerine abone olur.
    .saw = Yoklama sizi uzun beklemelerle boşa giden sorular arasında seçim yapmaya zorlar. Abonede ikisi de yoktur, çünkü mesajın ne zaman geldiğini broker zaten bilir. Sürekli çalışan her serviste abone olun; mesaj çekmeyi tek seferlik betiklere ve testlere bırakın.

lesson-round-robin = Round-robin: sırayla almak
    .text =
        Bir web sitesinin, yüklenen her fotoğrafı küçültmesi gerekiyor ve her biri 3 saniye sürüyor. Ziyaretçi bu kadar bekletilmez; bu yüzden **uploads** fotoğrafları bir queue’ya koyuyor, worker’lar da oradan alıyor. Buna *work queue*, yani iş kuyruğu denir.

        Exchange’in her queue’suna birer kopya verdiğini görmüştünüz. Bu kez iki [consumer’ı](term:consumer) olan tek bir queue var ve altı fotoğraf aynı anda geliyor.
    .question-1 = **worker-2** altı fotoğrafın kaçını alır?
    .option-1-1 = Hiçbirini: o yalnızca yedek
    .option-1-2 = Üçünü
    .option-1-3 = Altısının da birer kopyasını
    .because-1 = Queue her mesajı tek bir consumer’a verir; consumer’lar da sırayla alır. **worker-2** her iki fotoğraftan birini aldı.
    .task = Dokuz saniye çok uzun. Diğerleri gibi “İş süresi” `3s` olan bir worker ekleyerek altı fotoğrafı da 7 saniye içinde bitirin.
    .goal-1 = Altı fotoğraf da 7 saniye içinde, birer kez işlenmeli
    .goal-2 = **worker-1** ve **worker-2** yine işe katılmalı
    .goal-3 = Hiçbir worker bir fotoğrafı 3 saniyeden kısa sürede bitirmemeli
    .hint-1 = Diyagramın köşesindeki “+ Ekle” ile bir consumer ekleyin. Hangi queue’yu okumalı?
    .hint-2 = **photos** düğümünün noktasından yeni consumer’a sürükleyin. `sıradaki` işareti sıranın kimde olduğunu gösterir.
    .saw = Exchange kopyalar, queue paylaştırır. Üçüncü worker, ne **uploads** ne de diğer ikisi değişmeden [round-robin](term:round-robin) sırasına katıldı. Bir queue sürekli uzuyorsa ve işlerin sırası önemli değilse daha çok worker başlatın.

lesson-acks = Ack: bitince haber vermek
    .text =
        Queue bir mesajı ne zaman unutabilir? Şimdiye kadar hep consumer’ın iş bitince gönderdiği [ack’i](term:ack) bekledi. [Auto-ack](term:auto-ack) kullanılırsa beklemez: mesaj, gönderildiği anda bitmiş sayılır. Böylece bir satır koddan ve biraz zamandan tasarruf edilir.

        Burada **billing** auto-ack kullanıyor ve bir faturayı 2 saniyede kesiyor. Üç sipariş aynı anda geliyor. 3 saniye sonra, tam ikinci faturanın ortasında süreci sonlandırılıyor. 2 saniye sonra da geri geliyor.
    .question-1 = Üç siparişin kaçına hiç fatura kesilmez?
    .option-1-1 = Sıfır
    .option-1-2 = Bir
    .option-1-3 = İki
    .because-1 = Broker üçünü birden göndermiş ve unutmuştu. İşlenmekte olan sipariş de henüz başlanmamış olan da süreçle birlikte yok oldu.
    .task = Süreçlerin çökmesini engelleyemezsiniz. Buna rağmen her siparişe fatura kesilmesini sağlayın.
    .goal-1 = Yarıda kalan iş queue’ya geri dönmeli
    .goal-2 = Üç sipariş de bitmeli, hiçbiri kaybolmamalı
    .hint-1 = Queue ancak hâlâ hatırladığı şeyi yeniden verebilir.
    .hint-2 = **billing** düğümünü seçin ve “Auto-ack” seçeneğini kapatın.
    .saw = Bağlantı kopunca broker, ack almamış her şeyi queue’ya geri koydu ve `R` işaretiyle yeniden teslim etti. O hâlde kaybetmek istemediğiniz her mesajda ack’i iş bittikten sonra gönderin. Bunun bedeli, [yeniden teslim edilen](term:redelivery) bir işin, ikinci faturada olduğu gibi kısmen yapılmış olabilmesidir.

lesson-nack-reject = Nack ve reject: başarısızlığı haber vermek
    .text =
        İş başarısız da olabilir; o zaman consumer, ack yerine [nack veya reject](term:nack) gönderir. İkisinde de tek bir karar verir: broker mesajı yeniden denensin diye queue’ya geri mi koysun (*requeue*), yoksa ondan vaz mı geçsin?

        Burada **resizer** fotoğrafları birer birer alıyor ve üç fotoğraftan ikisinde hata çıkacak. `broken.jpg` bozuk, her seferinde hata veriyor. `city.jpg` sağlam ama ilk denemede kısa bir ağ arızasına denk geliyor. Şimdilik **resizer**, hata veren her şeyi requeue ediyor.
    .question-1 = `city.jpg` beklerken **resizer**, `broken.jpg` mesajını requeue ediyor. Ardından hangisini alır?
    .option-1-1 = Yine `broken.jpg`
    .option-1-2 = `city.jpg`
    .because-1 = Requeue edilen mesaj eski yerine döner; eski yeri de en öndü. Böylece tekrar tekrar hata verir ve `city.jpg` mesajına hiç sıra gelmez.
    .task = Asla işlenemeyecek fotoğraftan vazgeçin, işlenebilecek olanın ikinci şansını ise koruyun. **resizer** düğümünü seçin, “Daha fazla…” bölümünü açın ve “Kurala veya şansa bağlı sonuçlar” bölümüne bakın.
    .goal-1 = `broken.jpg` kesin olarak reddedilmeli
    .goal-2 = `beach.jpg` bitmeli, `city.jpg` de ikinci denemede bitmeli
    .hint-1 = Her kural için şunu sorun: yeniden denemek sonucu değiştirebilir mi?
    .hint-2 = `broken` kuralında “Sonuç” alanını “reddet” yapın. Diğer kurala dokunmayın.
    .saw = Arıza geçiciyse requeue edin; sorun mesajın kendisindeyse kesin olarak reddedin. Bunun gibi bir classic queue’da `basic.nack` ile `basic.reject` aynı işi yapar; tek fark, nack’in birçok mesajı birden kapsayabilmesidir. Reddedilen fotoğraf burada atıldı; ileride böyle [dead letter’ları](term:dead-letter) ayrı bir queue’da saklayacaksınız.

lesson-prefetch = Prefetch: işi boşta olana vermek
    .text =
        Worker’lar nadiren birbirine denktir. Burada **slow** eski bir makinede çalışıyor ve bir işi 6 saniyede bitiriyor; **quick** ise bir saniyede. Altı iş aynı anda geliyor; **quick** tek başına olsa hepsini 6 saniyede bitirirdi.

        Consumer aynı anda tek bir iş yapar ama elinde daha fazlasını tutabilir; bunlar yanında küçük pullar olarak görünür. Ack göndermeden en çok kaç mesaj tutabileceğini [prefetch](term:prefetch) değeri belirler. İki worker’da da bu değer ayarlanmamış.
    .question-1 = Queue’yu iki worker birlikte okurken son iş ne zaman biter?
    .option-1-1 = 6 saniye sonra
    .option-1-2 = 12 saniye sonra
    .option-1-3 = 18 saniye sonra
    .because-1 = Sınır olmayınca broker altı işi üçer üçer, hemen dağıttı. **quick** 3 saniye sonra boşa çıktı; o sırada **slow** düğümünün yanında hâlâ iki iş bekliyordu.
    .task = İki worker’ı da koruyarak altı işin hepsini 7 saniye içinde bitirin.
    .goal-1 = Altı iş de 7 saniye içinde bitmeli
    .goal-2 = İki worker da işe katılmalı
    .hint-1 = Queue’da bekleyen iş herkese gidebilir. **slow** düğümünün yanında bekleyen iş ise gidemez.
    .hint-2 = Worker’ları tek tek seçin ve “Prefetch” değerini `1` yapın.
    .saw = Prefetch 1 olunca meşgul worker atlanır, işler de queue’da ilk boşalanı bekler: **quick** beş, **slow** bir iş yaptı. Prefetch’i her zaman ayarlayın. Uzun veya süresi değişken işlerde 1 kullanın; çok küçük işlerde ise worker iki iş arasında ağı beklemesin diye onlarca, hatta yüzlerce mesaja izin verin.
    .older = “Global prefetch”, bir channel’daki tüm consumer’ların paylaştığı tek bir sınırdır. 4.3’ten itibaren bu sınır her birine ayrı ayrı uygulanır.

lesson-ack-timeout = Ack zaman aşımı: worker donarsa
    .text =
        Çöken bir worker’ı fark etmek kolaydır, çünkü bağlantısı kapanır. Donan bir worker’ı fark etmek daha zordur. Bağlı kalır, mesajını elinde tutar ve hiç ses çıkarmaz; broker’ın gözünde bunun harıl harıl çalışmaktan farkı yoktur.

        Burada **studio**, dönüştürülmek üzere iki video gönderiyor; her biri 8 dakika sürüyor. Birini **healthy** alıyor. Diğerini **stuck** alıyor ve bir daha açılmamak üzere donuyor. **videos**, önemli işler için kullanılan türden, yani bir [quorum queue](term:quorum).

        Gözünüz saatte olsun: simülasyon, hiçbir şeyin olmadığı süreleri atlar.
    .question-1 = Broker videoyu **stuck** düğümünden ne zaman geri alır?
    .option-1-1 = **healthy** boşalır boşalmaz
    .option-1-2 = Yaklaşık yarım saat sonra
    .option-1-3 = Hiçbir zaman
    .because-1 = Quorum queue varsayılan olarak ack için 30 dakika bekler. Süre dolunca videoyu geri aldı ve **stuck** düğümüne başka bir şey göndermedi.
    .task = Bu bekleme süresine [ack zaman aşımı](term:ack-timeout) denir. İki video da 25 dakika içinde bitecek şekilde onu kısaltın. **videos** düğümünü seçin, “Daha fazla…” bölümünü açın ve “Consumer’lar” bölümüne bakın.
    .goal-1 = İki video da 25 dakika içinde bitmeli
    .goal-2 = **stuck** zaman aşımına uğramalı ama hiçbir worker 8 dakikası dolmadan uğramamalı
    .hint-1 = Zaman aşımı, yalnızca meşgul olan bir worker’ı da vurur. Burada düzgün yapılan bir iş ne kadar sürüyor?
    .hint-2 = “Ack zaman aşımı” alanına 8 dakikayı rahatça aşan bir değer yazın, örneğin `12m`.
    .saw =
        Zaman aşımı, hiç yanıt vermeyen bir consumer’a karşı son savunmadır. Donmuş olanı yavaş olandan ayıramaz; bu yüzden onu en uzun işinizin epey üstünde tutun. Süre teslim anında işlemeye başlar; prefetch büyükse mesajın sırasını beklediği süreyi de hesaba katın.

        Yalnızca quorum queue’larda vardır; consumer’ın aboneliğini iptal eder ama channel’ını açık bırakır. Sıradan, yani *classic* bir queue sonsuza dek beklerdi.
    .older = Zaman aşımı classic queue’larda da vardır. Dakikada bir kontrol edilir ve consumer’ın tüm channel’ını kapatır.

lesson-priorities = Priority: acil olana yol vermek
    .text =
        İlk girenin ilk çıkması adildir; ta ki bekleyemeyecek bir iş gelene kadar. “En yüksek öncelik” ayarıyla tanımlanan bir queue, her mesajın [önceliğine](term:priority) bakar ve sayısı büyük olanı önce çıkarır.

        Burada **spool** böyle bir queue; **printer** ise boşta, her işe hazır. Derken **office** aynı anda, önceliği 1 olan üç not ile önceliği 2 olan bir sözleşme gönderiyor. Her birinin yazdırılması 2 saniye sürüyor. Öncelik, pulun köşesinde yazıyor.
    .question-1 = Sözleşme en son gönderiliyor ama önceliği en yüksek. Kaçıncı sırada yazdırılır?
    .option-1-1 = Birinci
    .option-1-2 = İkinci
    .option-1-3 = Sonuncu
    .because-1 = **printer** için prefetch sınırı olmadığından her mesaj gelir gelmez teslim edildi. Queue’da hiçbir zaman karşılaştırılacak iki mesaj olmadı.
    .task = **office** düğümünün gönderdiklerini değiştirmeden sözleşmenin 5 saniye içinde yazdırılmasını sağlayın.
    .goal-1 = Sözleşme 5 saniye içinde yazdırılmalı
    .goal-2 = Üç not da yazdırılmalı
    .hint-1 = Queue yalnızca içindekileri sıralayabilir. Notlar şu anda nerede bekliyor?
    .hint-2 = “Prefetch” ayarını kullanın; **printer** elinde aynı anda tek bir mesaj tutsun.
    .saw = Öncelikler biriken mesajları sıralar; bu yüzden birikmeyi queue’da tutacak küçük bir prefetch gerekir. O durumda bile sözleşme ikinci oldu, çünkü teslim edilmiş bir mesajın önüne geçilemez. Birkaç öncelik düzeyi yeter; acil işler için ayrı bir queue açmak ise çoğu zaman daha da basittir. [Quorum queue](term:quorum) ayar gerektirmez: her zaman 0’dan 31’e kadar önceliği vardır ve önceliği olmayan mesajı 4 sayar.
    .older = Quorum queue’da yalnızca iki düzey vardır: 4’e kadar olanlar ve üstü. Her normal mesaja karşılık iki yüksek öncelikli mesaj teslim edilir.

lesson-consistent-hash = Consistent hash: hem sırayla hem paralel
    .text =
        Queue’daki tek bir consumer sırayı korur ama yavaştır. Sıra çoğu zaman yalnızca tek bir şeyin kendi içinde önemlidir: lambanın fiyatları birbirini geçmemelidir ama halınınkileri beklemeleri gerekmez.

        Bir [consistent-hash exchange](term:consistent-hash) her routing key’den bir sayı hesaplar ve queue’larından birini buna göre seçer. Binding key’leri desen değil, ağırlıktır: hepsi `1` ise queue’lara aşağı yukarı aynı sayıda key düşer.

        Burada **catalog** bir lamba, bir halı ve bir kanepe için ikişer fiyat gönderiyor. **part-1** daha yoğun olduğu için ona ikinci bir worker verilmiş.
    .question-1 = Lambanın iki fiyatının da key’i `lamp`. Nereye giderler?
    .option-1-1 = Sırayla, her queue’ya bir tane
    .option-1-2 = İkisi de aynı queue’ya
    .option-1-3 = İkisi de iki queue’ya birden
    .because-1 = Aynı key her zaman aynı queue’yu verir. Ama o queue’yu iki worker paylaşıyordu; bu yüzden lambanın ikinci fiyatı ilkinden önce kaydedildi.
    .task = Her ürünün fiyatları sırayla ve teker teker, altısı da 7 saniye içinde kaydedilsin. Üç worker da kalsın. Çizime ekleme yapabilirsiniz.
    .goal-1 = Her ürünün fiyatları sırayla ve teker teker kaydedilmeli
    .goal-2 = Altısı da 7 saniye içinde kaydedilmeli
    .goal-3 = Yeni bir ürünün fiyatları da teker teker kaydedilmeli
    .hint-1 = Exchange bir ürünü tek bir queue’da tutuyor. Sırayı bundan sonra ne bozuyor?
    .hint-2 = Üçüncü bir queue ekleyin, **changes** exchange’ini ona `1` ağırlığıyla bağlayın ve **extra** o queue’dan okusun.
    .saw =
        Her key tek bir queue’da kalır, her queue’nun tek bir consumer’ı vardır: sıra böyle korunur, queue sayısı arttıkça da hız artar. Yeni queue halıyı devraldı, diğer key’ler yerinde kaldı. Yer değiştiren bir key kendi eski mesajlarının önüne geçebilir; bu yüzden yeni queue eklemeden önce queue’ların boşalmasını bekleyin.

        Bu exchange türü, RabbitMQ ile birlikte gelen ve etkinleştirilmesi gereken bir eklentidir. Yerleşik `x-modulus-hash` de bir key’i tek bir queue’da tutar ama yeni bir queue key’lerin çoğunun yerini değiştirir.
    .older = `x-modulus-hash` yerleşik değildir; sharding eklentisini gerektirir.
