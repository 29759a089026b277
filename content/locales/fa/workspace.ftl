## The workspace

workspace = فضای کدنویسی
workspace-toggle = فضای کدنویسی
    .help = به Python یا JavaScript بنویسید و کنار همین طرح اجرا کنید.
workspace-show = نمایش برنامه‌ها
workspace-hide = پنهان کردن برنامه‌ها
workspace-handle = ویرایشگر و کنسول
code-title = کد خودتان
code-link = یا کد خودتان را اجرا کنید.
code-before-run = «اجرا» را بزنید. کاری که برنامه با broker می‌کند اینجا دیده می‌شود.
code-no-programs = برنامه‌هایی که از pika یا amqplib استفاده می‌کنند اینجا اجرا می‌شوند و این broker را در localhost پیدا می‌کنند.

## Tabs

code-tabs = برنامه‌ها
code-add = افزودن برنامه
code-add-py = برنامهٔ جدید Python
code-add-js = برنامهٔ جدید JavaScript
code-open = باز کردن فایل‌ها
code-menu = گزینه‌های برنامه‌ها
code-rename = تغییر نام
code-name = نام برنامه
code-remove = حذف
code-download = دانلود
code-download-all = دانلود همه
code-reset = دور ریختن همهٔ تغییرها
code-removed = { $program } حذف شد. با واگرد برمی‌گردد.
code-replaced = کد { $files } جایگزین شد. با واگرد برمی‌گردد.
code-language-changed = این کد به زبان دیگر است، پس نام برنامه حالا { $program } است.

## The editor

code-editor = کد منبع
code-editor-keys = کلید Ctrl+Enter اجرا می‌کند و Tab تورفتگی می‌دهد. برای خروج، Escape و سپس Tab را بزنید.
code-editor-unavailable = ویرایشگر بارگیری نشد. شبکه را بررسی کنید و صفحه را دوباره باز کنید.
code-empty-py = کد Python با pika را اینجا بچسبانید یا بنویسید.
code-empty-js = کد JavaScript با amqplib را اینجا بچسبانید یا بنویسید.
code-too-long = برنامهٔ { $program } { $length } بایت است، و هر برنامه حداکثر { $limit } بایت می‌تواند باشد. تا کوتاه‌تر نشود، ذخیره یا اجرا نمی‌شود.
code-arguments = آرگومان‌ها

## Processes

code-run = اجرا
code-run-another = اجرای یکی دیگر
code-run-all = اجرای همه
    .help = اجرا را با همهٔ برنامه‌ها از نو شروع می‌کند.
code-processes = فرایندها
code-loading = در حال بارگیری
code-starting = در حال شروع
code-running = در حال اجرا
code-busy = مشغول
    .help = در حال محاسبه است و ساعت منتظر آن می‌ماند.
code-stop = توقف
    .help = مثل Ctrl+C آن را قطع می‌کند.
code-kill = بستن اجباری
    .help = مثل یک خرابی، فوراً به آن پایان می‌دهد.
code-console = کنسول

## Links to a line of a program

code-line = سطر { $line }
code-line-of = سطر { $line } از { $program }
# These end an event's sentence, after the comma.
code-comma = ،
code-in-line = در سطر { $line }
code-line-changed = آن سطر پس از شروع برنامه تغییر کرده است.
