flag-find = --find "كَلِمات": مع doctor، يَعرِض لِلمُتَرجِم الرَسائِل التي فيها هذه الكَلِمات.
message-found = { $message }، في { $file }، السطر { $line }: { $text }
no-message-found = لا توجَد في اللغة { $language } رسالة فيها إِحدى هذه الكَلِمات. جَرِّب كَلِمات أخرى، أو اِستَعمِل --language.
