### Hindi, model-translated. The comments in locales/en explain the variables.

usage-title = लूडो ऑडियो: सुनकर खेला जाने वाला लूडो।
usage-menu = ludo-audio: मुख्य मेन्यू खोलता है।
usage-play = ludo-audio play: सीधे मेज़ पर ले जाता है।
usage-resume = ludo-audio resume: सीधे पिछले अधूरे खेल पर ले जाता है।
usage-simulate = ludo-audio simulate --players expert,simple: बॉट आपस में खेलते हैं, बिना वाणी और ध्वनि के।
usage-export = ludo-audio export FILE: पिछला खेल फ़ाइल में लिखता है, दोस्त को देने के लिए।
usage-import = ludo-audio import FILE: फ़ाइल का खेल "सहेजे खेल" में जोड़ता है।
usage-doctor = ludo-audio doctor: बताता है कि क्या काम कर रहा है, और बाकी कैसे ठीक करें।
flag-players = --players Ann,Bob,bot:simple: 2 से 4 खिलाड़ी, play, host और simulate के लिए। बॉट का स्तर: { $levels }।
flag-rules = --rules PRESET: { $presets }, play, host और simulate के लिए।
flag-set = --set OPTION=VALUE: play, host, join या simulate में इस बार के लिए एक विकल्प बदलता है, जैसे --set max_sixes=2। इसे कई बार दे सकते हैं।
flag-seed = --seed N: हर बार वही दाँव, play, host और simulate के लिए।
flag-dice = --dice 6,3,2: शुरू के दाँव, play और host के लिए।
flag-games = --games N: कितने खेल सिम्युलेट हों; न देने पर 1000।
flag-jobs = --jobs N: कितने प्रोसेस एक साथ सिम्युलेट करें; न देने पर 1।
flag-json = --json: simulate का नतीजा JSON में छापता है।
flag-record = --record FILE: हर सिम्युलेट किया खेल JSON की एक पंक्ति में लिखता है।
flag-game = --game NAME: इस नाम से सहेजा खेल एक्सपोर्ट करता है।
flag-report = --report: doctor के साथ एक फ़ाइल भी लिखता है, जिसमें कोई नाम नहीं होता और जिसे आप डेवलपरों को भेज सकते हैं।
flag-plain = --plain: हर संदेश एक पंक्ति में छापता है, खेल की अपनी आवाज़ के बिना।
flag-language = --language CODE: इस बार की भाषा, जैसे hi या pt-BR।
flag-help = --help: यह मदद छापता है।
flag-version = --version: संस्करण छापता है।

unknown-command = "{ $command }" नाम का कोई कमांड नहीं है: { $allowed } लिखें।
unknown-flag = यहाँ { $flag } नाम का कोई फ़्लैग नहीं है: { $allowed } लिखें।
flag-needs-value = { $flag } के बाद एक मान चाहिए, जैसा --help में दिखाया है।
flag-takes-no-value = { $flag } कोई मान नहीं लेता।
extra-argument = "{ $value }" यहाँ नहीं चलेगा: यह कमांड { $allowed } लेता है।
file-needed = एक फ़ाइल चाहिए, जैसे: ludo-audio { $command } game.json
unknown-option = "{ $option }" नाम का कोई विकल्प नहीं है: { $allowed } लिखें।
set-needs-value = --set में बराबर के चिह्न के बाद मान चाहिए, जैसे --set { $option }=VALUE।
unknown-bot = "{ $level }" नाम का कोई बॉट नहीं है: { $allowed } लिखें।
players-needed = --players ज़रूरी है, कॉमा से अलग किए 2 से 4 बॉट के साथ, हर एक { $allowed }।
bad-number-of-players = --players में कॉमा से अलग किए 2 से 4 खिलाड़ी चाहिए, { $count } नहीं।
bad-dice = --dice में "{ $value }" नहीं चलेगा: 1 से 6 तक की संख्याएं कॉमा से अलग करके लिखें।
too-many-dice = --dice में ज़्यादा से ज़्यादा { $limit } दाँव हो सकते हैं।

simulation-result = { $bot }: जीत { $wins }, यानी { $rate }% (95% अंतराल { $low }% से { $high }%)।
simulation-total = खेल: { $games }। दाँव: { $rolls }। सेकंड: { $seconds }। सीड: { $seed }।
simulation-progress = { $games } में से { $done }
simulation-stopped = सिमुलेशन की एक प्रक्रिया बीच में रुक गई: --jobs कम करके देखें।

no-such-game = "{ $name }" नाम से कोई खेल नहीं सहेजा गया: सूची "सहेजे खेल" में है।
nothing-to-export = एक्सपोर्ट करने के लिए अभी कोई खेल नहीं है।
imported = { $players } का खेल इंपोर्ट हुआ, { $rolls } दाँव। आगे खेलने के लिए चलाएं: ludo-audio resume
imported-finished = { $players } का खेल इंपोर्ट हुआ, { $rolls } दाँव। यह "सहेजे खेल" के अंदर "पूरे हुए खेल" में है।
import-not-stored = खेल इंपोर्ट नहीं हुआ।

doctor-speech = वाणी { $output } के ज़रिए चल रही है।
doctor-no-speech = वाणी नहीं चल रही।
cure-speech =
    { $system ->
        [windows] NVDA या JAWS चलाएं, या सेटिंग्स, समय और भाषा, वाक् में कोई आवाज़ जोड़ें। नैरेटर के साथ --plain लगाएं।
        [macos] VoiceOver चालू करें, और VoiceOver यूटिलिटी में AppleScript से नियंत्रण की अनुमति दें।
       *[linux] Debian या Ubuntu पर चलाएं: sudo apt install speech-dispatcher speech-dispatcher-espeak-ng python3-speechd
    }
doctor-output-not-installed = { $output } इंस्टॉल नहीं है।
doctor-output-not-running = { $output } नहीं चल रहा: उसे चालू करें।
doctor-output-no-module = { $output } का Python मॉड्यूल नहीं है।
doctor-output-no-answer = { $output } जवाब नहीं दे रहा: उसे बंद करके फिर चालू करें।
doctor-output-no-audio = { $output } के पास ऑडियो डिवाइस नहीं है।
doctor-output-not-allowed = { $output } मना कर रहा है: VoiceOver यूटिलिटी में AppleScript से नियंत्रण की अनुमति दें।
doctor-output-refuses = { $output } बोलने से मना कर रहा है: उसका स्लीप मोड बंद करें।
doctor-output-broken = { $output } चालू नहीं हो रहा: उसे दोबारा इंस्टॉल करें।
doctor-same-fault = यही बात { $outputs } पर भी लागू है।
cure-install = खेल को दोबारा इंस्टॉल करें।
doctor-voiceover-library = accessible-output2 से VoiceOver को भेजना विफल रहा: { $error }
doctor-voiceover-event = सीधे Apple इवेंट से VoiceOver को भेजना विफल रहा: { $error }
doctor-speech-off = "विकल्प" में वाणी बंद है। चालू करने के लिए डेटा फ़ोल्डर की settings.toml से "speech" वाली पंक्ति हटाएं।
doctor-braille = ब्रेल { $output } के ज़रिए भेजी जाती है।
doctor-no-braille =
    { $system ->
        [windows] ब्रेल के लिए NVDA या JAWS चालू होना चाहिए। दूसरे स्क्रीन रीडर के साथ --plain लगाएं।
       *[other] ब्रेल के लिए --plain लगाएं: तब आपका स्क्रीन रीडर हर पंक्ति दिखाएगा।
    }
doctor-sound = ध्वनि चल रही है।
doctor-no-sound = ध्वनि नहीं चल रही, इसलिए खेल उसके बिना चलेगा।
cure-sound =
    { $system ->
        [windows] सेटिंग्स, सिस्टम, ध्वनि में आउटपुट डिवाइस चुनें।
        [macos] सिस्टम सेटिंग्स, ध्वनि में आउटपुट डिवाइस चुनें।
       *[linux] ऑडियो डिवाइस जोड़ें, और जाँचें कि PipeWire या PulseAudio चल रहा है।
    }
doctor-terminal = टर्मिनल ठीक है, { $columns } कॉलम और { $rows } पंक्तियाँ।
doctor-no-terminal = यह पूरा टर्मिनल नहीं है, इसलिए खेल सादी पंक्तियाँ छापेगा। बोलने वाले मेन्यू के लिए इसे सीधे टर्मिनल में चलाएं।
doctor-no-unicode = टर्मिनल { $encoding } इस्तेमाल करता है, जिसमें कई अक्षर नहीं हैं।
cure-unicode =
    { $system ->
        [windows] एनवायरनमेंट वेरिएबल PYTHONIOENCODING और PYTHONLEGACYWINDOWSSTDIO हटाएं।
        [macos] LANG को en_US.UTF-8 पर सेट करें।
       *[linux] LANG को C.UTF-8 पर सेट करें।
    }
doctor-folder = डेटा फ़ोल्डर: { $folder }
doctor-games = खेल सहेजे जा सकते हैं।
cure-folder = कुछ जगह खाली करें, वहाँ लिखने की अनुमति दें, या LUDO_AUDIO_HOME में दूसरा फ़ोल्डर दें।
doctor-broken-message = { $file }, पंक्ति { $line }: यह संदेश गलत लिखा है, या इसका नाम या कोई वेरिएबल अनजान है, इसलिए इस्तेमाल नहीं होगा।
doctor-missing-message = भाषा { $language } में संदेश { $message } नहीं है। अंग्रेज़ी में वह { $file } की पंक्ति { $line } पर है।
doctor-more-missing = भाषा { $language } में छूटे हुए बाकी संदेश: { $count }।
doctor-report = रिपोर्ट में कोई नाम नहीं है। डेवलपरों को यह फ़ाइल भेजें: { $file }
doctor-summary =
    { $count ->
        [0] सब ठीक है।
        [one] { $count } चीज़ ठीक करनी है।
       *[other] { $count } चीज़ें ठीक करनी हैं।
    }
