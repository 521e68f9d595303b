flag-find = --find "शब्द": doctor के साथ, अनुवादक के लिए वे संदेश दिखाता है जिनमें ये शब्द हैं।
message-found = { $message }, फ़ाइल { $file }, पंक्ति { $line }: { $text }
no-message-found = भाषा { $language } के किसी संदेश में इनमें से कोई शब्द नहीं है। दूसरे शब्द आज़माएं, या --language दें।
