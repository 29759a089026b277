front-direction = ltr

front-title = RabbitMQ gerçekte nasıl çalışır, görün.
front-lead = Hopscope bir simülatördür: her mesajın her adımını izleyin, geri sarın ve nedenini sorun. Bu sekmede çalışır ve gerçek broker ile karşılaştırılarak sınanır.
front-first-lesson = İlk derse başla
front-continue-course = Kursa devam et
front-continue-drawing = Çiziminize dönün
front-draw = Kendiniz çizin
front-draw-detail = Exchange, queue ve binding’leri sürükleyerek kurun.
front-open = Sisteminizi açın
front-open-detail = Tanımlarını ya da Kubernetes dosyalarını buraya bırakın. Bu tarayıcıda kalır.
front-teach = Bununla ders verin
front-teach-detail = Kurs hazırlayın, dağıtın ve değerlendirin ya da sınıfa sunum yapın.
front-no-diagram = Hareketli diyagram yüklenemedi. Yalnızca sitenin release derlemesinde bulunur.
app-loading = Hopscope yükleniyor…
app-unavailable = Hopscope yüklenemedi. Ağı denetleyip sayfayı yeniden yükleyin.
