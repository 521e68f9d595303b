command-chat = बातचीत
command-chat-help = दोस्तों के साथ: संदेश लिखें, या तैयार वाक्य चुनें।
command-invitation = न्योता सुनें
command-invitation-help = दोस्तों के साथ: न्योता फिर सुनें और कॉपी करें।
command-admit = अंदर आने दें
command-admit-help = मेज़बान के लिए: जो जुड़ना चाहता है उसे आने दें।
command-nudge = याद दिलाएं
command-nudge-help = जिसकी बारी है उसकी घंटी बजाएं।
command-people = लोग
command-people-help = किसी के संदेश बंद करें। मेज़बान उसे हटा भी सकता है, या उसकी गैरहाज़िरी में बॉट को खेलने दे सकता है।
command-take-over = इस खेल की मेज़बानी खुद करें
command-take-over-help = मेज़बान लौटने वाला न हो, तो वही खेल नए न्योते से आगे बढ़ाएं।

host-a-game = मेज़बानी करें
public-relay-question = दूसरे घरों के दोस्त एक सार्वजनिक रिले से जुड़ते हैं, जिसे मैजिक वर्महोल प्रोजेक्ट चलाता है। उसे आपका इंटरनेट पता दिखता है, खेल नहीं। इस्तेमाल करें?
public-relay = सार्वजनिक रिले
public-relay-help = मैजिक वर्महोल प्रोजेक्ट का रिले दूसरे घरों के दोस्तों को जोड़ता है। उसे आपका इंटरनेट पता दिखता है, खेल नहीं।
holds-from-next-table = यह अगली मेज़ से लागू होगा।
no-relay-in-use = कोई रिले चालू नहीं है, इसलिए ज़रूरी है कि दोस्त इसी नेटवर्क पर हों या आपका पता जानते हों।
lobby = प्रतीक्षा कक्ष
invitation = न्योता: { $digits }।
copied = कॉपी किया।
ask-host-for-invitation = अब न्योता सिर्फ़ मेज़बान के पास है।
open-seat = मेहमान के लिए खाली
guest-seat-help = इस कीबोर्ड पर कोई व्यक्ति, दूसरे कंप्यूटर पर कोई मेहमान, या बॉट।
open-seat-count =
    { $count ->
        [one] { $count } मेहमान का इंतज़ार
       *[other] { $count } मेहमानों का इंतज़ार
    }
seats-still-open =
    { $count ->
        [one] एक सीट अभी खाली है: मेहमान का इंतज़ार करें, या उसे बॉट को दें।
       *[other] { $count } सीटें अभी खाली हैं: मेहमानों का इंतज़ार करें, या उन्हें बॉट को दें।
    }
seat-is-taken = यह सीट { $name } की है। खाली करने के लिए "लोग" में जाकर उन्हें हटाएं।
rules-and-options = नियम और विकल्प
coaching = सलाह, संभावना और चेतावनी
coaching-help = चालू हों, तो मेज़ पर सब इन्हें इस्तेमाल कर सकते हैं। यह सबको बताया जाता है।
open-to-network = इस नेटवर्क पर मेज़ दिखाएं
open-to-network-help = फिर इसी नेटवर्क के खिलाड़ी सूची से मेज़ चुन सकेंगे। विंडोज़ अनुमति माँग सकता है।
opened-to-network = मेज़ इस नेटवर्क के लिए खुली है।
port = पोर्ट
port-help = इस कंप्यूटर तक पहुँच वाले मेहमान --address, आपका पता, कोलन और यह संख्या लिखकर जुड़ सकते हैं।
port-taken = पोर्ट { $port } खाली नहीं है, इसलिए मेज़ दूसरे पोर्ट पर है।
cannot-listen = मेज़ { $address } पर कनेक्शन नहीं ले सकती, इसलिए सिर्फ़ रिले से जुड़ सकते हैं। LUDO_AUDIO_LISTEN जाँचें।
relay-is-down = रिले { $relay } जवाब नहीं दे रहा, इसलिए दूसरे घरों के दोस्त नहीं जुड़ सकते। अपना इंटरनेट जाँचें। कोशिश जारी है।
relay-is-back = रिले { $relay } फिर जवाब दे रहा है।
invitation-closed = दस गलत कोशिशों के बाद न्योता नए लोगों के लिए बंद है। "लोग" में "नया न्योता" चुनें।
new-invitation = नया न्योता
new-invitation-help = पुराना नहीं चलेगा। जो मेज़ पर हैं, वे बने रहेंगे।
knocks = { $name } की ओर से जुड़ने का अनुरोध। आने देने के लिए { $admit_key } दबाएं।
nobody-is-knocking = जुड़ने का कोई अनुरोध नहीं है।
let-in = आने दिया।
turn-away = मना करें
turned-away = मना कर दिया।
found-no-room = { $name } ने जुड़ना चाहा, पर मेज़ भरी है।
guest-dropped = { $name } का कनेक्शन काट दिया गया। { $reason }
leave-lobby-question = यह मेज़ छोड़ें?

join-a-game = खेल में जुड़ें
type-invitation = न्योते के अंक लिखें
type-invitation-help = मेज़बान से आपको बारह अंक मिलेंगे। उन्हें सीधे यहाँ भी लिख या पेस्ट कर सकते हैं।
invitation-entry = बारह अंक लिखें, फिर एंटर दबाएं।
invitation-other-characters = न्योते में सिर्फ़ अंक होते हैं: बारहों अंक लिखें, स्पेस के साथ या बिना।
invitation-wrong-length = न्योते में 12 अंक होते हैं, { $count } नहीं: मेज़बान से दोबारा पूछें।
invitation-failed-check = कोई अंक गलत है, या दो अंक आपस में बदल गए हैं: मेज़बान से न्योता दोबारा पूछें।
table-nearby = { $name } की मेज़
tables-nearby = इस नेटवर्क की मेज़ें: { $names }।
no-tables-nearby = इस नेटवर्क पर कोई मेज़ नहीं।
cannot-look-nearby = इस नेटवर्क पर मेज़ें खोजी नहीं जा सकतीं। न्योता फिर भी काम कर सकता है।
look-again = फिर खोजें
looking = खोज जारी है।
your-name = आपका नाम
only-watch = सिर्फ़ देखें
calling-table = मेज़ से जुड़ रहे हैं।
waiting-to-be-let-in = मेज़बान की अनुमति का इंतज़ार है।
table-of = { $name } की मेज़। खिलाड़ी: { $players }।
open-seats =
    { $count ->
        [one] { $count } सीट खाली है।
       *[other] { $count } सीटें खाली हैं।
    }
watchers = दर्शक: { $names }।
table-rules = नियम: { $rules }।
coaching-is-on = सलाह, संभावना और चेतावनी की अनुमति है।
coaching-is-off = इस मेज़ पर सलाह, संभावना और चेतावनी बंद हैं।
dice-are-set = मेज़बान ने दाँव पहले से तय किए हैं, इसलिए यह खेल नहीं गिना जाएगा।
host-will-start = { $name } के खेल शुरू करने का इंतज़ार है। बातचीत के लिए { $chat_key } दबाएं।
you-are-watching = आप दर्शक हैं।

failure-wrong-invitation = यह न्योता गलत या पुराना है। मेज़बान से दोबारा पूछें।
failure-closed-invitation = बहुत सी गलत कोशिशों के बाद यह न्योता बंद है। मेज़बान से नया माँगें।
failure-nobody-there = वहाँ कोई नहीं है। न्योता जाँचें, और यह भी कि मेज़बान की मेज़ खुली है।
lost-before-joining = आपके अंदर आने से पहले ही कनेक्शन टूट गया। फिर कोशिश करें।
failure-too-many-connections = मेज़ पर बहुत ज़्यादा कनेक्शन हैं। थोड़ी देर में फिर कोशिश करें।
failure-unknown-ticket = मेज़ अब आपको नहीं पहचानती। उसे छोड़ें, और नए न्योते से जुड़ें।
failure-relay-down = रिले जवाब नहीं दे रहा। बाद में कोशिश करें, या मेज़बान के साथ दूसरा रिले तय करें।
failure-no-network = इस कंप्यूटर पर नेटवर्क नहीं है। इंटरनेट कनेक्शन जाँचें।
failure-no-way-to-look = कोई रिले चालू नहीं है, और इस नेटवर्क पर खोज नहीं हो सकती। सार्वजनिक रिले चालू करें, LUDO_AUDIO_RELAYS सेट करें, या --address दें।
failure-host-must-update = मेज़बान के पास लूडो ऑडियो का पुराना संस्करण है, उन्हें अपडेट करना होगा।
failure-guest-must-update = मेज़बान के पास लूडो ऑडियो का नया संस्करण है। जुड़ने के लिए अपना अपडेट करें।
refused-name-taken = उस मेज़ पर यह नाम किसी और का है। दूसरा चुनें।
refused-table-full = मेज़ भरी है। मेज़बान से एक और सीट माँगें, या "सिर्फ़ देखें" चालू करें।
refused-not-admitted = मेज़बान ने आपको आने नहीं दिया। उनसे न्योता माँगें।
refused-removed = मेज़बान ने आपको मेज़ से हटा दिया।

has-joined = { $name } अब मेज़ पर हैं।
is-watching = { $name } अब दर्शक हैं।
has-left = { $name } ने मेज़ छोड़ दी।
is-away = { $name } अभी गैरहाज़िर हैं।
is-back = { $name } की वापसी हुई।
bot-plays-for = { $name } की जगह बॉट खेल रहा है।
table-waits-for = { $name } का इंतज़ार हो रहा है।
has-given-up = { $name } ने हार मान ली।
was-removed = { $name } को मेज़ से हटा दिया गया।
host-gave-up = { $name } ने हार मान ली। आगे खेलने के लिए आप में से कोई कमांड मेन्यू में "इस खेल की मेज़बानी खुद करें" चुने।
give-up-among-friends-help = यह आपकी हार गिनी जाएगी। बाकी लोग आगे खेल सकते हैं।
nobody-here = यहाँ और कोई नहीं है
asks-to-join = जुड़ने का अनुरोध
person-host = मेज़बान
person-watching = दर्शक
person-away = गैरहाज़िर
person-muted = संदेश बंद
let-bot-play = इनके लौटने तक बॉट को खेलने दें
wait-for-them = बॉट को रोकें, और इनका इंतज़ार करें
remove = मेज़ से हटाएं
remove-question = { $name } को मेज़ से हटाएं?
nudge = { $name } को आपका इंतज़ार है।
nudged = आपने { $name } को याद दिलाया।
nobody-to-nudge = किसी और का इंतज़ार नहीं हो रहा।
asked-to-play-again = आपने फिर खेलने को कहा। अगला खेल शुरू करना मेज़बान के हाथ में है।

waiting-for-host = मेज़बान का इंतज़ार है।
connection-lost = कनेक्शन टूट गया। खेल रख लिया गया है, और अपने आप फिर जुड़ेगा।
not-connected = कनेक्शन नहीं है। कोशिश जारी है।
connected-again = कनेक्शन जुड़ गया।
host-left = मेज़बान ने मेज़ छोड़ दी। खेल रख लिया गया है, और उनके लौटने पर आगे चलेगा।
table-not-open = मेज़ खुली नहीं है। कोशिश जारी है, और मेज़बान के लौटने पर खेल आगे चलेगा।
table-closed = मेज़बान ने मेज़ बंद कर दी।
seat-taken-over = आपने यह मेज़ दूसरी विंडो में खोली है, इसलिए यहाँ खेल रुक गया।
host-broke-rules = मेज़बान ने नियमों के खिलाफ़ कुछ भेजा, इसलिए आपने मेज़ छोड़ दी।
dropped-by-table = आपका कनेक्शन काट दिया गया। { $reason }
reason-junk = एक संदेश नियमों के खिलाफ़ था।
reason-too-large = एक संदेश बहुत बड़ा था।
reason-too-deep = एक संदेश में बहुत ज़्यादा परतें थीं।
reason-too-fast = बहुत सारे संदेश बहुत तेज़ी से आए।
reason-not-reading = कनेक्शन बहुत धीमा था।
host-is-here = मेज़बान अभी यहीं हैं।
take-over-question = इस खेल की मेज़बानी खुद करें? बाकी लोगों को आपका नया न्योता चाहिए होगा।
others-must-join = अब आप मेज़बान हैं। बाकी लोग उन्हीं नामों से, इस न्योते के साथ जुड़ें।

chat = { $name } ने कहा: { $text }
chat-with-end = { $name } ने कहा: { $text } (संदेश खत्म)
chat-how = बातचीत। संदेश लिखें, या तैयार वाक्यों के लिए डाउन ऐरो दबाएं। एंटर से भेजें।
chat-sent = भेज दिया।
chat-too-fast = एक साथ बहुत ज़्यादा संदेश हो गए। थोड़ी देर में फिर कोशिश करें।
mute-chat = इनके संदेश बंद करें
unmute-chat = इनके संदेश फिर सुनें
chat-muted = { $name } के संदेश बंद हैं।
chat-unmuted = { $name } के संदेश चालू हैं।
phrase-hello = नमस्ते!
phrase-good-luck = शुभकामनाएं!
phrase-well-played = बढ़िया खेले!
phrase-ouch = उफ़!
phrase-one-moment = एक पल रुकिए।
phrase-thanks = धन्यवाद!
phrase-again = फिर से खेलें?
phrase-bye = मुझे जाना है। फिर मिलेंगे!

person-called = खिलाड़ी { $name }

usage-host = ludo-audio host: दोस्तों के लिए मेज़ खोलता है। इसमें play के विकल्प चलते हैं, और --players में guest का मतलब खाली सीट है।
usage-join = ludo-audio join INVITATION: दोस्त की मेज़ से जोड़ता है। न्योते के बिना इस नेटवर्क की मेज़ें बताता है।
flag-port = --port N: वह पोर्ट जिस पर host कनेक्शन लेता है।
flag-name = --name NAME: आपका नाम, join के लिए।
flag-watch = --watch: सीट लिए बिना जोड़ता है।
flag-address = --address HOST:PORT: कहाँ जुड़ना है, अगर मेज़बान तक सीधी पहुँच हो।
flag-relays = --relays: doctor को रिले जाँचने देता है।
bad-address = --address का मान "{ $value }" नहीं हो सकता: HOST:PORT लिखें, जैसे 192.168.1.20:4321।
bad-relays = { $option } में "{ $value }" नहीं चलेगा: tcp:HOST:PORT लिखें, कई हों तो कॉमा से अलग करें, या none लिखें।
bad-listen-address = { $option } का मान "{ $value }" नहीं हो सकता: इस कंप्यूटर का कोई पता लिखें, जैसे 127.0.0.1।
doctor-relays = चालू रिले: { $relays }। इन्हें जाँचने के लिए चलाएं: ludo-audio doctor --relays
doctor-relay-unasked = अभी कोई रिले चालू नहीं है। सार्वजनिक रिले इस्तेमाल करने से पहले खेल पूछेगा।
doctor-relay-works = रिले { $relay } काम कर रहा है।
doctor-relay-fails = रिले { $relay } जवाब नहीं दे रहा।
cure-relay = बाद में कोशिश करें, या LUDO_AUDIO_RELAYS में दूसरा रिले लिखें।
