### Hindi, model-translated. The comments in locales/en explain the variables.

board-status = बोर्ड का हाल
status-player = { $player }: { $finished }/4 पक्की
    .spoken = { $player }: 4 में से { $finished } पक्की
status-token =
    गोटी { $token } ({ $place ->
        [yard] घर में
        [column] गली { $number }/6
        [finished] पक्की
       *[track] खाना { $number }
    })
    .spoken =
        गोटी { $token } ({ $place ->
            [yard] घर में
            [column] गली, 6 में से { $number }
            [finished] पक्की
           *[track] खाना { $number }
        })
status-last-roll = पिछला दाँव: { $roll }

where =
    { part-tokens } { $place ->
        [yard] घर में
        [column] गली में { $number } पर, { $steps } कदम बाकी
        [finished] पक्की
       *[track] अभी { $number } पर, { $steps } कदम बाकी
    }।
all-in-yard = सारी गोटियाँ घर में।
token-safe = सुरक्षित।
token-in-danger = खतरा: { $threats }।
token-company = साथ में: { $tokens }।
neighbour-behind = { $who_name } { $steps } कदम पीछे।
neighbour-ahead = { $who_name } { $steps } कदम आगे।

danger = { part-tokens-ko } खतरा: { $threats }।
threat = { part-ke } { $rolls } से
threat-after-six = { part-ke } 6 और फिर { $rolls } से
danger-none = कोई खतरा नहीं।
danger-none-further = छक्के के बाद भी खतरा नहीं।
danger-chance = कटने की संभावना लगभग { $percent } प्रतिशत।
if-token-moves = गोटी { $token } चलने पर: { $answer }

can-capture = गोटी { $token } काट सकती है: { $targets }।
target = { part-ko } { $rolls } से
can-capture-none = काटने का मौका नहीं।
beyond-reach = पहुँच से बाहर: { $targets }।
far-target = गोटी { $token } के आगे { $who_name } { $steps } कदम दूर
answer-for = { part-oblique } के लिए: { $answer }
since-turn-of = { part-ki } पिछली बारी के बाद:
questions-about = सवाल अब { part-ki } गोटियों के बारे में।

score-lead = { part-ki } बढ़त { $steps } कदम की है।
score-all-level = सब बराबर।
score-shared = बराबरी पर सबसे आगे: { $players }।
score-behind = { $who_name } अभी { $steps } कदम पीछे।
score-none-finished = कोई गोटी पक्की नहीं।
score-finished = पक्की गोटियाँ: { $counts }।
score-count = { part-ki } { $count }

turn-to-roll = पासा फेंकने की बारी { part-ki }।
turn-to-choose = गोटी चुनने की बारी { part-ki }। आया है { $roll }।
turn-of-bot = { part-ki } बारी। { $roll_key } से बॉट जल्दी खेलते हैं।
turn-game-over = खेल खत्म हो चुका है। { $result }
players = { $players }।

square =
    { $place ->
        [yard] घर
        [column] गली { $number }
        [finished] केंद्र
       *[track] { $number }
    }
square-star = सितारा
square-start = { $colour } शुरुआती खाना
square-safe = सुरक्षित

messages = संदेश
first-message = पहला संदेश:
latest-message = ताज़ा संदेश:

picture-on = बोर्ड का चित्र चालू।
picture-off = बोर्ड का चित्र बंद।
letter-red = R
letter-blue = B
letter-green = G
letter-yellow = Y
picture-legend = * सुरक्षित सितारा, ► शुरुआत, ○ यहाँ से, < यहाँ तक, [2] या ! संभव चाल, = पक्की
