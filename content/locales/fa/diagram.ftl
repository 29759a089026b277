# Model-translated from ../en/diagram.ftl.

default-exchange = (پیش‌فرض)
next-in-turn = بعدی
vhost-area = vhost { $name }
link-alternate = جایگزین
link-dead-letter = dead letter
link-reply = پاسخ
port-hint = برای اتصال بکشید
alternate-port-hint = تا exchange جایگزین بکشید

state-gone = حذف‌شده
state-by-name = مسیریابی با نام queue
state-reply-queue = پاسخ‌ها
state-ready = { $count } آماده
state-ready-of = { $count } از { $limit } آماده
state-unacked = { $count } بدون ack
state-expires = { $time } تا انقضا
state-unconnected = وصل نیست
state-not-started = شروع‌نشده
state-stopped = متوقف
state-killed = کشته‌شده
state-crashed = کرش کرده
state-offline = در حال اتصال مجدد
state-cancelled = queue آن حذف شد
state-timed-out = مهلت تمام شد
state-refused = بسته شد: { $code }
state-sent = { $count } ارسال
state-confirmed = { $count } تأیید
state-nacked = { $count }‏ nack
state-returned = { $count } برگشتی
state-calling = { $count ->
        [1] درخواست { $request } · انتظار { $time }
       *[other] { $count } فراخوانی در انتظار
    }
state-answered = ✓ { $request } ← { $answer }
state-unanswered = ✕ مهلت { $request } تمام شد
state-ack-timeout = { $time } تا پایان مهلت ack
state-hung = هنگ کرده
state-failing = سرویس قطع است
state-too-slow = زیادی کند
state-looping = در حلقه
state-working = مشغول { $time }
state-polling = { $time } تا سرکشی
state-idle = بیکار
state-done = { $count } انجام‌شده
state-prefetch = prefetch { $held }/{ $limit }

badge-transient = گذرا
badge-auto-delete = auto-delete
badge-internal = داخلی
badge-exclusive = انحصاری
badge-not-simulated = بدون شبیه‌سازی
badge-quorum = quorum
badge-stream = stream، بدون شبیه‌سازی
badge-single-active = تک‌فعال
badge-max-priority = اولویت 0 تا { $value }
badge-ttl = TTL‏ { $value }
badge-expires = انقضا { $value }
badge-overflow = اگر پر شد: { $value }
badge-max-bytes = حداکثر { $value } بایت
badge-delivery-limit = سقف تحویل { $value }
badge-missing-exchange = { $value } وجود ندارد
badge-policy = سیاست { $value }
badge-confirms = تأیید انتشار
badge-auto-ack = auto-ack
badge-priority = اولویت { $value }
badge-user = کاربر { $value }
badge-connection = اتصال { $value }

signal-redelivered = تحویل مجدد
signal-repeat = بدون نسخهٔ دوم
signal-unmatched = بدون مطابقت
signal-reject = ✕ رد
signal-requeue = بازگشت به queue
signal-return = برگشتی
signal-ack = ✓ ack
signal-done = ✓ انجام شد
signal-confirm = ✓ تأیید
signal-nack = ✕ nack
signal-empty = خالی

fall-unroutable = از دست رفت: بی‌مسیر
fall-not-simulated = بدون شبیه‌سازی
fall-rejected = از دست رفت: رد شد
fall-expired = از دست رفت: منقضی
fall-maxlen = از دست رفت: سرریز
fall-delivery_limit = از دست رفت: سقف تحویل
fall-missing-exchange = از دست رفت: بدون dead-letter exchange
fall-queue-full = پذیرفته نشد: queue پر
fall-cycle = از دست رفت: چرخهٔ dead letter
fall-purged = تخلیه شد
fall-queue-deleted = با queue از دست رفت
fall-restart = از دست رفت: روی دیسک نبود
fall-auto-ack = از دست رفت: auto-ack شده بود
fall-too-late = نادیده ماند: دیر رسید
