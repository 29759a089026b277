# Model-translated from the files in content/lessons.

lesson-durability = Durable queue: yeniden başlatmayı atlatmak
    .text =
        Broker’lar yeniden başlatılır: sürüm yükseltmek, yama uygulamak ya da başka bir makineye taşınmak için. Peki bekleyen mesajlara ne olur?

        Görünüşe göre üç ayarın bunda payı var. Bir queue [durable](term:durable) olabilir, bir exchange de öyle; durable olmayana transient denir. Ayrıca producer her mesajı [persistent](term:persistent) olarak işaretleyebilir.

        Burada **sales** exchange’i transient. İki faturayı, durable olan **ledger** queue’suna ve transient olan **archive** queue’suna kopyalıyor. Transient bir queue [exclusive](term:exclusive) olmak zorundadır; bu da **auditor** düğümüne ait. Yalnızca `invoice 1` persistent. **auditor** onu henüz okurken broker yeniden başlıyor.
    .question-1 = `invoice 1` transient bir exchange’ten geçti. Yeniden başlatmadan sonra hâlâ **ledger** içinde olur mu?
    .option-1-1 = Hayır, exchange de durable olmalı
    .option-1-2 = Evet
    .because-1 = Exchange hiçbir şey saklamaz. Mesaj queue’ya girdikten sonra oraya nasıl geldiğinin önemi kalmaz.
    .question-2 = Peki transient **archive** queue’sundaki kopyası?
    .option-2-1 = Kaybolur
    .option-2-2 = Persistent olduğu için korunur
    .because-2 = Yeniden başlatma, transient bir queue’yu içindeki her şeyle birlikte siler; mesajlar persistent olsa da olmasa da.
    .task = İki faturanın da iki queue’da birden korunmasını sağlayın. Queue’nun kartında “Durable”, **shop** düğümünün “Daha fazla…” altındaki her mesajında da “Persistent” seçeneği var.
    .goal-1 = Yeniden başlatmadan sonra iki fatura da **ledger** içinde olmalı
    .goal-2 = **auditor** ikisini de bitirmeli ve hiçbir şey kaybolmamalı
    .hint-1 = Korunacak her kopya küçük bir diskle işaretlenir. Hangi kopyalarda bu işaret yok, neden?
    .hint-2 = **archive** queue’sunu durable yapın ve “Daha fazla…” altında “Exclusive” seçeneğini kapatın. Sonra **shop** düğümünü seçin, “Daha fazla…” altındaki ikinci mesajında “Header’lar ve özellikler” bölümünü açın.
    .saw = Classic queue’da bir mesaj, kendisi persistent ve queue’su durable ise yeniden başlatmada korunur. İkisinden biri tek başına yetmez; exchange’in ise bunda payı yoktur. Exclusive queue, bağlantısı koptuğu için hiçbir zaman korunmaz. [Quorum queue](term:quorum) daha basittir: persistent olsun olmasın her mesajı saklar.
    .older = Bir queue, exclusive olmadan da transient olabilir. 4.3’ten itibaren bu reddedilir.

lesson-memory-disk = Persistent mesajlar: diskin bedeli
    .text =
        Neden her mesajı [persistent](term:persistent) yapmayalım? Çünkü verilen sözü tutmak zaman alır.

        Producer, broker’dan [onay](term:confirm) denen bir tür makbuz isteyebilir. [Durable](term:durable) bir classic queue’daki persistent mesajın makbuzu, mesaj diske güvenle yazılana kadar bekler. Diğer tüm mesajlarınki hemen gelir. Yük altında bu bekleme birkaç yüz milisaniyeyi bulabilir; burada yarım saniye.

        Bir taksi (**taxi**) her saniye konumunu, yolculuğun sonunda da ücreti bildiriyor. Hepsini persistent olarak işaretliyor. Ardından broker yeniden başlıyor.
    .task = Eski bir konumun hiçbir değeri yoktur ama ücret para demektir. Her konum gecikmeden onaylansın, ücret ise yeniden başlatmada yine korunsun.
    .goal-1 = Üç konum da bir queue’ya ulaşmalı ve hemen onaylanmalı
    .goal-2 = Ücret onaylanmalı ve yeniden başlatmada korunmalı
    .hint-1 = “Olaylar”ı açın ve her yayımın zamanını, onayının zamanıyla karşılaştırın.
    .hint-2 = Kalıcılık her mesaj için ayrı seçilir. **taxi** düğümünü seçin ve “Daha fazla…” bölümünü açın. Konumların “Header’lar ve özellikler” bölümünde “Persistent” seçeneğini kapatın.
    .saw =
        Kalıcılık mesajı korur, bedeli ise diski beklemektir. Bu bedeli yeniden gönderilemeyecek mesajlar için ödeyin; yerini bir sonraki mesajın alacağı şeyler için ödemeyin.

        Mesele yalnızca “bellek mi, disk mi” değildir. Classic queue bellekten tasarruf etmek için iki türden de bekleyen mesajları diske taşır ama yeniden başlarken persistent olmayanları atar.

lesson-confirms = Publisher confirm: broker mesajı aldı mı?
    .text =
        Yayımlamak, bir bağlantıya yazmaktan ibarettir. Bağlantı koparsa mesaj hiç ulaşmayabilir ve producer bunu anlayamaz.

        Oysa [yayım onayları](term:confirm) açıksa broker her yayıma ack ile, bir queue mesajı alamadıysa da nack ile karşılık verir. Dikkatli bir producer her mesajı ack’i gelene kadar saklar, gelmezse yeniden gönderir.

        Peki bu ack tam olarak neyin sözünü verir? **shop** için onaylar açık. Önce **packer** düğümünün dört saniyede işlediği bir sipariş, ardından da binding’i olmayan bir para iadesi gönderiyor.
    .question-1 = **shop** düğümünün siparişi ne zaman onaylanır?
    .option-1-1 = Queue siparişi alınca
    .option-1-2 = **packer** işini bitirince
    .because-1 = Onay, producer ile broker arasındadır. Consumer’ın [ack’i](term:ack) ayrı bir şeydir ve producer’a iletilmez.
    .question-2 = Para iadesi hiçbir queue’ya ulaşmıyor. **shop** hangi karşılığı alır?
    .option-2-1 = Nack
    .option-2-2 = Hiç karşılık almaz
    .option-2-3 = Ack
    .because-2 = Hiçbir queue’ya sorulmadığı için geri çeviren de olmadı. Broker mesajı attı ve onayladı.
    .task = Hiçbir producer’ı merakta bırakmayın. **kiosk** için de onaylar gerekiyor; **shop** ise para iadesinin hiçbir queue’ya ulaşmadığını öğrenmeli.
    .goal-1 = İki sipariş de onaylanmalı ve paketlenmeli
    .goal-2 = Para iadesi mesajı **shop** düğümüne geri dönmeli
    .hint-1 = **kiosk** düğümünü seçin ve “Yayım onayları” seçeneğini bulun.
    .hint-2 = Broker’ın, gidecek yeri olmayan mesajı geri göndermesini sağlayan bir işaret var: [mandatory](term:mandatory). **shop** düğümünde “Daha fazla…” bölümünü açın ve onu para iadesinin “Header’lar ve özellikler” bölümünde işaretleyin.
    .saw = Onay, broker’ın mesajı ele aldığını söyler; bir queue’nun onu aldığını ya da işin bittiğini değil. “Mandatory” açıkken para iadesi, onayından hemen önce geri döndü; bu yüzden ikisini birlikte kullanın. Her onayı tek tek beklemek basit ama yavaştır: yoğun producer’lar ya bir grup mesaj için tek sefer bekler ya da göndermeyi sürdürüp onayları geldikçe işaretler.

lesson-quorum-queues = Quorum queue: her mesaj diskte
    .text =
        Bir [classic queue](term:classic) ancak en dikkatsiz producer’ı kadar güvenlidir: [persistent](term:persistent) işaretini unutan producer’ın mesajları ilk yeniden başlatmada kaybolur.

        Bir [quorum queue](term:quorum) ise bunu sormaz. Her zaman durable’dır; birkaç sunucu tek bir broker olarak çalışıyorsa birden çok sunucuda kopya saklar. Hopscope tek bir sunucu gösterir.

        Burada **booth** üç oy gönderiyor ve hiçbirini persistent olarak işaretlemiyor. Her oy, classic olan **to-count** ile quorum olan **audit** queue’larına gidiyor. İkisi de durable. Ardından, oylar daha sayılmadan broker yeniden başlıyor.
    .question-1 = Hiçbir oy persistent değil. Yeniden başlatmadan sonra oylar hangi queue’da durur?
    .option-1-1 = Hiçbirinde
    .option-1-2 = Yalnızca **audit** içinde
    .option-1-3 = İkisi de durable olduğu için ikisinde de
    .because-1 = Bu işaret yalnızca classic queue için önemlidir. Quorum queue her mesajı diske yazar.
    .task = İşareti unutan bir kabinden gelse bile **to-count** queue’sunun her oyu korumasını sağlayın.
    .goal-1 = Yeniden başlatmadan sonra üç oy da iki queue’da birden olmalı
    .goal-2 = Persistent olmayan bir oy da **to-count** içinde korunmalı
    .hint-1 = Oyları işaretlemek bu kabini düzeltir, bir sonrakini düzeltmez. Hangi queue onları işaretsiz de korudu?
    .hint-2 = **to-count** düğümünü seçin ve “Tür” alanını quorum yapın.
    .saw =
        Quorum queue her oyu korudu ve her birini diske yazdıktan sonra onayladı. Üç sunucu olsaydı ikisini, yani bir *quorum*’u (çoğunluğu) bekler, biri çökse de çalışmayı sürdürürdü. Önemli işlerde onu [onaylar](term:confirm) ve ack’lerle birlikte kullanın.

        Exclusive veya auto-delete olamaz; bu yüzden geçici queue’lar classic kalır. Gerçek bir broker’da queue’nun türü hiç değişmez: yeni bir queue tanımlar ve ona geçersiniz.

lesson-temporary-queues = Auto-delete: arkasını toplayan queue’lar
    .text =
        Bazı queue’lar kalıcı olmamalıdır. Canlı skor ekranını izleyen herkese bir queue gerekir; geride bırakılan bir queue ise kimsenin okumayacağı skorları toplayıp durur.

        Broker ortalığı sizin yerinize toplayabilir. [Exclusive queue](term:exclusive), kendisini tanımlayan bağlantıyla birlikte silinir. [Auto-delete queue](term:auto-delete) ise consumer’ları ayrılınca silinir.

        Buradaki iki queue da auto-delete. **viewer**, **tab-1** queue’sundan okuyor ve üç saniye sonra ayrılıyor. **tab-2** ikinci bir izleyici için oluşturulmuş ama onun tarayıcısı abone olamadan kapanmış.
    .question-1 = Broker hangi queue’ları siler?
    .option-1-1 = İkisini de
    .option-1-2 = Yalnızca **tab-1**
    .option-1-3 = Yalnızca **tab-2**
    .because-1 = Auto-delete, son consumer’ın ayrıldığı anda devreye girer. **tab-2** queue’sunun hiç consumer’ı olmadığı için o an hiç gelmez.
    .task = İkinci izleyiciye gelmesi için en az 10 saniye tanıyın. Kimse gelmezse **tab-2**, elle silinmesine gerek kalmadan bir dakika içinde ortadan kalksın.
    .goal-1 = **viewer** iki skor görmeli, o ayrılınca **tab-1** silinmeli
    .goal-2 = **tab-2**, 10 ila 60 saniye sonra silinmeli
    .hint-1 = **tab-2** düğümünü seçin, “Daha fazla…” bölümünü açın ve “Geçici queue” bölümüne bakın. Oradaki ayarlardan biri, bir consumer’ın ayrılmasını beklemez.
    .hint-2 = “Silinme süresi” alanını `20s` yapın.
    .saw = Auto-delete son consumer’ı bekler; bunun için de önce bir ilk consumer gerekir. Silinme süresi, yani `x-expires`, o süre boyunca kullanılmayan bir queue’yu tüm mesajlarıyla birlikte kaldırır; queue’ya mesaj yayımlamak kullanım sayılmaz. Tek bir istemciye özel queue’yu exclusive yapın; kısa bir kesintiyi atlatması gerekene ise silinme süresi verin.
    .older = Bir queue, exclusive olmadan da transient olabilir. 4.3’ten itibaren bu reddedilir.

lesson-ttl = TTL: bayatlayan mesajlar
    .text =
        Geç gelen bir giriş kodu, hiç gelmeyenden kötüdür. Bu yüzden ona bir [TTL](term:ttl), yani yaşam süresi verin: süre dolduğunda mesaj hâlâ bekliyorsa broker onu atar. Queue tüm mesajları için tek bir TTL belirleyebilir; mesaj da `expiration` özelliğinde kendi TTL’ini taşıyabilir.

        SMS gönderen servis kapalı, bu yüzden **outbox** queue’sundan hiçbir şey çıkmıyor. Önce ömrü 8 saniye olan bir kupon geliyor. Bir saniye sonra da ömrü 2 saniye olan bir giriş kodu.
    .question-1 = Kodun süresi 3. saniyede doluyor. **outbox** queue’sundan ne zaman çıkar?
    .option-1-1 = Üçüncü saniyede, kupondan önce
    .option-1-2 = Sekizinci saniyede, kuponla birlikte
    .option-1-3 = Onuncu saniyede, kupondan 2 saniye sonra
    .because-1 = Queue yalnızca en baştaki mesaja bakar; orada da kupon duruyor. Kısa TTL, uzun olanın önüne geçmez.
    .task = Bayat kodlar broker’da durmamalı. Kod, 2 saniyesi dolar dolmaz atılsın; kupon ise 8 saniyesini tam kullansın. Çizime ekleme yapabilirsiniz.
    .goal-1 = Kodun süresi 3. saniyede dolmalı, geride kopyası kalmamalı
    .goal-2 = Kuponun süresi 8. saniyede dolmalı
    .hint-1 = Önünde daha uzun ömürlü bir mesaj olmasaydı kod zamanında çıkardı.
    .hint-2 = Bir queue ekleyin ve **texts** exchange’ini ona `code` key’iyle bağlayın. Bu key’in **outbox** queue’suna giden binding’ini kaldırın.
    .saw = Queue, süresi dolan mesajları ancak en başa geldiklerinde çıkarır. Gerilerde sıkışan böyle bir mesaj asla teslim edilmez ama yer kaplar ve bekleyenler arasında sayılır. Zamanlama önemliyse her yaşam süresi için ayrı bir queue kullanın ve TTL’i queue’da ayarlayın: böylece süresi ilk dolan hep en eski mesaj olur.

lesson-length-limits = Uzunluk sınırı: queue dolunca
    .text =
        Consumer’ı ortalıkta olmayan bir queue, broker’ın belleği veya diski tükenene kadar büyür; sonra da bütün producer’lar bundan etkilenir. [Uzunluk sınırı](term:length-limit) sorunu tek bir yerde tutar. Bedeli ise queue dolunca bir şeyden vazgeçmektir.

        {"*"}*bookings** queue’sunda üç bekleyen mesaja yer var. **website** saniyede bir olmak üzere beş mesaj gönderiyor; **clerk** ise ancak sonuncusundan sonra başlıyor.
    .question-1 = **clerk** hangi rezervasyonları alır?
    .option-1-1 = 1, 2 ve 3
    .option-1-2 = 3, 4 ve 5
    .option-1-3 = Beşini de: **website** beklemek zorunda kalır
    .because-1 = Dolu bir queue, varsayılan olarak en eski mesajını atarak yer açar. Producer’a haber verilmez.
    .task = Önce gelen kazanır: ilk üç rezervasyon korunmalı. **website** ise müşterilerine haber verebilmek için diğer ikisinin geri çevrildiğini öğrenmeli.
    .goal-1 = **clerk** 1, 2 ve 3 numaralı rezervasyonları işlemeli
    .goal-2 = **website** diğer ikisi için nack almalı
    .hint-1 = **bookings** düğümünü seçin, “Daha fazla…” bölümünü açın ve “Diğer sınırlar” altındaki “Dolunca” alanına bakın.
    .hint-2 = `reject-publish`, mesajı nack ile geri çevirir. Bu nack’i yalnızca [onayları](term:confirm) açık olan producer alır.
    .saw = Varsayılan ayar olan `drop-head`, ölçümler ve fiyatlar gibi en yenisinin en önemli olduğu verilere uyar. Kaybolmaması gereken işlerde `reject-publish` ayarını onaylarla birlikte kullanın: producer queue’nun dolduğunu öğrenir; yavaşlayabilir ya da sonra yeniden deneyebilir. Sınır için yalnızca hazır mesajlar sayılır, consumer’ların elindekiler sayılmaz.

lesson-policies = Policy: birçok queue’ya tek kural
    .text =
        Bir queue’nun argümanları, queue [tanımlanırken](term:declare) sabitlenir. Bir sınırı değiştirmek için queue’yu silmeniz gerekir. [Politika](term:policy) ise bu tür ayarları, adı bir desenle eşleşen tüm queue’lara dışarıdan verir; operatör de onu queue’lar çalışırken değiştirebilir.

        Burada iki politika var. `cap` politikası, adı `log` ile başlayan her queue’nun `max-length` değerini 2 yapıyor. `fresh` politikası sonradan eklenmiş ve önceliği daha yüksek. O da **log-debug** queue’suna 10 saniyelik bir `message-ttl` veriyor.
    .question-1 = İki politika da **log-debug** ile eşleşiyor. 5 saniye sonra bu queue’da dört satırın kaçı bulunur?
    .option-1-1 = İkisi
    .option-1-2 = Dördü de
    .because-1 = Politikalar birbirine eklenmez. `fresh` kazanır; dolayısıyla `cap`, **log-debug** queue’suna hiç uygulanmaz.
    .task = **log-debug** iki kurala da uysun; **log-errors** ise son iki satırını süresiz saklasın. “Politikalar” bölümünü bulmak için menüden “Senaryo ayarları”nı seçin.
    .goal-1 = **log-debug** 5. saniyede iki satır tutmalı, sonra bunların süresi dolmalı
    .goal-2 = Sonunda **log-errors** içinde iki satır kalmalı
    .hint-1 = Her queue’nun rozetinde, ona uygulanan tek politikanın adı yazar. Her şeyi o politika söylemeli.
    .hint-2 = `fresh` politikasında “Ayar ekle” ile `max-length` değerini sayı olarak 2 yapın. Diyagramın köşesindeki “Öneriler” de bunu öneriyor.
    .saw = Bir queue ile eşleşen politikalardan yalnızca önceliği en yüksek olan uygulanır. Bu yüzden dar kapsamlı bir politika, geniş kapsamlı olandan korumak istediği her şeyi tekrarlamalıdır. Sınırlar ve TTL’ler için politikaları tercih edin; her yeni politikada da neyi gölgelediğine bakın. Bunun istisnası *operatör politikasıdır*: diğerinin üstüne uygulanır ve iki sınırdan düşük olanı geçerli olur.

lesson-dead-letters = Dead letter: queue’nun vazgeçtiklerini saklamak
    .text =
        Bir queue’nun mesajdan üç şekilde vazgeçtiğini gördünüz: consumer onu [reddeder](term:nack), [TTL’i](term:ttl) dolar ya da dolu queue’dan taşar. Böyle bir mesaja [dead letter](term:dead-letter) denir; siz bir önlem almazsanız öylece yok olur.

        Queue bir dead-letter exchange belirleyip bu mesajları oraya yayımlayabilir. Bu sıradan bir exchange’tir; dead letter da ona eski routing key’iyle gelir.

        Bu mutfak kötü bir akşam geçiriyor. **cook** dört siparişten yalnızca birini servis edebiliyor.
    .task = Diğer üçü için birinin özür dilemesi gerek. Bir exchange ekleyin ve onunla **orders** queue’sunun dead letter’larını **parked** içinde toplayın.
    .goal-1 = Taşan, süresi dolan ve reddedilen siparişler **parked** içinde beklemeli
    .goal-2 = **cook** pizzayı yine servis etmeli
    .hint-1 = Bir fanout exchange ekleyin ve onu **parked** queue’suna bağlayın. Fanout, key’leri ne olursa olsun tüm dead letter’ları alır.
    .hint-2 = **orders** düğümünün noktasından yeni exchange’e sürükleyin ya da exchange’i bu queue’nun kartında “Dead-letter exchange” olarak seçin.
    .saw = Üç farklı başarısızlık tek bir yerde toplandı. **parked** içindeki bir mesaja tıklayın: `x-death` header’ı, ondan hangi queue’nun, neden ve kaç kez vazgeçtiğini söyler. Önemli her queue’ya, arkasında bir queue bulunan bir dead-letter exchange verin; o queue’yu da biri takip etsin.

lesson-retry = TTL ile retry: sonra yeniden denemek
    .text =
        Birçok arıza kendiliğinden geçer. **mailer** servisinin arkasındaki posta sunucusu 10 saniye kapalı kalıyor; bu yüzden **mailer** aldığı her şeyi reddediyor. Requeue etseydi her mesaj anında geri gelir ve makinelerin gücü yettiği hızda yeniden hata verirdi: aralıksız bir deneme döngüsü.

        Size bir mola gerekiyor; bunun için gereken parçalar da elinizde. Reddedilen e-posta zaten [dead letter](term:dead-letter) oluyor ve **retry** üzerinden **waiting** queue’suna gidiyor. Bu queue’nun consumer’ı yok, [TTL’i](term:ttl) ise 3 saniye.
    .question-1 = **waiting** içinde 3 saniyesini dolduran e-postaya ne olur?
    .option-1-1 = Kaybolur
    .option-1-2 = Geldiği yere, **outbox** queue’suna döner
    .because-1 = Dead letter, evinin yolunu kendi başına bulamaz. **waiting** için dead-letter exchange belirtilmediğinden queue onları atar.
    .task = Bekleyen e-posta yeniden denensin diye döngüyü tamamlayın. İki mesaj da 30 saniye içinde gönderilmeli; bu arada en çok on deneme başarısız olabilir.
    .goal-1 = İki mesaj da 30 saniye içinde gönderilmeli
    .goal-2 = **mailer** kesinti sırasında denemeli ama en çok on kez başarısız olmalı
    .goal-3 = Başarısız e-posta, yeniden denenmeden önce bir queue’da beklemeli
    .hint-1 = Süresi dolan mesaj da bir dead letter’dır. **waiting** queue’sununkiler nereye gitmeli?
    .hint-2 = **waiting** queue’sunun “Dead-letter exchange” alanında **mail** exchange’ini seçin. Mesajların key’i hâlâ `send`.
    .saw = TTL’i olan ama consumer’ı olmayan queue bir zamanlayıcıdır; iki dead-letter exchange de onu yeniden deneme döngüsüne çevirir. Mesaj orada beklerken consumer diğer mesajlarla ilgilenebilir. Döngü kendiliğinden hiç vazgeçmez; bu yüzden gerçek bir consumer, `x-death` header’ındaki sayıya bakar ve çok kez başarısız olan mesajı bir kenara ayırır.

lesson-poison-messages = Poison message: asla işlenemeyen mesaj
    .text =
        Bazı arızalar ise hiç geçmez. Buradaki ilk fotoğraf bozuk ve **resizer** onu her işleyemeyişinde requeue ile reddediyor. Buna [zehirli mesaj](term:poison-message) denir.

        Classic queue bir mesajın kaç kez başarısız olduğunu saymaz. [Quorum queue](term:quorum) ise sayar.

        Şimdilik **photos** classic türünde. Dead letter’ları **parked** queue’suna gidiyor.
    .question-1 = Bozuk fotoğrafın arkasında iki sağlam fotoğraf bekliyor. Onlara ne olur?
    .option-1-1 = Bozuk olanın denemeleri arasında işlenirler
    .option-1-2 = Onlara hiç sıra gelmez
    .because-1 = Classic queue, requeue edilen mesajı eski yerine, yani en başa koyar. Prefetch 1 olduğundan **resizer** sonsuza dek aynı fotoğrafı alır.
    .task = **resizer** servisinin kodunu değiştiremezsiniz. Bozuk fotoğraf en az iki kez denensin, sonra queue onu bir kenara ayırsın; öyle ki sağlam fotoğraflar 13 saniye içinde bitebilsin.
    .goal-1 = Bozuk fotoğraf en az iki kez denenmeli ve **parked** queue’suna düşmeli
    .goal-2 = İki sağlam fotoğraf da 13 saniye içinde bitmeli
    .hint-1 = **photos** düğümünü seçin ve “Tür” alanını değiştirin.
    .hint-2 = Varsayılan [teslim sınırı](term:delivery-limit) 20’dir, bu da burada çok uzun sürer. “Daha fazla…” bölümünü açın ve “Diğer sınırlar” altında “Teslim sınırı” alanını 2 yapın.
    .saw =
        Quorum queue geri dönüşleri saydı ve sınır aşılınca fotoğrafı dead letter yaptı. Mesaj, consumer’ı daha hata yakalama kodu çalışamadan çökertse bile bu yöntem işe yarar. Önemli işler için quorum queue seçin ve ona bir dead-letter exchange verin: yoksa sınırı aşan mesaj atılır.

        `basic.reject` ve kapanan channel başarısızlık sayılır. `basic.nack` sayılmaz; bu yüzden nack’lenen bir mesaj sonsuza dek dönebilir.
    .older = Nack dahil her geri dönüş teslim sınırı için sayılır.

lesson-delayed-retry = Delayed retry: beklemeyi queue üstlenir
    .text =
        Bir [teslim sınırı](term:delivery-limit) kötü mesajı kötü andan ayıramaz. **mailer** düğümünün arkasındaki posta sunucusu 10 saniye çalışmıyor ve **mailer** gönderemediği her şeyi requeue ile reddediyor. **outbox**, sınırı 3 olan bir quorum queue.

        İki exchange ve bir TTL ile bir bekleme kurmuştunuz. Quorum queue bu beklemeyi kendi başına yapabilir: [gecikmeli yeniden deneme](term:delayed-retry) ile geri dönen mesajı bir süre tutar, o sırada diğerlerini teslim eder. Bu özellik henüz açık değil.
    .question-1 = Makbuz 1. saniyede geliyor ve bir deneme yarım saniye sürüyor. Makbuza ne olur?
    .option-1-1 = Sunucu geri gelince gönderilir
    .option-1-2 = Bundan çok önce kaybolur
    .because-1 = Her requeue onu hemen geri getirdi. 3. saniyede dört denemesini de tüketmişti ve atıldı.
    .task = Makbuz, en fazla üç başarısızlıkla ve sonradan gelen hatırlatmayı yavaşlatmadan 25 saniye içinde gönderilsin. **outbox** düğümünü seçin, “Daha fazla…” bölümünü açın ve “Yeniden denemeler ve dead letter’lar” bölümüne bakın.
    .goal-1 = Makbuz 25 saniye içinde gönderilmeli
    .goal-2 = Hemen denenmeli ve en fazla üç kez başarısız olmalı
    .goal-3 = Hatırlatma, geldikten sonra bir saniye içinde gönderilmeli
    .hint-1 = “Gecikmeli yeniden deneme” alanını `all` yapın. Üç beklemenin toplamı kesintiyi atlatmaya yetmeli.
    .hint-2 = Bekleme, ilk gecikme ile başarısızlık sayısının çarpımıdır ama en uzun gecikmeyi aşmaz. `2s` ve `10s` değerlerini deneyin.
    .saw =
        Makbuz kendi queue’sunda bekledi, hatırlatma da onun önüne geçti. Her başarısızlık beklemeye ilk gecikme kadar süre ekler, en uzun gecikmeye varana dek; en uzun gecikme verilmezse bekleme hep aynı kalır.

        Sonu yine teslim sınırı getirir; bu yüzden ikisini birlikte seçin ve sonuna kadar başarısız olanlar için bir dead-letter exchange bulundurun. Beklemeyi yalnızca başarısızlıklar uzatır; nack bunlardan sayılmaz.
    .older = Gecikmeli yeniden deneme yoktur. İki sürümde de çalışan yolu kullanın: TTL’li bir queue ve iki dead-letter exchange.

lesson-duplicates = Redelivery: en az bir kez
    .text =
        Bir consumer ödemeyi kaydediyor ve tam [ack](term:ack) gönderecekken çöküyor. Broker onun nereye kadar geldiğini bilemez; bu yüzden mesajı yeniden teslim eder. Ack’ler *en az bir kez* teslim sözü verir; bu da bazen iki kez demektir.

        Her [yeniden teslim](term:redelivery) bir işaret taşır; bu da akla kestirme bir yol getirir. Bir ödemeyi asla iki kez kaydetmemek için **billing** şu kuralı koymuş: işaretli gelen her şeyi reddet.

        Üç ödeme geliyor ve **billing** üçünü de alıyor. İlkini işlerken sonlandırılıyor, iki saniye sonra da geri geliyor.
    .question-1 = Kaç ödeme işaretli olarak geri gelir?
    .option-1-1 = Yalnızca işlemekte olduğu
    .option-1-2 = Üçü de
    .because-1 = İşaret, mesajın daha önce işlendiğini değil, teslim edildiğini söyler. **billing** ikisine daha başlamamıştı bile; şimdi ise üçünü de reddediyor.
    .task = Bu kestirme yol para kaybettiriyor. Birine iki kez başlamak gerekse bile üç ödemenin de kaydedilmesini ve ack almasını sağlayın.
    .goal-1 = Üç ödemenin her biri ack almalı
    .hint-1 = Auto-ack hiçbir mesajı tekrarlamaz. Peki **billing** çöktüğünde elindeki mesajlara ne olur?
    .hint-2 = **billing** düğümünü seçin, “Daha fazla…” bölümünü açın ve “Kurala veya şansa bağlı sonuçlar” altındaki kuralı kaldırın.
    .saw = Hiçbir şey kaybolmadı, `payment 1` işine ise iki kez başlandı. Hiçbir broker ayarı hem kaybı hem de tekrarı önleyemez; bu yüzden işi [idempotent](term:idempotent), yani iki kez yapılmasında sakınca olmayacak hâle getirin. Her ödemeye bir kimlik verin, bu kimliği ödeme kaydıyla aynı veritabanı transaction’ında saklayın; kimliği zaten kayıtlı olan mesaja da yalnızca ack gönderin. Böylece onayı kaçırıp mesajı yeniden gönderen bir producer’ı da yakalarsınız; bunu hiçbir işaret göstermez.

lesson-vhosts = Virtual host: broker’ı güvenle paylaşmak
    .text =
        Tek bir broker çoğu zaman birçok ekibe hizmet verir. Her ekibin kendi [virtual host’u](term:vhost) olabilir ve her bağlantı bunlardan birine kurulur. Burada hem `live` hem de `test` içinde **orders** adlı bir exchange ve **to-pack** adlı bir queue var.

        İstemciler ayrıca bir kullanıcı olarak oturum açar. Kullanıcının bir virtual host’taki [izni](term:permission) üç desenden oluşur: yapılandırabileceği, yazabileceği ve okuyabileceği adlar. `.*` her ada izin verir, boş desen ise hiçbirine.

        {"*"}*packer**, `live` içinde her şeyi yapabilen `depot` kullanıcısıyla oturum açıyor. Uydurma siparişler gönderen, unutulmuş bir araç olan **script** de öyle.
    .question-1 = **tester**, `test` içindeki **orders** exchange’ine sipariş yayımlıyor. `live` içindeki **packer** bu siparişi alır mı?
    .option-1-1 = Hayır
    .option-1-2 = Evet, adlar aynı
    .because-1 = Adlar aynı ama bunlar farklı exchange’ler ve queue’lar. Hiçbir binding bir virtual host’tan diğerine geçmez.
    .task = **script** aracının nerede çalıştığını kimse bilmiyor; ona dokunmayın. `depot` kullanıcısına yalnızca **packer** için gereken izni verin, gerisini broker reddetsin. “Kullanıcılar ve izinler” bölümünü bulmak için menüden “Senaryo ayarları”nı seçin.
    .goal-1 = **packer** yalnızca iki gerçek siparişi paketlemeli
    .goal-2 = Broker, `depot` kullanıcısının yayımlamasına izin vermemeli
    .hint-1 = Mesaj almak için queue’da “Okuma”, yayımlamak için de exchange’te “Yazma” izni gerekir.
    .hint-2 = “Yapılandırma” ve “Yazma” alanlarını boşaltın, “Okuma” alanına `^to-pack$` yazın.
    .saw = Test siparişini virtual host dışarıda tuttu, **script** aracını ise izin durdurdu: broker onun channel’ını `ACCESS_REFUSED` ile kapattı. Her ortama bir virtual host, her servise de yalnızca ihtiyacı olanı yapabilen ayrı bir kullanıcı verin. Virtual host’lar adları ve erişimi ayırır ama broker’ın belleğini ve diskini yine paylaşır.

lesson-upgrading = Sürüm yükseltme: RabbitMQ 4.2’den 4.3’e
    .text =
        Bir [sürüm yükseltme](term:upgrade), kimsenin dokunmadığı bir sistemi bozabilir. Bu sistem RabbitMQ 4.2’de çalışıyordu; burada ilk kez 4.3’te çalışıyor.

        Transient olan **notices** queue’su exclusive değil. 4.3 böyle bir queue’yu tanımlamayı reddeder; diyagram da bunu gösteriyor.

        Diğer değişiklik ise hiç ses çıkarmaz. **photos**, [teslim sınırı](term:delivery-limit) 2 olan bir quorum queue; **resizer** da bozuk bir fotoğrafa requeue’lu bir [nack](term:nack) ile yanıt veriyor. 4.2’de queue, üçüncü nack’te o fotoğrafı atıyordu.
    .question-1 = 4.3’te bozuk fotoğrafa ne olur?
    .option-1-1 = Eskisi gibi üç denemeden sonra atılır
    .option-1-2 = Sonsuza dek döner
    .because-1 = 4.3, nack’i teslim sınırı için saymaz. Fotoğraf sonsuza dek geri gelir, sağlam olan da bekler.
    .task = Sistem, 4.2’de ne yapıyorsa yine onu yapsın. Değişiklikleriniz yükseltmeden önce devreye alınabilmeleri için orada da çalışmalı.
    .goal-1 = **mailer** bildirimi almalı
    .goal-2 = Bozuk fotoğraf üç denemeden sonra atılmalı, sağlam olan da bitmeli
    .goal-3 = 4.2’de de aynısı olmalı
    .hint-1 = **mailer** geç başlıyor; bu yüzden queue’su o yokken de var olmalı. **notices** düğümünü seçin ve “Durable” seçeneğini açın.
    .hint-2 = 4.3 hangi yanıtı başarısızlık sayıyor? **resizer** düğümünü seçin, “Daha fazla…” bölümünü açın ve kuralını “requeue ile reddet” yapın.
    .saw =
        Biri hatayla reddedildi, diğeri ise yalnızca farklı davrandı; üretime kadar ulaşanlar da bu türdendir. Ayrıca 4.3’te classic queue’lar için [ack zaman aşımı](term:ack-timeout) yoktur, global prefetch her consumer’a ayrı uygulanır ve bir desende en fazla iki `#` olabilir.

        Kendi sisteminizi nelerin beklediğini görmek için tanımlarını burada açın ya da `hopscope check FILE --rabbitmq 4.3` komutunu çalıştırın.
