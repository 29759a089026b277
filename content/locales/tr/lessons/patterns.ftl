# Model-translated from the files in content/lessons.

lesson-pub-sub = Publish/subscribe: bir kez duyurmak
    .text =
        Bir sipariş verildiğinde **billing** fatura kesmeli, **mailer** da müşteriye teşekkür etmeli. **shop** her birine ayrı bir komut gönderebilirdi ama o zaman her yeni servis için mağazayı değiştirmek gerekirdi.

        Oysa [publish/subscribe](term:pub-sub) kalıbında mağaza, olanı bir kez duyurmakla yetinir; ilgilenen dinler.

        İşte ilk deneme. **shop**, fanout türündeki **orders** exchange’ine dört sipariş yayımlıyor; iki servis de onun arkasındaki queue’ya abone.
    .question-1 = **billing** dört siparişin kaçını görür?
    .option-1-1 = İkisini
    .option-1-2 = Dördünü de: bu bir fanout
    .because-1 = Fanout, tek queue’su için tek bir kopya çıkardı. İki servis, worker’lar gibi sırayla mesaj aldı; böylece her siparişe ya fatura ya teşekkür düştü, hiçbirine ikisi birden düşmedi.
    .task = Her sipariş için hem fatura hem de teşekkür gerekiyor. Tasarımı, her servis dört siparişi de alacak şekilde değiştirin.
    .goal-1 = **billing** dört siparişi de işlemeli
    .goal-2 = **mailer** da dördünü işlemeli
    .hint-1 = Kopyalar consumer’lar için değil, yalnızca queue’lar için çıkarılır.
    .hint-2 = İkinci bir queue ekleyin, **orders** exchange’ini ona bağlayın; **mailer** da o queue’dan okusun.
    .saw = Kural şu: her servise bir queue, o queue’ya da servisin ihtiyacı kadar worker. Her queue’nun bekleyen işleri ayrıdır; yavaşlayan veya duran bir servis diğerlerini bekletmez. Yeni bir servis kendi queue’su ve binding’iyle gelir, **shop** ise hiç değişmez.

lesson-chat = Publish/subscribe: sohbet odası kurmak
    .text =
        Sohbet, herkesin hem yayımladığı hem de abone olduğu bir publish/subscribe düzenidir. Bir kargo şirketinin sohbet odasında üç üye var: **desk**, **depot** ve **van**. Her biri topic türündeki **room** exchange’ine, `from.van` gibi kimin konuştuğunu belirten bir key ile mesaj yayımlıyor.

        Her birinin, mesajları gösteren bir uygulaması ve `from.*` ile bağlanmış bir gelen kutusu da var. Gelen kutusu bir [exclusive queue](term:exclusive): tek bir bağlantıya aittir ve o kapanınca silinir. Her üye aynı bağlantı üzerinden hem konuşuyor hem dinliyor.
    .question-1 = **van**, “On my way” yazıyor. Bu mesaj kendi uygulamasına da gelir mi?
    .option-1-1 = Hayır, broker göndereni atlar
    .option-1-2 = Evet
    .because-1 = Exchange, mesajı kimin hangi bağlantıdan gönderdiğiyle ilgilenmez. `from.van`, `from.*` ile eşleşir.
    .task = **van.app**, **van** üyesinin kendi yazdıklarını göstermesin. Diğer ikisini ise göstermeye devam etsin.
    .goal-1 = **van.app** kendi mesajlarını değil, **desk** ve **depot** mesajlarını göstermeli
    .goal-2 = Diğer ikisi yine hem **van** üyesini hem de birbirini duymalı
    .hint-1 = Bir desen *şunun dışında hepsi* diyemez. Ama bir queue’nun birkaç binding’i olabilir.
    .hint-2 = **van.inbox** queue’suna giden bağda key’i `from.desk` yapın ve `from.depot` için bir binding ekleyin.
    .saw = Binding’ler yalnızca queue’nun ne istediğini söyleyebilir; kendinizi dışarıda bırakmak için diğer herkesi tek tek saymanız gerekir. Bu, küçük ve sabit bir gruba uyar. Gireni çıkanı çok olan bir odada ise `from.*` kalsın; her uygulama kendi adını taşıyan mesajları atlasın.

lesson-monitor = Exclusive queue: kulak misafiri olmak
    .text =
        Siparişlerde bir tuhaflık var ve **shop** düğümünün gönderdiği her mesajı görmek istiyorsunuz. Sistem canlıda; bu yüzden **billing** ve **shipping** hiçbir şey fark etmemeli.

        Onların queue’larından okursanız mesajlarını ellerinden almış olursunuz. Bu yüzden **monitor** kendi queue’suyla geliyor: **tap**. Bu queue [exclusive](term:exclusive) olduğundan, işiniz bitince geride kalıp dolmayacak.

        {"*"}*tap** queue’sunu, mağazanın öteden beri kullandığı [direct exchange](term:direct) olan **orders** düğümüne `#` ile bağlıyorsunuz.
    .question-1 = **shop** üç mesaj gönderiyor. **monitor** kaçını görür?
    .option-1-1 = Üçünü de
    .option-1-2 = Yalnızca hiçbir servisin istemediklerini
    .option-1-3 = Hiçbirini
    .because-1 = Jokerleri yalnızca topic exchange tanır. Direct exchange, aynen `#` diye yazılmış bir routing key bekler.
    .task = **monitor**, sizin bilmediğiniz key’ler dahil her şeyi görsün. İki servis ise önceden ne alıyorsa yalnızca onu alsın.
    .goal-1 = **monitor** üç mesajı da görmeli
    .goal-2 = **billing** ve **shipping** önceden ne alıyorsa yalnızca onu almalı
    .goal-3 = **monitor**, **shop** tarafından henüz gönderilmemiş key’leri de görebilmeli
    .hint-1 = Hangi exchange türü hem `#` jokerini anlar hem de düz bir key’i birebir eşleştirir?
    .hint-2 = **orders** düğümünü seçin ve “Tür” alanını topic yapın.
    .saw = İzleyici, hiçbir servisin ilgilenmediği bir para iadesi dahil üç mesajı da gördü. Topic exchange düz key’leri tıpkı direct gibi eşleştirir; o yüzden en baştan onu seçin: gerçek bir broker’da tür değiştirmek, exchange’i silmek demektir. Şunu da unutmayın: bir `#` binding’i var oldukça her mesajın gidecek yeri olur; dolayısıyla hiçbiri iade edilmez, alternate exchange’e de gitmez.

lesson-streams = Stream: yeniden okumak
    .text =
        Queue, ack’lenen mesajı unutur; bu yüzden gelecek yıl yazılacak bir servis bu yılın siparişlerini asla göremez.

        Bir [stream](term:stream) ise kayıt defteridir: mesajlar sonuna eklenir ve okumak hiçbir şeyi silmez. Her mesajın [offset](term:offset) denen bir numarası, her consumer’ın da kendi yer imi vardır.

        Burada **orders** bir stream. **billing** onu baştan okuyor ve 5. saniyede yeni **reports** servisi başladığında üç siparişi ack’lemiş oluyor. Dördüncü sipariş daha sonra geliyor.
    .question-1 = **reports** nereden başlamak istediğini söylemiyor. Hangi siparişleri alır?
    .option-1-1 = Dördünü de
    .option-1-2 = Yalnızca dördüncüyü
    .option-1-3 = Hiçbirini: onları **billing** alır
    .because-1 = Offset belirtmeyen consumer sondan başlar ve yalnızca o andan sonra yayımlananları alır.
    .task = **reports** servisine tüm geçmiş sırasıyla gerekiyor. Ona tıklayın ve okumaya nereden başlayacağını seçin.
    .goal-1 = **reports**, dört siparişi de **orders** içinden sırasıyla okumalı
    .goal-2 = **billing** yine her siparişi bir kez işlemeli
    .hint-1 = İlk üç sipariş hâlâ stream’de. **reports** başladığında yer imi nerede duruyor?
    .hint-2 = **reports** düğümünün kartında “Stream offset’i” alanını `first` yapın.
    .saw =
        Normalde iki queue gerekecekken iki servis de her siparişi tek bir stream’den okudu; biri geçmişi de okudu.

        Ack yalnızca prefetch’te yer açar; stream consumer’ı prefetch belirlemek zorundadır. AMQP üzerinden broker onun nerede kaldığını hatırlamaz: gerçek bir program işlediği son offset’i saklar ve bir sonrakini ister. Stream, yaşını veya boyutunu sınırlamadıkça büyür; requeue’su ve dead letter’ı da yoktur.

lesson-rpc = RPC: sormak ve yanıt almak
    .text =
        Bazen gerçekten bir yanıta ihtiyacınız olur. Mesaj tek yönde gider; bu yüzden uzak prosedür çağrısı, yani [RPC](term:rpc), iki mesaj gerektirir: bir istek, bir de yanıt.

        Çağıran taraf, yanıtlar için bir queue oluşturur ve adını her isteğin [reply_to](term:reply-to) alanına yazar. Ayrıca her isteği bir [correlation_id](term:correlation-id) ile etiketler; sunucu da bunu yanıta kopyalar.

        Burada iki sunucu Fibonacci sayılarını hesaplıyor: **slow** 4 saniyede, **quick** bir saniyede. **app** önce 30. sayıyı istiyor ve bu istek **slow** sunucusuna gidiyor; bir saniye sonra da 10. sayıyı istiyor.
    .question-1 = **app** önce hangi yanıtı alır?
    .option-1-1 = İlk istediği otuzuncu sayıyı
    .option-1-2 = Onuncu sayıyı
    .because-1 = Yanıtlar istendikleri sırayla değil, bittikleri sırayla döner. **app**, `55` yanıtının ikinci sorusuna ait olduğunu yalnızca `correlation_id` sayesinde anlar.
    .task = **report** da bir soru soruyor ama hiç yanıt alamıyor. Nedenini bulun ve yanıtını almasını sağlayın.
    .goal-1 = **report** yanıtını almalı
    .goal-2 = **app** yine iki yanıtını da almalı
    .hint-1 = “Olaylar” listesinde son isteğin numarasına tıklayın ve özelliklerini ilk isteğinkilerle karşılaştırın. Sunucu yanıtı nereye göndersin?
    .hint-2 = **report** düğümünü seçin ve “Daha fazla…” bölümünü açın. “Yanıt bekle (RPC)” altında “Yanıt yolu” alanını “yanıt queue’su” yapın.
    .saw = Yanıtı doğru istemciye `reply_to`, doğru soruya da `correlation_id` götürür. Sunucular kimin çağırdığı hakkında başka bir şey bilmez; bu yüzden istemcileri de sunucuları da çoğaltabilirsiniz. Ama çağıran taraf yeniden bir sunucuya bağımlı hâle gelir: her çağrıya bir süre sınırı koyun ve RPC’yi yalnızca yanıt olmadan devam edemiyorsanız kullanın.

lesson-direct-reply-to = Direct reply-to: queue olmadan yanıt almak
    .text =
        Yanıt queue’su oluşturmak da silmek de broker için iştir. Binlerce istemci bağlanıp tek bir soru sorarak ayrılıyorsa bu yük birikir.

        Çağıran taraf [direct reply-to](term:direct-reply-to) kullanırsa queue oluşturmaz. `reply_to` alanına özel `amq.rabbitmq.reply-to` adını yazar, broker da yanıtı doğrudan onun channel’ına iletir. Sunucu her zamanki gibi yanıt verir.

        Burada **kiosk** bu yolla çağrı yapıyor, **web** ise yanıt queue’su kullanıyor. **kiosk** zayıf bir ağda: sorduktan bir saniye sonra bağlantısı kopuyor, 5 saniye sonra geri geliyor.
    .question-1 = Yanıt, **kiosk** bağlı değilken hazır oluyor. Geri geldiğinde yanıtı alır mı?
    .option-1-1 = Hayır, yanıt atılır
    .option-1-2 = Evet, broker yanıtı saklar
    .because-1 = Yanıt, artık var olmayan bir channel’a gönderilmişti; bekleyebileceği bir queue da yoktu.
    .task = Bir yanıt kaybolursa **web** kolayca yeniden sorabilir. Yanıtlarını, yanıt queue’su olmadan almasını sağlayın.
    .goal-1 = **web** iki yanıtını da almalı
    .goal-2 = Queue’dan yalnızca üç istek geçmeli
    .hint-1 = Sunucuda değişiklik gerekmiyor. Yanıtların nasıl geleceğini çağıran taraf seçer.
    .hint-2 = **web** düğümünü seçin, “Daha fazla…” bölümünü açın ve “Yanıt yolu” alanını “direct reply-to” yapın.
    .saw = Yanıtlar yine broker’dan geçti ama hiçbir queue’ya uğramadı. Gerekirse yeniden sorabilecek çok sayıda kısa ömürlü istemciniz varsa direct reply-to kullanın. Yanıtın, bağlantı kopsa da korunması gerekiyorsa kendisi de korunan bir queue gerekir; exclusive bir yanıt queue’su böyle değildir.
