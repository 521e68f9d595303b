command-take-back = Reprendre mon coup
command-take-back-help = Annuler ton dernier choix. Les dés restent les mêmes, et la partie est notée comme aidée.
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
