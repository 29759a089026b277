# Model-translated from ../en/events.ftl.

you = شما
it = پیام
a-message = یک پیام
a-message-of-size = یک پیام { $size } بایتی
a-binary-message = یک پیام دودویی { $size } بایتی
quoted = «{ $text }»
the-default-exchange = exchange پیش‌فرض
list-comma = {"، "}
list-pair = { $first } و { $last }
list-others = { $count } مورد دیگر
unit-ms = { $amount } میلی‌ثانیه
unit-s = { $amount } ثانیه
unit-min = { $amount } دقیقه
unit-h = { $amount } ساعت
unit-d = { $amount } روز

published = { $what } از طرف { $client } در { $exchange } منتشر شد.
published-with-key = { $what } با کلید { $key } از طرف { $client } در { $exchange } منتشر شد.
routed = { $exchange } آن را به { $targets } هدایت کرد.
routed-copies = { $exchange } به هر یک از { $targets } یک نسخه فرستاد.
routed-by-name = exchange پیش‌فرض آن را در { $targets } گذاشت، که هم‌نامِ کلید پیام است.
routed-again = در { $exchange } با { $targets } هم مطابقت دارد، اما هر پیام فقط یک بار به هر مقصد می‌رود.
routed-by-hash = { $what ->
        [key] هشِ کلید «{ $value }»
        [missing] این پیام { $field } ندارد، و هشِ همهٔ چنین پیام‌هایی
       *[field] هشِ { $field } با مقدار «{ $value }»
    } در { $exchange } به سطل { $bucket } افتاد، که از آنِ { $target } است.
held-by-exchange = { $exchange } آن را طبق هدر x-delay به مدت { $time } نگه می‌دارد.
released-by-exchange = تأخیرش تمام شد، پس { $exchange } اکنون آن را مسیریابی می‌کند.
enqueued = در { $queue } منتظر است.
fell-back = هیچ‌یک از bindingهای { $exchange } مطابقت ندارد، پس exchange جایگزینش، { $alternate }، پیام را می‌گیرد.
unmatched = هیچ‌یک از bindingهای { $exchange } با آن مطابقت ندارد.
unmatched-default = هیچ queue به نام «{ $key }» وجود ندارد، پس exchange پیش‌فرض جایی برای آن ندارد.
returned = پیام mandatory است و به هیچ queue نرسید، پس بروکر آن را به { $client } برگرداند.
confirmed = بروکر تأیید آن را برای { $client } فرستاد.
nacked = بروکر به { $client } پاسخ nack داد: یک queue پر بود و پیام را نپذیرفت.
not-sent = { $client } نتوانست پیام را منتشر کند: وصل نیست.
resending = { $client } برای { $what } تأییدی نگرفته است، پس دوباره برای فرستادنش تلاش می‌کند.

subscribed = { $client } مشترکِ { $queue } شد.
cancelled = { $queue } دیگر وجود ندارد، پس بروکر اشتراک { $client } را لغو کرد.
shovel-finished = { $client } به تعداد خواسته‌شده پیام جابه‌جا کرد و خودش را حذف می‌کند.
delivered = { $queue } آن را به { $client } تحویل داد{ $ack ->
        [auto] {" "}و بی‌درنگ فراموشش کرد (auto-ack).
       *[manual] .
    }
redelivered = { $queue } آن را دوباره، با نشان «تحویل مجدد»، به { $client } تحویل داد.
pulled = { $client } از { $queue } پیام خواست و آن را گرفت{ $ack ->
        [auto] {" "}(auto-ack).
       *[manual] .
    }
found-empty = { $client } از { $queue } پیام خواست، اما پیامی در آن نبود.
working = { $client } کار روی آن را شروع کرد، که { $time } طول می‌کشد.
slot-hung = { $client } در یکی از جایگاه‌هایش روی آن گیر کرده است. جایگاه‌های دیگر ادامه می‌دهند.
skipped = { $client } پیش‌تر پیامی با شناسهٔ { $id } را انجام داده است، پس کار این یکی را رد می‌کند.
republishing = این تلاش { $attempt } بود. قاعده‌ای از { $client } آن را به‌صورت پیامی تازه با header retries برابر { $attempt } منتشر می‌کند.
acking-again = { $client } آن را بار دوم ack می‌کند، با یک delivery tag که بروکر فراموشش کرده است.
unaware = { $client } در کار روی آن مسدود است و نمی‌فهمد که بروکر آن را پس گرفته است.
done-unacked = { $client } آن را تمام کرد، اما channel آن بسته شده و هیچ ackی به بروکر نمی‌رسد. کار انجام شده است و { $queue } خبر ندارد.
failed-unrejected = { $client } در آن شکست خورد، اما channel آن بسته شده و هیچ ردی به { $queue } نمی‌رسد.
finished = { $client } کار آن را تمام کرد.
auto-acked = { $client } آن را دارد و لازم نیست آن را ack کند.
acked = { $client } آن را ack کرد، پس { $queue } فراموشش می‌کند.
rejected = { $client } آن را رد کرد، بدون بازگشت به queue.
requeued = { $client } آن را با درخواست بازگشت رد کرد، پس دوباره در { $queue } است.
requeued-by-nack = { $client } آن را با درخواست بازگشت nack کرد، پس دوباره در { $queue } است. nack تحویل ناموفق به حساب نمی‌آید.
taken-back = { $client } هرگز آن را ack نکرد، پس دوباره در { $queue } است.
settled-late = { $client } دیر پاسخ داد: { $queue } پیش‌تر پیام را پس گرفته است.
delayed = { $queue } پیام را پیش از تلاش بعدی { $time } نگه می‌دارد (delayed retry).
delay-ended = تأخیرش تمام شد، پس پیام دوباره در { $queue } آماده است.
stream-appended = { $queue } آن را در offset { $offset } افزود.
stream-subscribed = { $client } { $queue } را از offset { $offset } می‌خواند.
stream-delivered = { $queue } آن را از offset { $offset } به { $client } تحویل داد، و خودش هم نگهش می‌دارد.
stream-acked = { $client } آن را ack کرد و جا برای بعدی باز شد. پیام در { $queue } می‌ماند.
stream-rejected = { $client } آن را رد کرد، که برای stream با ack یکی است. پیام در { $queue } می‌ماند و دوباره نمی‌آید.
stream-unacked = { $client } هرگز آن را ack نکرد. پیام در { $queue } می‌ماند و فقط اگر offset آن خواسته شود دوباره می‌آید.
looping = پیام در حلقه‌ای افتاده که هیچ زمانی نمی‌برد: { $client } آن را پشت‌سرهم می‌گیرد. از اینجا به بعد هر دور 10 میلی‌ثانیه طول می‌کشد تا ساعت بتواند جلو برود.

dead-lettered = { $why ->
        [expired] مهلتش در { $queue } تمام شد،
        [maxlen] { $queue } پر است،
        [delivery_limit] بیش از سقف تحویل به { $queue } برگشت،
       *[rejected] پس از تحویل از { $queue } رد شد،
    } پس پیام به‌عنوان dead letter به { $exchange } می‌رود.
dead-letter-held = { $queue } هر dead letter را دست‌کم یک بار می‌فرستد و هنوز همهٔ مقصدها آن را نگرفته‌اند. پیام می‌ماند و هر ۳ دقیقه دوباره فرستاده می‌شود.
lost-unroutable = به هیچ queue نرسید و در { $place } از دست رفت. exchange چیزی نگه نمی‌دارد.
lost-caller-gone = فراخواننده‌ای که این پاسخ برای او بود دیگر نیست. پاسخ مستقیم queue ندارد که در آن بماند، پس از دست رفت.
lost-not-simulated = { $place } از نوعی است که Hopscope شبیه‌سازی نمی‌کند، پس پیام دیگر دنبال نمی‌شود.
lost-rejected = { $place } فاقد dead-letter exchange است، پس پیام از دست رفت.
lost-expired = مهلتش در { $place } تمام شد و چون آنجا dead-letter exchange ندارد، از دست رفت.
lost-maxlen = { $place } پر است و پیام را از ابتدای خود بیرون انداخت. چون dead-letter exchange ندارد، پیام از دست رفت.
lost-delivery_limit = بیش از سقف تحویل به { $place } برگشت و چون آنجا dead-letter exchange ندارد، از دست رفت.
lost-missing-exchange = dead-letter exchange مربوط به { $place } وجود ندارد، پس پیام از دست رفت.
lost-queue-full = { $place } پر است و آن را نپذیرفت.
lost-cycle = قبلاً هم در { $place } به dead letter تبدیل شده و از آن پس کسی ردش نکرده است، پس بروکر برای شکستن چرخه آن را دور می‌اندازد.
lost-retention = { $place } از حد سن یا اندازه‌اش گذشت و آن را با قدیمی‌ترین segment خود حذف کرد.
lost-strategy-changed = { $place } دیگر دست‌کم یک بار نمی‌فرستد، پس dead letter نگه‌داشته‌شده از دست رفت.
lost-purged = با تخلیهٔ { $place } پاک شد.
lost-queue-deleted = همراه با queue خود، { $place }، از دست رفت.
lost-restart = با راه‌اندازی مجدد در { $place } از دست رفت: فقط پیامی می‌ماند که persistent باشد و queue آن durable.
dropped = از دست رفت: { $client } کار آن را تمام نکرد و با auto-ack بروکر نسخه‌ای نگه نمی‌دارد.

called = { $client } فراخوانی { $call } را انجام می‌دهد و { $time } منتظر پاسخ می‌ماند.
replied-directly = بروکر آن را مستقیم به { $client } رساند (direct reply-to).
answered = { $client } آن را با فراخوانی { $call } تطبیق داد: پاسخ «{ $request }» برابر { $reply } است.
ignored-reply = { $client } دیگر منتظر این پاسخ نیست و آن را نادیده می‌گیرد.
gave-up = { $client } برای فراخوانی { $call } پاسخی نگرفت و منصرف شد.

opened = { $client } روی اتصال { $connection }، channel شمارهٔ { $channel } را باز کرد.
stopping = { $client } پیام تازه‌ای نمی‌گیرد و کاری را که شروع کرده تمام می‌کند.
stopped = { $client } متوقف شد.
killed = { $client } کشته شد.
crashed = { $client } کرش کرد.
went-offline = { $client } اتصال ندارد و تلاش می‌کند دوباره وصل شود.
hung = { $client } هنگ کرده است. اتصالش باز می‌ماند، پس بروکر متوجه نمی‌شود.
hung-on = { $client } با این پیام در دست هنگ کرده است. اتصالش باز می‌ماند، پس بروکر متوجه نمی‌شود.
failing = سرویسِ پشت { $client } قطع است، پس همهٔ پیام‌ها را رد می‌کند.
recovered = { $client } دوباره کار می‌کند.
renamed = نام { $from } به { $client } تغییر کرد.
removed = { $client } حذف شد.
client-connected = { $client } با نام کاربری { $user } به virtual host { $vhost } وصل شد.
client-disconnected = { $client } دیگر وصل نیست.
client-unsubscribed = { $client } مصرف‌کنندهٔ { $tag } خود را لغو کرد.
operator-command = اپراتور فرمان { $command } را داد.
login-refused = بروکر اتصال { $client } را نپذیرفت: ‎{ $reason }‎
channel-closed = بروکر channel مربوط به { $client } را بست: ‎{ $code } { $reason }‎
connection-closed = بروکر اتصال { $client } را بست: ‎{ $code } { $reason }‎
ack-timed-out = { $client } به‌موقع ack نکرد، پس بروکر channel آن را بست: ‎{ $reason }‎
consumer-timed-out = { $client } به‌موقع ack نداد، پس { $queue } اشتراکش را لغو کرد. کانالش باز می‌ماند.
missed-heartbeats = بروکر بیش از دو برابرِ مهلت heartbeat ({ $time }) از { $client } چیزی نشنیده است. کلاینت را مرده می‌پندارد و اتصال را می‌بندد.

declared = یک { $kind } به نام { $name } تعریف شد.
deleted = یک { $kind } به نام { $name } حذف شد.
queue-crashed = { $name } کرش کرد: از آن خواسته شد پیامی را dead letter کند که یک queue قدیمی‌تر با همین نام تحویل داده بود.
auto-deleted = { $name } خودش را حذف کرد: auto-delete است و آخرین { $kind ->
        [queue] مصرف‌کننده‌اش رفت.
       *[exchange] binding آن حذف شد.
    }
owner-left = { $name } حذف شد: انحصاری است و اتصالش بسته شد.
queue-expired = { $name } حذف شد: در مدتی که x-expires اجازه می‌دهد، کسی از آن استفاده نکرد.
not-durable = { $name } حذف شد: durable نیست.
vhost-deleted = { $name } حذف شد: virtual host آن حذف شد.
bound = یک binding از { $source } به { $target }{ $keyed ->
        [yes] {" "}با کلید { $key } ساخته شد.
       *[no] {" "}ساخته شد.
    }
unbound = binding میان { $source } و { $target }{ $keyed ->
        [yes] {" "}با کلید { $key } حذف شد.
       *[no] {" "}حذف شد.
    }
purged = { $queue } تخلیه شد و { $count } پیام پاک شد.
policy-set = سیاست { $name } تنظیم شد.
policy-cleared = سیاست { $name } برداشته شد.
restarted = بروکر دوباره راه‌اندازی می‌شود.
broker-down = بروکر خاموش است.
broker-up = بروکر دوباره روشن است.
alarm-set = حافظهٔ بروکر کم شده است و هشدار می‌دهد. هر اتصالی را که منتشر کند مسدود خواهد کرد.
alarm-cleared = هشدار حافظه پایان یافت.
blocked = { $client } هنگام هشدار منتشر کرد، پس بروکر دیگر از اتصال آن نمی‌خواند.
blocked-too = { $client } در اتصالی شریک است که منتشر کرده است، پس بروکر از آن هم چیزی نمی‌خواند، حتی یک ack.
publish-waits = { $client } { $what } را فرستاد، که خوانده‌نشده در اتصال مسدود می‌ماند.
answer-waits = کار { $client } با آن تمام شده، اما پاسخش خوانده‌نشده در اتصال مسدود می‌ماند. برای بروکر هنوز بدون ack است.
unread-discarded = { $client } { $what } را روی channel مسدودی فرستاد که پایان یافته است. بروکر هرگز آن را نخواند، پس گم شد.
unblocked = بروکر دوباره از { $client } می‌خواند و از آنچه منتظر مانده بود آغاز می‌کند.
refused = بروکر نپذیرفت: ‎{ $reason }‎
refused-declaration = بروکر { $name } را نپذیرفت: ‎{ $reason }‎
overloaded = شبیه‌سازی اینجا متوقف می‌شود: تعداد پیام‌ها در queueها و consumerها از { $limit } می‌گذشت.
overloaded-bytes = شبیه‌سازی اینجا متوقف می‌شود: headerها و فراخوانی‌ها و confirmهای در انتظار بیش از { $limit } مگابایت جا می‌گرفتند.
overloaded-step = شبیه‌سازی اینجا متوقف می‌شود: تنها در یک گام، پیام‌های بیش از حدی ساخته می‌شود.
overloaded-queues = شبیه‌سازی اینجا متوقف می‌شود: تعداد queueها از { $limit } می‌گذشت.
overloaded-clock = شبیه‌سازی اینجا متوقف می‌شود: ساعت آن بیش از { $limit } سال را نمی‌شمارد.
events-skipped = برخی رویدادهای پیشین این پرش گفته نمی‌شوند، چون تعدادشان بیش از حد است.
