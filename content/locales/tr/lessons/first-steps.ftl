# Model-translated from the files in content/lessons.

lesson-why-a-broker = Broker: mesajı bırak, işine bak
    .text =
        Bir mağazada her siparişe fatura kesilmesi gerekiyor ve **billing** bir faturayı 4 saniyede kesiyor. Şimdilik **shop** bu işi telefon görüşmesi gibi yürütüyor: soruyor ve yanıt gelene kadar başka hiçbir şey yapmıyor. Buna *senkron* çalışma denir.

        Diyagramda kare gönderir, daire işi yapar. Aralarında [broker](term:broker) durur: altıgenleri geleni iletir, çubuğu ise gelenlerin bekleyebileceği bir [queue](term:queue), yani kuyruktur. Numaralı her pul bir [mesajdır](term:message); yanıtlar kesik çizgiden geri döner.

        Aşağıdan bir yanıt seçin. Ardından simülasyon başlayacak; gözünüz diyagramın altındaki saatte olsun.
    .question-1 = Üç müşteri birer saniye arayla sipariş veriyor. **shop** üçüncü siparişle ne zaman ilgilenebilir?
    .option-1-1 = 2 saniye sonra, sipariş gelir gelmez
    .option-1-2 = 8 saniye sonra
    .because-1 = İlk iki faturanın her biri için 4 saniye bekledi. Çağıran taraf, beklediği şey kadar yavaştır.
    .task = **shop** her siparişi broker’a bırakıp yoluna devam etsin. **shop** düğümüne tıklayın, “Daha fazla…” bölümünü açın ve “Yanıt bekle (RPC)” altındaki “Aynı anda tek çağrı” seçeneğini kapatın. Sonra simülasyonu yeniden izleyin.
    .goal-1 = **shop** üç siparişi de 3 saniye içinde iletmeli
    .goal-2 = Üçüne de fatura kesilmeli, **shop** hiçbirinden vazgeçmemeli
    .hint-1 = Diyagramdaki kare **shop** düğümüdür. Ayarlarını görmek için üzerine tıklayın.
    .hint-2 = Kartının sonundaki “Daha fazla…” bölümünü açın. “Yanıt bekle (RPC)” altında “Aynı anda tek çağrı” kutusundaki işareti kaldırın. Simülasyon duruyorsa “Oynat” düğmesine basın.
    .saw = Faturalar daha hızlı kesilmedi ama **shop** için bunun artık önemi yoktu: müşterilerin yerine siparişler bekledi. Buna *asenkron* çalışma denir; broker da tam bunun için vardır. Bir işin yapılması gerekiyor ama devam etmek için bitmesini beklemeniz gerekmiyorsa broker kullanın.

lesson-five-steps = Publish’ten ack’e: bir mesajın beş adımı
    .text =
        Her mesaj aynı yolculuğu yapar.

        1. **Yayımlama.** Kareyle gösterilen [producer](term:producer), mesajı altıgenle gösterilen [exchange’e](term:exchange) gönderir.
        2. **Yönlendirme.** Exchange onu [binding’leri](term:binding), yani queue’lara giden bağları üzerinden iletir.
        3. **Bekleme.** Mesaj, biri onu alabilene kadar queue’da kalır.
        4. **Teslim.** Queue onu daireyle gösterilen [consumer’a](term:consumer) verir.
        5. **Bildirim.** Consumer işi yapar ve bittiğini bir [ack](term:ack) ile bildirir. Queue mesajı ancak o zaman unutur.

        Burada dört parça da hazır ama bağlardan yalnızca ilki kurulmuş.
    .question-1 = **shop**, henüz hiç binding’i olmayan **orders** exchange’ine bir sipariş yayımlıyor. Siparişe ne olur?
    .option-1-1 = Kaybolur
    .option-1-2 = **orders** içinde bekler
    .option-1-3 = Yine de **to-pack** queue’sunu bulur
    .because-1 = Exchange’in bir şey saklayacak yeri yoktur. Bunu yalnızca queue yapabilir, oysa queue’ya giden bir binding yok.
    .task = Yolu tamamlayın. **orders** düğümünün noktasından **to-pack** düğümüne, sonra **to-pack** düğümünün noktasından **packer** düğümüne sürükleyin. Simülasyonu duraklatın ve “Adım” düğmesine basarak mesajı adım adım izleyin. “Geri” düğmesi bir adım geri götürür.
    .goal-1 = **orders** mesajı **to-pack** queue’suna yönlendirmeli
    .goal-2 = **packer** mesajı alıp ack göndermeli
    .hint-1 = İki bağ eksik: biri yönlendirme, diğeri teslim için.
    .hint-2 = Sürüklemeden de yapabilirsiniz. **orders** düğümüne tıklayıp “Şuna bağla” alanını, sonra **packer** düğümüne tıklayıp “Okuduğu queue” alanını kullanın.
    .saw = Yayımlama, yönlendirme, bekleme, teslim, bildirim. **packer** 3 saniye geç başladığı hâlde hiçbir şey kaçırmadı, çünkü queue siparişi sakladı. Gerçek bir sistemde mesaj kaybolduğunda, bu beş adımdan en son hangisine geldiğini sorun.

lesson-fifo = Queue: ilk giren ilk çıkar
    .text =
        Bir [queue](term:queue), bildiğiniz kuyruk gibidir: mesajlar arkadan katılır, önden çıkar. Buna FIFO denir: *first in, first out*, yani ilk giren ilk çıkar.

        Bir mesaj öncekinin yerini alıyorsa sıra önem kazanır. Burada **catalog**, bir lamba için art arda dört yeni fiyat gönderiyor: `10`, `20`, `30` ve son olarak `40`. En son hangi fiyat kaydedilirse müşteriler onu görecek.

        Fiyatları iki consumer sırayla kaydediyor. **slow** her biri için 3 saniye, **quick** ise bir saniye harcıyor.
    .question-1 = Fiyatlar queue’dan `10`, `20`, `30`, `40` sırasıyla çıkıyor. En son hangisi kaydedilir?
    .option-1-1 = `40`
    .option-1-2 = `30`
    .because-1 = **slow** hâlâ `10` ile uğraşırken **quick**, `20` ve `40` fiyatlarını kaydetti. Lambanın üzerinde eski bir fiyat kaldı.
    .task = Fiyatların gönderildikleri sırayla kaydedilmesini sağlayın. Bir consumer’ı kaldırabilirsiniz: üzerine tıklayıp kartındaki çöp kutusuna basın.
    .goal-1 = Dört fiyat da sırasıyla kaydedilmeli
    .goal-2 = Aynı anda yalnızca bir fiyat kaydediliyor olmalı
    .hint-1 = Bir fiyat, ancak iki fiyat aynı anda kaydediliyorsa diğerinin önüne geçebilir.
    .hint-2 = Queue’da tek bir consumer bırakın. Hangisi olduğu fark etmez.
    .saw = Queue, mesajların hangi sırayla çıkacağını garanti eder; işlerinin hangi sırayla biteceğini değil. Sıra önemliyse queue’yu aynı anda tek bir consumer okusun. Yedek bulundurmak isterseniz queue’nun “Tek aktif consumer” seçeneğini açın: diğerleri, ilki gidene kadar yedekte bekler.

lesson-default-exchange = Default exchange: queue’ya adıyla göndermek
    .text =
        Çoğu zaman mesajın hangi queue’ya gideceğini tam olarak bilirsiniz; kendi exchange’inizi kurmak yolu uzatmaktan başka işe yaramaz. Bunun için her broker’da bir [varsayılan exchange](term:default-exchange) bulunur. Adı boş olduğundan diyagramda **(varsayılan)** olarak görünür.

        Bu exchange binding gerektirmez. Her mesaj, [routing key](term:routing-key) denen kısa bir metin taşır; varsayılan exchange de bu metni bir queue adı olarak okur.

        Burada **signup**, yeni bir müşteriyi iki yoldan karşılıyor: SMS’le bir kod, bir de e-posta gönderiyor.
    .question-1 = İkinci mesajın key’i `email`, queue’nun adı ise **emails**. Ne olur?
    .option-1-1 = Broker, `email` adında bir queue oluşturur
    .option-1-2 = **signup** hata alır
    .option-1-3 = Mesaj sessizce atılır
    .because-1 = Bu adda bir queue olmadığı için mesajın gidecek yeri yoktu. Broker’a göre bu bir hata değildir.
    .task = Hoş geldiniz mesajını **mailer** düğümüne ulaştırın. **signup** düğümüne tıklayın, “Daha fazla…” bölümünü açın, “Gönderilecek mesajlar” altında ikinci mesajı bulun ve “Routing key” alanını düzeltin.
    .goal-1 = **mailer** hoş geldiniz mesajını göndermeli
    .goal-2 = **texter** kodu yine göndermeli
    .hint-1 = Key’i queue’nun adıyla harf harf karşılaştırın.
    .hint-2 = Queue’nun adı `emails`, key ise `email`.
    .saw = Doğrudan queue’ya yayımlıyormuş gibi görünen kod aslında varsayılan exchange’i kullanır. Bir işi, bilinen tek bir queue’ya ulaştırmanın en kısa yolu budur. Bedeli ise şu: producer queue’nun adını tam olarak bilmek zorundadır ve ad yanlışsa varsayılan ayarlarla bundan haberi olmaz.

lesson-channels = Channel: tek bağlantıyı paylaşmak
    .text =
        Bir program broker’la bir [bağlantı](term:connection) üzerinden [AMQP](term:amqp) konuşur. Bağlantı kurmak ağda el sıkışmayı ve oturum açmayı gerektirir; açık tutmak da bellek ister. Bu yüzden program tek bir bağlantı açar ve içinde birçok konuşma yürütür. Bu konuşmaların her birine [channel](term:channel) denir.

        Buradaki dört istemci de aynı programın parçaları. **tracker** ile **packer**, `shop` bağlantısını paylaşıyor; her birinin kendi channel’ı var. **tracker** birazdan bir hata yapacak: var olmayan bir exchange’e mesaj yayımlayacak.
    .question-1 = Broker, **tracker** istemcisine hata döndürüyor. Aynı bağlantıdaki **packer** ne olur?
    .option-1-1 = Çalışmaya devam eder
    .option-1-2 = Bağlantısı kesilir, yeniden bağlanması gerekir
    .because-1 = Broker, hataya yol açan channel’ı kapattı. Bağlantı da içindeki diğer channel da açık kaldı.
    .task = **checkout** ve **mailer** hâlâ kendi bağlantılarını açıyor. Onları da `shop` bağlantısına taşıyın: her birine tıklayın, “Daha fazla…” bölümünü açın ve “Bağlantı” altındaki “Ortak bağlantı” alanını doldurun.
    .goal-1 = Program yalnızca bir bağlantı açmalı
    .goal-2 = Paket hazırlanmalı, makbuz gönderilmeli
    .hint-1 = Menüden “Senaryo ayarları”nı seçin. “Bağlantılar” bölümü her bağlantıyı channel’larıyla birlikte listeler.
    .hint-2 = Aynı adı veren istemciler aynı bağlantıyı paylaşır. İkisine de `shop` yazın.
    .saw = Dört istemci tek bir bağlantıyı paylaştı ve birinin hatası yalnızca kendi channel’ını kapattı. Gerçek bir programda bağlantıyı program çalıştığı sürece açık tutun, her thread’e de ayrı bir channel verin. Yine de ortak bir riskleri var: bağlantı koparsa içindeki tüm channel’lar da gider.

lesson-declaring-twice = Declare: aynı queue’yu iki kez tanımlamak
    .text =
        Queue’ları kim oluşturur? Genellikle programların kendisi. Hangisinin önce başlayacağı bilinmediği için her program, ihtiyaç duyduğu queue’ları her bağlanışında ayarlarıyla birlikte [tanımlar](term:declare).

        Burada **jobs** zaten var ve kalması isteniyor. Birazdan iki worker bağlanacak ve ikisi de onu yeniden tanımlayacak: **worker-1** olduğu gibi, **worker-2** ise [auto-delete](term:auto-delete) olarak, yani son consumer’ı ayrılınca silinecek şekilde.
    .question-1 = **worker-1**, **jobs** queue’sunu aynı ayarlarla tanımladığında içeride iki iş bekliyor. Bu işlere ne olur?
    .option-1-1 = Queue’larının yerini yeni, boş bir queue alır
    .option-1-2 = Yerlerinde kalır ve yapılırlar
    .because-1 = Queue zaten istendiği gibiydi; broker da hiçbir şeyi değiştirmedi.
    .question-2 = Ardından **worker-2**, **jobs** queue’sunu auto-delete olarak tanımlıyor. Broker ne yapar?
    .option-2-1 = Worker’ın channel’ını kapatır
    .option-2-2 = Worker’ı kabul eder
    .because-2 = Ayarlar farklı olduğu için `PRECONDITION_FAILED` yanıtını verdi, o channel’ı kapattı ve queue’ya dokunmadı.
    .task = İki worker’ın da çalışmasını sağlayın. **worker-2** düğümüne tıklayın, “Daha fazla…” bölümünü açın ve “Queue’sunu tanımlama” bölümüne bakın.
    .goal-1 = Broker kimseyi geri çevirmemeli
    .goal-2 = İki worker da çalışmalı, dört iş de bitmeli
    .hint-1 = Simülasyon bitince **worker-2** düğümünün kartındaki hatayı okuyun. Hangi ayarın farklı olduğunu söylüyor.
    .hint-2 = **worker-2** düğümünün tanımında “Auto-delete” seçeneğini kapatın; böylece üç tanım da aynı olur.
    .saw = Tanımlamak, “bu tam da böyle var olsun” demektir. Tekrarlamanın zararı yoktur ama var olan bir queue’yu asla değiştirmez. Bu yüzden her queue’nun ayarlarını, tüm programlarınızın ortak kullandığı tek bir yerde tutun.
