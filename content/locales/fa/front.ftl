front-direction = rtl

front-title = ببینید RabbitMQ واقعاً چطور کار می‌کند.
front-lead = Hopscope یک شبیه‌ساز است: هر گام هر پیام را ببینید، به عقب برگردید و بپرسید چرا. در همین زبانه اجرا می‌شود و با بروکر واقعی سنجیده شده است.
front-first-lesson = شروع درس اول
front-continue-course = ادامهٔ دوره
front-continue-drawing = بازگشت به طرح شما
front-draw = خودتان بکشید
front-draw-detail = با کشیدن و رها کردن، exchange و صف و binding بسازید.
front-open = سامانهٔ خود را باز کنید
front-open-detail = تعریف‌ها یا فایل‌های Kubernetes آن را اینجا رها کنید. در همین مرورگر می‌ماند.
front-teach = با آن درس بدهید
front-teach-detail = دوره بسازید، توزیع و تصحیح کنید، یا در کلاس ارائه دهید.
front-no-diagram = نمودار متحرک بارگیری نشد. فقط نسخهٔ release سایت آن را دارد.
app-loading = در حال بارگیری Hopscope…
app-unavailable = Hopscope بارگیری نشد. شبکه را بررسی و صفحه را دوباره بارگیری کنید.
