## The workspace

workspace = Çalışma alanı
workspace-toggle = Kod çalışma alanı
    .help = Python ya da JavaScript yazın ve bu çizimin yanında çalıştırın.
workspace-show = Programları göster
workspace-hide = Programları gizle
workspace-handle = Düzenleyici ve konsol
code-title = Kendi kodunuz
code-link = Ya da kendi kodunuzu çalıştırın.
code-before-run = Çalıştır'a basın. Programın broker ile yaptıkları burada görünür.
code-no-programs = pika ya da amqplib kullanan programlar burada çalışır ve bu broker'ı localhost adresinde bulur.

## Tabs

code-tabs = Programlar
code-add = Program ekle
code-add-py = Yeni Python programı
code-add-js = Yeni JavaScript programı
code-open = Dosya aç
code-menu = Programlar için diğer işlemler
code-rename = Yeniden adlandır
code-name = Programın adı
code-remove = Kaldır
code-download = İndir
code-download-all = Tümünü indir
code-reset = Tüm değişiklikleri at
code-removed = { $program } kaldırıldı. Geri al ile geri gelir.
code-replaced = { $files } kodu değiştirildi. Geri al ile geri gelir.
code-language-changed = Bu kod öteki dilde, bu yüzden programın adı artık { $program }.

## The editor

code-editor = Kaynak kod
code-editor-keys = Ctrl+Enter çalıştırır. Tab girinti ekler. Çıkmak için Escape'e, sonra Tab'a basın.
code-editor-unavailable = Düzenleyici yüklenemedi. Ağı denetleyin ve sayfayı yeniden yükleyin.
code-empty-py = pika kullanan Python kodunu yapıştırın ya da yazın.
code-empty-js = amqplib kullanan JavaScript kodunu yapıştırın ya da yazın.
code-too-long = { $program } { $length } bayt, bir program ise en çok { $limit } bayt olabilir. Kısalana kadar kaydedilemez ve çalıştırılamaz.
code-arguments = Argümanlar

## Processes

code-run = Çalıştır
code-run-another = Bir tane daha
code-run-all = Tümü
    .help = Tüm programlarla baştan başlatır.
code-processes = Süreçler
code-loading = yükleniyor
code-starting = başlıyor
code-running = çalışıyor
code-busy = meşgul
    .help = Hesap yapıyor ve saat onu bekliyor.
code-stop = Durdur
    .help = Ctrl+C gibi keser.
code-kill = Sonlandır
    .help = Bir çökme gibi hemen bitirir.
code-console = Konsol

## Links to a line of a program

code-line = satır { $line }
code-line-of = { $program } satır { $line }
# These end an event's sentence, after the comma.
code-comma = ,
code-in-line = { $line }. satırda
code-line-changed = O satır, program başlatıldıktan sonra değiştirildi.
