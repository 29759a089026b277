# Model-translated from ../en/page.ftl.

nav-sandbox = میز کار
nav-examples = مثال‌ها
undo = واگرد
redo = بازانجام
new = جدید
    .help = شروع یک طرح خالی. طرح فعلی در «مثال‌ها»، بخش «طرح‌های شما»، می‌ماند.
open = باز کردن
    .help = فایل سناریو یا خروجی definitions از RabbitMQ. می‌توانید فایل را روی صفحه هم رها کنید.
save = ذخیره
    .help = دانلود این طرح به‌صورت فایل سناریو.

untitled = طرح بی‌نام
try-this = امتحان کنید
how-to = راهنما
tip-add = گره‌ها را از نوار بالای دیاگرام اضافه کنید.
tip-connect = برای وصل کردن گره، از نقطهٔ آن بکشید.
tip-edit = برای تغییر گره یا پیوند، رویش کلیک کنید؛ حتی هنگام اجرا.
tip-step = مکث کنید و گام‌به‌گام جلو بروید.
next-example = مثال بعدی ←
all-examples = مرور مثال‌ها ←
example-changed = تغییرات شما در این مثال، در همین مرورگر می‌ماند.
example-reset = بازنشانی مثال
example-reset-question = تغییرات شما در این مثال دور ریخته شود؟

diagram = دیاگرام
blank-page = یک تولیدکننده، یک exchange، یک queue و یک مصرف‌کننده اضافه کنید. سپس برای وصل کردنشان، از نقطهٔ هر گره تا گره بعدی بکشید.
add-node = افزودن { $kind ->
        [producer] تولیدکننده
        [consumer] مصرف‌کننده
        [reply_queue] queue پاسخ
       *[other] { $kind }
    }
kind-producer = تولیدکننده
kind-exchange = Exchange
kind-queue = Queue
kind-consumer = مصرف‌کننده
kind-reply_queue = Queue پاسخ
select-many = انتخاب چندتایی
    .help = برای انتخاب چند گره، دورشان کادر بکشید یا رویشان بزنید. نگه داشتن Shift هم همین کار را می‌کند.
tidy = چیدن
    .help = چیدن همهٔ گره‌ها از چپ به راست.
to-inspector = تنظیمات
fit = نمای کامل
    .help = نمایش کل دیاگرام (F).
zoom-out = کوچک‌نمایی
zoom-in = بزرگ‌نمایی
banner-skipping = پرش از { $time } که در آن اتفاقی نمی‌افتد
banner-crowded = پیام‌ها زیادند: نقطه‌ها نمونه‌اند، اما شمارش‌ها دقیق‌اند
banner-seeking = در حال جلو رفتن
cancel = لغو
chore-file = در حال باز کردن { $file }
chore-drawing = در حال باز کردن طرح شما
chore-drawing-kept = این یک طرح تازه است. طرح شما دست‌نخورده است و می‌توانید آن را دوباره از «مثال‌ها» باز کنید.
chore-link = در حال باز کردن لینک
chore-export = در حال نوشتن خروجی
chore-share = در حال ساختن لینک
chore-film = در حال ضبط اجرا
banner-overloaded = متوقف شد: پیام‌ها بیش از حدند

sender = فرستنده
sender-producer = از { $name }
sender-exchange = به { $name }
sender-exchange-in = به { $name } در { $vhost }
message-more = هدرها، اولویت
send = ارسال

inspector = پنل بررسی
nothing-selected = چیزی انتخاب نشده
whole-scenario = این سناریو
selection = انتخاب‌شده‌ها
selected-count = { $count } مورد
delete = حذف
link-from-to = { $from } ← { $to }
kind-link-publish = انتشار
kind-link-binding = Bindingها
kind-link-by-name = مسیریابی با نام
kind-link-consume = مصرف
kind-link-alternate = Exchange جایگزین
kind-link-dead-letter = Dead letterها
kind-link-reply = پاسخ‌ها
faults = ایجاد خرابی در همین لحظه
fault-lasts = به مدت
fault-lasts-example = نامحدود، یا ‎10s‎
waiting-messages = پیام‌های منتظر ({ $count })
on-disk = پس از راه‌اندازی مجدد می‌ماند
in-memory = با راه‌اندازی مجدد از دست می‌رود
inspect-hint = روی گره یا پیوند کلیک کنید تا تغییرش دهید، یا روی پیام تا ببینید چرا از آن راه رفت.
connections = اتصال‌ها
connection-line = اتصال { $number }: { $user } روی { $vhost }
channel-line = channel شمارهٔ { $number }: { $client }
no-connections = هیچ کلاینتی وصل نیست.

restart = از نو
    .help = پخش طرح به شکل فعلی‌اش، از صفر.
play = پخش
    .help = Space
pause = مکث
    .help = Space
step = گام
    .help = یک گام، یا پرش به رویداد بعدی (.)
speed = سرعت
pace-now = شیوهٔ پخش
clock = زمان مجازی
events = رویدادها
run-finished = رویداد دیگری نمانده است.
run-empty = برای شروع، پیامی بفرستید.

gallery-lead = هر مثال با باز شدن پخش می‌شود و همه‌چیزش را می‌توان تغییر داد.
your-drawings = طرح‌های شما
drawing-number = طرح { $number }
chapter-routing = مسیریابی
chapter-work = تقسیم کار
chapter-patterns = الگوها
chapter-safety = ایمنی پیام‌ها
chapter-connections = اتصال‌ها و دسترسی
unreadable = این طرح خوانده نمی‌شود
download = دانلود
discard = دور انداختن
discard-question = این طرح برای همیشه دور انداخته شود؟

dismiss = بستن
no-such-page = چنین صفحه‌ای وجود ندارد. مثال‌ها را ببینید.
cannot-open = { $file } باز نمی‌شود. طرح شما دست‌نخورده است.
opened-with-notes = { $file } باز شد، اما بخشی از آن وارد نشد:
opened-beside-own-work = { $file } باز شد. کار قبلی شما در «مثال‌ها»، بخش «طرح‌های شما»، است.
saved-as-copy = این طرح در زبانهٔ دیگری تغییر کرده است، پس نسخهٔ شما به‌صورت طرحی جدید ذخیره شد.
trapped = اجرای Hopscope به‌دلیل خطایی داخلی متوقف شد. طرح شما محفوظ است.
trapped-download = دانلود طرح
trapped-restart = شروع دوباره
autosave-failed = فضای ذخیره‌سازی این مرورگر پر یا مسدود است، پس تغییرات فقط تا بسته شدن این زبانه می‌مانند. برای نگه داشتنشان در یک فایل «ذخیره» را بزنید، یا طرح‌های قدیمی را در «مثال‌ها» دور بریزید.
autosave-unreadable = یکی از طرح‌های ذخیره‌شده خوانده نمی‌شود. این طرح در «مثال‌ها»، بخش «طرح‌های شما»، مانده است و از آنجا می‌توانید دانلودش کنید.

menu = منو
shortcuts = میان‌برهای صفحه‌کلید
key-add = افزودن تولیدکننده، exchange،‏ queue، مصرف‌کننده
key-diagram = رفتن به دیاگرام
key-next = گره یا پیوند بعدی
key-select = انتخاب آن
key-inspect = رفتن به تنظیمات آن
key-move = جابه‌جا کردن آن
key-leave = خروج از فیلد، یا لغو انتخاب
key-undo = واگرد، بازانجام
key-message = نوشتن پیام، و ارسال با Enter
key-play = پخش یا مکث
key-step = گام به جلو، به عقب
key-view = نمای کامل، بزرگ‌نمایی، کوچک‌نمایی
key-connect = برای وصل کردن گره، در تنظیماتش از «انتشار در»، «Binding به» یا «دریافت از» استفاده کنید.
key-letters = استفاده از میان‌برهای تک‌نویسه‌ای
topology = توپولوژی
outline-publish = در { $node } منتشر می‌کند
outline-binding = با binding به { $node } وصل است
outline-by-name = با نام به { $node } هدایت می‌کند
outline-consume = به { $node } تحویل می‌دهد
outline-alternate = پیام‌های بدون مطابقت را به { $node } می‌سپارد
outline-dead-letter = پیام‌های dead letter را به { $node } می‌فرستد
outline-reply = پاسخ‌ها را به { $node } می‌فرستد
