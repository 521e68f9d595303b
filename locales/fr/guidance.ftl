### French, model-translated. The files in locales/en explain the variables.

press-to-roll = Tape { $roll_key } pour lancer le dé.
press-for-first-roll = Tape { $roll_key } ou Entrée pour lancer le dé.
the-track = La piste est une boucle de 52 cases numérotées.
the-starts = Chaque couleur part d'une case différente.
press-to-choose = Tape le numéro du pion : { $tokens }. Entrée joue le pion { $token }, et les flèches donnent les détails.
press-meanwhile = Échap liste ce que tu peux faire en attendant.
press-in-menu = Utilise les flèches et Entrée.
press-when-typing = Écris puis appuie sur Entrée, ou reviens avec Échap.
press-to-correct = Efface avec Retour arrière, ou reviens avec Échap.
press-in-explorer = Utilise les flèches, ou ferme avec Échap.

help-main-menu = Les flèches parcourent le menu, Entrée choisit. Pour jouer tout de suite, choisis Nouvelle partie, puis encore Entrée.
help-roll = Tape { $roll_key }. Si plusieurs pions peuvent avancer, le jeu demande lequel.
help-waiting = Une cloche sonne quand c'est à toi.
help-game-over = Le menu propose Rejouer, et Analyse, qui revient sur la partie.
help-hosting = Donne l'invitation à tes amis ; { $invitation_key } la répète. Quand tout le monde est là, choisis Démarrer.
help-goes-on = Flèche bas liste les touches, Échap ferme l'aide.
help-actions = Échap : Un menu de tout ce que tu peux faire à la table.

tip-danger = Astuce : tape { $danger_key } pour savoir qui peut te prendre.
tip-captures = Astuce : tu as une chance de prendre un pion. Tape { $captures_key } pour savoir quel lancer il te faut.
tip-hint = Astuce : si tu hésites, tape { $hint_key } pour un conseil.
tip-auto-roll = Astuce : tape { $auto_roll_key }, et le jeu lance le dé pour toi jusqu'à ce qu'un pion sorte.
tip-bot-turns = Astuce : pour aller plus vite, tape { $bot_turns_key }. Tu n'entendras que les coups importants des robots.
hint-is-unrated = Avec un conseil, cette partie ne comptera pas pour ton niveau.
hint-anyway = Tape encore { $hint_key } si tu en veux un.
tutorial-declined = D'accord, pas de tutoriel. Il reste dans Apprendre à jouer.

full-menu = Menu complet
all-options = Toutes les options
all-commands = Toutes les commandes
seats-and-colours = Places et couleurs
option-menus = Menus
option-menus-help = Les menus courts ont les lignes habituelles, et une qui ouvre le reste. Les menus complets ont toutes les lignes d'emblée.
value-short = courts
value-whole = complets
choose-a-token = Choisir un pion

play-with-people = Jouer à plusieurs
at-this-keyboard = Ensemble sur ce clavier
about-hosting = et inviter des amis à distance
about-joining = avec l'invitation d'un ami
name-question = Comment les autres doivent-ils t'appeler ? Tape ton nom, puis Entrée.
pass-invitation-on = Donne ces chiffres à tes amis. Ils choisissent Jouer à plusieurs, puis Entrer dans une partie.
names-below = Flèche bas liste les noms déjà utilisés.

people = Personnes
people-help = Entrée demande combien de personnes jouent sur ce clavier, et leurs noms.
people-question = Combien de personnes jouent sur ce clavier ?
people-count =
    { $count ->
        [1] Une personne
       *[other] { $count } personnes
    }
person-name = Nom de la personne { $number }
bots = Robots
bots-help = Le nombre de joueurs tenus par l'ordinateur. Une table compte de 2 à 4 joueurs en tout.
bots-level = Niveau des robots
levels-help = Du plus faible au plus fort, les niveaux sont : aléatoire, simple, prudent et expert.
about-standard = où seul un six fait relancer
about-classic = où l'on relance après une prise ou une arrivée au centre
about-family = comme le classique, mais une paire ne peut pas être prise
about-quick = une partie courte : un pion est déjà sorti, et deux pions au centre suffisent pour gagner

game-speed = Vitesse du jeu
game-speed-help = Règle trois choses d'un coup : ce qui est annoncé, si le jeu lance le dé pour toi, et ce que tu entends des robots.
speed-slow = lente
speed-normal = normale
speed-fast = rapide
speed-fastest = maximale
speed-own-mix = personnalisée
about-slow = avec tous les détails
about-normal = avec chaque lancer et chaque coup
about-fast = le jeu lance le dé pour toi tant qu'aucun pion n'est sorti, et les robots ne disent que l'essentiel
about-fastest = le jeu lance toujours le dé pour toi, et parle le moins possible
