# Model-translated from ../en/teach.ftl.

nav-teach = تدریس
teach-link = ساختن دوره
teach-title = تدریس با Hopscope
teach-lead = تمرین‌ها را با کشیدن و حل کردنشان بسازید، با یک لینک توزیع کنید و کار همهٔ کلاس را یک‌جا تصحیح کنید. هیچ‌کس به حساب کاربری نیاز ندارد.
teach-write = نوشتن
    .help = سیستمی بکشید که ایرادی دارد، و آن را رفع کنید. Hopscope هدف‌ها را پیشنهاد می‌دهد و هم‌زمان با کار شما درس را می‌آزماید.
teach-hand-out = توزیع
    .help = فراگیران یک لینک یا فایل می‌گیرند، بدون راه‌حل‌ها. در مرورگر خود کار می‌کنند و یک فایل تحویل می‌دهند.
teach-mark = تصحیح
    .help = فایل‌هایشان را روی این صفحه رها کنید. هر پاسخ دوباره شبیه‌سازی می‌شود و می‌بینید کلاس بیشتر کجا اشتباه کرده است.
teach-guide = راهنمای مدرسان
teach-note = دوره‌های شما در همین مرورگر می‌مانند. «ذخیره» فایلی برای نگه داشتن می‌دهد.
your-courses = دوره‌های شما
course-new = دورهٔ جدید
course-new-title = دورهٔ من
course-open = باز کردن یک دوره
course-sample = باز کردن دورهٔ نمونه
course-save = ذخیره
    .help = دانلود نسخهٔ خودتان، همراه با راه‌حل‌ها.
course-discard = حذف
course-discard-question = این دوره از این مرورگر حذف شود؟ این کار برگشت‌پذیر نیست.
course-unreadable = این دوره باز نمی‌شود. «ذخیره» فایل آن را می‌دهد.
course-not-changed = دوره تغییر نکرد.
course-saved-as-copy = این دوره در زبانهٔ دیگری تغییر کرده است، پس نسخهٔ شما اکنون دوره‌ای جداگانه است.

## The outline

course-title-field = عنوان دوره
    .help = عنوان دوره
course-text = مقدمه
    .help = آنچه فراگیران اول می‌خوانند
chapter-title = فصل
    .help = یک عنوان، اگر لازم است
chapter-number = فصل { $number }
chapter-add = افزودن فصل
chapter-remove = حذف فصل و نگه داشتن درس‌هایش
move-down = انتقال به پایین
lesson-add = افزودن درس
lesson-new-title = درس { $number }
lesson-built-in = داخلی
lesson-ready = آماده
lesson-not-ready = ناتمام
lesson-unfinished = درس { $title } ناتمام است. آن را باز کنید تا ببینید چه کم دارد.
from-nothing = کشیدن درسی جدید
from-file = شروع از یک فایل
    .help = سناریو، درس، definitions، یا فایلی از Kubernetes، Helm یا Terraform
from-drawing = شروع از یکی از طرح‌های شما
    .help = یا سیستم‌هایی که وارد کرده‌اید
from-example = شروع از یک مثال
    .help = و خراب کردن آن، یا ناقص گذاشتن بخشی از آن
from-lesson = کپی یک درس داخلی
    .help = برای تغییر دادن آن
from-built-in = استفاده از یک درس داخلی، بدون تغییر
    .help = به هر چهار زبان
writing-language = زبان متن‌ها
write-for-all = متن‌ها برای همهٔ خوانندگان
write-in = متن‌ها برای خوانندگان زبان { $language }

## Writing a lesson

author = ویرایشگر درس
author-steps = گام‌ها
author-title = عنوان درس
    .help = عنوان درس
step-start = آغاز
    .help = سیستم را همان‌طور بکشید که فراگیر با آن روبه‌رو می‌شود، با چیزی که درست کار نمی‌کند.
step-solution = راه‌حل
    .help = حالا ایراد طرح را همان‌طور رفع کنید که فراگیر باید رفع کند. وضعیت آغازین دست‌نخورده می‌ماند.
step-wrong = پاسخ نادرست
    .help = اشتباهی را بکشید که احتمالاً از فراگیران سر می‌زند. این پاسخ باید رد شود.
step-goals = هدف‌ها
    .help = هدف‌ها دربارهٔ چیزی‌اند که در اجرا رخ می‌دهد، پس هر اصلاحی که کار کند درست است.
step-predictions = پیش‌بینی‌ها
    .help = از فراگیر بپرسید طرح آغازین چه خواهد کرد. اجرا تعیین می‌کند کدام گزینه درست است.
step-text = متن
    .help = مانند Markdown از **پررنگ**، *مورب*، `کد`، فهرست و لینک استفاده کنید.
step-story = داستان
    .help = به لحظه‌ای بروید و آنجا زیرنویسی اضافه کنید. فراگیران وقتی اجرایشان به آن لحظه برسد آن را می‌بینند.
step-try = آزمودن در نقش فراگیر
step-next = بعدی: { $step } ←
back-to-editing = بازگشت به ویرایش
try-not-ready = درس ناتمام است. سطرهای زیر ویرایشگر می‌گویند چه کم دارد.
drawing-start = وضعیت آغازین
drawing-solution = راه‌حل
author-start-note = پیام‌هایی که هر تولیدکننده می‌فرستد در کارت آن است. راه‌حل و هدف‌ها با تغییرات بعدیِ وضعیت آغازین هماهنگ می‌شوند.
author-list-full = درس برای تعداد بیشتری از این‌ها جا ندارد.
wrong-answer = پاسخ نادرست { $number }
wrong-answer-add = افزودن پاسخ نادرست
    .help = پاسخ نادرست هدف‌های شما را می‌آزماید. فراگیران هرگز آن را نمی‌بینند.
wrong-answer-remove = حذف این یکی
proposals = آنچه راه‌حل شما تغییر می‌دهد
proposals-none = اجرای راه‌حل هنوز با اجرای وضعیت آغازین فرقی ندارد.
proposals-need-run = «اجرای همه» را بزنید و بگذارید اجرا تمام شود.
goals-yours = هدف‌های درس
goal-in-start = وضعیت آغازین هم به این هدف می‌رسد.
goal-not-in-solution = راه‌حل به این هدف نمی‌رسد.
adjust = تنظیم
own-words = به بیان خودتان
bound-kind = چند تا
bound-exactly = دقیقاً
bound-at-least = دست‌کم
bound-at-most = حداکثر
bound-number = تعداد
bound-time = ظرف مدت
    .help = نامحدود
drop-condition = محدود نکردن به { $name }
add-from-screen = افزودن شرط
    .help = افزودن چیزی از روی صفحه که آن هم باید رخ دهد.
on-screen = از روی صفحه
on-screen-help = گرهی را انتخاب کنید، پیامی را با «چرا؟» دنبال کنید، یا به رویدادی بروید.
on-screen-moving = اجرا را نگه دارید تا از آنچه نشان می‌دهد استفاده کنید.
on-screen-adding = شرطی را که باید اضافه شود انتخاب کنید.
of-node = گره انتخاب‌شده
of-message = پیام
of-event = آخرین رویداد
make-goal = تبدیل به هدف
make-prediction = پرسش در این باره
condition-add = افزودن این شرط
given = داده‌های مسئله
    .help = اجرایی که فراگیر در آن بخشی علامت‌خورده را تغییر داده باشد به حساب نمی‌آید. بقیه را می‌تواند تغییر دهد.
part-producers = اینکه چه تولیدکننده‌هایی هست
part-consumers = اینکه چه مصرف‌کننده‌هایی هست
part-messages = پیام‌های ارسالی و زمان ارسال
part-keys = کلیدها و هدرهای پیام‌ها
part-work = مدت کار
part-outcomes = نتیجهٔ کار
part-faults = خرابی‌ها
author-until = سنجش اجرا پس از
    .help = پایان آن
ask-about = پرسش دربارهٔ اجرای وضعیت آغازین
question = پرسش
question-number = پرسش { $number }
prediction-remove = حذف پرسش
option-add = افزودن گزینه
because = توضیح
    .help = همراه پاسخ نشان داده می‌شود
author-text = مقدمه
    .help = این سیستم به چه کار می‌آید؟
author-task = تمرین
    .help = فراگیر باید به چه برسد؟
author-saw = آنچه دیدید
    .help = پس از حل درس نشان داده می‌شود
author-link = صفحه‌ای برای مطالعهٔ بیشتر
    .help = ‎https://…‎
preview = پیش‌نمایش
hint-number = راهنمایی { $number }
hint-add = افزودن راهنمایی
hint-remove = حذف راهنمایی
save-lesson = ذخیرهٔ همین درس به‌تنهایی
caption = زیرنویس
caption-number = زیرنویس { $number }
caption-add = افزودن زیرنویس در اینجا
caption-remove = حذف زیرنویس
caption-at = در { $time }
caption-on = وقتی این برقرار شد: { $event }
caption-highlight = برجسته کردن
caption-wait = مکث در اینجا تا فراگیر ادامه دهد
story-first-text = ببینید چه می‌شود.
story-save = ذخیره به‌صورت طرح
    .help = سناریویی با این زیرنویس‌ها، برای ارائه یا گنجاندن در یک صفحه

## The trial of a lesson

review = آزمایش
review-under-way = در حال آزمودن درس…
review-passed = آماده است. راه‌حل قبول می‌شود؛ وضعیت آغازین، پاسخ‌های نادرست و ترفندهای رایج رد می‌شوند.
review-has-programs = برنامه‌ها فقط وقتی اجرا می‌شوند که «اجرا» را بزنید، پس این درس را در نقش فراگیر بیازمایید، یک بار هم با «نشانم بده».
review-go = رفتن به آنجا
fault-not-solved = درس به راه‌حلی نیاز دارد که با وضعیت آغازینش فرق داشته باشد.
fault-no-goals = درس به یک هدف نیاز دارد.
fault-changes-given = راه‌حل یکی از داده‌های مسئله را تغییر می‌دهد.
fault-goal-not-met = راه‌حل به هدف { $number } نمی‌رسد.
fault-in-goal = هدف { $number }: { $cause }.
fault-start-solves = وضعیت آغازین از پیش به همهٔ هدف‌ها می‌رسد.
fault-wrong-answer-solves = پاسخ نادرست { $number } به همهٔ هدف‌ها می‌رسد.
fault-not-one-option = در پرسش { $number } دقیقاً یک گزینه باید درست دربیاید.
fault-in-prediction = پرسش { $number }: { $cause }.
fault-endless = یکی از اجراها تمام نمی‌شود. در «داده‌های مسئله» مشخص کنید چه زمانی سنجیده شود.
fault-dodged = فراگیر با { $dodge } هم قبول می‌شود.
fault-other = درس باز نمی‌شود: { $cause }.
dodge-auto-ack = روشن کردن auto-ack
dodge-bind-everything = bind کردن هر queue به همه‌چیز
dodge-delete = حذف { $name }
remedy-goal = افزودن هدف «{ $goal }»
remedy-free = اجازهٔ تغییر «{ $part }» به فراگیران

## An expectation as a sentence. `$which` and `$where` may be empty.

# "The number of messages that ... is `$amount`", so "none" needs no negative of `$what`.
expect-sentence = تعداد پیام‌هایی که { $which } { $where } { $what }، { $amount } { $count ->
       *[other] است
    }
expect-occurrences = { $what }: { $amount }
expect-messages = { $bound ->
        [none] صفر
        [between] از { $count } تا { $most }
        [at-least] دست‌کم { expect-count }
        [at-most] حداکثر { expect-count }
       *[exactly] دقیقاً { expect-count }
    }
expect-count = { $count }
expect-amount = { $bound ->
        [none] هیچ
        [between] از { $count } تا { $most }
        [at-least] دست‌کم { $count }
        [at-most] حداکثر { $count }
       *[exactly] دقیقاً { $count }
    }
expect-keys = { $sentence }، با کلیدهای { $list }
expect-bodies = { $sentence }: { $list }
expect-key = با کلید { $name }
expect-body = با { $name } در بدنه
expect-redelivered = با نشان «تحویل مجدد»
expect-first-delivery = بدون نشان «تحویل مجدد»
expect-producer = { $event ->
        [delivered] به
        [returned] به
        [published] از سوی
        [resent] از سوی
        [not-sent] در
       *[other] برای
    } { $name }
expect-consumer = { $event ->
        [delivered] به
        [returned] به
        [lost] در
        [not-sent] در
        [timed-out] نزد
        [confirmed] برای
        [nacked] برای
        [error] برای
        [connected] برای
        [blocked] برای
        [missed-heartbeats] برای
       *[other] از سوی
    } { $name }
expect-queue = { $event ->
        [enqueued] در { $name }
        [waiting] در { $name }
        [held] در { $name }
        [released] در { $name }
        [requeued] به { $name }
        [deleted] ({ $name })
       *[other] از { $name }
    }
expect-exchange = { $event ->
        [published] در { $name }
        [routed] در { $name }
        [deleted] ({ $name })
       *[other] از راه { $name }
    }
expect-why = به‌علت { $name }
expect-from = از لحظهٔ { $time }
expect-by = تا لحظهٔ { $time }
expect-within = ({ $statistic } حداکثر { $time })
expect-is-published = منتشر می‌شوند
expect-is-not-sent = ارسال‌نشده می‌مانند
expect-is-resent = دوباره ارسال می‌شوند
expect-is-confirmed = تأیید می‌شوند
expect-is-nacked = nack می‌شوند
expect-is-returned = برگشت می‌خورند
expect-is-routed = مسیریابی می‌شوند
expect-is-enqueued = قرار می‌گیرند
expect-is-waiting = منتظر می‌مانند
expect-is-delivered = تحویل داده می‌شوند
expect-is-begun = کارشان شروع می‌شود
expect-is-done = کارشان انجام می‌شود
expect-is-acked = ack می‌شوند
expect-is-skipped = به‌عنوان تکراری کنار گذاشته می‌شوند
expect-is-rejected = رد می‌شوند
expect-is-requeued = بازگردانده می‌شوند
expect-is-held = نگه داشته می‌شوند
expect-is-released = پس از تأخیر آزاد می‌شوند
expect-is-timed-out = مهلتشان تمام می‌شود
expect-is-dead-lettered = dead letter می‌شوند
expect-is-lost = از دست می‌روند
expect-is-answered = پاسخ می‌گیرند
expect-is-gave-up = بی‌پاسخ می‌مانند

## Handing out

hand-out = توزیع
hand-out-solutions = راه‌حل‌ها
hand-out-without = بدون راه‌حل‌ها و توضیح‌ها
hand-out-with = همراه با آن‌ها، تا فراگیران بتوانند «نشانم بده» را بزنند
hand-out-file = دانلود فایل
hand-out-suffix = برای فراگیران
hand-out-open = باز کردن، برای گذراندن یا ارائه
hand-out-stand-ins = در این نسخه به‌جای مقدارهایی که ممکن است محرمانه باشند جانشین آمده است. پاسخ‌های آن با این حال تصحیح می‌شوند.
course-link = لینک دوره
    .help = همهٔ دوره در خود لینک است، پس هر تغییر بعدی لینک جدیدی می‌خواهد.
course-empty = دوره هنوز درسی ندارد.

## Taking a course

course-not-here = آن دوره در این مرورگر نیست. لینک یا فایلی را که به شما داده‌اند باز کنید.
course-not-fetched = دوره از { $address } دریافت نشد. سرور آن باید به این سایت اجازهٔ خواندن بدهد (CORS)، و Content-Security-Policy این سایت هم باید آن سرور را مجاز بداند. می‌توانید فایل را هم دانلود کنید و اینجا باز کنید.
course-forget = حذف از فهرست من
course-forgotten = دوره از فهرست شما حذف شد. کارتان روی آن می‌ماند، برای وقتی که دوباره بازش کنید.
guess-answer = این چیزی است که رخ می‌دهد.
hand-in = تحویل کار
hand-in-lead = نام شما، پیش‌بینی‌هایتان و طرح یا کدتان در این فایل است. آن را برای مدرس خود بفرستید.
hand-in-name = نام شما
hand-in-needs-name = مدرس به نام شما نیاز دارد.
hand-in-download = دانلود
hand-in-done = حالا فایل را برای مدرس خود بفرستید.

## Marks

marks = نتایج تصحیح
marks-open = تصحیح پاسخ‌ها
marks-drop = فایل‌هایی را که کلاستان تحویل داده است اینجا رها کنید.
marks-choose = انتخاب فایل‌ها
marks-add = افزودن فایل‌ها
marks-clear = پاک کردن
marks-csv = دانلود CSV
marks-note = فایل‌ها در همین زبانه می‌مانند. نه ذخیره می‌شوند و نه به جایی فرستاده می‌شوند.
marks-job = در حال تصحیح
marks-need-course = این فایل‌ها پاسخ‌های فراگیران‌اند. نسخهٔ خودتان از دورهٔ آن‌ها را باز کنید، «تصحیح پاسخ‌ها» را بزنید و فایل‌ها را آنجا رها کنید.
marks-too-many = هر بار حداکثر { $limit } فایل را می‌توان تصحیح کرد.
marks-count = فایل‌ها: { $count }.
marks-own-word = پیش‌بینی‌ها گفتهٔ خود فراگیرند و نمره ندارند.
marks-learner = فراگیر
marks-file = فایل
marks-predictions = پیش‌بینی‌ها
marks-remarks = ملاحظات
marks-solved-by = { $count } نفر حل کردند
marks-missed-goals = هدف‌هایی که بیش از همه برآورده نشدند
marks-missed-predictions = پیش‌بینی‌هایی که بیش از همه نادرست بودند
marks-code-waiting = پاسخ‌هایی که کدشان اجرا نشده است: { $count }. کد در محیطی ایزوله و بدون شبکه اجرا می‌شود.
marks-code-running = در حال اجرای کد. پاسخ‌های باقی‌مانده: { $count }. این زبانه را در جلو نگه دارید.
marks-run-code = اجرای کد
marks-code-left = پاسخ‌های دارای کد تصحیح نشدند، چون کد فقط در صفحه اجرا می‌شود: { $count }.
guess-was-right = پیش‌بینی‌ای که درست درآمد
guess-was-wrong = پیش‌بینی‌ای که درست درنیامد
mark-solved = حل‌شده
mark-unsolved = { $met } از { $count } هدف
mark-missing = شروع‌نشده
mark-broken = خراب
mark-endless = بی‌پایان
mark-changes-given = حساب نمی‌شود
mark-code-not-run = کد اجرا نشده
mark-other-version = برای نسخهٔ دیگری از درس نوشته شده است.
mark-saw-solution = «نشانم بده» زده شده است.
mark-unreadable = این فایل خوانده نمی‌شود: { $cause }.
mark-other-course = این پاسخ‌ها برای دورهٔ دیگری‌اند.
mark-which-lesson = این فقط یک طرح است و نمی‌گوید پاسخ کدام درس است.
mark-repeated = تکراری: در { $file } هم همین نام آمده است.
answer = پاسخ یک فراگیر
answer-previous = فراگیر قبلی
answer-next = فراگیر بعدی
answer-changes = آنچه تغییر داده است
answer-unchanged = هیچ‌چیز.
