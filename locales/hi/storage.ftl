### Hindi, model-translated. The comments in locales/en explain the variables.

cause-disk-full = डिस्क भर गई है।
cause-not-allowed = फ़ाइल या उसका फ़ोल्डर सिर्फ़ पढ़ने के लिए है, या उस पर रोक है।
cause-no-such-path = ऐसी कोई फ़ाइल या फ़ोल्डर नहीं है।
cause-not-a-file = वह फ़ोल्डर या डिवाइस है, फ़ाइल नहीं।
cause-disk-error = डिस्क भर गई है या उसमें खराबी है।
cause-busy = कोई दूसरा प्रोग्राम खेलों की फ़ाइल इस्तेमाल कर रहा है।
cause-newer = खेलों की फ़ाइल लूडो ऑडियो के नए संस्करण की है, इसलिए उसे नहीं बदला गया।
cause-damaged = खेलों की फ़ाइल खराब है।

backup-used = पिछला सही बैकअप इस्तेमाल हो रहा है।
backup-missing = कोई सही बैकअप नहीं है, इसलिए नई फ़ाइल बनाई गई है।

settings-bad-value = सेटिंग्स, पंक्ति { $line }: { $problem } डिफ़ॉल्ट मान लिया गया है।
settings-bad-line = सेटिंग्स, पंक्ति { $line } छोड़ दी गई: उसमें नाम, बराबर का चिह्न और मान चाहिए।
settings-under-heading = सेटिंग्स, पंक्ति { $line } छोड़ दी गई: उसे चौकोर ब्रैकेट वाली पहली पंक्ति से ऊपर रखें।
settings-bad-table = मेज़ पर 2 से 4 खिलाड़ी चाहिए, हर एक अलग कोने में।
settings-damaged = सेटिंग्स की फ़ाइल खराब है। उसे { $file } नाम से रखा गया है। { $outcome }
settings-newer = सेटिंग्स की फ़ाइल लूडो ऑडियो के नए संस्करण की है, इसलिए उसे नहीं बदला गया। सेटिंग्स बाहर निकलने तक ही रहेंगी।
settings-not-read = सेटिंग्स पढ़ी नहीं जा सकीं, इसलिए डिफ़ॉल्ट मान लिए गए हैं। { $cause }
settings-not-saved = सेटिंग्स सहेजी नहीं जा सकतीं, इसलिए बदलाव बाहर निकलने तक ही रहेंगे। { $cause }

games-not-saved = अभी खेल सहेजे नहीं जा सकते, पर खेल जारी रह सकता है। { $cause }
games-unavailable = सहेजे खेल अभी उपलब्ध नहीं हैं। { $cause }
games-damaged = खेलों की फ़ाइल खराब है। उसे { $file } नाम से रखा गया है। { $outcome }
games-missing = खेलों की फ़ाइल गायब है। { $outcome }
games-broken = खराब खेल जो खुल नहीं सकते: { $count }।
game-will-not-replay = यह खेल खराब है और खुल नहीं सकता।
game-skipped = एक अधूरा खेल खराब है, इसलिए "जारी रखें" उसे छोड़ देता है।
game-gone = वह खेल अब मौजूद नहीं है।
game-has-ended = वह खेल खत्म हो चुका है।
game-conflict = यह खेल दूसरी विंडो में आगे खेला, खत्म किया या मिटाया गया, इसलिए यहाँ रुक रहा है।

export-exists = { $file } पहले से मौजूद है। दूसरा नाम चुनें।
export-failed = फ़ाइल { $file } लिखी नहीं जा सकती। { $cause }
import-failed = फ़ाइल { $file } इंपोर्ट नहीं हो सकती। { $cause }
game-file-not-a-game = यह लूडो ऑडियो का खेल नहीं है।
game-file-newer = यह लूडो ऑडियो के नए संस्करण की है।
game-file-too-big = यह { $limit } किलोबाइट से बड़ी है।
game-file-too-deep = इसमें ब्रैकेट के अंदर ब्रैकेट { $limit } स्तर से ज़्यादा हैं।
game-file-bad-line = यह पंक्ति { $line } पर अधूरी है या गलत लिखी है।
game-too-long = खेल में { $limit } से ज़्यादा दाँव हैं।
game-bad-field = इसका "{ $field }" गायब या गलत है।
game-illegal-play = दाँव नंबर { $number } की चाल नियमों के खिलाफ़ है।
output-failed = आउटपुट लिखा नहीं जा सका। { $cause }
settings-misspelt = सेटिंग्स, पंक्ति { $line }: { $option } नाम की कोई सेटिंग नहीं है। क्या आपका मतलब { $nearest } था?
settings-unknown = सेटिंग्स, पंक्ति { $line }: { $option } नाम की कोई सेटिंग नहीं है, इसलिए इस पंक्ति का कोई असर नहीं।
cause-not-mended = खेलों की फ़ाइल खराब है, और अभी ठीक नहीं की जा सकती। { $cause }
