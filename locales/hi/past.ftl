missed-heading = आपसे यह छूट गया:
stand-in = आपकी जगह खेल रहे बॉट
part-missed-roll = { part-ka } { $roll } आया था
missed-no-move = { part-missed-roll }, कोई चाल नहीं थी।
missed-move =
    { part-missed-roll }, और गोटी { $token } { $place ->
        [start] खुली थी
        [column] गली में { $number } पर गई थी
        [finished] पक्की हुई थी
       *[track] खाना { $number } पर गई थी
    }।
missed-capture = { part-ne } { $victims }।
missed-finish = { part-ki } गोटी { $token } पक्की हुई थी।
missed-penalty = { part-ki } बारी ज़्यादा छक्कों से चली गई थी।
missed-undone = उस बारी की चालें वापस हो गई थीं।
