## Running programs

program-too-many = Aynı anda en çok { $limit } program çalışabilir. Önce birini durdurun.
program-unclosed-quote = { $program } programının argümanlarında kapanmamış bir tırnak var.
program-other-run = Programlar bir karşılaştırmada ya da bir sunucunun sayfasında çalışamaz.
legend-program = Henüz ne yayımlamış ne de tüketmiş bir program
refuse-external-client = Bir programın neye bağlandığını yalnızca kodu belirler. Bunun yerine onun queue’suna ya da exchange’ine bağlayın.
refuse-external-queue = Bu queue bir programın tek bir bağlantısına aittir ve o bitince silinir. Onu yalnızca o program bağlayabilir.
refuse-not-editable = Bu sayfada programları çalıştırabilir ama hiçbir şeyi değiştiremezsiniz.
programs-started-again = Geçmişte işlem yaptınız. Programlar geri gidemez, bu yüzden yeniden başlatıldılar.

## Lines of the console

program-exited = { $code ->
    [0] bitti
   *[other] { $code } çıkış koduyla bitti
    }
program-stopped = durduruldu
program-killed = sonlandırıldı
program-started-again = yeniden başlatıldı
program-skipped-lines = { $count } satır gösterilemeyecek kadar hızlı yazıldı.
program-no-such-host = { $host } adresinde, { $port } portunda yanıt veren yok. Broker `localhost` adresinde, 5672 portundadır ve bir program başka hiçbir yere erişemez.
program-older-version-accepts = RabbitMQ 4.2 bunu kabul ederdi. Kullanmak için sayfanın üstünden o sürümü seçin.
program-too-far-ahead = Beklemeden { $limit } MB'tan fazla yazdığı için durduruldu.
program-run-is-full = Durduruldu, çünkü bir çalıştırma programlardan en çok { $methods } metot ve { $megabytes } MB alır. Baştan başlatmak yeni bir çalıştırma açar.
program-browser-lacks = Bu tarayıcı programı çalıştıramıyor. Eksik olan: { $detail }.
program-policy-lacks = Bu sitenin Content-Security-Policy'si program çalıştırmayı yasaklıyor. Gereken: `{ $detail }`.
program-cannot-fetch = { $detail } indirilemiyor. İlk çalıştırma için ağ gerekir.
program-crashed = Program çöktü: { $detail }
