### French, model-translated. The files in locales/en explain the variables.

cause-disk-full = Le disque est plein.
cause-not-allowed = Le fichier ou son dossier est en lecture seule ou protégé.
cause-no-such-path = Ce fichier ou ce dossier n'existe pas.
cause-not-a-file = C'est un dossier ou un périphérique, pas un fichier.
cause-disk-error = Le disque est plein ou défectueux.
cause-busy = Un autre programme utilise le fichier des parties.
cause-newer = Le fichier des parties vient d'une version plus récente de Ludo Audio, et reste tel quel.
cause-damaged = Le fichier des parties est endommagé.

backup-used = La dernière copie de secours valide est utilisée.
backup-missing = Il n'y a aucune copie de secours valide : un nouveau fichier est créé.

settings-bad-value = Réglages, ligne { $line } : { $problem } La valeur par défaut est utilisée.
settings-bad-line = Réglages, ligne { $line } ignorée : il lui faut un nom, un signe égal et une valeur.
settings-under-heading = Réglages, ligne { $line } ignorée : place-la avant la première ligne entre crochets.
settings-bad-table = Une table demande de 2 à 4 joueurs, chacun dans son propre coin.
settings-damaged = Le fichier des réglages est endommagé. Il est conservé sous le nom { $file }. { $outcome }
settings-newer = Le fichier des réglages vient d'une version plus récente de Ludo Audio, et reste tel quel. Les réglages seront perdus quand tu quitteras le jeu.
settings-not-read = Impossible de lire les réglages : ceux par défaut sont utilisés. { $cause }
settings-not-saved = Impossible d'enregistrer les réglages : les modifications seront perdues quand tu quitteras le jeu. { $cause }

games-not-saved = Impossible d'enregistrer les parties pour l'instant, mais tu peux continuer à jouer. { $cause }
games-unavailable = Les parties enregistrées sont inaccessibles pour l'instant. { $cause }
games-damaged = Le fichier des parties est endommagé. Il est conservé sous le nom { $file }. { $outcome }
games-missing = Le fichier des parties est absent. { $outcome }
games-broken = Parties endommagées, impossibles à ouvrir : { $count }.
game-will-not-replay = Cette partie est endommagée et ne peut pas être ouverte.
game-skipped = Une partie en cours est endommagée : Reprendre l'ignore.
game-gone = Cette partie n'existe plus.
game-has-ended = Cette partie est terminée.
game-conflict = Cette partie a été poursuivie, terminée ou supprimée dans une autre fenêtre : elle s'arrête ici.

export-exists = { $file } existe déjà. Choisis un autre nom.
export-failed = Impossible d'écrire { $file }. { $cause }
import-failed = Impossible d'importer { $file }. { $cause }
game-file-not-a-game = Ce n'est pas une partie de Ludo Audio.
game-file-newer = Il vient d'une version plus récente de Ludo Audio.
game-file-too-big = Il dépasse { NUMBER($limit, useGrouping: 0) } kilooctets.
game-file-too-deep = Ses crochets sont imbriqués sur plus de { $limit } niveaux.
game-file-bad-line = Il est tronqué ou mal écrit à la ligne { $line }.
game-too-long = La partie compte plus de { NUMBER($limit, useGrouping: 0) } lancers.
game-bad-field = Son champ "{ $field }" est absent ou incorrect.
game-illegal-play = Le coup du lancer numéro { NUMBER($number, useGrouping: 0) } est contraire aux règles.
output-failed = Impossible d'écrire la sortie. { $cause }
settings-misspelt = Réglages, ligne { $line } : le réglage { $option } n'existe pas. Voulais-tu dire { $nearest } ?
settings-unknown = Réglages, ligne { $line } : le réglage { $option } n'existe pas, la ligne est donc sans effet.
cause-not-mended = Le fichier des parties est endommagé et ne peut pas encore être réparé. { $cause }
