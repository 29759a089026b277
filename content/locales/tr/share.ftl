# Model-translated from ../en/share.ftl.

share = Paylaş
    .help = Link, kendi sayfanız için kod parçası veya görsel.
export = Dışa aktar
    .help = RabbitMQ tanımları veya bu sistemi çalıştıran bir program.
close = Kapat
copy-text = Kopyala
copied = Kopyalandı.
not-copied = Tarayıcı kopyalamaya izin vermedi. Metni seçip kendiniz kopyalayın.

share-link = Link
    .help = Her şey linkin içindedir. Hiçbir yere bir şey yüklenmez.
share-opening = Link neyi açsın?
share-lesson = Dersi
share-moment = Tüm yaptıklarımla birlikte bu anı
share-start = Çizimi, en baştan
qr-code = Linkin QR kodu
qr-too-long = Bu link QR koduna sığmayacak kadar uzun.
share-too-long = { $size } KB olduğu için gösterilemeyecek kadar uzun. Yine de kopyalayabilirsiniz.
share-embed = Kendi sayfanızda
share-iframe = iframe
    .help = Bir iframe’in çalıştığı her yerde çalışır.
share-element = HTML öğesi
    .help = Sayfanızın genişliğine ve renklerine uyar; JavaScript API’si de vardır.
share-files = Dosya olarak
share-html = Web sayfası
    .help = Bu çizimi ağ bağlantısı olmadan oynatan tek bir HTML dosyası.
share-svg = SVG
    .help = Diyagramın şu anki hâli.
share-png = PNG
    .help = Diyagramın şu anki hâli.
share-topology = SVG ve PNG: mesajlar ve sayılar olmadan yalnızca topoloji
share-animation = Hareketli SVG
    .help = README gibi betik çalıştırılamayan yerler için simülasyonun kaydı.
share-failed = Dosya oluşturulamadı.

link-cut-short = Bu link yarıda kesilmiş. Linki yeniden isteyin ve son harfine kadar kopyalayın.
link-damaged = Bu link bozuk: içinde bir şey değişmiş.
link-too-large = Bu linkin içeriği { $limit } MB sınırını aşıyor.
link-newer = Bu linkin biçim sürümü { $format }; açmak için daha yeni bir Hopscope gerekiyor.
link-faulty = Bu linkin içeriği açılamıyor. { $cause }
