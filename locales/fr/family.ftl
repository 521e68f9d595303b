command-take-back = Reprendre mon coup
command-take-back-help = Reprend ton dernier choix. Les dés restent les mêmes, et la partie compte comme jouée avec aide.
taken-back = Coup repris.
nothing-to-take-back = Seul un choix peut être repris, et seulement avant le prochain lancer d'une personne ou une victoire.
command-take-seat = Prendre la place d'un robot
command-take-seat-help = Une personne continue à la place d'un robot. Pour elle, la partie ne compte pas dans les statistiques.
no-bot-to-replace = Aucun robot ne joue.
plays-colour-now = { $name } joue désormais { $colour }.
who-gives-up = Qui abandonne
everyone = Tout le monde
hand-to-bot-help = Un robot prend cette place, et les autres continuent. C'est une défaite pour cette personne seulement.
handed-to-bot = { $name } quitte la table, et un robot joue { $colour }.
play-on =
    { $place ->
        [3] Continuer pour la troisième place
       *[2] Continuer pour la deuxième place
    }
playing-on =
    { $place ->
        [3] On joue pour la troisième place.
       *[2] On joue pour la deuxième place.
    }
teams-need-four = Les équipes demandent quatre joueurs, pas { $count } : ajoute des joueurs ou désactive Équipes.
group-house-rules = Règles maison
value-quick = rapide
option-preset-help = Fixe toutes les règles d'un coup. Quand tu arrives sur un jeu de règles, tu entends ce qu'il a de particulier.
option-safe-stars = Abri sur les étoiles
option-safe-stars-help = Désactivé, les quatre étoiles sont des cases ordinaires.
option-tokens-to-win = Pions pour gagner
option-tokens-to-win-help = Le nombre de pions à mener au centre pour gagner. Chacun en a toujours quatre. Il en faut le double à une équipe.
option-head-start = Un pion déjà sorti
option-head-start-help = Le pion 1 de chaque couleur commence sur sa case de départ.
option-three-tries = Trois essais
option-three-tries-help = Sans pion en jeu, tu as jusqu'à trois lancers pour en sortir un.
option-must-capture = Prise obligatoire
option-must-capture-help = Si tu peux prendre un pion, tu dois le faire.
option-teams = Équipes
option-teams-help = Quatre joueurs forment deux équipes, les partenaires dans des coins opposés. Des partenaires ne se prennent pas et ne se bloquent pas.
rules-short-goal = Mène { $count } de tes quatre pions de l'écurie au centre avant les autres.
rules-team-goal = La première équipe à mener { $count } de ses huit pions au centre gagne.
rules-safe-starts-only = Seules les quatre cases de départ sont des abris. Les étoiles sont des cases ordinaires.
rules-nothing-safe = Aucune case de la piste n'est un abri.
cannot-but-capture = Le pion { $token } ne peut pas jouer : la prise est obligatoire.
odds-are-rough = À cette table, ce n'est qu'une estimation grossière.
you-and-partner = toi et ton partenaire
your-partner = Ton partenaire est { $who_name }.
of-your-partner = { $tokens }, ton partenaire
teams-are = Les équipes sont : { $first }, contre { $second }.
your-team-won = Toi et ton partenaire, vous gagnez !
team-won = { $team } gagnent.
team-leads = En tête avec { $steps } pas d'avance : { $team }.
team-count = { $team } { $count }
team-standing = Deuxième : { $team }, à { $steps } pas de la fin.
took-place =
    { $who ->
        [you] Tu finis
       *[other] { $who_name } finit
    } { $place ->
        [3] troisième
       *[2] deuxième
    }.
games-won = Parties gagnées : { $counts }.
close-menu-first = Ferme d'abord ce menu, avec Échap.
host-decides-to-play-on = C'est l'hôte qui décide si on continue.
