"""The words that the name filter knows, sorted by how easily a real name can hold them."""

# Stems that no ordinary name contains.
ANYWHERE = (
    "fuck fvck phuck asshole arsehole dumbass jackass asshat faggot cocksuck dickhead bullshit dipshit shithead "
    "nigger niggaz sonofabitch blowjob pornhub pornstar pizd cykablyat sukablyat dolboeb dolboyob "
    "arschloch hurensohn schwuchtel wichser gilipollas hijodeputa hijoputa filsdepute filhodaputa caralho"
)
# Stems that are rude alone, with a companion or with one of these endings, but not in Babitch, Mudiliar or Jizzakh.
OPENING = "bitch whore jizz blyad blyat pidoras pidaras mudil zalupa huesos khuesos xuesos"
ENDINGS = "a o y s z es ez ed er in ing ina ka man house please slap"
# Words that are rude alone but harmless inside another: Scunthorpe, Assange, Yamashita, Dildora.
WHOLE = (
    "ass arse shit shitty shite sht cunt twat slut piss pussy penis tits dildo fag nigga hitler rape rapist "
    "retard chink spic tranny porno fck fcker fcking btch stfu cyka xuy pidar mudak nahuy nakhuy "
    "vagina anus cum "
    # German, Spanish, French and Portuguese. A word that is a name in one of them, as Concha or Pinto, is left out.
    "arsch fotze scheisse schlampe nutte puta puto mierda pendejo pendeja cabron culero gilipolla "
    "merde putain pute salope connard connasse encule merda buceta arrombado"
)
# Words that are rude, except in their place in a full name: Nazi Beridze, Lotte De Cock.
FIRST_NAMES = "nazi porn suka khuy nahui"
SURNAMES = "cock cocks wank wanker bastard suka gandon pidor"
# Real names that the rules would take for rude: how a full name begins, and surnames.
REAL_BEGINNINGS = ("phuc k", "dick king", "dick lord", "dick little", "dick small", "dick love")
REAL_SURNAMES = "cockx nahuis faggotter faggotto fuckinck"
# Words that are rude only with a companion.
MILD = "dick tit boob"
# Words that rude ones are put together with. Endings of surnames, such as -man and -son, are left out.
COMPANIONS = (
    "big huge giant tiny small little fat hairy wet hot sexy dirty stupid dumb holy mega super my you your mr "
    "eat suck lick kiss love heil adolf head face hole bag lord king queen master monster boy girl lover eater "
    "sucker licker slayer x xx xxx"
)

# Russian builds words from a prefix, a root and an ending. Names from China and Vietnam share the roots, as in
# Хуэй and Хуинь, so the endings are spelt out.
RUSSIAN_PREFIXES = "на по о а за вы у от до ни раз разъ съ долбо мега супер"
RUSSIAN_OPENING = (
    "ху[йи]л хуйн хуищ хуе[бвглмпст] хуя[кмрч] "
    "еб[ау](?:л|т|н[аыу]|ч|ш) ебет ебл[аеиоя] ебись ебищ ебн[иу] ебырь "
    "бля[дт] шлюх шлюш говн гавн[оаюи] пид[оа]рас пидр залуп[аеуы]"
)
RUSSIAN_WHOLE = (
    "ху[еиюя] хуем еб еб[иу] ебок ебки бля сук[аиу] сучк[аи] жоп[аеуы] жопой мудак мудаки мудил[аоуы] "
    "пид[оа]р пид[оа]ры г[ао]ндон г[ао]ндоны пенис анус дилдо порно гитлер ниггер нигга"
)
RUSSIAN_ANYWHERE = "пизд блядь (?<!стра|пси)хуй(?![а-я])"
