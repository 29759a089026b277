# Model-translated from ../en/export.ftl.

export-format = قالب
export-language = زبان برنامه‌نویسی
export-code = کد
export-notes = پیش از استفاده
export-no-lines = برنامه هنوز خطی برای این مورد ندارد: یا ازپیش‌ساخته است یا وصل نیست.
export-more-lines = { $count } خط دیگر نمایش داده نشده است. با «کپی» و «دانلود» همه را می‌گیرید.

export-as-python = Python
    .help = برنامه‌ای با pika. این توپولوژی را تعریف می‌کند، کلاینت‌ها را اجرا می‌کند و می‌نویسد هر کدام چه گرفته است.
export-as-csharp = ‎C#‎
    .help = برنامه‌ای با RabbitMQ.Client 7. این توپولوژی را تعریف می‌کند، کلاینت‌ها را اجرا می‌کند و می‌نویسد هر کدام چه گرفته است.
export-as-javascript = JavaScript
    .help = برنامه‌ای با amqplib. این توپولوژی را تعریف می‌کند، کلاینت‌ها را اجرا می‌کند و می‌نویسد هر کدام چه گرفته است.
export-as-java = Java
    .help = برنامه‌ای با amqp-client. این توپولوژی را تعریف می‌کند، کلاینت‌ها را اجرا می‌کند و می‌نویسد هر کدام چه گرفته است.
export-as-rust = Rust
    .help = برنامه‌ای با lapin. این توپولوژی را تعریف می‌کند، کلاینت‌ها را اجرا می‌کند و می‌نویسد هر کدام چه گرفته است.
export-as-definitions = Definitions
    .help = شامل exchangeها، queueها، bindingها و سیاست‌ها. آن را در صفحهٔ مدیریت RabbitMQ یا با rabbitmqctl import_definitions وارد کنید.
export-as-mermaid = Mermaid
    .help = دیاگرام به‌صورت متن، برای README یا ویکی‌ای که Mermaid را رسم می‌کند.
export-as-compose = Compose
    .help = روی دستگاه خودتان RabbitMQ را در Docker اجرا می‌کند، با این توپولوژی، نام کاربری guest و رمز عبور guest.

export-no-permissions = مجوزهای { $names } کنار گذاشته شد: RabbitMQ آن‌ها را بدون کاربران نمی‌پذیرد و سناریو رمز عبور ندارد. خروجی Compose هر دو را دارد.
export-no-exclusive-queues = این queueهای انحصاری با bindingهایشان کنار گذاشته شدند، چون فقط یک اتصال می‌تواند مالکشان باشد: { $names }.
export-bound-at-once = برای این‌ها bindingها از همان آغاز ساخته می‌شوند، نه مانند سناریو دیرتر: { $names }.
export-no-parameters = این shovelها، upstreamهای federation و پارامترهای دیگر کنار گذاشته شدند، چون سناریو اطلاعات ورودشان را نگه نمی‌دارد: { $names }.
export-no-void-arguments = آرگومان‌های void در { $names } کنار گذاشته شدند، چون RabbitMQ مقدار null را وارد نمی‌کند.
export-no-void-bindings = از bindingهای منتهی به { $names }، آن‌هایی که آرگومان void دارند کنار گذاشته شدند، چون RabbitMQ مقدار null را وارد نمی‌کند.
export-no-policy-keys = آنچه RabbitMQ 4.2 نمی‌پذیرد از سیاست { $policy } کنار گذاشته شد: { $keys }.
export-no-empty-policy = سیاست { $policy } کنار گذاشته شد، چون هیچ تنظیمی ندارد که RabbitMQ 4.2 بشناسد.
export-placeholder-policy = سیاست { $policy } جلوی اعمال سیاستی ضعیف‌تر را می‌گیرد، پس می‌ماند. چون نمی‌تواند خالی باشد، queue-version را برابر 2 می‌گذارد که همان پیش‌فرض است.
export-narrowed-policy = سیاست { $policy } اکنون فقط برای queueهای classic است، چون کلیدهای کنارگذاشته‌شده مانع اعمال آن روی بقیه بودند.
export-widened-policy = سیاست { $policy } اکنون روی queueهای بیشتری اعمال می‌شود، چون کلیدهای کنارگذاشته‌شده مانع اعمال آن روی آن‌ها بودند.
export-no-plugin-exchanges = این exchangeها با bindingهایشان کنار گذاشته شدند، چون افزونه‌شان همراه RabbitMQ نیست: { $names }.
export-guest-unlimited = کاربر guest اینجا اجازهٔ هر کاری را دارد، هرچند سناریو محدودش کرده است.
export-no-broker-settings = تنظیمات بروکرِ سناریو منتقل نمی‌شود: بروکر واقعی مهلت ack و دیسک خودش را دارد.
export-only-ack-timeout = از تنظیمات بروکرِ سناریو فقط مهلت ack منتقل می‌شود.

export-needs-exchange-types = بروکر برای هر یک از این نوع‌های exchange یک افزونه لازم دارد: { $names }.
export-needs-policy-plugins = سیاست‌ها به این افزونه‌ها در بروکر نیاز دارند: { $names }.
export-needs-vhosts = کلاینت نمی‌تواند virtual host بسازد، پس بروکر باید { $names } را داشته باشد. خروجی Compose چنین بروکری را راه می‌اندازد.
export-needs-users = بروکر باید این کاربران را با رمز عبوری که در AMQP_URL آمده داشته باشد: { $names }. خروجی Compose چنین بروکری را راه می‌اندازد.
export-needs-permissions = کلاینت نمی‌تواند مجوز تعیین کند، پس مجوزهای { $names } منتقل نمی‌شوند. خروجی Compose آن‌ها را دارد.
export-needs-policies = کلاینت نمی‌تواند سیاست تعیین کند، پس اول خروجی definitions را وارد کنید که { $names } را دارد.

export-no-action = عمل زمان‌بندی‌شده در { $at } منتقل نشد: { $action }.
export-no-owner = این queueهای انحصاری کنار گذاشته شدند، چون مصرف‌کننده‌ای ندارند که مالکشان باشد: { $names }.
export-no-idle-producers = تولیدکننده‌هایی که پیام یا مقصدی برای ارسال ندارند کنار گذاشته شدند: { $names }.
export-no-idle-consumers = مصرف‌کننده‌هایی که queue ندارند کنار گذاشته شدند: { $names }.
export-no-aimless-messages = پیام‌هایی از { $names } که exchange ندارند کنار گذاشته شدند.
export-own-connections = این‌ها در سناریو اتصال مشترک دارند، اما اینجا هر کدام اتصال خودش را دارد: { $names }.
export-no-new-channel = خطایی که channel را ببندد به کار این تولیدکننده‌ها پایان می‌دهد، در حالی که سناریو channel تازه‌ای باز می‌کند: { $names }.
export-fresh-correlation-ids = هر فراخوانی به‌جای correlation ID سناریو، شناسه‌ای تازه می‌گیرد: { $names }.
export-restart-after-crash = این‌ها پس از کرش برمی‌گردند، اما پس از خطای channel یا از دست رفتن queue خود نه: { $names }.
export-no-nested-rules = قاعده‌هایی از { $names } که هدر را با فهرست یا جدول مقایسه می‌کنند کنار گذاشته شدند.
export-plain-seconds = فقط عدد ساده در بدنه به‌عنوان ثانیه‌های کار حساب می‌شود، نه زمانِ واحددار: { $names }.
export-no-seed = بذر تصادفی منتقل نمی‌شود، پس نتیجه‌های تصادفی در هر اجرا فرق می‌کنند: { $names }.
