### French, model-translated. The files in locales/en explain the variables.

option-commentary = Commentaires
option-commentary-help = Si activé, tu entends de rares remarques quand la chance tourne, une musique tendue vers la fin, et le récit de la partie.

finish-count = Ça fait { $count } sur { $goal }.
    .brief = { $count } sur { $goal }.
part-needs =
    { $who ->
        [you] Il te faut un { $rolls }
       *[other] { $who_name } a besoin d'un { $rolls }
    }
needs-to-win = { part-needs } pour gagner.
needs-for-place =
    { part-needs } pour la { $place ->
        [3] troisième
       *[2] deuxième
    } place.

fortune-nearly-home =
    { $wording ->
        [1] Renvoyé, si près du but !
        [2] Tout ce chemin pour rien.
       *[3] Il y était presque.
    }
fortune-revenge =
    { $wording ->
        [1] Vengeance !
        [2] Un prêté pour un rendu.
       *[3] Chacun son tour !
    }
fortune-escape =
    { $wording ->
        [1] Quelle longue poursuite !
        [2] Il l'a échappé belle.
       *[3] La poursuite est finie.
    }
fortune-out-at-last =
    { $wording ->
        [1] Enfin dehors !
        [2] Il aura fallu { $tries } essais.
       *[3] La longue attente est finie.
    }
fortune-lead =
    { $wording ->
        [1] { part-has } pris les devants.
        [2] { part-has } doublé tout le monde.
       *[3] { part-has } maintenant l'avantage.
    }
part-has =
    { $who ->
        [you] Tu as
       *[other] { $who_name } a
    }
fortune-team-lead =
    { $wording ->
        [1] Maintenant en tête : { $team }.
        [2] Renversement ! Devant : { $team }.
       *[3] Désormais devant : { $team }.
    }

rival-says = { $who_name } dit : { $line }
squirrel-floods = Tout le monde dehors !
squirrel-is-captured = Nom d'une noisette !
squirrel-wins = Moi ? Vraiment ? Moi !
penguin-pairs = Enfin réunis.
penguin-is-captured = Hé, c'était mon ami !
penguin-wins = On a réussi ensemble.
hare-finishes = Trop rapide pour toi ?
hare-is-captured = Je ne me retourne jamais.
hare-wins = Tu en mets, du temps !
wolf-stalks = Juste derrière toi.
wolf-captures = Délicieux.
wolf-wins = Belle chasse.
elephant-takes-revenge = Je n'oublie jamais.
elephant-is-captured = Je m'en souviendrai.
elephant-wins = Un jour mémorable.
tortoise-hides = Bien au chaud dans ma carapace.
tortoise-is-captured = Je n'aurais pas dû sortir.
tortoise-wins = Lentement mais sûrement.
tiger-ambushes = Surprise.
tiger-is-captured = Toi aussi, tu as des griffes.
tiger-wins = La patience paie.
eagle-captures = Rien ne m'échappe.
eagle-is-captured = Quelle audace.
eagle-wins = Exactement comme prévu.

story-comeback = { part-has } rattrapé { $steps } pas de retard.
story-team-comeback = Les gagnants ont rattrapé { $steps } pas de retard.
story-led = { part-has } mené la plupart du temps.
story-team-led = Les gagnants ont mené la plupart du temps.
story-late-lead = La première place a changé de mains dans les dix derniers lancers.
story-lead-changed =
    La première place a changé de mains { $count ->
        [21] vingt et une
        [31] trente et une
       *[other] { $count }
    } fois.
story-length = La partie a duré { part-rolls-made }.
story-turning-point =
    Tout a basculé quand { $who ->
        [you] tu as
       *[other] { $who_name } a
    } perdu un pion à { $steps } pas du centre.
story-most-captures = { part-has } renvoyé { $count } pions à l'écurie, le record de la partie.
story-misses = { part-has } manqué { $count } fois le lancer gagnant.

command-dice = Les dés
command-dice-help = Combien de fois chacun a fait chaque chiffre, et si c'est normal.
dice-ordinary = Rien d'anormal : c'est courant avec un dé non truqué.
dice-too-few = Il est trop tôt pour juger les dés.
dice-often = { part-has } fait { $face } bien plus souvent que la moyenne.
dice-seldom = { part-has } fait { $face } bien moins souvent que la moyenne.
dice-unusual = Cela arrive aussi avec un dé non truqué, mais dans moins d'une partie sur { $games }.
dice-of-player = { $who_name }, en { part-rolls-made } : { $counts }.
