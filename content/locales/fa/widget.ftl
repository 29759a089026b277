# Model-translated from ../en/widget.ftl.

widget-diagram = دیاگرام RabbitMQ
widget-play = پخش
widget-pause = مکث
widget-step = گام
widget-back = عقب
widget-restart = از نو
widget-seek = زمان مجازی
widget-events = رویدادها
widget-key = Routing key
widget-send = ارسال
widget-continue = ادامه
widget-open = باز کردن در Hopscope
widget-notes = بخشی از این فایل وارد نشد
widget-cannot-show = این دیاگرام را نمی‌توان نمایش داد.
widget-no-scenario = به example یا lesson یا src، یا سناریویی درون خود، نیاز دارد.
widget-other-address = این نشانی به اجرای هم‌رسانی‌شده، مثال یا درسی اشاره نمی‌کند. باید #/link/ یا #/example/ID یا #/lesson/ID را در خود داشته باشد.
widget-cannot-send = تولیدکننده به هیچ exchange وصل نیست.
widget-too-large = این اجرا بزرگ‌تر از آن است که در لینک جا شود.
story = داستان
story-position = { $number } از { $count }
story-previous = قبلی
story-next = بعدی

navigator = پیمایش
navigator-search = جست‌وجوی نام
navigator-found = نتیجه‌ها
navigator-none = هیچ نامی شامل این عبارت نیست.
navigator-more = { $count } مورد دیگر
zoom-out = کوچک‌نمایی
zoom-in = بزرگ‌نمایی
fit = نمای کامل
    .help = نمایش کل دیاگرام (F).
kind-and-name = { $kind ->
        [client] کلاینت { $name }
        [reply_queue] queue پاسخِ { $name }
        [producer] تولیدکنندهٔ { $name }
        [consumer] مصرف‌کنندهٔ { $name }
       *[other] { $kind } { $name }
    }
overview = نمای کلی
    .help = جابه‌جایی میان فهرست گروه‌ها و کل دیاگرام
overview-groups = گروه‌ها
group-other = بقیه
group-idle = بدون پیام
group-exchanges = { $count } exchange‏
group-queues = { $count } queue‏
group-clients = { $count } کلاینت
