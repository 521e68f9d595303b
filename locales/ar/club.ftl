club-join = الانضمام إلى نادٍ
club-join-about = بِعُنوانِه
club-a-club = ناديك
club-this-club = لقاء الآخرين في هذا النادي
club-address-entry = اُكتُب عنوان النادي، ثم إنتر. تَحصُل عَلَيه من صاحب النادي.
club-bad-address = هذا ليس عنوان نادٍ. مثال على العنوان: club.example.org.
club-plain-question = هذا العنوان غير مُشَفَّر، فقد يَقرَأ غيرك دَردَشَتَك وَيَلعَب بِاسمِك. هل تُريد استخدامه رغم ذلك؟
club-calling = جارٍ الاتصال بالنادي.
club-not-found = لا يُوجَد نادٍ يُجيب هناك. تَحَقَّق من العنوان وَمِن اتصالك بالإنترنت.
failure-bad-certificate = شهادة النادي غير مَوثوقَة، فَلَم يُرسَل إِلَيه شيء. تَحَقَّق من الوقت والتاريخ في هذا الحاسوب، وَأَخبِر صاحب النادي.
club-keeps-calling = النادي لا يُجيب. اللعبة تُواصِل المحاولة.
club-no-answer = لم يُجِب النادي.
club-waiting = في انتظار النادي.
club-is-busy = لدى النادي اِتِّصالات كَثيرَة جدًا الآن.
club-broke-rules = أرسل النادي شَيئًا لا تَفهَمُهُ اللعبة، لِذا تم قطع الاتصال.
club-forget = نسيان هذا النادي
club-forget-question = هل تُريد نسيان هذا النادي؟ سَتَحتاج إلى رمز لِتَعود بالعضوية نفسها.
club-new-member = عضوية جَديدَة
club-have-code = أنا عضو، وَمَعي رمز
club-have-code-help = تَجِد الرمز على جهازك الآخر، في قائمة "عُضوِيَّتي". وَيَصلُح أيضًا رمز الاسترداد، وَيُمكِن لِصاحِب النادي إصداره.
club-word-entry = هذا نادٍ خاص. اُكتُب كلمة السر، ثم إنتر.
club-name-entry = بِأَيّ اسم يُناديك الأَعضاء؟
club-code-entry = اُكتُب الرمز، ثم إنتر.
club-code-length = الرمز 12 رقمًا، أو 24.
club-confirm-there = الآن أَجِب بِنَعَم على جهازك الآخر.
club-you-are = أنت { $name }، العضو رقم { $number }.
club-others-here =
    { $count ->
        [0] لا أحد غيرك هنا الآن.
       *[other] عدد الأَعضاء الآخرين هنا: { $count }.
    }
club-somebody-waits = هناك مَن يَنتَظِر لعبة.

club-says-no = النادي لا يَسمَح بِذَلِك الآن.
club-too-fast = هذا كثير على النادي دفعة واحِدَة. حاوِل لاحقًا.
club-cannot-store = النادي لا يَستَطيع حفظ شيء الآن. حاوِل لاحقًا.
club-must-update = لدى النادي إصدار آخر من لودو أُودْيُو. يَجِب تحديث الإصدار الأقدم.
club-banned = صاحب النادي مَنَعَك من الدخول.
club-not-a-member = هذا الجهاز لم يَعُد مرتبطًا بِعُضو في ذلك النادي.
club-name-taken = لدى أحد الأَعضاء هذا الاسم أو اسم يُشبِهُهُ. اِختَر اسمًا آخر.
club-bad-name = يَجِب أَن يَكون في الاسم حرف واحِد على الأقل، وَأَلّا يَزيد طولُهُ على 30 حرفًا.
club-wrong-word = هذه لَيسَت كلمة سر النادي.
club-wrong-code = هذا الرمز خاطئ أو مستعمل أو قديم.
club-too-many-guesses = مُحاوَلات خاطِئَة كَثيرَة من شَبَكَتِك. حاوِل بعد دَقائِق.
club-too-many-newcomers = جاء اليوم أَعضاء جُدُد كثيرون من شَبَكَتِك. حاوِل بعد ساعة.
club-link-declined = الجهاز الآخر لم يُوافِق.
club-no-such-member = لا يُوجَد عضو آخر بِهَذا الاسم أو الرقم.
club-list-is-full = بَلَغتَ الحد الذي يَسمَح بِهِ النادي.
club-too-many-tables = لَك مَقاعِد على طاوِلات كَثيرَة. اِفتَح قائمة "الطاوِلات"، وَأَكمِل إِحدى أَلعابِك أو اِستَسلِم فيها.
club-table-gone = تِلكَ الطاولة أُغلِقَت.
club-table-not-yours = لا يُمكِنُك الانضمام إلى تِلكَ الطاولة.
club-table-full = لم يَبقَ مكان على تِلكَ الطاولة.
club-no-show = لم يَحضُر أحدهم إلى الطاولة، فَأُلغِيَت اللعبة.

club-play-now = اِلعَب الآن
club-now-help = يَجمَعُك بِمَن يُريد اللعب، بالقَوانِين القياسية.
club-now-players = عدد اللاعبين عند اختيار "اِلعَب الآن"
club-any-number = أي عدد
club-looking = جارٍ البحث عَمَّن يَلعَب معك. اِضغَط السهم الأسفل لِتَلعَب على جهازك ريثما يَأتي أحد، أو لِتَبدَأ مع الروبوتات.
club-keep-waiting = مواصلة الانتظار
club-wait-at-home = اللعب على جِهازي أثناء الانتظار
club-will-ring = سَيَرِنّ الجرس حين يَأتي أحد.
club-start-with-bots = البدء الآن، مع روبوتات في المَقاعِد الفارِغَة
club-stop-waiting = إنهاء الانتظار
club-found = وجد لَك النادي لعبة مع { $names }.
club-go-question = هل تَذهَب إلى الطاولة الآن؟
club-starting = جارٍ البدء.

club-tables = الطاوِلات
club-no-tables = لا توجَد طاولة مَفتوحَة
club-your-table = طاوِلَتُك.
club-invites-you = دعوة إلى اللعب من { $name }.
club-see-tables = تَجِدُها في قائمة النادي، ضمن "الطاوِلات".
club-playing = على الطاولة: { $players }.
club-under-way = اللعبة بَدَأَت.
club-for-friends = لِلأَصْدِقَاء فقط.
club-sit-down = الجلوس لِلَّعِب
club-open-table = فتح طاولة
club-open-it = فتحها الآن
club-who-may-come = مَن يُمكِنُهُ الحضور
club-everyone = كل الأَعضاء
club-friends-only = الأَصْدِقَاء فقط، بلا مُهلَة
club-players = عدد اللاعبين
club-clock = مُهلَة الدور
club-clock-is = { $count } ثانية لِكُلّ دور.
club-no-clock = بلا مُهلَة.
club-starts-when-full = تَبدَأ اللعبة حين تَمتَلِئ المَقاعِد.
club-opener-waits = تَبدَأ اللعبة حين تَمتَلِئ المَقاعِد. اِضغَط السهم الأسفل لِدَعوَة صديق أو لِلبَدء مع الروبوتات.
club-close-table = إغلاق هذه الطاولة
club-close-question = هل تُغلِق هذه الطاولة لِلجَميع؟
club-clock-warning =
    أَمامَك { $count ->
        [one] ثانية واحِدَة
        [two] ثانِيَتان
        [3] ثَلاث ثَوانٍ
        [4] أَربَع ثَوانٍ
        [5] خَمْس ثَوانٍ
        [6] سِتّ ثَوانٍ
        [7] سَبْع ثَوانٍ
        [8] ثَماني ثَوانٍ
        [9] تِسْع ثَوانٍ
        [10] عَشْر ثَوانٍ
        [few] { $count } ثَوانٍ
       *[other] { $count } ثانية
    } لِتَلعَب.
club-time-is-up = انتهى وقتك لِهَذا الدور.
club-bot-keeps-seat = يَبقى الروبوت في مقعدك حتى تَضغَط مفتاحًا.
club-asked-again = تم طلب اللعب من جديد. تَبدَأ اللعبة حين يَطلُبُها الآخرون أيضًا.
club-decides-to-play-on = قرار المتابعة عند { $name }.
club-go-back = العودة إلى النادي
club-people-help = إضافة شخص إلى الأَصْدِقَاء، أو كَتم رَسائِله، أو حظره، أو الإبلاغ عنه.
club-removed = تم إخراجك من الطاولة.
club-played-your-seat = لَعِبَ النادي بدلًا منك دون إخبارك، لِذا غادَرتَ الطاولة. نُسخَتُك من اللعبة مَحفوظَة.
club-game-differs = نُسخَة اللعبة عند النادي تَختَلِف عن نُسخَتِك، لِذا غادَرتَ الطاولة. نُسخَتُك مَحفوظَة. لِلمُتابَعَة من نُسخَة النادي، اِحذِف نُسخَتَك من "تحميل لعبة" ثم اِرجِع إلى الطاولة.
club-dice-not-opened = تَعَذَّرَ فحص الرَمْيَات: لم يَكشِفها النادي كما وَعَد، لِذا لا تُحسَب هذه اللعبة.
club-dice-unchecked = تَعَذَّرَ فحص الرَمْيَات.
club-game-lost = اللعبة التي كُنتَ تَلعَبُها لم تَعُد مَوجودَة في النادي.

club-friends = الأَصْدِقَاء
club-no-friends = لا أَصْدِقَاء بعد. أَضِف صديقًا من قائمة "الأَشخاص" على الطاولة
club-who = الحاضِرون الآن
club-comings = إعلان الدخول والخروج
club-came = وصول { $name } إلى النادي.
club-friend-came = وصول { $name }، من أَصدِقائِك، إلى النادي.
club-went = خروج { $name } من النادي.
club-find = البحث عن عضو
club-find-entry = اُكتُب الاسم أو الرقم، ثم إنتر.
club-tie-friend = من أَصدِقائِك
club-tie-asking = طلب صداقة وارد
club-tie-asked = لا رد بعد
club-tie-blocked = في قائمة الحظر
club-is-here = هنا الآن
club-number = رقم { $number }
club-add-friend = إضافة إلى الأَصْدِقَاء
club-friend-asked = تم إرسال طلب صداقة إلى { $name }.
club-befriends = طلب صداقة من { $name }. أَجِب من قائمة "الأَشخاص" على الطاولة، أو من قائمة "الأَصْدِقَاء".
club-now-friends = أنت و{ $name } صَديقان.
club-drop-friend = إلغاء الصداقة
club-not-friends = أنت و{ $name } لَستُما صَديقَين.
club-invite-friend = دعوة صديق
club-invite-to-game = دعوة إلى لعبة
club-invited = وَصَلَت دَعوَتُك إلى { $name }.
club-invited-absent = { $name } خارج النادي الآن، وَسَتَبقى دَعوَتُك في الانتظار.
club-things-wait = لعبة أو دعوة تَنتَظِرُك في قائمة "الطاوِلات".
club-somebody-asks = طلب صداقة يَنتَظِرُك في قائمة "الأَصْدِقَاء".
club-block = حظر
club-block-question = هل تُريد حظر { $name }؟ لن يَجمَعَكُما النادي أبدًا، وَلَن تَسمَع أي رسالة من هذا العضو.
club-blocked = تم حظر { $name }.
club-unblock = رفع الحظر
club-unblocked = تم رفع الحظر عن { $name }.
club-report-them = إبلاغ صاحب النادي
club-report-question = هل تُريد الإبلاغ عن { $name }؟ تَصِل إلى صاحب النادي الدردشة التي سَمِعتَها على طاوِلاتِكُما.
club-reported = وصل بلاغك إلى صاحب النادي.
club-standings = ترتيب هذا الشهر
club-no-standings = لم تَنتَهِ هذا الشهر أي لعبة بين أَشخاص.
club-standing = المرتبة { $rank }، { $name }: الأَلعاب { $played }، مَرّات الفوز { $won }.

club-membership = عُضوِيَّتي
club-link = رَبط جهاز آخر
club-link-how = خلال عشر دَقائِق، اُدخُل هذا النادي من الجهاز الآخر، وَاختَر "{ club-have-code }". اِبقَ هنا حتى ذلك الحين.
club-code-is = الرمز: { $digits }.
club-link-question = وصل رمزك من جهاز آخر. هل هو جهازك، وهل تَسمَح لَهُ باللعب بِاسمِك؟
club-linked = تم رَبط الجهاز.
club-recovery = رمز الاسترداد
club-recovery-question = هل تُريد رمزًا يُعيدُك إلى النادي إن فَقَدتَ هذا الجهاز؟ سَيَبطُل أي رمز سابق.
club-recovery-how = دَوِّنْهُ وَاحفَظهُ سرًا. يَعمَل مرة واحِدَة، وَيَفصِل أَجهِزَتَك الأخرى.
club-leave = إنهاء عُضوِيَّتي وَحَذف بياناتي
club-leave-question = هل تَترُك النادي نهائيًا؟ يَحذِف النادي اسمك وَأَصْدِقَاءَك وَدَردَشَتَك وَنَتائِجَك، وَتُحسَب أَلعابُك الجارِيَة فيه استسلامًا.
club-left = تَرَكتَ النادي، وَحُذِفَت بياناتك.
club-former-member = عضو سابق

usage-club = ludo-audio club: يُشَغِّل ناديًا. أدوات صاحبه تَأتي بعد كلمة club: members, ban, unban, rename, relink, reports, say, close, open, backup, restore.
flag-club = --club URL: يَجعَل join يَدخُل النادي في ذلك العنوان.
flag-now = --now: مع --club، اِلعَب الآن، لِلاعِبَين.
flag-listen = --listen ADDRESS: أين يَستَقبِل النادي الاِتِّصالات، إن لم يَكُن على هذا الحاسوب وحده. مع club، يُحَدِّد --port مَنفَذَهُ و--name اسمه.
flag-url = --url URL: العنوان الذي يَستَعمِلُهُ الأَعضاء، لِنادٍ خلف خادم وكيل.
club-flags-clash = يَحتاج --now إلى --club، وَلا يَجتَمِع --club مع دعوة أو --address أو --watch.
club-default-name = نادي لودو
club-is-open = النادي مفتوح على { $address }
club-cannot-listen = لا يَستَطيع النادي استقبال الاِتِّصالات على { $address }. حَدِّد --port أو --listen آخر.
club-is-running = هناك نادٍ يَعمَل في مجلد البيانات هذا. أَوقِفهُ أولًا.
club-is-not-running = النادي لا يَعمَل الآن، فلن يَسمَع هذا أحد.
club-not-here = لا يُوجَد نادٍ في { $file }. تَحَقَّق من LUDO_AUDIO_HOME.
club-file-unusable = تَعَذَّرَ استعمال { $file }. { $cause }
club-file-newer = الملف من إصدار أحدث من لودو أُودْيُو، وَتُرِكَ كما هو.
club-file-damaged = الملف تالف أو من نوع آخر، وَتُرِك كما هو.
club-tools = اُكتُب club وَحدَها، أو مع أحد هذه الأَوامِر: { $allowed }.
club-member = { $name }، رقم { $number }
club-is-banned = الدخول ممنوع
club-relinked = رمز الاسترداد لِلعُضو { $name } هو { $digits }
club-report = { $day }: بلاغ من { $name }، عن { $other }.
club-no-reports = لا توجَد بَلاغات.
club-now-closed = النادي خاص: الانضمام يَحتاج إلى كلمة السر.
club-now-open = يُمكِن لِكُلّ مَن لَدَيه العنوان أَن يَنضَمّ.
club-backed-up = النسخة الاحتياطية هي { $file }
club-backup-elsewhere = هذا من مِلَفّات النادي نفسه. اِختَر لِلنُّسخَة اسمًا آخر.
club-restored = تَمَّت استعادة النسخة. شَغِّل النادي من جديد.
