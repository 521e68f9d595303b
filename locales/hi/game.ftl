### Hindi, model-translated. The comments in locales/en explain the variables.

you = आप
colour-red = लाल
colour-blue = नीला
colour-green = हरा
colour-yellow = पीला
bot-random =
    { $count ->
        [1] अनाड़ी बॉट
       *[other] { $count } अनाड़ी बॉट
    }
bot-simple =
    { $count ->
        [1] साधारण बॉट
       *[other] { $count } साधारण बॉट
    }
bot-careful =
    { $count ->
        [1] सतर्क बॉट
       *[other] { $count } सतर्क बॉट
    }
bot-expert =
    { $count ->
        [1] माहिर बॉट
       *[other] { $count } माहिर बॉट
    }
player-with-colour = { $name } ({ $colour })
bots-by-colour = { $colours } ({ $bots })
part-oblique =
    { $who ->
        [blue] नीले
        [green] हरे
        [yellow] पीले
        [wolf] भेड़िये
        [tortoise] कछुए
       *[other] { $who_name }
    }
part-ka =
    { $who ->
        [you] आपका
       *[other] { part-oblique } का
    }
part-ki =
    { $who ->
        [you] आपकी
       *[other] { part-oblique } की
    }
part-ke =
    { $who ->
        [you] आपके
       *[other] { part-oblique } के
    }
part-ko =
    { $who ->
        [you] आपको
       *[other] { part-oblique } को
    }
part-ne =
    { $who ->
        [you] आपने
       *[other] { part-oblique } ने
    }
player-as-object = { part-oblique }
one-through-four = 1 से 4 तक
part-tokens =
    { $count ->
        [one] गोटी { $tokens }
       *[other] गोटियाँ { $tokens }
    }
part-tokens-ko =
    { $count ->
        [one] गोटी
       *[other] गोटियों
    } { $tokens } को
part-captured =
    { $count ->
        [one] काटी
       *[other] काटीं
    }
owned-tokens = { part-ki } { part-tokens }
# The verb agrees with the tokens, so it is here and not in the sentences that use this.
captured-tokens = { part-ki } { part-tokens } { part-captured }
    .brief =
        { $who ->
            [you] आपकी { part-tokens }
            [red] लाल
            [blue] नीली
            [green] हरी
            [yellow] पीली
           *[other] { part-oblique } की
        } { part-captured }

part-rolls = { part-ka } { $roll }
    .brief =
        { $who ->
            [you] { $roll }
            [person] { $who_name }: { $roll }
           *[other] { $who_name } { $roll }
        }
part-landing =
    { $place ->
        [start] खुली
        [column] गली में { $number } पर
        [finished] पक्की
       *[track] खाना { $number }
    }
    .brief =
        { $place ->
            [start] खुली
            [column] गली { $number }
            [finished] पक्की
           *[track] खाना { $number }
        }
# A word stands between the token's number and the square's, so that they do not run together.
part-token-lands =
    गोटी { $token } { $place ->
        [track] अब { $number } पर
       *[other] { part-landing }
    }
part-bot-move =
    { $captures ->
        [0]
            { $place ->
                [finished] { part-token-lands }
                [start] गोटी खुली
               *[other] { part-landing }
            }
       *[other] { part-token-lands }
    }
part-capture =
    { $captures ->
        [0] { "" }
       *[other] , { $victims }
    }
part-safe =
    { $safe ->
        [yes] , सुरक्षित
       *[no] { "" }
    }
part-to-go =
    { $steps ->
        [0] { "" }
       *[other] , और { $steps } बाकी
    }
rolled = { part-rolls }।
    .brief = { part-rolls.brief }।
no-move = { part-rolls }, चाल नहीं।
    .brief = { part-rolls.brief }, चाल नहीं।
no-move-blocked = { part-rolls }, { $blocker } ने { $number } पर रास्ता रोका।
    .brief = { part-rolls.brief }, { $blocker } ने रोका।
moved = { part-token-lands }{ part-capture }।
    .brief = { part-landing.brief }{ part-capture }।
    .full = { part-token-lands }{ part-capture }{ part-safe }{ part-to-go }।
bot-moved = { part-rolls }, { part-bot-move }{ part-capture }।
    .brief = { $who_name } { $roll }, { part-landing.brief }{ part-capture }।
    .full = { part-rolls }, { part-token-lands }{ part-capture }{ part-safe }{ part-to-go }।
part-is =
    { $count ->
        [one] है
       *[other] हैं
    }
landed-in-danger = वहाँ वह खतरे में है।
    .brief = खतरे में।
alert = { part-tokens } खतरे में { part-is }।
    .brief = { $tokens } खतरे में।
    .full = { part-tokens-ko } { $chasers } से खतरा है।
alert-for = { $tokens } खतरे में { part-is }।
    .full = { $tokens } { $chasers } की वजह से खतरे में { part-is }।
roll-again = फिर फेंकें।
    .brief = दोबारा।
roll-again-last-six = फिर फेंकें, पर छक्का आया तो बारी जाएगी।
    .brief = दोबारा, पर छक्का नहीं।
auto-roll-paused = स्वचालित पासा रुका है, { $roll_key } दबाएं।
rolls-again = दोबारा।
    .full = एक और दाँव।
bot-rolls-again = { $told }
    .full = { $told } { rolls-again.full }
turn = { part-ki } बारी।
won =
    { $who ->
        [you] जीत आपकी!
       *[other] { part-ki } जीत।
    }
penalty =
    { $count ->
        [one] छक्का, बारी गई।
        [2] दूसरा छक्का, बारी गई।
        [3] तीसरा छक्का, बारी गई।
        [4] चौथा छक्का, बारी गई।
        [5] पाँचवाँ छक्का, बारी गई।
       *[other] { $count } छक्के, बारी गई।
    }
put-back =
    { part-ki } गोटी { $token } वापस { $place ->
        [yard] घर में
        [column] गली में { $number } पर
       *[track] { $number } पर
    }।

summary-capture = { part-ne } { $victims }।
summary-move = { part-ki } { part-token-lands }।
summary-no-move = { part-ki } कोई चाल नहीं।
summary-penalty = { part-ke } छक्के हद से ज़्यादा।
summary-nothing = अभी तक कुछ नहीं हुआ।
recap-nothing = कुछ खास नहीं हुआ।

choose = कौन सी गोटी? { $choices }; या { $last }?
    .brief = कौन सी गोटी? { $choices }; या { $last }?
choose-only = कौन सी गोटी? एक ही चाल है। { $choices }?
choice-list = { $first }; { $last }
choice-gist = गोटी { $token }, जो { $effects }
    .brief = { $token } { $effects }
choice-first-gist = { choice-gist }
    .brief = { choice-gist.brief }
choice-order =
    { $order ->
        [first] सबसे आगे है
        [second] आगे से दूसरी है
        [third] आगे से तीसरी है
       *[last] सबसे पीछे है
    }
    .brief =
        { $order ->
            [first] आगे वाली
            [second] आगे से दूसरी
            [third] आगे से तीसरी
           *[last] पीछे वाली
        }
choice-moves-on = आगे बढ़ेगी
choice = गोटी { $token }, { $effects }
choice-captures = { $victims } को काटेगी
choice-finishes = पक्की होगी
choice-enters = खुलेगी
choice-column = गली में { $number } पर जाएगी
    .brief = गली { $number } पर जाएगी
choice-reaches-column = गली में पहुँचेगी
    .brief = गली पहुँचेगी
choice-in-column = गली में बढ़ेगी
    .brief = गली में
choice-safe = सुरक्षित खाने पर पहुँचेगी
    .brief = सुरक्षित होगी
choice-leaves-safety = सुरक्षित खाना छोड़ेगी
choice-forms-pair = जोड़ी बनाएगी
    .brief = जोड़ी
choice-joins = गोटी { $token } से मिलेगी
choice-twin = गोटी { $token } जैसी है
choice-parts = गोटी { $token } से अलग होगी
choice-gets-away = बचेगी
choice-escapes = { $chasers } से बचेगी
    .brief = बचेगी
choice-into-danger = खतरे में जाएगी
    .brief = खतरे में जाएगी
choice-still-in-danger = खतरे में रहेगी
    .brief = खतरे में रहेगी
choice-risk = { $verdict }: { $threats }, संभावना { $percent } प्रतिशत
choice-exposes = { part-tokens-ko } खतरे में डालेगी
choice-route = खाना { $origin } से खाना { $target } तक
    .full = खाना { $origin } से खाना { $target } तक, फिर { $steps } बाकी
choose-first = आया है { $roll }। पहले गोटी चुनें।
cannot-finished = गोटी { $token } पक्की हो चुकी है।
cannot-enter = गोटी { $token } को खुलने के लिए { $rolls } चाहिए।
cannot-pass = गोटी { $token } का रास्ता { part-ne } { $number } पर रोका है।
cannot-overshoot =
    { $steps ->
        [1] गोटी { $token } को 1 चाहिए।
       *[other] गोटी { $token } को { $steps } या कम चाहिए।
    }

table = मेज़
you-play = आपका रंग { $colour } है। मुकाबले में हैं { $rivals }।
plays-colour = { $name } का रंग { $colour }
colour-is-a-bot = { $colour } बॉट है
resumed = खेल आगे जारी है।
nothing-to-resume = कोई अधूरा खेल नहीं है।
game-over = खेल खत्म
game-is-over = खेल खत्म।
standing =
    { $rank ->
        [2] दूसरा
        [3] तीसरा
       *[4] चौथा
    } स्थान: { $who_name }, { $steps } कदम बाकी।
standing-played-on = { standing }
play-again = फिर खेलें
new-game-question = नया खेल शुरू करें? यह वाला "सहेजे खेल" में रहेगा।
new-game-question-unkept = नया खेल शुरू करें?
keep-game = खेल बाद के लिए रखें
give-up = हार मानें
give-up-help = खेल खत्म होगा, और हार गिनी जाएगी।
stay = यहीं रहें
game-kept = खेल रख लिया।
game-kept-until-exit = खेल सहेजा नहीं जा सकता, इसलिए बाहर निकलने तक ही रहेगा।
given-up = हार मान ली।
save-name = दाँव { $number }
saved = { $name } नाम से सहेजा।
finished-game-is-kept = यह खेल खत्म हो चुका है। यह "सहेजे खेल" के अंदर "पूरे हुए खेल" में है।
left-table = आपने मेज़ छोड़ दी। { $reason }
not-your-seat = यह सीट आपकी नहीं है।
not-your-turn = अभी आपकी बारी नहीं है।
request-too-late = खेल आगे बढ़ चुका है।
move-not-allowed = यह चाल नियमों के खिलाफ़ है।
