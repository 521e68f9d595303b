### Arabic, model-translated. The comments in locales/en explain the variables.

no-statistics = لا توجَد نَتائِج بعد
statistics-help = تُحسَب اللعبة مرة واحِدَة، عند الفوز أو الاستسلام. الاستسلام خسارة. لا تُحسَب الأَلعاب ذات الرَمْيَات المُحَدَّدَة مسبقًا.
record =
    { $name } ضد { $opponents ->
        [one] خصم واحد
        [two] خَصمَين
       *[other] { $opponents } خُصوم
    }: الفوز في { $won } من { $played }
record-streak = سلسلة الفوز { $streak }، أطول سلسلة { $best }
record-captures = مَرّات الأَكل: لَك { $made }، عَلَيك { $suffered }
record-time = أسرع فوز في { part-minutes } و{ part-seconds }
record-rolls = أقل عدد رَمْيَات { $rolls }
record-assisted = { $count } مع تَلميحات أو تَحذيرات
record-helped = عدد الأَلعاب التي لُعِبَت بِمُساعَدَة: { $count }
die-faces = النرد، في { part-rolls-made }: { $counts }
face-count =
    { $face } ظَهَرَ { $count ->
        [one] مرة واحِدَة
        [two] مَرَّتَين
        [3] ثَلاث مَرّات
        [4] أَربَع مَرّات
        [5] خَمْس مَرّات
        [6] سِتّ مَرّات
        [7] سَبْع مَرّات
        [8] ثَماني مَرّات
        [9] تِسْع مَرّات
        [10] عَشْر مَرّات
        [few] { $count } مَرّات
       *[other] { $count } مرة
    }
person-games =
    { $name }: الفوز في { $won } من { $played ->
        [one] لعبة واحِدَة
        [two] لُعبَتَين
        [3] ثَلاث أَلعاب
        [4] أَربَع أَلعاب
        [5] خَمْس أَلعاب
        [6] سِتّ أَلعاب
        [7] سَبْع أَلعاب
        [8] ثَماني أَلعاب
        [9] تِسْع أَلعاب
        [10] عَشْر أَلعاب
        [few] { $played } أَلعاب
       *[other] { $played } لعبة
    }
person-help = إنتر لِفَتح مستوى هذا اللاعب وَنَتائِجِه وَتَدريبِه.
person-details = التَفاصيل
reset-statistics = مسح سِجِلّ النَتائِج
reset-question = هل تُريد مسح سِجِلّ النَتائِج بالكامل نهائيًا؟
statistics-were-reset = تم مسح سِجِلّ النَتائِج.
