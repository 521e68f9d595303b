### Hindi, model-translated. The comments in locales/en explain the variables.

language-name = हिन्दी
game-title = लूडो ऑडियो

list-comma = { $first }, { $last }
list-and = { $first } और { $last }
list-or = { $first } या { $last }

menu-opening = { $title }। { $item }
menu-item = { $item }, { $count } में से { $place }
menu-item-after-number = { $item }, कुल { $count } में से पंक्ति { $place }
place-in-list = कुल { $count } में से पंक्ति { $place }
no-item-starts-so = { $letter } से कुछ शुरू नहीं होता।
key-has-no-use = यह कुंजी यहाँ कुछ नहीं करती। मदद के लिए { $help_key } दबाएं।
answer-is-coming = एक पल।
command-not-here = { $command }: यह इस मेज़ पर नहीं हो सकता।
paste-ignored = यहाँ पेस्ट नहीं कर सकते।
yes = हाँ
no = नहीं
help-menu = अप और डाउन ऐरो से चलें, एंटर से चुनें, एस्केप से वापस।
help-setting = लेफ़्ट और राइट ऐरो से मान बदलें। अप और डाउन ऐरो से चलें, एस्केप से वापस।
help-letters = कोई अक्षर दबाकर उससे शुरू होने वाली पंक्ति पर पहुँचें।
help-page = अप और डाउन ऐरो से एक-एक पंक्ति सुनें। एस्केप से बंद।
keys-in-menu = ऐरो: चलें   एंटर: चुनें   एस्केप: वापस   { $help_key } मदद   कंट्रोल C: बाहर
keys-at-table = { $roll_key } पासा   1-4 गोटी   { $status_key } हाल   { $danger_key } खतरा   { $hint_key } सलाह   एस्केप: कमांड   { $help_key } मदद

name-entry = { $title }। नाम लिखें, या { $offered } के लिए एंटर दबाएं।
nothing-typed = कुछ नहीं लिखा।
deleted-character = { $character } हटाया
typed-symbol = चिह्न { $symbol }
name-too-long = नाम में ज़्यादा से ज़्यादा { $limit } अक्षर हो सकते हैं।
name-not-printable = नाम में कंट्रोल कैरेक्टर नहीं हो सकते: अक्षर, संख्याएं और विराम चिह्न लिखें।
name-empty = नाम खाली नहीं हो सकता: अक्षर, संख्याएं और विराम चिह्न लिखें।
name-taken = दो लोगों का नाम { $name } नहीं हो सकता: सबको अलग नाम दें।

main-menu = मुख्य मेन्यू
continue = जारी रखें
new-game = नया खेल
load-game = सहेजे खेल
options = विकल्प
statistics = आँकड़े
how-to-play = कैसे खेलें
quit = बाहर निकलें
main-menu-is-first = यह मुख्य मेन्यू है। "बाहर निकलें" सबसे आखिर में है।
tutorial-offer = पहली बार? एंटर से खेल शुरू करें। { $key } से तीन मिनट अभ्यास करें, या एस्केप से अभ्यास रहने दें।
goodbye = फिर मिलेंगे।
goodbye-game-kept = खेल रख लिया। फिर मिलेंगे।
no-speech = वाणी नहीं मिली, इसलिए संदेश लिखकर दिखाए जाएंगे। वाणी पाने के लिए चलाएं: ludo-audio doctor
unexpected-error = कुछ गड़बड़ हुई, जो लॉग में दर्ज है। आपका खेल रख लिया गया है। आगे बढ़ने के लिए कोई कुंजी दबाएं।
unexpected-error-no-game = कुछ गड़बड़ हुई, जो लॉग में दर्ज है। आगे बढ़ने के लिए कोई कुंजी दबाएं।

start = शुरू करें
number-of-players = खिलाड़ी
seat = सीट { $number }
seat-help = इस कीबोर्ड पर कोई व्यक्ति, या बॉट। कमज़ोर से मज़बूत तक बॉट हैं: अनाड़ी, साधारण, सतर्क और माहिर।
person = व्यक्ति
seat-name = सीट { $number } का नाम
seat-colour = सीट { $number } का रंग
seat-colour-help = लाल खेल में हो तो पहली बारी उसकी, फिर बारी घड़ी की दिशा में घूमती है।
seat-swapped = सीट { $number } का रंग अब { $colour } है।
default-name = खिलाड़ी { $number }

finished-games = पूरे हुए खेल
older-games = और पुराने खेल
no-games = कोई खेल नहीं
game-progress = { $rolls } दाँव, { $finished } पक्की
game-won = { $rolls } दाँव में { $name } की जीत
game-won-by-you = { $rolls } दाँव में आपकी जीत
game-given-up = { $rolls } दाँव के बाद हार मानी
just-now = अभी-अभी
minutes-ago = { $count } मिनट पहले
hours-ago =
    { $count ->
        [one] { $count } घंटा पहले
       *[other] { $count } घंटे पहले
    }
days-ago = { $count } दिन पहले
play = खेलें
rename = नाम बदलें
renamed = नाम बदल दिया।
export = एक्सपोर्ट करें
exported = यहाँ एक्सपोर्ट किया: { $file }
export-folder-unwritable = फ़ोल्डर { $folder } नहीं बन सका।
delete = मिटा दें
delete-question = खेल { $game } हमेशा के लिए मिटा दें?
deleted = मिटा दिया।

speech-lost = वाणी रुक गई है, इसलिए उसके लौटने तक संदेश लिखकर दिखाए जाएंगे।
speech-is-back = वाणी लौट आई।
rolls-missed = पहले के { $count } दाँव, संक्षेप में:
help-typing = ज़्यादा से ज़्यादा { $limit } अक्षर लिखें, फिर एंटर दबाएं। लेफ़्ट और राइट ऐरो एक अक्षर चलते हैं, और कंट्रोल के साथ एक शब्द। अप ऐरो सब पढ़ता है। एस्केप से वापस।
end-of-text = अंत
text-too-long = यह { $limit } अक्षरों से लंबा है।
text-not-printable = कंट्रोल कैरेक्टर नहीं चलेंगे: अक्षर, अंक और विराम चिह्न लिखें।
