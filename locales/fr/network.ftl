command-chat = Discuter
command-chat-help = Entre amis : taper un message ou choisir une phrase toute faite.
command-invitation = Dire l'invitation
command-invitation-help = Entre amis : redire l'invitation et la copier.
command-admit = Faire entrer
command-admit-help = En tant qu'hôte : faire entrer la personne qui le demande.
command-nudge = Faire signe
command-nudge-help = Faire sonner la cloche de la personne qui doit jouer.
command-people = Personnes
command-people-help = Couper les messages de quelqu'un. L'hôte peut aussi l'exclure, ou laisser un robot jouer en son absence.
command-take-over = Héberger cette partie moi-même
command-take-over-help = Si l'hôte ne revient pas, continuer la même partie avec une nouvelle invitation.

host-a-game = Héberger une partie
public-relay-question = Les amis à distance se retrouvent par un relais public, tenu par le projet Magic Wormhole. Il voit ton adresse internet, mais pas la partie. L'utiliser ?
public-relay = Relais public
public-relay-help = Le relais du projet Magic Wormhole relie les amis à distance. Il voit ton adresse internet, mais pas la partie.
holds-from-next-table = Cela s'applique à partir de la prochaine table.
no-relay-in-use = Aucun relais n'est utilisé : tes amis doivent être sur le même réseau ou connaître ton adresse.
lobby = Salon
invitation = Invitation : { $digits }.
copied = Copiée.
ask-host-for-invitation = Maintenant, seul l'hôte a l'invitation.
open-seat = Libre pour un invité
guest-seat-help = Une personne à ce clavier, un invité sur un autre ordinateur, ou un robot.
open-seat-count =
    { $count ->
        [one] il manque { $count } invité
       *[other] il manque { $count } invités
    }
seats-still-open =
    { $count ->
        [one] Une place est encore libre : attends un invité, ou donne-la à un robot.
       *[other] { $count } places sont encore libres : attends des invités, ou donne-les à des robots.
    }
seat-is-taken = { $name } occupe cette place. Pour la libérer, exclus cette personne dans le menu Personnes.
rules-and-options = Règles et options
coaching = Conseils, chances et avertissements
coaching-help = Si c'est activé, toute la table peut s'en servir. Tout le monde est prévenu.
open-to-network = Montrer la table sur ce réseau
open-to-network-help = Les joueurs du même réseau pourront choisir la table dans une liste. Windows peut demander ton autorisation.
opened-to-network = La table est ouverte à ce réseau.
port = Port
port-help = Un invité qui peut joindre cet ordinateur peut entrer avec --address, ton adresse, un deux-points et ce numéro.
port-taken = Le port { $port } est pris, la table en utilise donc un autre.
cannot-listen = La table ne peut pas écouter sur { $address } : seul un relais mène ici. Vérifie LUDO_AUDIO_LISTEN.
relay-is-down = Le relais { $relay } ne répond pas : tes amis à distance ne peuvent pas te joindre. Vérifie ta connexion internet. Le jeu continue d'essayer.
relay-is-back = Le relais { $relay } répond à nouveau.
invitation-closed = Après dix essais erronés, l'invitation est fermée aux nouveaux venus. Le menu Personnes propose Nouvelle invitation.
new-invitation = Nouvelle invitation
new-invitation-help = L'ancienne ne marchera plus. Les personnes déjà à la table restent.
knocks = { $name } demande à entrer. { $admit_key } pour accepter.
nobody-is-knocking = Personne ne demande à entrer.
let-in = Demande acceptée.
turn-away = Refuser
turned-away = Demande refusée.
found-no-room = { $name } a voulu entrer, mais la table est complète.
guest-dropped = La connexion avec { $name } a été coupée. { $reason }
leave-lobby-question = Quitter cette table ?

join-a-game = Entrer dans une partie
type-invitation = Taper une invitation
type-invitation-help = L'hôte a douze chiffres pour toi. Tu peux aussi les taper ou les coller directement ici.
invitation-entry = Tape les douze chiffres, puis Entrée.
invitation-other-characters = Une invitation n'a que des chiffres : tape les douze, avec ou sans espaces.
invitation-wrong-length = Une invitation a 12 chiffres, pas { $count } : demande à l'hôte de la redire.
invitation-failed-check = Un chiffre est faux, ou deux sont inversés : demande à l'hôte de redire l'invitation.
table-nearby = Table chez { $name }
tables-nearby = Tables sur ce réseau : { $names }.
no-tables-nearby = Aucune table sur ce réseau.
cannot-look-nearby = Impossible de chercher des tables sur ce réseau. Une invitation peut quand même marcher.
look-again = Chercher à nouveau
looking = Recherche en cours.
your-name = Ton nom
only-watch = Observer seulement
calling-table = Connexion à la table en cours.
waiting-to-be-let-in = En attente de l'accord de l'hôte.
table-of = Table chez { $name }. Joueurs : { $players }.
open-seats =
    { $count ->
        [one] Une place est libre.
       *[other] { $count } places sont libres.
    }
watchers = Dans le public : { $names }.
table-rules = Règles : { $rules }.
coaching-is-on = Conseils, chances et avertissements sont permis.
coaching-is-off = Conseils, chances et avertissements sont désactivés à cette table.
dice-are-set = L'hôte a fixé les dés : cette partie ne compte pas.
host-will-start = Attends un peu : { $name } va démarrer la partie. { $chat_key } pour discuter.
you-are-watching = Tu observes.

failure-wrong-invitation = Cette invitation est fausse ou périmée. Demande à l'hôte de la redire.
failure-closed-invitation = Cette invitation est fermée, après trop d'essais erronés. Demande une nouvelle invitation à l'hôte.
failure-nobody-there = Il n'y a personne. Vérifie l'invitation, et que l'hôte a bien ouvert la table.
lost-before-joining = La connexion a été coupée avant ton entrée. Réessaie.
failure-too-many-connections = La table a trop de connexions. Réessaie dans un instant.
failure-unknown-ticket = La table ne te reconnaît plus. Quitte-la, et reviens avec une nouvelle invitation.
failure-relay-down = Le relais ne répond pas. Réessaie plus tard, ou choisis un autre relais avec l'hôte.
failure-no-network = Cet ordinateur n'a pas de réseau. Vérifie sa connexion internet.
failure-no-way-to-look = Aucun relais n'est utilisé, et la recherche sur ce réseau est impossible. Autorise le relais public, définis LUDO_AUDIO_RELAYS, ou indique --address.
failure-host-must-update = L'hôte a une version plus ancienne de Ludo Audio, et doit la mettre à jour.
failure-guest-must-update = L'hôte a une version plus récente de Ludo Audio. Mets la tienne à jour pour entrer.
refused-name-taken = Quelqu'un porte déjà ton nom à cette table. Choisis un autre nom.
refused-table-full = La table est complète. Demande une autre place à l'hôte, ou active Observer seulement.
refused-not-admitted = L'hôte a refusé ta demande. Demande-lui une invitation.
refused-removed = L'hôte t'a fait quitter la table.

has-joined = { $name } a rejoint la table.
is-watching = { $name } observe.
has-left = { $name } a quitté la table.
is-away = { $name } est hors ligne.
is-back = { $name } est de retour.
bot-plays-for = Un robot joue pour { $name }.
table-waits-for = La table attend { $name }.
has-given-up = { $name } a abandonné.
was-removed = L'hôte a exclu { $name } de la table.
host-gave-up = { $name } a abandonné. Pour continuer, quelqu'un doit choisir Héberger cette partie moi-même, dans le menu Commandes.
give-up-among-friends-help = Cela compte comme une défaite pour toi. Les autres peuvent continuer.
nobody-here = Il n'y a personne d'autre
asks-to-join = demande à entrer
person-host = hôte
person-watching = observe
person-away = hors ligne
person-muted = messages coupés
let-bot-play = Laisser un robot jouer jusqu'à son retour
wait-for-them = Arrêter le robot et attendre son retour
remove = Exclure de la table
remove-question = Exclure { $name } de la table ?
nudge = { $name } t'attend.
nudged = Tu fais signe à { $name }.
nobody-to-nudge = La table n'attend personne d'autre.
asked-to-play-again = Tu demandes à rejouer. C'est l'hôte qui démarre la prochaine partie.

waiting-for-host = En attente de l'hôte.
connection-lost = La connexion est perdue. La partie est gardée, et se reconnecte toute seule.
not-connected = Tu es hors ligne. Le jeu continue d'essayer.
connected-again = Connexion établie.
host-left = L'hôte a quitté la table. La partie est gardée, et reprendra à son retour.
table-not-open = La table n'est pas ouverte. Le jeu continue d'appeler, et reprendra au retour de l'hôte.
table-closed = L'hôte a fermé la table.
seat-taken-over = Tu as rejoint cette table depuis une autre fenêtre : la partie s'arrête donc dans celle-ci.
host-broke-rules = L'hôte a envoyé quelque chose de contraire aux règles : tu as donc quitté la table.
dropped-by-table = Ta connexion a été coupée. { $reason }
reason-junk = Un message était contraire aux règles.
reason-too-large = Un message était trop gros.
reason-too-deep = Un message avait trop de niveaux imbriqués.
reason-too-fast = Trop de messages sont arrivés trop vite.
reason-not-reading = La connexion était trop lente pour suivre.
host-is-here = L'hôte est toujours là.
take-over-question = Héberger cette partie toi-même ? Les autres auront besoin de ta nouvelle invitation.
others-must-join = Tu es maintenant l'hôte. Les autres entrent sous les mêmes noms, avec cette invitation.

chat = { $name } dit : { $text }
chat-with-end = { $name } dit : { $text } (fin du message)
chat-how = Discussion. Tape un message, ou flèche bas pour les phrases toutes faites. Entrée envoie.
chat-sent = Envoyé.
chat-too-fast = Cela fait trop de messages à la fois. Réessaie dans un instant.
mute-chat = Couper ses messages
unmute-chat = Rétablir ses messages
chat-muted = Tu n'entendras plus les messages envoyés par { $name }.
chat-unmuted = Tu entends à nouveau les messages envoyés par { $name }.
phrase-hello = Salut !
phrase-good-luck = Bonne chance !
phrase-well-played = Bien joué !
phrase-ouch = Aïe !
phrase-one-moment = Un instant, s'il vous plaît.
phrase-thanks = Merci !
phrase-again = On rejoue ?
phrase-bye = Je dois partir. Au revoir !

person-called = Joueur { $name }

usage-host = ludo-audio host : ouvre une table pour des amis. Accepte les options de play, et dans --players, guest est une place libre.
usage-join = ludo-audio join INVITATION : rejoint la table d'un ami. Sans invitation, liste les tables de ce réseau.
flag-port = --port N : le port sur lequel host écoute.
flag-name = --name NOM : ton nom, pour join.
flag-watch = --watch : entre sans prendre de place.
flag-address = --address HÔTE:PORT : où entrer, si tu peux joindre l'hôte directement.
flag-relays = --relays : laisse doctor essayer les relais.
bad-address = --address ne peut pas valoir "{ $value }" : utilise HÔTE:PORT, comme 192.168.1.20:4321.
bad-relays = { $option } n'accepte pas "{ $value }" : utilise tcp:HÔTE:PORT, plusieurs séparés par des virgules, ou none.
bad-listen-address = { $option } ne peut pas valoir "{ $value }" : utilise une adresse de cet ordinateur, comme 127.0.0.1.
doctor-relays = Relais utilisés : { $relays }. Pour les essayer, exécute : ludo-audio doctor --relays
doctor-relay-unasked = Aucun relais n'est encore utilisé. Le jeu demande avant d'utiliser le relais public.
doctor-relay-works = Le relais { $relay } fonctionne.
doctor-relay-fails = Le relais { $relay } ne répond pas.
cure-relay = Réessaie plus tard, ou indique un autre relais dans LUDO_AUDIO_RELAYS.
