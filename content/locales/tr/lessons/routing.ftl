# Model-translated from the files in content/lessons.

lesson-direct = Direct exchange: tam key ile yönlendirmek
    .text =
        Varsayılan exchange’i kullanan producer her queue’yu bilmek zorundadır. Kendi exchange’inizi kurduğunuzda ise yalnızca mesajın *ne olduğunu* söyler; nereye gideceğine binding’ler karar verir.

        Bir [direct exchange’te](term:direct) her binding’in bir [binding key’i](term:binding-key) vardır. Binding, routing key’i bununla harfi harfine aynı olan mesajlarla eşleşir.

        Burada **app**, her log satırına `info`, `warning` veya `error` key’ini veriyor. **pager** birini uykusundan uyandırıyor, **archive** ise satırları sonrası için saklıyor.
    .question-1 = Hem **pager** hem de **archive**, `error` key’iyle bağlı. Bu key’i taşıyan satırı hangisi alır?
    .option-1-1 = Yalnızca önce bağlanan
    .option-1-2 = İkisi de
    .because-1 = Exchange, eşleşen her binding’i izler ve her queue kendi kopyasını alır.
    .task = **archive** her satırı saklamalı, oysa uyarı kayboluyor. **logs** ile **archive** arasındaki bağa tıklayın ve “Binding ekle” düğmesini kullanın. Bir uyarı için kimse uyandırılmasın.
    .goal-1 = **archive** üç satırı da almalı
    .goal-2 = **pager** yalnızca hatayı almalı
    .hint-1 = Bir binding’in tek bir key’i olur ama bir queue’nun birçok binding’i olabilir.
    .hint-2 = Var olan iki binding’e dokunmayın; “Binding key” alanı `warning` olan bir tane daha ekleyin.
    .saw = Bir key birkaç queue’ya, birkaç key de tek bir queue’ya götürebilir. **app** düğümüne hiç dokunmadan kimin ne alacağını değiştirdiniz. Mesajlarınız birkaç sabit türe ayrılıyorsa direct exchange kullanın.

lesson-fanout = Fanout exchange: herkese duyurmak
    .text =
        Bir haber merkezinin bir web sitesi, bir de radyosu var; seneye yenileri de eklenebilir. Haberler `sport`, `weather` gibi key’ler taşıyor ve editörler her hafta yenilerini uyduruyor. Direct exchange kullanılsaydı her yeni key için her queue’ya yeni bir binding gerekirdi.

        Bu yüzden **news**, türlerin en basiti olan bir [fanout exchange](term:fanout). İki queue da ona bağlı ve binding’lerin ikisinde de key yok.
    .question-1 = İlk haberin key’i `sport` ve bu key hiçbir binding’de geçmiyor. Haber nereye gider?
    .option-1-1 = Hiçbir yere: kaybolur
    .option-1-2 = Queue’lardan birine
    .option-1-3 = İki queue’ya da
    .because-1 = Fanout, key’e hiç bakmaz. Her mesajı her binding’e kopyalar.
    .task = Haber merkezi bir uygulama çıkarıyor; onun da her haberi alması gerekiyor. Diyagramın köşesindeki “+ Ekle” ile bir queue ekleyin ve **news** düğümünün noktasından ona sürükleyin.
    .goal-1 = Her haber üçüncü bir queue’ya ulaşmalı
    .goal-2 = **web** ve **radio** yine üç haberi de almalı
    .hint-1 = Yeni bir queue, kendisine giden bir binding kurulana kadar hiçbir şey almaz.
    .hint-2 = Queue’yu ekledikten sonra **news** düğümüne tıklayıp onu “Şuna bağla” alanından da seçebilirsiniz.
    .saw = Üç haber dokuz kopya oldu, oysa **newsroom** her birini yine bir kez yayımladı. Değişen bir ayar gibi, dinleyen herkesi ilgilendiren şeyler için fanout kullanın. Fanout geçmişi hatırlamaz: bir queue yalnızca bağlandıktan sonra yayımlananları alır.

lesson-topic = Topic exchange: desenle yönlendirmek
    .text =
        Log satırlarını birden çok ölçüte göre seçmek isteyebilirsiniz: nereden geldiğine ve ne kadar ciddi olduğuna göre. Bunun için [routing key’i](term:routing-key), `db.disk.error` gibi noktayla ayrılmış sözcükler hâlinde yazın.

        Bir [topic exchange](term:topic), her [binding key’i](term:binding-key) desen olarak okur. `*` tam olarak bir sözcüğün, `#` ise herhangi bir sayıda sözcüğün yerini tutar.
    .question-1 = **database**, `db.#.error` ile bağlı. Ortasında hiçbir şey olmayan `db.error` key’i ona ulaşır mı?
    .option-1-1 = Hayır, `#` orada bir sözcük ister
    .option-1-2 = Evet
    .because-1 = `#` sıfır veya daha çok sözcüğün yerini tutar; bu yüzden `db.#.error` hem `db.disk.error` hem de `db.error` ile eşleşir.
    .task = Nöbetçi, önünde kaç sözcük olursa olsun her hatayı görmek istiyor; başka da bir şey istemiyor. **on-call** queue’suna giden binding bazı hataları kaçırıyor. Ona tıklayın ve key’ini değiştirin.
    .goal-1 = **on-call** dört hatayı da almalı
    .goal-2 = Başka hiçbir şey almamalı
    .goal-3 = Önünde çok daha fazla kelime olan bir hatayı da alabilmeli
    .hint-1 = `*.error`, `error` sözcüğünden önce tam olarak bir sözcüğe izin verir. `db.disk.error` içindeki sözcükleri sayın.
    .hint-2 = Jokerlerden biri, sıfır dahil herhangi bir sayıda sözcüğün yerini tutar.
    .saw = `#.error` bir, iki ve üç sözcüklü key’leri yakaladı. Producer kimin dinlediğini hiç öğrenmedi: o yalnızca mesajı tarif eder, her queue da ne istediğini kendi deseniyle söyler.

lesson-topic-myths = Topic jokerleri: doğru görünen iki desen
    .text =
        Bir [topic exchange’teki](term:topic) desenler, dosya ararken kullandıklarınıza benzer; insan gerisini de tahminle yazıverir. Broker ise tahmininiz ne anlama gelirse gelsin, itiraz etmeden kabul eder.

        Burada **probe**, dört sunucu hakkında `web`, `db`, `cache.eu` ve `mail` key’leriyle rapor gönderiyor. **history** queue’sunun her raporu alması isteniyor; bu yüzden binding’ine hiç desen yazılmamış. **team** ise `web` ve `db` sunucularından sorumlu; ikisi de b ile bittiği için `*b` ile bağlanmış.
    .question-1 = **history** boş bir key ile bağlı. Dört raporun kaçını alır?
    .option-1-1 = Fanout’taki gibi dördünü de
    .option-1-2 = Hiçbirini
    .because-1 = Boş desen fanout gibi davranmaz. Yalnızca boş bir routing key ile eşleşir.
    .question-2 = **team**, `*b` ile bağlı. Hangi raporları alır?
    .option-2-1 = Hiçbirini
    .option-2-2 = Yalnızca `db`
    .option-2-3 = `web` ve `db`
    .because-2 = Sözcük içindeki `*` sıradan bir karakterdir. Bu binding, aynen `*b` diye yazılmış bir key bekliyor.
    .task = Binding’leri, her queue alması gerekeni alacak şekilde değiştirin.
    .goal-1 = **history** dört raporu da almalı
    .goal-2 = **team** yalnızca `web` ve `db` raporlarını almalı
    .goal-3 = **history** yeni bir sunucunun raporlarını da alabilmeli
    .hint-1 = Hangi joker herhangi bir sayıda sözcüğün yerini tutar? **history** için o gerekiyor.
    .hint-2 = Hiçbir desen sözcüğün içine bakamaz. **team** queue’suna her key için birer tane olmak üzere iki binding verin.
    .saw = Topic exchange sözcükleri bütün olarak karşılaştırır; `*` ve `#` de ancak tek başlarına bir sözcük olduklarında jokerdir. Her şeyi almak için `#` ile bağlayın. Adın bir parçasına göre seçim yapmak istiyorsanız o parçayı, `cache.eu` örneğindeki gibi key’de ayrı bir sözcük yapın. Bir desende en fazla iki `#` olabilir.
    .older = Bir desende istenildiği kadar `#` olabilir.

lesson-headers = Headers exchange: key olmadan yönlendirmek
    .text =
        Bazı bilgiler bir key’de sözcük sözcük dizilmeye uygun değildir. Mesajlar *header* denen adlandırılmış değerler de taşıyabilir; [headers exchange](term:headers) key yerine bunlara göre yönlendirir.

        {"*"}*pager** queue’suna giden binding’in iki koşulu var: `team` değeri `ops`, `level` değeri de `urgent` olmalı. Tüm koşulların mı (`all`) sağlanması gerektiğini, yoksa herhangi birinin mi (`any`) yettiğini `x-match` adlı ayar belirler.

        Binding’de `all` yazıyor. Ama **alerts** daha çok mesajının geçmesini istiyor; bu yüzden her mesajın header’larına, değeri `any` olan bir `x-match` ekliyor.
    .question-1 = “backup done” mesajı `ops` ekibi için ama acil değil. `x-match` = `any` taşıyor. **pager** queue’suna ulaşır mı?
    .option-1-1 = Evet, koşullardan biri sağlanıyor
    .option-1-2 = Hayır
    .because-1 = Mesajın üzerindeki `x-match` sıradan bir header’dır. Yalnızca binding’deki dikkate alınır, o da iki koşulu birden ister.
    .task = **pager**, `ops` için olan her mesajı ve `urgent` olan her mesajı almalı. Gerisi dışarıda kalmalı.
    .goal-1 = **pager** yalnızca `ops` için veya `urgent` olan üç mesajı almalı
    .hint-1 = Bu seçim kimin: gönderenin mi, alanın mı?
    .hint-2 = **notify** ile **pager** arasındaki bağa tıklayın ve “x-match” ayarını değiştirin.
    .saw = Mesaj bilgileri bildirir, binding ise hangilerini istediğini söyler; bu yüzden `x-match` ayarının yeri binding’dir. Böylece bir queue `all` isterken bir başkası `any` isteyebilir. Birbirinden bağımsız birkaç bilgiye göre seçim yapıyorsanız headers, bilgiler bir key’e sığıyorsa topic kullanın.

lesson-exchange-to-exchange = Exchange’ten exchange’e: aşamalı yönlendirme
    .text =
        Şirket büyüdükçe her ekip, her şeyin yayımlandığı o tek exchange’e queue eklemek ister. Çok geçmeden kimse ona dokunmaya cesaret edemez olur.

        Bir [binding](term:binding) başka bir exchange’e de gidebilir; o exchange de mesajı kendi kurallarıyla yönlendirir. Burada topic türündeki **events**, `order.*` mesajlarını fanout türündeki **sales** exchange’ine aktarıyor; satış ekibi de onun arkasına dilediğini bağlıyor.

        {"*"}*audit** queue’su iki kez bağlanmış: hem `#` ile **events** exchange’ine hem de **sales** exchange’ine.
    .question-1 = `order.placed`, **audit** queue’suna iki yoldan ulaşabiliyor. **audit** kaç kopya alır?
    .option-1-1 = Bir
    .option-1-2 = İki
    .because-1 = Broker önce mesajın, hangi yoldan olursa olsun ulaştığı tüm queue’ları bulur, sonra her birine tek bir kopya verir.
    .task = Hesap ekibinin **accounts** adında kendi exchange’i var ama oraya hiçbir şey ulaşmıyor. Ona kullanıcılarla ilgili olayları, yalnızca onları aktarın.
    .goal-1 = **profiles** yalnızca iki kullanıcı olayını almalı
    .goal-2 = **reports** ve **audit** önceden ne alıyorsa onu almalı
    .goal-3 = Kullanıcı olayları **events** üzerinden gelip **accounts** üzerinden geçmeli
    .hint-1 = Binding’in bir yönü vardır. Onu, mesajların zaten geldiği exchange’ten başlatın.
    .hint-2 = **events** exchange’inden **accounts** exchange’ine bir binding kurun ve key’ini `user.*` yapın.
    .saw = Mesaj routing key’ini korudu ve her exchange onu baştan değerlendirdi. Demek ki türler birleştirilebilir: önce seçmek için topic, sonra yaymak için fanout. Her ekibe ortak exchange’ten tek bir binding verin; gerisini kendi başına değiştirebilir.

lesson-alternate-exchange = Alternate exchange: sahipsiz mesajları yakalamak
    .text =
        Bir [exchange](term:exchange) hiçbir şey saklamaz. Hiçbir binding eşleşmezse mesaj yok olur, producer’a da haber verilmez.

        Bir [alternate exchange](term:alternate-exchange) varsa bu mesajları o alır. Burada **media** videoları ve görselleri tanıyor, geri kalan her şeyi de **unrouted** queue’suna bağlı olan **fallback** exchange’ine aktarıyor.
    .question-1 = **uploads**, `text` key’iyle bir mesaj gönderiyor. Mesajın yolculuğu nasıl biter?
    .option-1-1 = **unrouted** queue’suna girer
    .option-1-2 = Kaybolur
    .option-1-3 = **uploads** düğümüne geri döner
    .because-1 = Alternate exchange sıradan bir exchange’tir; kendi türüne ve binding’lerine göre yönlendirir. **fallback** direct türünde, binding’inin key’i de `other`. Mesajın key’i hâlâ `text` olduğu için ikinci kez de eşleşmedi.
    .task = Seneye ne tür dosyalar yükleneceğini kimse bilmiyor. **media** exchange’inin tanımadığı her şeyi, key’i ne olursa olsun **unrouted** yakalasın.
    .goal-1 = Videolar ve görseller yine kendi queue’larına ulaşmalı
    .goal-2 = **unrouted** yalnızca diğer iki mesajı almalı
    .goal-3 = **unrouted** henüz kimsenin yüklemediği bir türü de yakalayabilmeli
    .hint-1 = “Olaylar”ı açın ve listede kaybolan mesajın numarasına tıklayın. Yolculuğunun nerede bittiğini göreceksiniz.
    .hint-2 = Hangi exchange türü key’e hiç bakmaz? **fallback** düğümünü seçin.
    .saw = Fanout her key’i kabul eder; alternate olarak genellikle onun seçilmesi bundandır. **unrouted** yalnızca başka hiçbir şeyle eşleşmeyenleri aldı. Gerçek bir sistemde bu queue’ya alarm kurun: içine bir şey düşmüşse birileri, kimsenin beklemediği bir şey gönderiyor demektir.

lesson-mandatory = Mandatory: mesajı geri istemek
    .text =
        Alternate exchange, yolunu şaşıran mesajı sonra biri baksın diye bir kenara ayırır. Oysa bazen producer’ın bunu hemen öğrenmesi gerekir: müşteri kasada bekliyordur ve ondan başka bir yolla ödemesi istenmelidir.

        Producer bir mesajı [mandatory](term:mandatory) olarak işaretleyebilir. Broker bu mesaja yer bulamazsa onu atmak yerine geri gönderir.

        Burada **checkout** üç ödeme alıyor. Kart ödemeleri sorunsuz. Havalelerin queue’su var ama okuyan yok. Hediye çeklerinin ise queue’su bile yok. Yalnızca havale mandatory olarak işaretli.
    .question-1 = Havale mandatory, queue’sunun ise consumer’ı yok. Havaleye ne olur?
    .option-1-1 = **checkout** düğümüne geri döner
    .option-1-2 = **transfers** içinde bekler
    .because-1 = Mesaj bir queue’ya ulaştı; mandatory de bundan fazlasını istemez. Broker, okuyan biri olup olmadığına bakmaz.
    .task = Hediye çeklerini henüz kimse işleyemiyor ve **checkout** bunu hiç öğrenemiyor. Broker’ın o mesajı iade etmesini sağlayın.
    .goal-1 = Hediye çeki **checkout** düğümüne geri dönmeli
    .goal-2 = Diğer ikisi yine kendi queue’larına ulaşmalı
    .hint-1 = Bu işaret exchange’e değil, tek tek mesajlara konur. **checkout** düğümünü seçin.
    .hint-2 = “Daha fazla…” altındaki hediye çeki mesajında “Header’lar ve özellikler” bölümünü, oradan da “Mandatory” seçeneğini açın.
    .saw = Mandatory tek bir şey sorar: mesaj en az bir queue’ya ulaştı mı? Alternate exchange’in arkasındaki queue da buna dahildir; işin yapılıp yapılmadığı ise ayrı konudur. Mesajın gidecek yer bulamaması hata sayılıyorsa bu işareti koyun ve producer’a iadeleri dinleyen bir kod ekleyin.
