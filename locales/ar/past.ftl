missed-heading = هذا ما فاتَك:
stand-in = الروبوت البَديل عنك
part-missed-roll =
    { $who ->
        [you] كانَت رَمْيَتُك { $roll }
       *[other] كانَت رمية { $who_name } هي { $roll }
    }
missed-no-move = { part-missed-roll }، وَلَم تَكُن هناك حركة.
missed-move =
    { part-missed-roll }، والحجر { $token } { $place ->
        [start] اِنطَلَقَ
        [column] ذَهَبَ إلى الممر { $number }
        [finished] وَصَلَ
       *[track] ذَهَبَ إلى { $number }
    }.
missed-capture =
    { $who ->
        [you] حجرك
       *[other] حجر { $who_name }
    } أَكَلَ { $victims }.
missed-finish =
    { $who ->
        [you] حجرك { $token }
       *[other] { $who_name }: الحجر { $token }
    } وَصَلَ.
missed-penalty =
    { $who ->
        [you] ضاعَ دورك
       *[other] ضاعَ دور { $who_name }
    } بِسَبَب سِتّات فوق الحد.
missed-undone = أُلغِيَت حَرَكات ذلك الدور.
