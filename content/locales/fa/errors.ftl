# خطاهای فایل‌ها، پیوندها، درس‌ها و خط فرمان.

error-case-step = مورد «{ $case }»، گام { $step }: { $cause }
error-case-no-action = فیلد "do" را ندارد
error-case-bad-wait = "ms" باید عدد صحیح باشد
error-case-wait-too-long = مدت انتظار از پایان ساعت شبیه‌سازی می‌گذرد
error-case-bad-channel = "on" باید به شکل "a/1" باشد، نه "{ $on }"
error-case-not-of-type = این مقداری از نوع { $tag } نیست
error-case-bad-fields = { $reason }
error-case-refused = { $reason }
error-cases-for-scenario = این یک سناریو نیست. فهرست JSON یا شیئی که `steps` دارد به‌عنوان موردهای انطباق خوانده می‌شود، که با «باز کردن» در برنامه و با `hopscope replay` پخش می‌شوند
error-recording-for-scenario = این ضبطِ یک اجراست. «باز کردن» در برنامه آن را پخش می‌کند و «ذخیره» در همان‌جا توپولوژی‌اش را به‌صورت سناریو می‌دهد
error-archive = این یک بایگانی zip است. آن را باز کنید و از فایل‌های درونش استفاده کنید
error-markdown-fence = سطر نخست حصار کد Markdown است. آن را و سطر پایانی را پاک کنید؛ هر دو با سه بک‌تیک آغاز می‌شوند
error-other-kind-of-file = این { $found ->
    [cases] فایل موردهای انطباق
    [lesson] یک درس
    [course] یک دوره
    [hand-in] تحویلیِ یک یادگیرنده
   *[progress] پیشرفت ذخیره‌شدهٔ یک یادگیرنده
} است، اما اینجا { $wanted ->
    [cases] فایل موردهای انطباق
    [course] یک درس یا دوره
    [hand-in] یک تحویلی یا سناریو
   *[system] یک سناریو، فایل تعریف‌ها یا مانیفست
} لازم است

error-at-place = سطر { $line }، ستون { $column }: { $cause }
error-empty-file = فایل خالی است
error-file-too-large = فایل از حد { $megabytes } مگابایت بزرگ‌تر است
error-not-utf8 = این متن UTF-8 نیست؛ فایل را با UTF-8 ذخیره کنید
error-unknown-format = این فایل قالب { $format } دارد، و این نسخهٔ Hopscope قالب { $newest } را می‌خواند
error-needs-other-file = این سناریو بر پایهٔ `{ $path }` ساخته شده است، و از اینجا نمی‌توان فایل دیگری خواند؛ هر دو را با هم باز کنید یا از `hopscope run` استفاده کنید
error-too-many = تعداد { $what ->
   *[nodes] گره‌ها
    [bindings] bindingها
    [policies] سیاست‌ها
    [parameters] پارامترها
    [notes] یادداشت‌ها
    [programs] برنامه‌ها
    [watches] زیرنویس‌ها و انتظارها
    } { $count } است، و حد آن { $limit } است
error-empty = مقدار `{ $key }` نمی‌تواند خالی باشد
error-line-break = مقدار `{ $key }` نمی‌تواند شکست سطر داشته باشد
error-interval-too-short = مقدار `{ $key }` باید دست‌کم { $least } باشد
error-duplicate-name = از قبل یک { $kind ->
    [policy] سیاست
   *[other] { $kind }
    } با نام `{ $name }` وجود دارد
error-duplicate-program = برنامه‌ای به نام «{ $name }» از قبل هست
error-not-a-file-name = «{ $name }» نمی‌تواند نام فایل باشد. نباید با نقطه شروع شود یا یکی از `/ \ : * ? " < > |` را داشته باشد
error-too-many-copies = مقدار `copies` حداکثر می‌تواند { $most } باشد
error-duplicate-permission = از قبل مجوزی برای `{ $user }` در virtual host `{ $vhost }` وجود دارد
error-duplicate-topic-permission = `{ $user }` برای `{ $exchange }` دو مجوز topic دارد
error-duplicate-binding = از قبل یک binding از `{ $source }` به `{ $destination }` با کلید `{ $key }` وجود دارد
error-unknown-name = هیچ { $kind ->
    [node] گرهی
   *[other] { $kind }
    } با نام `{ $name }` وجود ندارد{ $hint }
error-binding-destination = هر binding برای مقصدش یا `queue` می‌خواهد یا `exchange`
error-refused = پاسخ رد از RabbitMQ: { $reply }{ $hint }
error-chance-out-of-range = مقدار `chance` باید از 0 تا 1 باشد
error-counts-from-one = `{ $key }` از ۱ شمرده می‌شود
error-concurrency-out-of-range = `concurrency` باید از ۱ تا { $most } باشد
error-blocking-with-concurrency = مصرف‌کنندهٔ مسدودکننده یک ترد دارد، پس `concurrency` آن باید ۱ باشد
error-heartbeat-out-of-range = `heartbeat` باید شمار درستی از ثانیه باشد، حداکثر ۶۵٬۵۳۵
error-duplicate-subscription = مصرف‌کننده هم‌اکنون صف "{ $name }" را می‌خواند
error-resend-without-confirm = `resend` به `confirm = true` نیاز دارد: بدون تأیید، تولیدکننده نمی‌داند چه چیزی را دوباره بفرستد
error-no-headers-to-keep = `keep_headers` برای پیامی است که مصرف‌کننده منتشر می‌کند: تولیدکننده پیام ورودی ندارد
error-template-without-number = الگو به `{"{"}n{"}"}` نیاز دارد که به شمارهٔ پیام تبدیل می‌شود؛ متنی را که تغییر نمی‌کند فقط درون گیومه بنویسید
error-timed-consumer-publish = مصرف‌کننده یک بار و در پایان کارش پیام می‌فرستد، پس `at` و `every` و `count` کاربردی ندارند
error-action-needs-no-target = این عمل هدفی نمی‌خواهد
error-action-needs-target = این عمل دقیقاً یک `{ $kind }` می‌خواهد
error-action-needs-client = این عمل یا یک `producer` می‌خواهد یا یک `consumer`
error-action-cannot-last = این عمل آنی است، پس `for` کاربردی ندارد
error-not-for-program = کلید یا مقدار `{ $what }` برای یک برنامه کاربردی ندارد
error-caption-at-and-on = یا `at` را بنویسید یا `on` را، نه هر دو را
error-caption-never-shown = مقدار `on` باید چیزی باشد که رخ می‌دهد
error-key-not-for-event = کلید `{ $key }` برای رویداد `{ $event }` کاربردی ندارد
error-several-bounds = فقط یکی را بنویسید: `count`، یا `min` با `max`، یا `bodies`، یا `keys`
error-max-below-min = مقدار `max` از `min` کمتر است
error-by-before-from = زمان `by` پیش از `from` است
error-unknown-why = مقدار `why` باید یکی از این‌ها باشد: { $known }
error-expectation-count = انتظار { $expectation } می‌رفت، و { $count } مورد پیدا شد
error-expectation-list = انتظار { $expectation } می‌رفت، و { $count } مورد پیدا شد: [{ $found }]
error-expectation-duration = انتظار { $expectation } می‌رفت، و { $statistic } برابر { $found } بود
error-expectation-no-duration = انتظار { $expectation } می‌رفت، ولی زمانی برای اندازه‌گیری پیدا نشد
error-read-as-scenario = { $cause } (فایل `{ $key }` دارد، پس سناریو است نه فایل تعریف‌ها)
error-in-base = در { $path }، { $error }
error-base-not-definitions = فایل { $path } فایل تعریف‌های RabbitMQ نیست
error-base-is-scenario = فایل { $path } فایل تعریف‌های RabbitMQ نیست: `{ $key }` دارد، که جایش در سناریو است
error-cannot-read = فایل { $path } خوانده نمی‌شود: { $detail }
error-cannot-decode = { $path }: { $error }
error-files-conflict = { $kind ->
    [exchange] exchange
    [policy] سیاست
    [permission] مجوز
    [topic_permission] مجوز topic برای
    [parameter] پارامتر
    [vhost] virtual host
   *[queue] صف
    } `{ $name }` در { $other } تنظیمات دیگری دارد؛ آن دو را یکسان کنید یا یکی را بردارید
error-several-scenarios = فقط یکی از فایل‌ها می‌تواند سناریو باشد، و { $other } هم سناریو است
error-no-manifests = کدی که فایل‌های Kubernetes، Helm و Terraform را می‌خواند بارگیری نشد
error-no-topology = این فایل توپولوژی RabbitMQ ندارد: نه منبعی از Messaging Topology Operator یا provider `rabbitmq` در Terraform، و نه definitions. یک broker در حال اجرا تعریف‌هایش را با `rabbitmqctl export_definitions definitions.json` می‌دهد
error-manifest-syntax = این { $language } معتبر نیست: { $detail }
error-manifest-too-complex = این بیش از حد تودرتو است، یا پس از باز شدن بیش از حد بزرگ می‌شود
error-manifest-no-separator = `{ $key }` اینجا برای بار دوم آمده است؛ میان دو منبع یک سطر `---` بگذارید
error-manifest-unknown-kind = `kind` این منبع هیچ‌یک از نوع‌های operator نیست: Queue, Exchange, Binding, Policy, OperatorPolicy, Vhost, User, Permission, TopicPermission, SuperStream, Shovel, Federation, SchemaReplication
error-manifest-missing-key = این منبع به `{ $key }` نیاز دارد
error-manifest-wrong-type = `{ $key }` باید { $wanted ->
    [flag] true یا false باشد
    [integer] عدد صحیح باشد
    [list] فهرست باشد
    [map] جدولی از کلیدها و مقدارها باشد
   *[text] متن باشد؛ مقدار را در گیومه بگذارید
    }
error-manifest-partition-keys = `routingKeys` باید برای هر یک از `partitions` یک کلید داشته باشد
error-is-kustomization = این یک kustomization است که فقط فایل‌های دیگر را نام می‌برد. دستور `kubectl kustomize FOLDER > topology.yaml` را اجرا کنید و آن فایل را باز کنید
error-is-helm-template = این یک قالب Helm است که فقط Helm می‌تواند آن را پر کند. دستور `helm template CHART -f values.yaml > topology.yaml` را اجرا کنید و آن فایل را باز کنید
error-is-terraform-source = این فایل را فقط Terraform می‌تواند ارزیابی کند. دستور `terraform show -json > topology.json` را اجرا کنید و آن فایل را باز کنید. برای plan ذخیره‌شده، نامش را پس از `-json` بنویسید
error-is-asyncapi = این یک سند AsyncAPI است که نمی‌گوید broker چگونه مسیریابی می‌کند. دستور `rabbitmqctl export_definitions definitions.json` را اجرا کنید و آن فایل را باز کنید
error-is-listing = این فهرستی از management API یا `rabbitmqctl` است که فقط بخشی از توپولوژی را دارد. دستور `rabbitmqctl export_definitions definitions.json` را اجرا کنید و آن فایل را باز کنید
error-is-kubectl-listing = این فهرستی از `kubectl get` است که منبع‌ها را بدون تنظیماتشان نام می‌برد. دستور `kubectl get queues,exchanges,bindings.rabbitmq.com,policies.rabbitmq.com,vhosts -A -o yaml > topology.yaml` را اجرا کنید و آن فایل را باز کنید
error-browser-cannot-read = مرورگر نتوانست آن را بخواند
error-nothing-to-draw = چیزی برای ترسیم در آن نیست
error-link-too-many-containers = تعداد جدول‌ها و فهرست‌هایش از حد { $limit } بیشتر است
error-too-many-methods = کلاینت‌های بیرونی بیش از سقف { $limit } متد فرستاده‌اند
error-too-many-commands = شمار فرمان‌های اپراتور از سقف { $limit } بیشتر است
error-unsupported-command = این فرمان را نمی‌توان در یک اجرا ثبت کرد
error-link-out-of-order = عمل‌هایش به ترتیب زمان نیستند
error-lesson-too-large = درس از حد { $kilobytes } کیلوبایت بزرگ‌تر است
error-list-length = این فهرست باید از { $least } تا { $most } عضو داشته باشد
error-link-not-web = مقدار `link` باید با ‎https://‎ یا ‎http://‎ آغاز شود
error-unknown-term = واژه‌نامه اصطلاح `{ $term }` را ندارد
error-nothing-to-remove = وضعیت آغازین چنین `{ $section }` ندارد که حذف شود
error-solution-fails = راه‌حل، درس را حل نمی‌کند: { $why }
error-start-solves = وضعیت آغازین از پیش به همهٔ هدف‌ها می‌رسد
error-wrong-answer-solves = این پاسخ نادرست درس را حل می‌کند
error-not-one-option = دقیقاً یک گزینه باید درست دربیاید، اما: { $options }
error-lesson-run-too-long = این اجرا در { $events } رویداد تمام نمی‌شود؛ به درس `until` زودتری بدهید
error-variation-with-programs = درسی که برنامه دارد نمی‌تواند `variation` داشته باشد، چون برنامه‌ها فقط وقتی اجرا می‌شوند که خواننده اجرایشان کند
error-not-once-in-program = این متن دقیقاً یک بار در برنامه نیامده است: { $text }
error-replace = کلید `replace` یکی از برنامه‌های `start` و جفت‌هایی از متن می‌خواهد
error-unset = کلید `unset` فهرستی از کلیدها می‌خواهد
error-no-solution = درس `solution` ندارد؛ نسخه‌ای که به آن نیاز ندارد `for_learners = true` دارد
error-course-too-large = هر دوره حداکثر می‌تواند { $lessons } درس و { $megabytes } مگابایت باشد
error-lesson-without-id = درسی که در یک دوره است به `id` نیاز دارد
error-repeated-lesson = درس { $id } دو بار در دوره آمده است
error-unknown-lesson-id = درسی با شناسهٔ { $id } وجود ندارد{ $hint }
error-lesson-in-no-chapter = درس { $id } در هیچ فصلی نیست
error-no-lessons = دوره هیچ درسی ندارد
error-changes-locked-part = داده‌های مسئله را تغییر می‌دهد؛ برای مجاز کردن آن «{ $part }» را به `free` بیفزایید
error-goal = هدف { $number }: { $state }
error-option = گزینهٔ { $number }: { $state }
error-assertion-true = درست است
error-variation-cannot-run = حالت جایگزینش اجراشدنی نیست
error-unknown-lesson = درسی با شناسهٔ `{ $id }` وجود ندارد؛ درس‌های موجود: { $known }
error-cannot-write = نتیجه نوشته نمی‌شود: { $detail }
error-needs-count-or-until = { $cause }. به آن `count` بدهید، یا از ‎--until‎ استفاده کنید
error-needs-until = { $cause }. از ‎--until‎ استفاده کنید
error-runs-without-result = اجراهای بدون نتیجه: { $failed } از { $count }
error-sweep-not-a-setting = { $text } نام یک تنظیم نیست. نمونه‌ها: consumer.worker.prefetch، producer.api.rate، queue.jobs.x-max-length یا seed
error-sweep-setting-twice = { $setting } دو بار داده شده است
error-sweep-no-such-nodes = { $setting } با هیچ چیزی در این سناریو جور نیست
error-sweep-no-repeated-message = تولیدکنندهٔ `{ $producer }` هیچ پیامی را تکرار نمی‌کند: به یکی از پیام‌ها `every` یا `count` بدهید
error-sweep-unknown-argument = queue آرگومانی به نام `{ $name }` ندارد{ $hint }
error-sweep-no-values = این تنظیم مقدار لازم دارد، مثلاً ‎1,5,20‎ یا ‎1..8‎
error-sweep-bad-range = ‎{ $text }‎ یک بازهٔ صعودی مانند ‎1..8‎، ‎0..100:10‎ یا ‎1s..5s:500ms‎ نیست
error-sweep-range-without-step = ‎{ $text }‎ گام لازم دارد، مانند ‎~1s..~3s:500ms‎
error-sweep-one-run = دست‌کم دو مقدار بدهید. بازهٔ زمانی گام لازم دارد، مانند ‎1s..5s:1s‎
error-sweep-too-many-runs = هر پیمایش حداکثر { $limit } اجرا دارد
error-sweep-refused = { $setting } نمی‌تواند { $value } باشد: { $cause }
error-sweep-number-out-of-range = باید عددی از { $least } تا { $most } باشد
error-sweep-no-end = { $cause }. زمانی برای توقف بدهید
error-sweep-has-programs = پیمایش نمی‌تواند برنامه‌ها را اجرا کند، و نتیجه‌هایش بدون آن‌ها نادرست است
error-choose-vhost = ‎NOT_ALLOWED - vhost { $vhost } not found‎؛ با ‎--vhost‎ یکی از این‌ها را برگزینید: { $known }
error-header-syntax = قالب مورد انتظار: ‎NAME=VALUE‎
error-cases-differ = تعداد { $differing } مورد از { $count } مورد تفاوت دارد
error-unknown-rule = چنین قاعده‌ای وجود ندارد{ $hint }
error-chosen-rules-found = { $count } مورد بررسی را ناموفق می‌کند: { $rules }
error-port-taken = { $address } اشغال است، شاید به دست RabbitMQ یا Hopscope دیگری. آن را متوقف کنید یا با { $option } درگاه دیگری برگزینید
error-cannot-listen = نمی‌توان روی { $address } گوش داد: { $detail }
error-needs-password = دستگاه‌های دیگر به { $address } دسترسی دارند، پس گذرواژه‌ای جز guest لازم است. HOPSCOPE_PASSWORD را تنظیم کنید یا --password بدهید
error-broker-stopped = کارگزار ایستاد: { $cause }
error-no-page = این ساخت Hopscope صفحه ندارد. برنامهٔ آمادهٔ یک انتشار را بگیرید، با ./dev build آن را بسازید، یا با --page پوشهٔ سایت را بدهید.
error-has-programs = این سناریو برنامه‌هایی دارد که فقط صفحه می‌تواند اجرایشان کند، و نتیجه بدون آن‌ها نادرست است. آن را در صفحه باز کنید، یا `hopscope serve` را با آن راه بیندازید و برنامه‌ها را به آن وصل کنید
error-not-a-page = در { $path } فایل index.html نیست. با --page پوشهٔ سایت را بدهید، مانند dist
serve-channel-closed = { $client }: کانال { $channel } بسته شد: { $reason }
serve-connection-closed = { $client }: اتصال بسته شد: { $reason }
serve-older-version-accepts = نکته: RabbitMQ { $version } این را می‌پذیرد. برای شبیه‌سازی آن با --rabbitmq { $version } آغاز کنید
serve-missed-heartbeats = { $client }: اتصال بسته شد، چون ضربانی نفرستاد (مهلت { $timeout })
serve-handshake-timed-out = { $client }: سوکت بسته شد، چون در { $timeout } اتصالی باز نکرد
serve-stopped-reading = { $client }: اتصال بسته شد، چون { $timeout } چیزی نخواند
serve-cannot-accept = نمی‌توان اتصالی را پذیرفت: { $detail }
serve-broker-is-down = { $client }: سوکت بسته شد، چون کارگزار در حال راه‌اندازی دوباره است
serve-malformed-method = { $client }: سوکت بسته شد، چون کلاینت متدی ناخوانا فرستاد
serve-speaks-other-protocol = { $client }: کلاینت با سرآیند AMQP 0-9-1 آغاز نکرد
serve-speaks-http = { $client }: کلاینت به درگاه AMQP درخواست HTTP فرستاد. صفحه و API مدیریت درگاه جداگانه‌ای دارند
serve-speaks-amqp-1 = { $client }: کلاینت با AMQP 1.0 سخن می‌گوید و Hopscope تنها با AMQP 0-9-1. کتابخانه‌ای برای آن به کار ببرید، مانند pika یا amqplib
serve-speaks-tls = { $client }: کلاینت با TLS سخن می‌گوید، اما Hopscope نه. به جای amqps:// با amqp:// وصل شوید
serve-memory-full = هشدار حافظه: پیام‌ها بیش از { $limit } مگابایت جا گرفته‌اند، پس ناشران مسدود شدند. بخشی را مصرف یا پاک کنید، یا --memory-limit را بالا ببرید
serve-memory-freed = پیام‌ها دوباره زیر سقف حافظه‌اند
serve-parameter-skipped = درون‌ریزی پارامتر { $name } از { $component } را نادیده گرفت، چون شبیه‌سازی نمی‌شود
serve-user-skipped = کاربر { $name } درون‌ریزی نشد: { $reason }
