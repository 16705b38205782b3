# Pour l'adulte : ce que chaque enfant sait des lettres, et la liste de la classe.

progress-heading = { $name } ({ $language })
progress-practised = { $answers ->
        [one] { $answers } réponse
       *[other] { $answers } réponses
    } en { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } d'entraînement. Dernière séance : { $last }.
progress-not-started = { $name } n'a pas encore commencé.
progress-mix-up = { $name } a confondu { $letters } à { $times } reprises.
progress-unheard = Le jeu a souvent du mal à entendre { $letters }. Cela ne pénalise pas { $name } ; « voicegame voice-check » peut aider.
progress-nobody = Personne n'a encore travaillé les lettres. Pour commencer : voicegame letters
progress-no-such-child = Rien n'est enregistré pour { $name }. « voicegame progress » donne la liste des noms.
progress-erased = { $name } : ses progrès sont effacés, et son nom ne figure plus dans la classe ni parmi les joueurs enregistrés.

## Le tableau et le tableur

progress-column-name = Nom
progress-column-language = Langue
progress-column-known = Acquises
progress-column-mix-ups = Confusions
progress-pooled = Le signe d'une lettre réunit son nom à l'oreille, à la vue et en braille.
progress-status-known = acquise
progress-status-learning = en cours
progress-status-weak = à retravailler
progress-status-new = pas encore vue

## La classe

class-imported = La classe compte { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    } : { $names }.
class-same-name = { $name } figure plusieurs fois dans la liste : cet élève devient { $numbered }. Gardez le même ordre la prochaine fois, ou ajoutez les noms de famille.
class-missing = Il n'y a pas encore de classe. Donnez une liste de prénoms, un par ligne : voicegame letters --class FICHIER
class-not-found = Le fichier { $path } n'existe pas.
class-empty = { $path } ne contient aucun prénom. Écrivez-en un par ligne.
class-too-large = { $path } contient plus de { $most } noms.
class-no-header = { $path }, ligne { $row } : il y a plusieurs colonnes, et rien ne dit laquelle contient les prénoms. Intitulez-la « Prénom », ou choisissez-la.
class-titles = { $path }, ligne { $row } : ces titres ne disent pas quelle colonne contient le prénom des élèves. Intitulez-la « Prénom de l'élève », ou choisissez-la.
class-surnames = { $path }, ligne { $row } : la seule colonne de noms contient peut-être des noms de famille, or le jeu appelle les enfants par leur prénom. Ajoutez une colonne de prénoms. Si ce sont bien des prénoms, intitulez-la « Prénom ».
class-order = { $path } : dans « { $text } », on ne sait pas lequel est le prénom. Intitulez la colonne « Prénom et nom » ou « Nom et prénom », ou choisissez l'ordre.
class-no-first-name = { $path }, ligne { $row } : « { $text } » n'a pas de prénom. Ajoutez-le, ou retirez la ligne.
class-left-out = La ligne { $row } (« { $text } ») n'est pas un élève : elle est laissée de côté.
class-not-a-name = { $path }, ligne { $row } : ce n'est pas un nom. Le texte est trop long, ou ne contient aucune lettre.
class-one-line = { $path } a trop de noms sur une seule ligne. Écrivez-en un par ligne.
class-unplaced = La ligne { $row } (« { $text } ») n'indique aucune classe : elle est laissée de côté.
class-repeated = La ligne { $row } répète { $name }, qui ne compte qu'une fois.
class-several = { $path } contient ces classes : { $names }. Choisissez-en une avec : voicegame progress --import-class FICHIER --from-class "NOM". Pour prendre tous les élèves, donnez « all » comme nom.
class-leavers = Ne sont plus dans la classe, mais gardent leurs progrès : { $names }.
class-namesake = { $name } a une nouvelle fiche. Un enfant de ce prénom était déjà enregistré : { $names }. S'il s'agit du même enfant, réunissez les deux fiches.
class-doubts = Rien n'a changé, car des élèves sont peut-être déjà enregistrés. Le nom de la liste est à gauche :
    { $doubts }
    Lancez « voicegame progress --import-class FICHIER » avec, pour chaque élève, --same "ÉLÈVE" (le même enfant) ou --new "ÉLÈVE" (un autre). Si plusieurs enfants sont proposés, donnez --same "ÉLÈVE=ENFANT". Pour répondre à tout, donnez --doubts same ou --doubts new.
class-no-such-doubt = Il n'y a pas de doute sur { $name }. Écrivez le nom comme dans la liste.
class-which-child = Dans « { $text } », mettez l'un de ces noms après un signe égal : { $names }.
class-chosen-twice = Deux élèves de la liste ne peuvent pas être à la fois { $name }. Rien n'a changé.

## Le lancement des exercices

letters-not-letters = --letters attend des lettres, comme ABC, a,b,c ou A-F. « { $text } » ne convient pas.
letters-nothing-to-ask = Aucun de ces exercices n'est possible avec ces lettres. Ajoutez des lettres ou des exercices.
