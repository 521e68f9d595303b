### Arabic, model-translated. The comments in locales/en explain the variables.

language-name = العربية
game-title = لودو أُودْيُو

list-comma = { $first }، { $last }
list-and = { $first } و{ $last }
list-or = { $first } أو { $last }

menu-opening = { $title }. { $item }
menu-item = { $item }، { $place } من { $count }
menu-item-after-number = { $item }، السطر { $place } من { $count }
place-in-list = السطر { $place } من { $count }
no-item-starts-so = لا شيء يَبدَأ بالحرف { $letter }.
key-has-no-use = هذا المفتاح لا يَعمَل هنا. { $help_key } لِلمُساعَدَة.
answer-is-coming = لحظة.
command-not-here = { $command }: غير مُتاح على هذه الطاولة.
paste-ignored = اللَصق لا يَعمَل هنا.
yes = نعم
no = لا
help-menu = السَهمان الأعلى والأسفل لِلتَّنَقُّل، إنتر لِلِاختيار، إِسكيب لِلرُّجوع.
help-setting = السَهمان الأيسر والأيمن لِتَغْيِير القيمة. الأعلى والأسفل لِلتَّنَقُّل، إِسكيب لِلرُّجوع.
help-letters = كل حرف يَنقُلُك إلى العنصر الذي يَبدَأ بِهِ.
help-page = السَهمان الأعلى والأسفل لِلتَّنَقُّل بين السُطور. إِسكيب لِلإِغلاق.
keys-in-menu = الأَسهُم: تنقل   إنتر: اختيار   إِسكيب: رجوع   { $help_key } مساعدة   كُنترول C: خروج
keys-at-table = { $roll_key } رمي   1-4 حجر   { $status_key } الحالة   { $danger_key } الخطر   { $hint_key } تلميح   إِسكيب: الأَوامِر   { $help_key } مساعدة

name-entry = { $title }. اُكتُب الاسم، أو اِضغَط إنتر لِاختيار { $offered }.
nothing-typed = لا شيء مكتوب.
deleted-character = تم حذف { $character }
typed-symbol = الرمز { $symbol }
name-too-long = لا يُمكِن أَن يَزيد الاسم على { part-characters }.
name-not-printable = لا يُمكِن أَن يَحتَوِي الاسم على رُموز تحكم: اِستَخدِم الحُروف والأَرقام وَعَلامات الترقيم.
name-empty = لا يُمكِن تَرك الاسم فارغًا: اِستَخدِم الحُروف والأَرقام وَعَلامات الترقيم.
name-taken = لا يُمكِن أَن يَحمِل شَخصان الاسم { $name }: لِكُلّ شخص اسم مختلف.

main-menu = القائمة الرئيسية
continue = متابعة
new-game = لعبة جَديدَة
load-game = تحميل لعبة
options = إِعدادات
statistics = سِجِلّ النَتائِج
how-to-play = طريقة اللعب
quit = خروج
main-menu-is-first = هذه هي القائمة الرئيسية. "خروج" هو العنصر الأخير فيها.
tutorial-offer = أول مرة هنا؟ إنتر يَبدَأ لعبة. { $key } يَفتَح دَرسًا تَعليمِيًّا في ثَلاث دَقائِق، وَإِسكيب يَرفُضُه.
goodbye = مع السلامة.
goodbye-game-kept = تم حفظ اللعبة. مع السلامة.
no-speech = النُطق غير متاح، لِذا تَظهَر الرَسائِل مَكتوبَة. لِلحُصول على النُطق اُكتُب: ludo-audio doctor
unexpected-error = حدث خطأ، وَتَمَّ تَسجيلُهُ في ملف الأَخطاء. لُعبَتُك مَحفوظَة. اِضغَط أي مفتاح لِلمُتابَعَة.
unexpected-error-no-game = حدث خطأ، وَتَمَّ تَسجيلُهُ في ملف الأَخطاء. اِضغَط أي مفتاح لِلمُتابَعَة.

start = بدء اللعب
number-of-players = عدد اللاعبين
seat = المقعد { $number }
seat-help = شخص على لوحة المَفاتيح هذه، أو روبوت. الروبوتات من الأضعف إلى الأقوى: عشوائي، بسيط، حَذِر، خبير.
person = شخص
seat-name = اسم المقعد { $number }
seat-colour = لون المقعد { $number }
seat-colour-help = يَبدَأ الأحمر إن كان في اللعبة، وَيَدور اللعب مع عقارب الساعة.
seat-swapped = المقعد { $number } الآن باللون { $colour }.
default-name = اللاعب { $number }

finished-games = أَلعاب مُنتَهِيَة
older-games = أَلعاب أقدم
no-games = لا توجَد أَلعاب
game-progress = بعد { part-rolls-made }، الأَحجار الواصِلَة { $finished }
game-won = الفوز بعد { part-rolls-made }: { $name }
game-won-by-you = الفوز لَك بعد { part-rolls-made }
game-given-up = استسلام بعد { part-rolls-made }
just-now = قبل لَحَظات
minutes-ago =
    قبل { $count ->
        [one] دقيقة
        [two] دَقِيقَتَين
        [3] ثَلاث دَقائِق
        [4] أَربَع دَقائِق
        [5] خَمْس دَقائِق
        [6] سِتّ دَقائِق
        [7] سَبْع دَقائِق
        [8] ثَماني دَقائِق
        [9] تِسْع دَقائِق
        [10] عَشْر دَقائِق
        [few] { $count } دَقائِق
       *[other] { $count } دقيقة
    }
hours-ago =
    قبل { $count ->
        [one] ساعة
        [two] ساعَتَين
        [3] ثَلاث ساعات
        [4] أَربَع ساعات
        [5] خَمْس ساعات
        [6] سِتّ ساعات
        [7] سَبْع ساعات
        [8] ثَماني ساعات
        [9] تِسْع ساعات
        [10] عَشْر ساعات
        [few] { $count } ساعات
       *[other] { $count } ساعة
    }
days-ago =
    قبل { $count ->
        [one] يوم
        [two] يَومَين
        [few] { $count } أَيّام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
play = لعب
rename = إعادة تسمية
renamed = تم تغيير الاسم.
export = تصدير
exported = تم التصدير إلى { $file }
export-folder-unwritable = لا يُمكِن إنشاء المجلد { $folder }.
delete = حذف
delete-question = هل تُريد حذف اللعبة { $game } نهائيًا؟
deleted = تم الحذف.

# These always follow a preposition, so the dual is in the oblique case.
part-rolls-made =
    { $rolls ->
        [one] رمية واحِدَة
        [two] رَمْيَتَيْن
        [3] ثَلاث رَمْيَات
        [4] أَربَع رَمْيَات
        [5] خَمْس رَمْيَات
        [6] سِتّ رَمْيَات
        [7] سَبْع رَمْيَات
        [8] ثَماني رَمْيَات
        [9] تِسْع رَمْيَات
        [10] عَشْر رَمْيَات
        [few] { $rolls } رَمْيَات
       *[other] { $rolls } رمية
    }
part-characters =
    { $limit ->
        [one] حرف واحد
        [two] حَرفَين
        [few] { $limit } حُروف
        [many] { $limit } حرفًا
       *[other] { $limit } حرف
    }
part-minutes =
    { $minutes ->
        [one] دقيقة
        [two] دَقِيقَتَين
        [3] ثَلاث دَقائِق
        [4] أَربَع دَقائِق
        [5] خَمْس دَقائِق
        [6] سِتّ دَقائِق
        [7] سَبْع دَقائِق
        [8] ثَماني دَقائِق
        [9] تِسْع دَقائِق
        [10] عَشْر دَقائِق
        [few] { $minutes } دَقائِق
       *[other] { $minutes } دقيقة
    }
part-seconds =
    { $seconds ->
        [one] ثانية
        [two] ثانِيَتَين
        [3] ثَلاث ثَوانٍ
        [4] أَربَع ثَوانٍ
        [5] خَمْس ثَوانٍ
        [6] سِتّ ثَوانٍ
        [7] سَبْع ثَوانٍ
        [8] ثَماني ثَوانٍ
        [9] تِسْع ثَوانٍ
        [10] عَشْر ثَوانٍ
        [few] { $seconds } ثَوانٍ
       *[other] { $seconds } ثانية
    }
speech-lost = تَوَقَّفَ النُطق، لِذا تُعرَض الرَسائِل نصًا حتى يَعود.
speech-is-back = عاد النُطق.
rolls-missed = عدد الرَمْيَات السابقة { $count }، بِاختِصار:
help-typing = اُكتُب حتى { $limit } من الحُروف، ثم إنتر. اليسار واليمين لِلتَّنَقُّل حرفًا حرفًا، وَمَع كُنترول كَلِمَةً كَلِمَةً. السهم الأعلى يَقرَأ الكل. إِسكيب لِلرُّجوع.
end-of-text = النهاية
text-too-long = هذا أَطوَل من الحد، وَهُوَ { $limit } من الحُروف.
text-not-printable = لا يُمكِن استخدام رُموز التحكم: اُكتُب حُروفًا وَأَرقامًا وَعَلامات ترقيم.
