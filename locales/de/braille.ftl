### German, model-translated. locales/en explains the variables.

doctor-nvda-live-regions = Wenn deine Braillezeile nichts vom Spiel zeigt, öffne die Einstellungen von NVDA und schalte unter Erweitert das Melden von Live-Regionen ein.
