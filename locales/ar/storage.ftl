### Arabic, model-translated. The comments in locales/en explain the variables.

cause-disk-full = القرص ممتلئ.
cause-not-allowed = الملف أو المجلد محمي أو لِلقِراءَة فقط.
cause-no-such-path = لا يُوجَد ملف أو مجلد بِهَذا الاسم.
cause-not-a-file = هذا مجلد أو جهاز، وَلَيسَ ملفًا.
cause-disk-error = القرص ممتلئ أو فيه خلل.
cause-busy = برنامج آخر يَستَخدِم ملف الأَلعاب.
cause-newer = ملف الأَلعاب من إصدار أحدث من لودو أُودْيُو، لِذا يَبقَى كما هو.
cause-damaged = ملف الأَلعاب تالف.

backup-used = تم استخدام أحدث نسخة احتياطية سَليمَة.
backup-missing = لا توجَد نسخة احتياطية سَليمَة، لِذا تم إنشاء ملف جديد.

settings-bad-value = الإِعدادات، السطر { $line }: { $problem } تم استخدام القيمة الافتراضية.
settings-bad-line = الإِعدادات، تم تَجاهُل السطر { $line }: يَلزَم فيه اسم وَعَلامَة يُساوِي وَقِيمَة.
settings-under-heading = الإِعدادات، تم تَجاهُل السطر { $line }: يَلزَم نَقلُهُ فوق أول سطر بين قَوسَين مُرَبَّعَين.
settings-bad-table = تَحتاج الطاولة إلى ما بين 2 و4 لاعبين، لِكُلّ لاعب زاوية مُختَلِفَة.
settings-damaged = ملف الإِعدادات تالف. تم حِفظُهُ بِاسم { $file }. { $outcome }
settings-newer = ملف الإِعدادات من إصدار أحدث من لودو أُودْيُو، لِذا يَبقَى كما هو. تَسري الإِعدادات حتى الخروج فقط.
settings-not-read = لا يُمكِن قراءة الإِعدادات، لِذا تم استخدام الإِعدادات الافتراضية. { $cause }
settings-not-saved = لا يُمكِن حفظ الإِعدادات، لِذا تَسري التَعديلات حتى الخروج فقط. { $cause }

games-not-saved = لا يُمكِن حفظ الأَلعاب الآن، لكن يُمكِنُك متابعة اللعب. { $cause }
games-unavailable = الأَلعاب المَحفوظَة غير مُتاحَة الآن. { $cause }
games-damaged = ملف الأَلعاب تالف. تم حِفظُهُ بِاسم { $file }. { $outcome }
games-missing = ملف الأَلعاب مفقود. { $outcome }
games-broken = الأَلعاب التالِفَة التي لا يُمكِن فتحها: { $count }.
game-will-not-replay = هذه اللعبة تالِفَة وَلا يُمكِن فتحها.
game-skipped = توجَد لعبة غير مُكتَمِلَة تالِفَة، لِذا يَتَجاهَلُها أمر "متابعة".
game-gone = تِلكَ اللعبة لم تَعُد مَوجودَة.
game-has-ended = تِلكَ اللعبة اِنتَهَت.
game-conflict = تَمَّت متابعة هذه اللعبة أو إِنهاؤُها أو حذفها في نافذة أخرى، لِذا تَتَوَقَّف هنا.

export-exists = { $file } موجود بالفعل. اِختَر اسمًا آخر.
export-failed = لا يُمكِن كتابة { $file }. { $cause }
import-failed = لا يُمكِن استيراد { $file }. { $cause }
game-file-not-a-game = هذا ليس ملف لعبة من لودو أُودْيُو.
game-file-newer = الملف من إصدار أحدث من لودو أُودْيُو.
game-file-too-big = الملف أكبر من { $limit } كيلوبايت.
game-file-too-deep = عمق الأَقواس المُتَداخِلَة فيه أكبر من { $limit }.
game-file-bad-line = الملف ناقص أو فيه خطأ كتابي عند السطر { $line }.
game-too-long = عدد الرَمْيَات في اللعبة أكبر من { $limit }.
game-bad-field = الحقل "{ $field }" فيه مفقود أو خاطئ.
game-illegal-play = الحركة في الرمية رقم { $number } مخالفة لِلقَوانِين.
output-failed = تَعَذَّرَت كتابة المُخرَجات. { $cause }
settings-misspelt = الإِعدادات، السطر { $line }: لا يُوجَد إعداد { $option }. هل تَقصِد { $nearest }؟
settings-unknown = الإِعدادات، السطر { $line }: لا يُوجَد إعداد { $option }، فَلا أثر لِهَذا السطر.
cause-not-mended = ملف الأَلعاب تالف، وَلا يُمكِن إصلاحه الآن. { $cause }
