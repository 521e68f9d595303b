### French, model-translated. The files in locales/en explain the variables.

usage-title = Ludo Audio : le ludo qui se joue à l'oreille.
usage-menu = ludo-audio : ouvre le menu principal.
usage-play = ludo-audio play : va directement à une table.
usage-resume = ludo-audio resume : va directement à la dernière partie en cours.
usage-simulate = ludo-audio simulate --players expert,simple : fait jouer les robots seuls, sans parole ni son.
usage-export = ludo-audio export FICHIER : écrit la dernière partie dans un fichier, pour la passer à quelqu'un.
usage-import = ludo-audio import FICHIER : ajoute la partie d'un fichier au menu Charger une partie.
usage-doctor = ludo-audio doctor : dit ce qui fonctionne, et comment réparer le reste.
flag-players = --players Anne,Luc,bot:simple : de 2 à 4 joueurs, pour play, host et simulate. Un robot est { $levels }.
flag-rules = --rules RÈGLES : { $presets }, pour play, host et simulate.
flag-set = --set OPTION=VALEUR : change une option pour cette exécution de play, host, join ou simulate, comme dans --set max_sixes=2. Peut être répété.
flag-seed = --seed N : les mêmes dés à chaque fois, pour play, host et simulate.
flag-dice = --dice 6,3,2 : les premiers lancers, pour play et host.
flag-games = --games N : le nombre de parties à simuler ; 1000 par défaut.
flag-jobs = --jobs N : le nombre de processus qui simulent en même temps ; 1 par défaut.
flag-json = --json : affiche le résultat de simulate en JSON.
flag-record = --record FICHIER : écrit chaque partie simulée sur une ligne de JSON.
flag-game = --game NOM : exporte la partie enregistrée sous ce nom.
flag-report = --report : avec doctor, écrit aussi un fichier sans aucun nom, que tu peux envoyer aux développeurs.
flag-plain = --plain : affiche chaque message sur une ligne, sans la voix propre au jeu.
flag-language = --language CODE : la langue de cette exécution, comme es ou pt-BR.
flag-help = --help : affiche cette aide.
flag-version = --version : affiche la version.

unknown-command = La commande "{ $command }" n'existe pas : utilise { $allowed }.
unknown-flag = Le paramètre { $flag } n'existe pas ici : utilise { $allowed }.
flag-needs-value = { $flag } doit être suivi d'une valeur, comme le montre --help.
flag-takes-no-value = { $flag } ne prend pas de valeur.
extra-argument = "{ $value }" n'est pas attendu : cette commande accepte { $allowed }.
file-needed = Il faut un fichier, comme dans : ludo-audio { $command } partie.json
unknown-option = L'option "{ $option }" n'existe pas : utilise { $allowed }.
set-needs-value = --set demande une valeur après un signe égal, comme dans --set { $option }=VALEUR.
unknown-bot = Le robot "{ $level }" n'existe pas : utilise { $allowed }.
players-needed = Il faut --players, avec 2 à 4 robots séparés par des virgules, chacun { $allowed }.
bad-number-of-players = --players demande 2 à 4 joueurs séparés par des virgules, pas { $count }.
bad-dice = --dice n'accepte pas "{ $value }" : utilise des nombres de 1 à 6 séparés par des virgules.
too-many-dice = --dice accepte { NUMBER($limit, useGrouping: 0) } lancers au maximum.

simulation-result = { $bot } : victoires { NUMBER($wins, useGrouping: 0) }, soit { $rate } % (intervalle à 95 % : de { $low } % à { $high } %).
simulation-total = Parties : { NUMBER($games, useGrouping: 0) }. Lancers : { NUMBER($rolls, useGrouping: 0) }. Secondes : { $seconds }. Graine : { $seed }.
simulation-progress = { NUMBER($done, useGrouping: 0) } sur { NUMBER($games, useGrouping: 0) }
simulation-stopped = Un des processus de la simulation s'est arrêté trop tôt : essaie avec moins de --jobs.

no-such-game = Aucune partie n'est enregistrée sous "{ $name }" : la liste est dans Charger une partie.
nothing-to-export = Il n'y a encore aucune partie à exporter.
imported = Partie importée : { $players }, { part-rolls-made }. Pour la reprendre, exécute : ludo-audio resume
imported-finished = Partie importée : { $players }, { part-rolls-made }. Elle est dans Charger une partie, sous Parties terminées.
import-not-stored = La partie n'a pas été importée.

doctor-speech = La parole fonctionne, avec { $output }.
doctor-no-speech = La parole ne fonctionne pas.
cure-speech =
    { $system ->
        [windows] Démarre NVDA ou JAWS, ou ajoute une voix dans Paramètres, Heure et langue, Voix. Avec le Narrateur, utilise --plain.
        [macos] Active VoiceOver et, dans Utilitaire VoiceOver, autorise son contrôle par AppleScript.
       *[linux] Sous Debian ou Ubuntu, exécute : sudo apt install speech-dispatcher speech-dispatcher-espeak-ng python3-speechd
    }
doctor-output-not-installed = { $output } n'est pas installé.
doctor-output-not-running = { $output } n'est pas en marche : démarre-le.
doctor-output-no-module = Il manque à { $output } son module Python.
doctor-output-no-answer = { $output } ne répond pas : arrête-le et redémarre-le.
doctor-output-no-audio = { $output } n'a aucun périphérique audio.
doctor-output-not-allowed = { $output } refuse : dans Utilitaire VoiceOver, autorise son contrôle par AppleScript.
doctor-output-refuses = { $output } refuse de parler : désactive son mode veille.
doctor-output-broken = { $output } ne démarre pas : réinstalle-le.
doctor-same-fault = Il en va de même pour { $outputs }.
cure-install = Réinstalle le jeu.
doctor-voiceover-library = L'envoi à VoiceOver par accessible-output2 a échoué : { $error }
doctor-voiceover-event = L'envoi à VoiceOver par un événement Apple direct a échoué : { $error }
doctor-speech-off = La parole est désactivée dans Options. Pour l'activer, retire la ligne "speech" de settings.toml, dans le dossier de données.
doctor-braille = Le braille est envoyé par { $output }.
doctor-no-braille =
    { $system ->
        [windows] Le braille demande NVDA ou JAWS en marche. Avec un autre lecteur d'écran, utilise --plain.
       *[other] Pour le braille, utilise --plain : ton lecteur d'écran affiche alors chaque ligne.
    }
doctor-sound = Le son fonctionne.
doctor-no-sound = Le son ne fonctionne pas : le jeu s'en passe.
cure-sound =
    { $system ->
        [windows] Choisis un périphérique de sortie dans Paramètres, Système, Son.
        [macos] Choisis un périphérique de sortie dans Réglages Système, Son.
       *[linux] Branche un périphérique audio, et vérifie que PipeWire ou PulseAudio est en marche.
    }
doctor-terminal = Le terminal fonctionne, en { $columns } sur { $rows }.
doctor-no-terminal = Ce n'est pas un terminal complet : le jeu affiche de simples lignes. Pour des menus parlés, lance-le directement dans un terminal.
doctor-no-unicode = Le terminal utilise { $encoding }, où manquent beaucoup de lettres.
cure-unicode =
    { $system ->
        [windows] Supprime les variables d'environnement PYTHONIOENCODING et PYTHONLEGACYWINDOWSSTDIO.
        [macos] Règle LANG sur en_US.UTF-8.
       *[linux] Règle LANG sur C.UTF-8.
    }
doctor-folder = Le dossier de données est { $folder }
doctor-games = Les parties peuvent être enregistrées.
cure-folder = Libère de l'espace, autorise l'écriture à cet endroit, ou indique un autre dossier dans LUDO_AUDIO_HOME.
doctor-broken-message = { $file }, ligne { $line } : ce message est mal écrit, ou contient un nom ou une variable inconnus. Il n'est pas utilisé.
doctor-missing-message = Il manque à la langue { $language } le message { $message }, qui en anglais est dans { $file }, ligne { $line }.
doctor-more-missing = Autres messages qui manquent à la langue { $language } : { $count }.
doctor-report = Le rapport ne contient aucun nom. Pour l'envoyer aux développeurs, joins le fichier { $file }
doctor-summary =
    { $count ->
        [0] Rien à réparer.
        [one] { $count } problème à réparer.
       *[other] { $count } problèmes à réparer.
    }
