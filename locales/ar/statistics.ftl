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
die-faces = النرد، في { part-rolls-made }: { $counts }
face-count =
    { $face } ظَهَرَ { $count ->
        [one] مرة واحِدَة
        [two] مَرَّتَين
        [few] { $count } مَرّات
       *[other] { $count } مرة
    }
person-games =
    { $name }: الفوز في { $won } من { $played ->
        [one] لعبة واحِدَة
        [two] لُعبَتَين
        [few] { $played } أَلعاب
       *[other] { $played } لعبة
    }
person-help = إنتر لِفَتح مستوى هذا اللاعب وَنَتائِجِه وَتَدريبِه.
person-details = التَفاصيل
reset-statistics = مسح سِجِلّ النَتائِج
reset-question = مسح سِجِلّ النَتائِج بالكامل نهائيًا؟
statistics-were-reset = تم مسح سِجِلّ النَتائِج.
