# Model-translated from the files in content/lessons.

lesson-code-hello = Merhaba, broker
    .text =
        Artık istemciler gerçek programlar ve işte kullanacağınız kütüphanelerle çalışıyorlar: Python için pika, JavaScript için amqplib. Her biri bir [bağlantı](term:connection) ve bir [channel](term:channel) açıyor, queue’sunu da [tanımlıyor](term:declare).

        Programlardan **receive** hazır. **send** ise bir selam gönderdiğini söylüyor, ama göndermiyor.
    .task = Selamı **send** içinde yayımlayın ki **receive** onu yazdırsın.
    .goal-1 = **send**, **hello** queue’suna ulaşan bir mesaj yayımlamalı
    .goal-2 = **receive** onu alıp ack göndermeli
    .hint-1 = Yayımlamak için bir exchange, bir routing key ve bir gövde gerekir. [Varsayılan exchange’in](term:default-exchange) adı boştur ve anahtar olarak bir queue’nun adını alır.
    .hint-2 = Python: `channel.basic_publish("", "hello", greeting)`
    .hint-3 = JavaScript: `channel.publish("", "hello", Buffer.from(greeting));`
    .saw = Bir program bağlandığı anda diyagramda belirir. Queue’yu iki program da tanımladığı için hangisinin önce başladığı fark etmez. Aynı dosyalar kendi makinenizdeki bir RabbitMQ ile de çalışır.

lesson-code-work-queue = İki worker, birer iş
    .text =
        Bir site, dönüştürülmek üzere altı dosya gönderiyor. Bir video 4 saniye, bir fotoğraf 1 saniye sürüyor. **worker** programı iki kez başlatılıyor.

        Şu hâliyle broker altı işi birden dağıtıyor ve iki video da aynı worker’a düşüyor.
    .task = Her worker yalnızca boştayken iş alsın.
    .goal-1 = Her worker bir iş almalı, diğer dördü beklemeli
    .goal-2 = Altısı için de 8 saniye içinde ack gönderilmeli
    .goal-3 = Hiçbir video için 4 saniyelik işi bitmeden ack gönderilmemeli
    .hint-1 = Program abone olmadan önce channel’ın [prefetch](term:prefetch) değerini ayarlayın.
    .hint-2 = Python: `channel.basic_qos(prefetch_count=1)`
    .hint-3 = JavaScript: `await channel.prefetch(1);`
    .saw = Prefetch 1 olunca sıradaki iş, ilk ack gönderene gider. Sınır olmayınca pika, öteki worker boş dursa bile kendi payını tek tek işler; amqplib ise fonksiyonunuzu bütün işler için aynı anda başlatır.

lesson-code-pub-sub = Her ekrana bir queue
    .text =
        Haber merkezi **newsroom**, manşetleri bir [fanout](term:fanout) exchange’e yayımlıyor. **screen** programının iki kopyası hepsini göstermeli, ama her biri yalnızca bazılarını gösteriyor.

        5 saniye sonra iki ekran da kapatılıyor.
    .task = Her ekran her manşeti göstersin ve geride bir şey bırakmasın.
    .goal-1 = İki ekran da üç manşeti almalı
    .goal-2 = Ekranlar gidince queue’ları da gitmeli
    .hint-1 = Exchange her consumer için değil, her queue için bir kopya çıkarır. Kaç queue var?
    .hint-2 = Queue’yu boş adla tanımlarsanız adı broker verir. [Exclusive](term:exclusive) bir queue, bağlantısıyla birlikte silinir.
    .hint-3 = Python: `channel.queue_declare("", exclusive=True)`
    .hint-4 = JavaScript: `channel.assertQueue("", {"{"} exclusive: true {"}"})`
    .saw = Bir queue’nun consumer’ları onun mesajlarını paylaşır. [Yayımla ve abone ol](term:pub-sub) düzeninde her birine ayrı bir queue gerekir. Adı broker verince istediğiniz kadar kopya çalışabilir ve kapanmış bir ekran için hiçbir queue dolmaz.

lesson-code-routing = Ülkeye göre yönlendirin
    .text =
        İki depo, queue’larını hizmet verdikleri ülkelerle **orders** adlı [direct](term:direct) exchange’e bağlamış.

        Mağaza programı **shop** bütün müşteriler Almanya’dayken yazılmış. Şimdi Japonya’ya gidecek bir demlik **europe** queue’suna düşüyor.
    .task = Kodda hiçbir deponun adını anmadan her siparişi kendi ülkesinin deposuna gönderin.
    .goal-1 = `de` ve `fr` siparişleri **orders** üzerinden **europe** queue’suna gitmeli
    .goal-2 = `jp` ve `in` siparişleri aynı yoldan **asia** queue’suna gitmeli
    .goal-3 = **shop** her siparişi bir kez yayımlamalı
    .hint-1 = Exchange gövdeyi hiç okumaz. [Routing key’i](term:routing-key) okların üzerindeki anahtarlarla karşılaştırır.
    .hint-2 = Python: `channel.basic_publish("orders", country, item)`
    .hint-3 = JavaScript: `channel.publish("orders", country, Buffer.from(item));`
    .saw = Routing key mesajın ne olduğunu, [binding’ler](term:binding) ise onu kimin istediğini söyler. Hindistan’da bir depo açılınca tek bir binding taşınır, **shop** olduğu gibi kalır.

lesson-code-topics = Yalnızca gerekeni isteyin
    .text =
        Bir evin sensörleri bir [topic](term:topic) exchange’e yayın yapıyor. Anahtar odayla başlayıp durumla bitiyor: örneğin `kitchen.smoke.alarm`. Bazılarında arada daha çok sözcük var.

        Görevlinin telefonunda çalışan **watch** programına her ölçüm gönderiliyor.
    .task = **watch** bütün alarmları ve bodrumdan (`cellar`) gelen her şeyi alsın, başka bir şey almasın.
    .goal-1 = **watch** programına alarmlar ve bodrumun ölçümleri birer kez gitmeli, başkası gitmemeli
    .hint-1 = Bir [binding key’de](term:binding-key) `*` tam bir sözcüğün, `#` ise herhangi sayıda sözcüğün yerini tutar. Bir queue’nun birden çok binding’i olabilir.
    .hint-2 = Python: `for pattern in ["#.alarm", "cellar.#"]:`
    .hint-3 = JavaScript: `for (const pattern of ["#.alarm", "cellar.#"]) {"{"}`
    .saw = Elemeyi broker yaptı; telefona gerekmeyenler ağdan hiç geçmedi. `cellar.water.alarm` iki binding’e de uydu ama bir kez geldi, çünkü bir queue bir mesajın en çok bir kopyasını alır.

lesson-code-rpc = Bir çağrıyı yanıtlayın
    .text =
        Kasa (**till**) fiyat soruyor ve her yanıtı 3 saniye bekliyor. Buna [uzak yordam çağrısı](term:rpc) denir.

        Fiyat programı **prices** her fiyatı buluyor ama kendine saklıyor.
    .task = Her fiyatı çağırana geri gönderin.
    .goal-1 = Kasa sorduğu üç fiyatı da almalı
    .goal-2 = **prices** üç istek için de ack göndermeli
    .hint-1 = İsteğin özelliklerinde [reply-to](term:reply-to), yani çağıranın queue’sunun adı bulunur. Varsayılan exchange oraya götürür.
    .hint-2 = Kasa, isteğinin [correlation id’sini](term:correlation-id) taşımayan yanıtı yok sayar.
    .hint-3 = Python: `channel.basic_publish("", properties.reply_to, price, pika.BasicProperties(correlation_id=properties.correlation_id))`
    .hint-4 = JavaScript: `channel.publish("", message.properties.replyTo, Buffer.from(price), {"{"} correlationId: message.properties.correlationId {"}"});`
    .saw = Sunucu, kendisini çağıranların hiçbirini tanımaz. Yanıtın nereye gideceğini her istek kendisi söyler; correlation id de çağırana hangi sorunun yanıtlandığını bildirir. Ack en sonda gönderilir; böylece yarıda kalan istek yeniden teslim edilir.

lesson-code-confirms = Ulaştığından emin olun
    .text =
        Yalnızca iki mesaj alan **payments** queue’su fazlasını reddediyor; **bank** ise ancak 3 saniye sonra açılıyor.

        Ödeme programı **pay**, reddedilen bir ödemeyi yeniden denemeye hazır. Ama retten hiç haberi olmuyor ve dört ödemeyi de gönderildi diye bildiriyor.
    .task = `send`, broker’ın ödemeyi kabul edip etmediğini döndürsün.
    .goal-1 = Broker bir ödemeyi reddedince bunu **pay** programına bildirmeli
    .goal-2 = Broker dört ödemeyi onaylamalı
    .goal-3 = **bank** dördünü de birer kez ve sırayla almalı
    .hint-1 = Channel [confirm](term:confirm) istemedikçe yayımlanan mesaja yanıt gelmez.
    .hint-2 = Confirm’ü channel için bir kez açın. `send` içinde yanıtı bekleyin: ret, bir exception olarak gelir.
    .hint-3 = Python: `channel.confirm_delivery()` çağırın. `send` içinde `pika.exceptions.NackError` hatasını yakalayın.
    .hint-4 = JavaScript: `createConfirmChannel()` kullanın. `send` içinde `await channel.waitForConfirms()` satırını bir `try` içine koyun.
    .saw = Confirm olmadan, yayımlanan mesaj yalnızca ağa teslim edilmiştir. Confirm ile broker her birini ack ya da nack ile yanıtlar. Her yanıtı beklemek en basit ama en yavaş yoldur; bu yüzden yoğun programlar yanıtları toplu hâlde bekler.

lesson-code-stuck-mailer = Hata: postacı susuyor
    .text =
        Kaydolan herkesi **mailer** programı karşılıyor. Bir süre çalışıyor, sonra hiç hata vermeden duruyor. Yeniden başlatmak ancak bir an işe yarıyor.

        Burada 10 saniye sonra kapatılıyor.
    .task = Hatayı bulun ve düzeltin.
    .goal-1 = Üç gerçek adres de karşılanmalı ve ack gönderilmeli
    .goal-2 = Queue’da bir şey kalmamalı, kapanışta da oraya bir şey dönmemeli
    .hint-1 = Çalıştırın ve **mailer** sustuğunda elinde hangi mesajların kaldığına bakın.
    .hint-2 = Fonksiyondan çıkan her yolu izleyin. Hangisinde broker hiçbir şey duymuyor? Asla olmayacak işi [reddedin](term:nack).
    .hint-3 = Python: `channel.basic_reject(method.delivery_tag, requeue=False)`
    .hint-4 = JavaScript: `channel.reject(message, false);`
    .saw = Erken bir `return`, [ack’i](term:ack) atlıyordu. Böyle her mesaj [prefetch’ten](term:prefetch) bir yer tuttu ve sonunda yer kalmadı. Fonksiyondan çıkan her yol, exception da dâhil, ack göndermeli ya da reddetmelidir. Daha büyük bir prefetch durmayı yalnızca geciktirir.

lesson-code-lost-invoice = Hata: faturasız sipariş
    .text =
        Bir fatura için **billing** programına 3 saniye gerekiyor. Her sipariş için ack gönderiyor, yine de bazılarının faturası hiç kesilmiyor.

        Burada süreci 3 saniye sonra öldürülüyor ve 2 saniye sonra yeniden başlatılıyor.
    .task = Hatayı bulun ve düzeltin. İş hızlandırılamaz.
    .goal-1 = Yarıda kalan sipariş queue’ya geri dönmeli
    .goal-2 = Her sipariş **invoices** içinde bir kez bulunmalı
    .goal-3 = Üç sipariş için de ack gönderilmeli
    .hint-1 = Süreç öldüğünde broker ilk sipariş hakkında ne biliyor?
    .hint-2 = [Ack](term:ack), broker’ın mesajı unutmasına izin verir. Bu ne zaman güvenlidir?
    .hint-3 = Python: `basic_ack` satırını fonksiyonun sonuna taşıyın.
    .hint-4 = JavaScript: `channel.ack` satırını fonksiyonun sonuna taşıyın.
    .saw = İşten önce gönderilen ack, [auto-ack’ten](term:auto-ack) daha güvenli değildir. İşten sonra gönderilirse çökme kayba değil, [yeniden teslime](term:redelivery) yol açar. Yayımlama ile ack arasındaki bir çökme artık faturayı iki kez yazar; bu yüzden böyle işler [idempotent](term:idempotent) olmalıdır.

lesson-code-endless-retry = Hata: üçüncü deneme hiç gelmiyor
    .text =
        Müşterilerin sunucularını **notify** programı arıyor. Başarısız bir çağrı queue’nun sonuna, üçüncü denemeden sonra da **parked** queue’suna gidiyor.

        Plan buydu. İki sunucu temelli kapandı ve **notify** bütün gece onları aradı.
    .task = Hatayı bulun ve düzeltin.
    .goal-1 = Kapanan her sunucu tam üç kez denenmeli
    .goal-2 = Sonra iki çağrı da **parked** içinde durmalı
    .goal-3 = Yanıt veren sunucu bir kez aranmalı
    .hint-1 = Çalıştırın ve konsolda her denemenin numarasını okuyun.
    .hint-2 = Sayı `tries` header’ından okunuyor. Bu header’ı kim yazıyor?
    .hint-3 = Python: Yayımlamadan önce `properties.headers = {"{"}"tries": tries{"}"}` yazın.
    .hint-4 = JavaScript: `channel.publish("", queue, message.content, {"{"} headers: {"{"} tries {"}"} {"}"});`
    .saw = Program sayıyı bir değişkende artırıyor, ama eski header’ları yayımlıyordu. Broker için her kopya yeni bir mesajdı; bu yüzden bir [teslim sınırı](term:delivery-limit) da döngüyü bitiremezdi. Sayı, [park queue’suna](term:parking-queue) kadar mesajın içinde taşınmalıdır; böylece yeniden başlatmada kaybolmaz ve başka worker’lara da ulaşır.
