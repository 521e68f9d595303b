### French, model-translated. The files in locales/en explain the variables.

language-name = Français
game-title = Ludo Audio

list-comma = { $first }, { $last }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }

menu-opening = { $title }. { $item }
menu-item = { $item }, { $place } sur { $count }
menu-item-after-number = { $item }, ligne { $place } sur { $count }
place-in-list = Ligne { $place } sur { $count }
no-item-starts-so = Rien ne commence par { $letter }.
key-has-no-use = Cette touche ne fait rien ici. { $help_key } donne l'aide.
answer-is-coming = Un instant.
command-not-here = { $command } : ce n'est pas possible à cette table.
paste-ignored = Le texte collé est ignoré ici.
yes = Oui
no = Non
help-menu = Les flèches haut et bas parcourent le menu, Entrée choisit, Échap revient.
help-setting = Les flèches gauche et droite changent la valeur, les flèches haut et bas parcourent le menu, Échap revient.
help-letters = Tape une lettre pour aller à la ligne qui commence par cette lettre.
help-page = Les flèches haut et bas lisent ligne par ligne. Échap ferme.
keys-in-menu = Flèches naviguer   Entrée choisir   Échap retour   { $help_key } aide   Ctrl+C quitter
keys-at-table = { $roll_key } lancer   1-4 pion   { $status_key } état   { $danger_key } danger   { $hint_key } conseil   Échap commandes   { $help_key } aide

name-entry = { $title }. Tape un nom, ou Entrée pour { $offered }.
nothing-typed = Rien de tapé.
deleted-character = { $character } effacé
typed-symbol = symbole { $symbol }
name-too-long = Un nom peut avoir { $limit } caractères au maximum.
name-not-printable = Un nom ne peut pas contenir de caractères de contrôle : utilise des lettres, des chiffres et de la ponctuation.
name-empty = Un nom ne peut pas être vide : utilise des lettres, des chiffres et de la ponctuation.
name-taken = Deux personnes ne peuvent pas s'appeler { $name } : donne à chacune son propre nom.

main-menu = Menu principal
continue = Reprendre
new-game = Nouvelle partie
load-game = Charger une partie
options = Options
statistics = Statistiques
how-to-play = Apprendre à jouer
quit = Quitter
main-menu-is-first = C'est le menu principal. Quitter est son dernier élément.
tutorial-offer = Première fois ? Entrée lance une partie. { $key } lance un tutoriel de trois minutes, et Échap le refuse.
goodbye = Au revoir.
goodbye-game-kept = Partie gardée. Au revoir.
no-speech = Aucune synthèse vocale n'a été trouvée : les messages s'affichent en texte. Pour avoir la parole, exécute : ludo-audio doctor
unexpected-error = Une erreur s'est produite, elle est notée dans le journal. Ta partie est gardée. Appuie sur une touche pour continuer.
unexpected-error-no-game = Une erreur s'est produite, elle est notée dans le journal. Appuie sur une touche pour continuer.

start = Démarrer
number-of-players = Joueurs
seat = Place { $number }
seat-help = Une personne à ce clavier, ou un robot. Du plus faible au plus fort, les niveaux des robots sont : aléatoire, simple, prudent et expert.
person = Une personne
seat-name = Nom de la place { $number }
seat-colour = Couleur de la place { $number }
seat-colour-help = Rouge commence s'il joue, puis on tourne dans le sens horaire.
seat-swapped = La place { $number } joue maintenant { $colour }.
default-name = Joueur { $number }

part-rolls-made =
    { $rolls ->
        [one] { NUMBER($rolls, useGrouping: 0) } lancer
       *[other] { NUMBER($rolls, useGrouping: 0) } lancers
    }
finished-games = Parties terminées
older-games = Parties plus anciennes
no-games = Aucune partie
game-progress = { part-rolls-made }, { $finished } au centre
game-won = gagnée par { $name } en { part-rolls-made }
game-won-by-you = tu as gagné en { part-rolls-made }
game-given-up = abandonnée après { part-rolls-made }
just-now = à l'instant
minutes-ago =
    { $count ->
        [1] il y a une minute
        [21] il y a vingt et une minutes
        [31] il y a trente et une minutes
        [41] il y a quarante et une minutes
        [51] il y a cinquante et une minutes
        [one] il y a { $count } minute
       *[other] il y a { $count } minutes
    }
hours-ago =
    { $count ->
        [1] il y a une heure
        [21] il y a vingt et une heures
        [one] il y a { $count } heure
       *[other] il y a { $count } heures
    }
days-ago =
    { $count ->
        [one] il y a { $count } jour
       *[other] il y a { $count } jours
    }
play = Jouer
rename = Renommer
renamed = Partie renommée.
export = Exporter
exported = Exportée vers { $file }
export-folder-unwritable = Impossible de créer le dossier { $folder }.
delete = Supprimer
delete-question = Supprimer pour de bon la partie { $game } ?
deleted = Supprimée.

speech-lost = La parole s'est arrêtée : les messages s'affichent en texte jusqu'à son retour.
speech-is-back = La parole est revenue.
rolls-missed =
    { $count ->
        [one] { $count } lancer précédent, en bref :
       *[other] { $count } lancers précédents, en bref :
    }
help-typing = Tape jusqu'à { $limit } caractères, puis Entrée. Gauche et Droite avancent par caractère, et avec Contrôle par mot. Haut lit tout. Échap revient.
end-of-text = Fin
text-too-long = Cela dépasse { $limit } caractères.
text-not-printable = Les caractères de contrôle sont refusés : tape des lettres, des chiffres et de la ponctuation.
