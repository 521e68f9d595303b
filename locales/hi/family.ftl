command-take-back = चाल वापस लें
command-take-back-help = अपनी पिछली चुनी चाल वापस लें। पासे वही रहते हैं, और खेल मदद वाला गिना जाता है।
taken-back = चाल वापस ली।
nothing-to-take-back = सिर्फ़ चुनी हुई चाल वापस हो सकती है, वह भी अगले व्यक्ति के पासा फेंकने या किसी के जीतने से पहले।
command-take-seat = बॉट की सीट लें
command-take-seat-help = बॉट की जगह कोई व्यक्ति आगे खेले। उसके आँकड़ों में यह खेल नहीं गिना जाता।
no-bot-to-replace = कोई बॉट नहीं खेल रहा।
plays-colour-now = अब से { $name } का रंग { $colour } है।
who-gives-up = हार कौन मान रहा है
everyone = सभी
hand-to-bot-help = यह सीट बॉट लेगा, और बाकी खेलते रहेंगे। हार सिर्फ़ इसी व्यक्ति की गिनी जाएगी।
handed-to-bot = { $name } ने खेल छोड़ा, अब { $colour } रंग बॉट का है।
play-on =
    { $place ->
        [3] तीसरे स्थान के लिए खेलें
       *[2] दूसरे स्थान के लिए खेलें
    }
playing-on =
    { $place ->
        [3] अब खेल तीसरे स्थान के लिए है।
       *[2] अब खेल दूसरे स्थान के लिए है।
    }
teams-need-four = टीमों के लिए चार खिलाड़ी चाहिए, { $count } नहीं: खिलाड़ी बढ़ाएं, या टीमें बंद करें।
group-house-rules = घरेलू नियम
value-quick = झटपट
option-preset-help = सारे नियम एक साथ तय करता है। हर सेट पर पहुँचते ही उसकी खास बात सुनाई देती है।
option-safe-stars = सुरक्षित सितारे
option-safe-stars-help = बंद हो, तो चारों सितारे आम खाने होते हैं।
option-tokens-to-win = जीत के लिए गोटियाँ
option-tokens-to-win-help = इतनी गोटियाँ पक्की होने पर जीत होती है। सबके पास चार ही रहती हैं। टीम को दोगुनी चाहिए।
option-head-start = एक गोटी खुली
option-head-start-help = हर रंग की गोटी 1 अपने शुरुआती खाने से शुरू करती है।
option-three-tries = तीन मौके
option-three-tries-help = कोई गोटी खेल में न हो, तो उसे खोलने के लिए तीन दाँव तक मिलते हैं।
option-must-capture = काटना ज़रूरी
option-must-capture-help = कोई चाल गोटी काट सकती हो, तो काटने वाली चाल ही चलनी होगी।
option-teams = टीमें
option-teams-help = चार खिलाड़ी दो टीमें बनाते हैं, साथी आमने-सामने के कोनों में। साथी एक-दूसरे को न काटते हैं, न रोकते हैं।
rules-short-goal = अपनी चार गोटियों में से { $count } को सबसे पहले घर से केंद्र तक पहुँचाएं।
rules-team-goal = जो टीम सबसे पहले अपनी आठ में से { $count } गोटियाँ पक्की करे, जीत उसकी।
rules-safe-starts-only = सिर्फ़ चारों शुरुआती खाने सुरक्षित हैं। सितारे आम खाने हैं।
rules-nothing-safe = रास्ते का कोई खाना सुरक्षित नहीं है।
cannot-but-capture = गोटी { $token } नहीं चल सकती: काटना ज़रूरी है।
odds-are-rough = इस मेज़ पर यह बस मोटा अंदाज़ा है।
you-and-partner = आपकी टीम
your-partner = आपकी टीम में: { $who_name }।
of-your-partner = { $tokens } (आपकी टीम की)
teams-are = { $first }, बनाम { $second }।
your-team-won = आपकी टीम जीत गई!
team-won = विजेता: { $team }।
team-leads = { $steps } कदम आगे: { $team }।
team-count = { $team } { $count }
team-standing = दूसरा स्थान: { $team }, { $steps } कदम बाकी।
took-place =
    { $place ->
        [3] तीसरा
       *[2] दूसरा
    } स्थान: { $who_name }।
games-won = कुल जीत: { $counts }।
close-menu-first = पहले एस्केप से यह मेन्यू बंद करें।
host-decides-to-play-on = आगे खेलना है या नहीं, यह मेज़बान के हाथ में है।
