### Arabic, model-translated. The comments in locales/en explain the variables.

usage-title = لودو أُودْيُو: لعبة لودو بالسَمع.
usage-menu = ludo-audio: يَفتَح القائمة الرئيسية.
usage-play = ludo-audio play: يَنتَقِل مباشرة إلى الطاولة.
usage-resume = ludo-audio resume: يَنتَقِل مباشرة إلى أحدث لعبة غير مُكتَمِلَة.
usage-simulate = ludo-audio simulate --players expert,simple: تَلعَب الروبوتات وحدها، دون نُطق أو أَصْوات.
usage-export = ludo-audio export FILE: يَكتُب أحدث لعبة في ملف، لِإِرسالِهِ إلى صديق.
usage-import = ludo-audio import FILE: يُضيف اللعبة التي في الملف إلى "تحميل لعبة".
usage-doctor = ludo-audio doctor: يُوَضِّح ما يَعمَل، وَطَريقَة إصلاح الباقي.
flag-players = --players Ann,Bob,bot:simple: من 2 إلى 4 لاعبين، مع play، host و simulate. مستوى الروبوت: { $levels }.
flag-rules = --rules PRESET: { $presets }، مع play، host و simulate.
flag-set = --set OPTION=VALUE: يُغَيِّر إعدادًا لِهَذِهِ المرة مع play، host، join أو simulate، مثل --set max_sixes=2. يُمكِن تَكرارُهُ.
flag-seed = --seed N: الرَمْيَات نفسها كل مرة، مع play، host و simulate.
flag-dice = --dice 6,3,2: الرَمْيَات الأُولى، مع play و host.
flag-games = --games N: عدد أَلعاب المحاكاة، والِافتِراضِيّ 1000.
flag-jobs = --jobs N: عدد عمليات المحاكاة المُتَزامِنَة، والِافتِراضِيّ 1.
flag-json = --json: يَطبَع نتيجة simulate بِصيغَة JSON.
flag-record = --record FILE: يَكتُب كل لعبة من المحاكاة في سطر JSON.
flag-game = --game NAME: تصدير اللعبة المَحفوظَة بِهَذا الاسم.
flag-report = --report: مع doctor، يَكتُب أيضًا ملفًا بلا أَسماء يُمكِن إِرسالُهُ إلى المُطَوِّرين.
flag-plain = --plain: يَطبَع كل رسالة في سطر، دون نُطق من اللعبة.
flag-language = --language CODE: اللغة لِهَذِهِ المرة، مثل ar أو pt-BR.
flag-help = --help: يَطبَع هذه المساعدة.
flag-version = --version: يَطبَع رقم الإصدار.

unknown-command = لا يُوجَد أمر "{ $command }": اِستَخدِم { $allowed }.
unknown-flag = لا يُوجَد خيار { $flag } هنا: اِستَخدِم { $allowed }.
flag-needs-value = { $flag } يَحتاج إلى قيمة بَعدَهُ، كما في --help.
flag-takes-no-value = { $flag } لا يَقبَل قيمة.
extra-argument = "{ $value }" غير متوقع: هذا الأمر يَقبَل { $allowed }.
file-needed = يَلزَم ملف، مثل: ludo-audio { $command } game.json
unknown-option = لا يُوجَد إعداد "{ $option }": اِستَخدِم { $allowed }.
set-needs-value = --set يَحتاج إلى قيمة بعد علامة يُساوِي، مثل --set { $option }=VALUE.
unknown-bot = لا يُوجَد روبوت "{ $level }": اِستَخدِم { $allowed }.
players-needed = يَلزَم --players مع 2 إلى 4 روبوتات بينها فَواصِل، كل منها { $allowed }.
bad-number-of-players = --players يَحتاج إلى ما بين 2 و4 لاعبين بينهم فَواصِل، وَلَيسَ { $count }.
bad-dice = --dice لا يَقبَل "{ $value }": اِستَخدِم الأَرقام من 1 إلى 6 وَبَينَها فَواصِل.
too-many-dice = أقصى عدد لِلرَّمْيَات في --dice هو { $limit }.

simulation-result = { $bot }: مَرّات الفوز { $wins }، بِنِسبَة { $rate } بالمِئَة (من { $low } إلى { $high } بالمِئَة، بِثِقَة 95 بالمِئَة).
simulation-total = الأَلعاب: { $games }. الرَمْيَات: { $rolls }. الثَواني: { $seconds }. البذرة: { $seed }.
simulation-progress = { $done } من { $games }
simulation-stopped = تَوَقَّفَت إِحدَى عمليات المحاكاة قبل أوانها: جَرِّب عددًا أقل في --jobs.

no-such-game = لا توجَد لعبة مَحفوظَة بِاسم "{ $name }": القائمة في "تحميل لعبة".
nothing-to-export = لا توجَد لعبة لِلتَّصدير بعد.
imported = تم استيراد اللعبة: { $players }، بعد { part-rolls-made }. لِلمُتابَعَة اُكتُب: ludo-audio resume
imported-finished = تم استيراد اللعبة: { $players }، بعد { part-rolls-made }. وَهِيَ في "تحميل لعبة"، ضمن "أَلعاب مُنتَهِيَة".
import-not-stored = لم يَتِمّ استيراد اللعبة.

doctor-speech = النُطق يَعمَل، عبر { $output }.
doctor-no-speech = النُطق لا يَعمَل.
cure-speech =
    { $system ->
        [windows] شَغِّل NVDA أو JAWS، أو أَضِف صوتًا من الإِعدادات، الوقت واللغة، الكلام. مع الراوي اِستَخدِم --plain.
        [macos] شَغِّل VoiceOver، واسمَح في أداة VoiceOver بالتحكم فيه عبر AppleScript.
       *[linux] على Debian أو Ubuntu اُكتُب: sudo apt install speech-dispatcher speech-dispatcher-espeak-ng python3-speechd
    }
doctor-output-not-installed = { $output } غير مثبت.
doctor-output-not-running = { $output } متوقف: يَلزَم تَشغيلُهُ.
doctor-output-no-module = { $output } يَحتاج إلى وحدة Python.
doctor-output-no-answer = { $output } لا يَستَجيب: يَلزَم إِغلاقُهُ ثم تَشغيلُهُ مجددًا.
doctor-output-no-audio = { $output } لا يَجِد جهاز صوت.
doctor-output-not-allowed = { $output } يَرفُض: اِسمَح في أداة VoiceOver بالتحكم فيه عبر AppleScript.
doctor-output-refuses = { $output } يَرفُض النُطق: أَوقِف وَضع السُكون فيه.
doctor-output-broken = لا يُمكِن تشغيل { $output }: أَعِد تَثبيتَهُ.
doctor-same-fault = الأَمر نَفسُهُ يَنطَبِق على { $outputs }.
cure-install = أَعِد تثبيت اللعبة.
doctor-voiceover-library = فَشِلَ الإِرسال إلى VoiceOver عبر accessible-output2: { $error }
doctor-voiceover-event = فَشِلَ الإِرسال إلى VoiceOver عبر حَدَث Apple مُباشِر: { $error }
doctor-speech-off = النُطق متوقف في الإِعدادات. لِتَشغيلِهِ، اِحذِف السطر "speech" من settings.toml في مجلد البَيانات.
doctor-braille = برايل يَعمَل عبر { $output }.
doctor-no-braille =
    { $system ->
        [windows] برايل يَحتاج إلى تشغيل NVDA أو JAWS. مع قارئ شاشة آخر، اِستَخدِم --plain.
       *[other] لِلقِراءَة بِطَريقَة برايل، اِستَخدِم --plain: عندها يَعرِض قارئ الشاشة كل سطر.
    }
doctor-sound = الأَصْوات تَعمَل.
doctor-no-sound = الأَصْوات لا تَعمَل، لِذا تَستَمِرّ اللعبة دونها.
cure-sound =
    { $system ->
        [windows] اِختَر جهاز إخراج من الإِعدادات، النظام، الصوت.
        [macos] اِختَر جهاز إخراج من إِعدادات النظام، الصوت.
       *[linux] يَلزَم توصيل جهاز صوت، والتأكد من تشغيل PipeWire أو PulseAudio.
    }
doctor-terminal = الطرفية تَعمَل، بِحَجم { $columns } في { $rows }.
doctor-no-terminal = هذه لَيسَت طرفية كامِلَة، لِذا تَطبَع اللعبة سُطورًا عادية. لِلقَوائِم الناطِقَة، شَغِّل اللعبة في طرفية مباشرة.
doctor-no-unicode = الطرفية تَستَخدِم { $encoding }، وَهُوَ لا يَدعَم الكثير من الحُروف.
cure-unicode =
    { $system ->
        [windows] اِحذِف مُتَغَيِّرَي البيئة PYTHONIOENCODING و PYTHONLEGACYWINDOWSSTDIO.
        [macos] اِضبِط LANG على en_US.UTF-8.
       *[linux] اِضبِط LANG على C.UTF-8.
    }
doctor-folder = مجلد البَيانات هو { $folder }
doctor-games = يُمكِن حفظ الأَلعاب.
cure-folder = يَلزَم توفير مساحة، أو السماح بالكتابة هناك، أو ضبط LUDO_AUDIO_HOME على مجلد آخر.
doctor-broken-message = { $file }، السطر { $line }: في هذه الرسالة خطأ كتابي، أو اسم أو متغير غير معروف، لِذا تم تَجاهُلُها.
doctor-missing-message = اللغة { $language } ليس فيها الرسالة { $message }، وَهِيَ في الملف الإنجليزي { $file }، السطر { $line }.
doctor-more-missing = الرَسائِل الأخرى الناقِصَة في اللغة { $language }: { $count }.
doctor-report = التقرير لا يَحتَوي على أَسماء. لِإِرسالِهِ إلى المُطَوِّرين، أَرفِق الملف { $file }
doctor-summary =
    { $count ->
        [zero] لا شيء يَحتاج إلى إصلاح.
        [one] مشكلة واحِدَة تَحتاج إلى إصلاح.
        [two] مُشكِلَتان تَحتاجان إلى إصلاح.
        [few] { $count } مُشكِلات تَحتاج إلى إصلاح.
       *[other] { $count } مشكلة تَحتاج إلى إصلاح.
    }
