# Model-translated from the files in content/lessons.

lesson-vanishing-orders = Ödendi ama gönderilmedi
    .text =
        Müşteri hizmetlerinden, salı, 10:40:

        “Müşteriler, parasını ödedikleri hâlde ellerine geçmeyen siparişleri soruyor. Mağazanın loglarına göre bu sabah beş sipariş yayımlanmış, tek bir hata bile yok. Depo ise ikisini paketlemiş. Queue’su boş, yani mesele yavaşlık değil.

        Mağaza bu hafta hediye paketi seçeneği sunmaya başladı. Depo günde birkaç kez yeni sürüm çıkıyor ama birkaç saniyede geri geldiğini söylüyor.”
    .task = Her sipariş tam bir kez paketlenmeli. Sipariş olmayan hiçbir şey **packer** düğümüne ulaşmamalı.
    .goal-1 = Beş sipariş de paketlenip ack almalı
    .goal-2 = Kaydedilen sepet **packer** düğümüne değil, **carts** queue’suna gitmeli
    .hint-1 = “Olaylar”ı açın ve listeyi “Kayıplar” türüne göre filtreleyin. Üçünün de nedeni aynı mı?
    .hint-2 = Listede hediye siparişinin numarasına tıklayın ve yolculuğunda key’inin binding’le nasıl karşılaştırıldığına bakın. Sonra “Öneriler”i deneyin.
    .hint-3 = `*` tam olarak bir sözcüğün yerini tutar. Çökebilecek bir consumer da ack’i iş bittikten sonra göndermelidir.
    .saw = Tek bir belirtinin iki nedeni vardı. Hediye siparişinin key’inde üçüncü bir sözcük olduğu için `order.*` eşleşmedi ve exchange mesajı attı. İki sipariş de **packer** ile birlikte yok oldu, çünkü [auto-ack](term:auto-ack) onları queue’dan çoktan silmişti. İki durumda da hata çıkmaz: ack’i iş bittikten sonra gönderin, gidecek yeri olmayan mesajları da [alternate exchange](term:alternate-exchange) veya [mandatory](term:mandatory) işaretiyle yakalayın.

lesson-idle-workers = Üç worker, aynı hız
    .text =
        Video ekibinden, çarşamba, 14:15:

        “Altı videoluk bir partiyi dönüştürmek 24 saniye sürüyordu, biz de iki worker daha ekledik. Hâlâ 24 saniye sürüyor. Bir makine tam yükte, yenileri ise hiçbir şey yapmıyor.

        İşin tuhafı, müşteriler beklerken bile panoda queue’da hiç hazır mesaj görünmüyor. Dördüncü bir makine mi sipariş etsek?”
    .task = Parti, eldeki üç worker’la 10 saniye içinde bitmeli.
    .goal-1 = Altı video da 10 saniye içinde bitmeli
    .goal-2 = Broker hiçbir channel’ı kapatmamalı
    .hint-1 = İkinci saniyede duraklatın. Henüz kimsenin başlamadığı videolar nerede?
    .hint-2 = İki yeni worker farklı nedenlerle boş duruyor. “Olaylar”ı açın ve listeyi “Hatalar” türüne göre filtreleyin.
    .hint-3 = Her worker’ın elinde tutabileceği mesaj sayısını sınırlayın. Sonra **worker-3** düğümünün queue tanımını diğerlerininkiyle karşılaştırın.
    .saw = [Prefetch](term:prefetch) olmadığı için **worker-1**, diğerleri daha başlamadan tüm partiyi aldı; queue bu yüzden boş görünüyordu. **worker-3** ise hiç abone olamadı: queue’yu farklı ayarlarla [tanımladı](term:declare), broker da channel’ını kapattı. Makine eklemeden önce hazır mesajların yanında ack bekleyenlere de bakın ve queue’nun gerçekte kaç consumer’ı olduğunu sayın.

lesson-missing-emails = Karşılanmayan kullanıcılar
    .text =
        Hesap ekibinden, perşembe, 09:05:

        “Geçen haftadan beri birçok yeni kullanıcıya hoş geldiniz e-postası gitmiyor. Kime gidip kime gitmediğinde bir düzen göremiyoruz. E-posta servisinin loglarında hata yok; broker’a göre de her mesaj teslim edilmiş ve ack almış. Servis güncellemeler için kısa süreliğine duruyor ama bu hep böyleydi.

        Belki ilgisi yoktur: yeni istatistik servisinin saydığı kayıtlar, veritabanındakilerden az çıkıyor.”
    .task = Her yeni kullanıcı bir e-posta almalı ve bir kez sayılmalı.
    .goal-1 = **mailer** beş kullanıcıya da birer kez yazmalı
    .goal-2 = **stats** beşini de birer kez saymalı
    .hint-1 = “Olaylar” listesinde `user 2` mesajının numarasına tıklayıp yolculuğunu açın. Ack’i kim göndermiş? Kaç kopyası varmış?
    .hint-2 = Her mesaja ihtiyacı olan her servisin kendi queue’su olmalı. Bunu hallettikten sonra “Olaylar” listesinde “Kayıplar” türünü izleyin.
    .hint-3 = Bir şey, queue’lara hiçbirinin istemediği bir TTL veriyor. Rozetlerini okuyun, sonra menüden “Senaryo ayarları”nı seçin.
    .saw = **stats**, e-posta servisinin queue’suna katılmıştı; ikisine de birer kopya gerekirken mesajları [sırayla aldılar](term:round-robin). Bu, ikinci bir arızayı gizliyordu: geçici queue’lar için yazılmış bir [politika](term:policy) her adla eşleşiyor, **mailer** servisini beklemek zorunda kalan e-postaların süresi doluyordu. Her servise kendi queue’sunu verin ve politika desenlerini dar tutun. Her onarımdan sonra da yeniden sayın.

lesson-friday-restart = Bomboş bir pazartesi
    .text =
        Finans ekibinden, pazartesi, 08:10:

        “Mağaza cuma günü geç saatte dört sipariş aldı. Her biri için fatura kesilmiş olmalı, sistemimiz de bu sabah bunları almalıydı. Elimizde tek bir fatura yok; sistemimiz queue’sunu bile bulamıyor.

        Operasyon ekibi cuma akşamı broker’a yama uygulamış, yalnızca iki saniye kapalı kaldığını söylüyorlar. Mağazanın geliştiricileri ise suçun kendilerinde olamayacağını söylüyor: her sipariş persistent gönderiliyormuş.”
    .task = **finance**, simülasyonun 60. saatinde başladığında dört fatura da ona ulaşmalı.
    .goal-1 = **biller** dört siparişi de işlemeli
    .goal-2 = **finance** dört fatura almalı, hiçbir şey kaybolmamalı
    .hint-1 = Yeniden başlatmadan hemen önce, 5. saniyede duraklatın. Bekleyen mesajlardan hangilerinde disk işareti yok, bunlar hangi queue’larda?
    .hint-2 = **orders** queue’sunun neden kalmadığı, kartında “Daha fazla…” altında yazıyor. Peki faturaları kim, hangi özelliklerle yayımlıyor?
    .hint-3 = Dört fatura da yeniden başlatmayı atlatıyorsa “Olaylar”ı açıp listenin sonunu okuyun. Hafta sonunda **invoices** queue’sunun başına ne geliyor?
    .saw = Üç zayıf halka vardı. Siparişler [persistent](term:persistent) idi ama queue’ları [exclusive](term:exclusive) idi ve bağlantısıyla birlikte silindi. Faturaların queue’su [durable](term:durable) idi ama **biller** onları persistent olarak yayımlamıyordu. Üstelik o queue, consumer’sız geçen bir günün sonunda siliniyordu; hafta sonu ise bundan uzun. Güvence bir adımdan diğerine kendiliğinden geçmez: her queue’yu ve her yayımlayanı ayrı ayrı kontrol edin, mesajlar beklerken bir yeniden başlatma provası yapın.

lesson-blocked-queue = Yerinde sayan içe aktarma
    .text =
        Katalog ekibinden, pazartesi, 11:30:

        “Bu sabahki ilk listeden beri hiçbir fiyat listesi içe aktarılmadı. İçe aktarma servisi ne zaman baksak çalışıyor ama çalışma süresi hiç birkaç saniyeyi geçmiyor. Broker’da bol bol teslim görünüyor.

        Geçen sefer biri queue’yu temizlemişti; bütün tedarikçilerden listelerini yeniden istemek zorunda kalmıştık. Lütfen bunu yapmayın. Başarısız listeler için bir queue var ama bugüne dek hep boş kaldı.”
    .task = İçe aktarılabilen her liste 20 saniye içinde aktarılmalı. Aktarılamayan ise **failed** queue’suna düşmeli. Servisin kodu bugün değiştirilemiyor.
    .goal-1 = Üç sağlam liste 20 saniye içinde içe aktarılmalı
    .goal-2 = **failed** queue’suna yalnızca sürekli geri dönen liste düşmeli
    .hint-1 = “Olaylar” listesinde `list 2` mesajının numarasına tıklayıp yolculuğunu izleyin. Hangi queue türü onu iki üç denemeden sonra durdurabilir?
    .hint-2 = **importer** çökünce elindeki her mesaj geri döner ve bu dönüş sayılır. Elinde kaç mesaj tutmalı?
    .hint-3 = Dead letter, **failed** queue’suna kadar varabiliyor mu? Key’ini binding’le karşılaştırın ya da “Öneriler”e bakın.
    .saw = Bir [zehirli mesaj](term:poison-message) **importer** servisini çökertiyor, classic queue da onu durmadan geri veriyordu. [Teslim sınırı](term:delivery-limit) buna son verir ama her çökme, consumer’ın elindeki tüm mesajların hanesine yazılır; prefetch büyükse kurunun yanında yaş da yanar. **failed** queue’sunun boş kalması da tesadüf değildi: binding’i, dead letter’ların taşımaya devam ettiği key ile eşleşmiyordu. Hata yolunu, ihtiyacınız olmadan önce test edin.

lesson-masking-outage = Üç gün, 520 belge
    .text =
        Arşiv biriminden, salı, 07:30:

        “Taranan her belge, içindeki kişisel bilgileri maskeleyen bir dış servise gidiyor. Bu servis üç gün kapalı kaldı. O sürede 520 belge taradık ve servis açılınca birikmiş işlerle karşılaşmayı bekliyorduk. Biriken hiçbir şey yok, tek bir belge bile maskelenmemiş. İkinci gün broker da rutin olarak yeniden başlatılmıştı.

        Tedarikçi bunun tekrarlanmayacağına söz veremiyor; üstelik servisi başarısız çağrılara boğan müşterileri engellediği konusunda da uyarıyor.”
    .task = Aynı üç günü yeniden yaşıyorsunuz. Servis açıldıktan sonraki 12 saat içinde 520 belgenin tamamı maskelenmeli; bu arada başarısız çağrı sayısı 25.000’i geçmemeli.
    .goal-1 = Servis açıldıktan sonraki 12 saat içinde 520 belge de maskelenmeli
    .goal-2 = Aralıksız deneme döngüsü olmamalı: en çok 25.000 çağrı başarısız olabilir
    .hint-1 = Herhangi bir belgeye tıklayıp yolculuğunu açın. **masker** reddedince belge nereye gidiyor? Onun yerine nerede bekleyebilirdi?
    .hint-2 = Bir yeniden deneme döngüsü kurun: bir dead-letter exchange, TTL’i saatlerle ölçülen bir queue ve **documents** queue’suna bir dönüş yolu.
    .hint-3 = TTL için `8h` işinizi görür. Belgeler hâlâ kayboluyorsa saate bakın: o anı atlatabilmeleri için nasıl olmaları gerekir?
    .saw =
        {"*"}*masker** yapamadığı işleri reddetti, dead-letter exchange’i olmayan queue da onları attı. Artık her belge kesintinin bitmesini bir döngüde bekliyor; [persistent](term:persistent) olduğu için de yeniden başlatma bu bekleyişi sona erdirmiyor. [TTL](term:ttl) bir denge meselesidir: kısa olursa servisi boğar, uzun olursa toparlanmayı geciktirir.

        Bu çözümü, her adımda mesajın nerede olduğunu ve o parça arızalanırsa ne olacağını sorarak buldunuz. Kurduğunuz her sistemde aynı soruları sorun.
