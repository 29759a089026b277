# Model-translated from ../en/share.ftl.

share = هم‌رسانی
    .help = لینک، تکه‌کدی برای صفحهٔ خودتان، یا تصویر.
export = خروجی
    .help = فایل definitions برای RabbitMQ، یا برنامه‌ای که این سیستم را اجرا می‌کند.
close = بستن
copy-text = کپی
copied = کپی شد.
not-copied = مرورگر اجازهٔ کپی نداد. متن را انتخاب کنید و خودتان کپی کنید.

share-link = لینک
    .help = همه‌چیز در خود لینک است. چیزی آپلود نمی‌شود.
share-opening = آنچه لینک باز می‌کند
share-lesson = درس
share-moment = همین لحظه، با همهٔ کارهایی که کرده‌ام
share-start = طرح، از ابتدا
qr-code = کد QR لینک
qr-too-long = این لینک بلندتر از آن است که در کد QR جا شود.
share-too-long = این متن { $size } کیلوبایت است و برای نمایش بیش از حد بلند است. همچنان می‌توانید آن را کپی کنید.
share-embed = در صفحهٔ خودتان
share-iframe = iframe
    .help = هر جا iframe کار کند، این هم کار می‌کند.
share-element = المان
    .help = با عرض و رنگ‌های صفحهٔ شما هماهنگ می‌شود و API جاوااسکریپت دارد.
share-files = به‌صورت فایل
share-html = صفحهٔ وب
    .help = یک فایل HTML که این طرح را بدون نیاز به شبکه پخش می‌کند.
share-svg = SVG
    .help = دیاگرام در همین لحظه.
share-png = PNG
    .help = دیاگرام در همین لحظه.
share-topology = SVG و PNG: فقط توپولوژی، بدون پیام‌ها و شمارش‌ها
share-animation = SVG متحرک
    .help = اجرای طرح، برای README یا هر جایی که اسکریپت اجرا نمی‌شود.
share-failed = فایل ساخته نشد.

link-cut-short = این لینک ناقص است. آن را دوباره بگیرید و تا آخرین حرف کپی کنید.
link-damaged = این لینک خراب است: چیزی در آن تغییر کرده است.
link-too-large = محتوای این لینک از سقف { $limit } مگابایت بیشتر است.
link-newer = قالب این لینک { $format } است و به نسخهٔ جدیدتر Hopscope نیاز دارد.
link-faulty = محتوای این لینک باز نمی‌شود. { $cause }
