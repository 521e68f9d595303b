### French, model-translated. The files in locales/en explain the variables.

actions = Commandes
command-status = Voir l'état du plateau
command-status-help = Où est chaque pion.
command-danger = Danger
command-danger-help = Qui peut te prendre, et avec quel lancer. Un second appui ajoute les menaces après un six, et le risque.
command-captures = Prises
command-captures-help = Qui tu peux prendre, et avec quel lancer.
command-my-tokens = Mes pions
command-my-tokens-help = Tes pions, le plus avancé d'abord.
command-one-token = Chaque pion
command-one-token-help = Pendant un choix, joue ce pion ; sinon, dit où il est et qui est proche.
command-scores = Classement
command-scores-help = Qui mène, et les pions au centre.
command-turn = À qui le tour
command-turn-help = À qui le tour, et ce qu'il faut faire.
command-players = Qui joue
command-players-help = Qui est à la table.
command-explore = Explorer le plateau
command-explore-help = Suit ton parcours case par case.
command-last-round = Depuis mon dernier tour
command-last-round-help = Ce qui s'est passé depuis ton dernier tour.
command-odds = Chances de gagner
command-odds-help = Les chances de gagner de tout le monde.
command-hint = Conseil
command-hint-help = Le meilleur coup, et pourquoi. Un second appui donne les chiffres.
command-picture = Dessin du plateau
command-picture-help = Affiche ou masque le dessin du plateau.
command-mute = Couper le son
command-mute-help = Coupe ou remet les sons et la musique.
command-roll = Lancer le dé
command-roll-help = Lance le dé, ou accélère les robots.
command-earlier = Message précédent
command-earlier-help = Le message d'avant.
command-later = Message suivant
command-later-help = Le message d'après.
command-save = Enregistrer la partie
command-save-help = Enregistre la partie sous un nom.
command-rules = Règles en vigueur
command-rules-help = Les règles de cette partie.
command-options = Options
command-options-help = La parole, le son et les règles de la prochaine partie.
command-help = Aide
command-help-help = L'aide sur l'endroit où tu es.
command-new-game = Nouvelle partie
command-new-game-help = Commence une autre partie.
command-leave = Quitter la table
command-leave-help = Quitte la table, en gardant la partie ou en l'abandonnant.
command-quit = Quitter le jeu
command-quit-help = Quitte le jeu, en gardant la partie.
command-next-player = Questions sur le joueur suivant
command-next-player-help = Les questions sur les pions, le danger et les prises, ainsi que l'exploration, passent au joueur suivant jusqu'à ton prochain lancer.
command-auto-roll = { option-auto-roll }
command-auto-roll-help = Le jeu lance le dé pour toi : jamais, à l'écurie seulement, ou toujours.
command-bot-turns = { option-bot-turns }
command-bot-turns-help = Entendre tous les tours des robots, ou seulement l'essentiel.
more-commands = Autres commandes
command-repeat = Répéter
command-repeat-help = Répète le dernier message. Deux appuis sur un nom l'épellent.
command-silence = Couper la parole
command-silence-help = Arrête l'annonce en cours.
command-quieter = Musique moins forte
command-quieter-help = Baisse la musique.
command-louder = Musique plus forte
command-louder-help = Monte la musique.

keys = Touches
key-line = { $keys } : { $explanation }
key-space = Espace
key-digits = 1 à 4
key-question-mark = Point d'interrogation
key-left-bracket = Crochet ouvrant
key-right-bracket = Crochet fermant
key-pageup = Page précédente
key-pagedown = Page suivante
key-minus = Moins
key-plus = Plus
key-equals = Égal
key-control = Contrôle { $letter }
key-by-menu = Échap, puis { $command }
help-choice = Tape { $tokens }. À la table, tu peux aussi écouter chaque coup avec les flèches, et le jouer avec Entrée.
help-explorer = Flèche droite ou bas avance d'une case, gauche ou haut recule. Tabulation ou Entrée trouve le pion suivant ; Majuscule Tabulation, le précédent ; { $key }, le prochain abri ; 1 à 4, tes pions. Début va à l'écurie, Fin au centre. Échap ferme.

rules-goal = Mène tes quatre pions de l'écurie au centre avant les autres.
rules-route = Un pion fait le tour de la piste de 52 cases, puis monte son escalier, où personne ne peut le prendre.
rules-entry = Avec un { $rolls }, un pion sort sur ta case de départ.
rules-entry-any = Avec n'importe quel lancer, un pion sort sur ta case de départ.
rules-capture = Tombe sur un pion adverse pour le prendre : il retourne à son écurie. Le dépasser ne le prend pas.
rules-safe-stars = Les quatre étoiles sont des abris, sans prise possible : case 9, case 22, case 35 et case 48. Les cases de départ ne sont pas des abris.
rules-safe-stars-and-starts = Les quatre étoiles sont des abris, sans prise possible : case 9, case 22, case 35 et case 48. La case de départ de chaque couleur aussi.
rules-stacks =
    { $stacks ->
        [protected] Plusieurs pions de même couleur sur une case ne peuvent pas être pris.
        [block] Plusieurs pions de même couleur sur une case la bloquent : aucune autre couleur ne passe ni ne s'y arrête.
       *[captured] Les pions qui partagent une case sont pris ensemble.
    }
rules-six-always = Après un six, tu relances, même si aucun pion ne peut bouger.
rules-six-if-moved = Après un six, tu relances si un pion a bougé.
rules-capture-bonus = Après une prise, tu relances.
rules-home-bonus = Quand un pion arrive au centre, tu relances.
rules-sixes-limit =
    { $count ->
        [one] Mais dès le premier six, ton tour s'arrête
       *[other] Mais si tu fais { $count } fois de suite un six, ton tour s'arrête
    }{ $penalty ->
        [rollback] , et tous ses coups et prises sont annulés.
       *[forfeit] { " " }; les coups déjà joués restent.
    }
rules-finish = Il faut le nombre exact pour arriver au centre.

tactics = Tactiques
tactics-enter = Sors tes pions tôt : tu auras davantage de choix.
tactics-distance = D'une à six cases devant un adversaire, tu es en danger. Juste derrière, c'est toi qui chasses.
tactics-wait = Attends sur un abri, laisse passer les adversaires, puis poursuis-les.
tactics-leader = Plus un pion est avancé, plus sa prise coûte cher. Mets ton pion de tête dans l'escalier.
tactics-sixes = Un pion dans l'escalier est à l'abri : garde tes lancers pour les autres.
tactics-ask = Avant de choisir, { $danger_key } dit qui peut te prendre ; { $captures_key }, qui tu peux prendre ; et { $hint_key }, ce que ferait l'expert.

learn-the-sounds = Apprendre les sons
learn-the-sounds-how = Chaque ligne joue un son, et Entrée le rejoue.
sound-roll = Le dé roule
sound-move = Un pion avance
sound-home = Un pion atteint l'escalier ou termine
sound-capture = Une prise
sound-captured = Ton pion est pris
sound-safe = Un abri
sound-penalty = Trop de six
sound-your-turn = À toi
sound-victory = Tu gagnes
sound-menu-move = Un pas dans un menu
sound-menu-edge = Le bord d'un menu
sound-refusal = Une touche sans effet
sound-danger = Ton pion est en danger
sound-chat = Un message de la discussion
sound-choice = Tu dois choisir un pion

tutorial = Tutoriel
tutorial-welcome = Bienvenue. Tu joues Rouge, contre Vert, en fin de partie. Pour gagner, mène tes quatre pions autour du plateau jusqu'au centre avant l'autre. { $help_key } répète la leçon, et { $leave_key } quitte.
lesson-roll = Ton pion 1 est encore à l'écurie, et il lui faut un 6 pour sortir. Tape { $roll_key } pour lancer le dé.
lesson-enter = Deux pions peuvent jouer ce 6. Les flèches haut et bas annoncent chaque coup, et Entrée le joue ; le numéro du pion aussi. Sors le pion 1 : tape 1.
lesson-six = Après un 6, tu relances. Tape { $roll_key }.
lesson-safe = Les étoiles et les cases de départ sont des abris : personne ne peut t'y prendre. Le pion 2 peut atteindre une étoile. Tape 2.
lesson-status = Vert joue tout seul. Pour entendre où est chaque pion, tape { $status_key }.
lesson-close = Échap ferme la liste.
lesson-chase = Vert est maintenant 3 cases devant ton pion 2. La touche { $captures_key } signale ces occasions. Tape { $roll_key }, en espérant un 3.
lesson-capture = Tomber sur un pion adverse le renvoie à son écurie. Tape 2 pour prendre Vert.
lesson-danger = Tu as quitté l'étoile, et Vert a un autre pion. Pour entendre qui peut te prendre, tape { $danger_key }.
lesson-run = Vert peut te prendre avec un 4, alors file. Tape { $roll_key }.
lesson-escape = Pour chaque coup, tu entends si le pion s'échappe ou se met en danger. Le pion 2 s'échappe : tape 2.
lesson-exact = Le pion 4 est dans ton escalier, à 2 pas du centre. Il n'a pas pu jouer ce 5 : il faut le nombre exact pour arriver au centre. Tape { $roll_key }.
lesson-finish = Exactement 2. Tape 4 pour mener ce pion au centre.
tutorial-end = Tu sais l'essentiel. En partie, Échap liste toutes les commandes, et { $roll_key } accélère les robots.
tutorial-listen = Un instant : la leçon continue toute seule.
help-tutorial = { $leave_key } quitte le tutoriel.
not-in-tutorial = Il faut une vraie partie pour cela. { $leave_key } quitte le tutoriel.
