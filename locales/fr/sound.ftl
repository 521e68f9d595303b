### French, model-translated. The files in locales/en explain the variables.

pack-empty = Le fichier { $file } du pack de sons est vide : il n'est pas utilisé.
pack-cut-short = Le fichier { $file } du pack de sons est tronqué : il n'est pas utilisé.
pack-damaged = Le fichier { $file } du pack de sons est endommagé ou n'est pas un son : il n'est pas utilisé.
pack-unreadable = Le fichier { $file } du pack de sons est illisible : il n'est pas utilisé.
pack-too-large = Le fichier { $file } du pack de sons dépasse { $megabytes } mégaoctets : il n'est pas utilisé.
pack-too-long = Le fichier { $file } du pack de sons dépasse { $seconds } secondes : il n'est pas utilisé.
pack-unknown = Le fichier { $file } du pack de sons ne correspond à aucun son du jeu. Vérifie son nom et son dossier.

pack-more-unknown =
    { $count ->
        [one] Un autre fichier du pack de sons ne correspond à aucun son du jeu.
       *[other] { $count } autres fichiers du pack de sons ne correspondent à aucun son du jeu.
    }
pack-folder-unreadable = Impossible d'ouvrir le dossier { $folder } du pack de sons.
sound-missing = Le son { $file } du jeu est absent ou endommagé. Réinstalle le jeu pour le récupérer.
pack-other-format = Le fichier { $file } du pack de sons est dans un format illisible ici. Enregistre-le en { $formats }.
pack-odd-rate = Le fichier { $file } du pack de sons n'est pas utilisé, car sa fréquence d'échantillonnage n'est pas entre { $least } et { $most } hertz.
