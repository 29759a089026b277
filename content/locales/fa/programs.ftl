## Running programs

program-too-many = حداکثر { $limit } برنامه می‌توانند هم‌زمان اجرا شوند. اول یکی را متوقف کنید.
program-unclosed-quote = در آرگومان‌های { $program } یک گیومه بسته نشده است.
program-other-run = برنامه‌ها در مقایسه یا در صفحهٔ سرور اجرا نمی‌شوند.
legend-program = برنامه‌ای که هنوز نه چیزی منتشر کرده و نه مصرف
refuse-external-client = فقط کدِ برنامه تعیین می‌کند که به چه وصل است. به‌جایش به queue یا exchange آن وصل کنید.
refuse-external-queue = این queue از آنِ یک اتصالِ یک برنامه است و با پایان آن از بین می‌رود. فقط همان برنامه می‌تواند آن را bind کند.
refuse-not-editable = در این صفحه می‌توانید برنامه‌ها را اجرا کنید، اما نمی‌توانید چیزی را تغییر دهید.
programs-started-again = در گذشته کاری انجام دادید. برنامه‌ها نمی‌توانند به عقب برگردند، پس دوباره شروع شدند.

## Lines of the console

program-exited = { $code ->
    [0] تمام شد
   *[other] با کد خروج { $code } تمام شد
    }
program-stopped = متوقف شد
program-killed = به‌اجبار بسته شد
program-started-again = دوباره شروع شد
program-skipped-lines = تعداد { $count } سطر آن‌قدر سریع چاپ شد که نمایش داده نشد.
program-no-such-host = در { $host }، پورت { $port } کسی پاسخ نمی‌دهد. broker در `localhost` و پورت 5672 است، و برنامه به جای دیگری دسترسی ندارد.
program-older-version-accepts = نسخهٔ RabbitMQ 4.2 این را می‌پذیرفت. برای استفاده از آن، این نسخه را در بالای صفحه انتخاب کنید.
program-too-far-ahead = متوقف شد، چون بدون انتظار بیش از { $limit } مگابایت نوشت.
program-run-is-full = متوقف شد، چون هر اجرا حداکثر { $methods } متد و { $megabytes } مگابایت از برنامه‌ها نگه می‌دارد. با شروع دوباره اجرای تازه‌ای آغاز می‌شود.
program-browser-lacks = این مرورگر نمی‌تواند برنامه را اجرا کند. { $detail } را ندارد.
program-policy-lacks = سیاست Content-Security-Policy این سایت اجرای برنامه را ممنوع کرده است. به `{ $detail }` نیاز دارد.
program-cannot-fetch = دریافت { $detail } ممکن نیست. اولین اجرا به شبکه نیاز دارد.
program-crashed = برنامه از کار افتاد: { $detail }
