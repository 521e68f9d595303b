### Arabic, model-translated. The comments in locales/en explain the variables.

pack-empty = ملف حزمة الأَصْوات { $file } فارغ، لِذا تم تَجاهُلُهُ.
pack-cut-short = ملف حزمة الأَصْوات { $file } ناقص، لِذا تم تَجاهُلُهُ.
pack-damaged = ملف حزمة الأَصْوات { $file } تالف أو ليس صوتًا، لِذا تم تَجاهُلُهُ.
pack-unreadable = لا يُمكِن قراءة ملف حزمة الأَصْوات { $file }، لِذا تم تَجاهُلُهُ.
pack-too-large = ملف حزمة الأَصْوات { $file } أكبر من { $megabytes } ميغابايت، لِذا تم تَجاهُلُهُ.
pack-too-long = ملف حزمة الأَصْوات { $file } أطول من { part-seconds }، لِذا تم تَجاهُلُهُ.
pack-unknown = ملف حزمة الأَصْوات { $file } لا يُطابِق أي صوت في اللعبة. راجِع الاسم والمجلد.

pack-more-unknown =
    في حزمة الأَصْوات { $count ->
        [one] ملف آخر لا يُطابِق
        [two] مِلَفّان آخَران لا يُطابِقان
        [few] { $count } مِلَفّات أخرى لا تُطابِق
        [many] { $count } ملفًا آخر لا يُطابِق
       *[other] { $count } ملف آخر لا يُطابِق
    } أي صوت في اللعبة.
pack-folder-unreadable = لا يُمكِن فتح مجلد حزمة الأَصْوات { $folder }.
sound-missing = صوت اللعبة { $file } مفقود أو تالف. أَعِد تثبيت اللعبة لِاستِعادَتِهِ.
pack-other-format = الملف { $file } في حزمة الأَصْوات بِصيغَة لا تَعمَل. اِحفَظهُ بِصيغَة { $formats }.
pack-odd-rate = الملف { $file } في حزمة الأَصْوات لا يُستَخدَم، لِأَنَّ معدل العينات فيه ليس بين { $least } و{ $most } هِرتز.
