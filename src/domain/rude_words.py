"""A small filter for English and Russian names. It errs toward letting a name through: the moderator can rename."""

import re
import unicodedata

from anyascii import anyascii

# Stems that no ordinary name contains.
_ANYWHERE = (
    "fuck nigger asshole arsehole bitch faggot cocksuck dickhead bullshit shithead blowjob dildo whore jizz "
    "pizd pidor pidar blyad blyat zalup mudak mudil dolboeb dolboyob"
)
# Words that are rude alone but harmless inside another: Scunthorpe, Assange, Hancock, Yamashita.
_WHOLE = (
    "ass arse cunt shit shitty shite cock twat wank wanker slut piss pussy penis vagina anus tits cum fag nigga "
    "nazi hitler rape rapist retard kike chink spic tranny porn fuk fck stfu bastard suka khuy xuy gandon"
)
_CYRILLIC = re.compile(r"\b(?:на|по|о|за|вы|у|от|разъ|долбо)?(?:ху[йеёяи]|[её]б[ауилнё])|\bбля\b|\bшлюх|\bжоп|\bговн")
_LOOKALIKES = str.maketrans("013457@$!", "oieastasi")


def _stretchy(words: str) -> str:
    return "|".join("".join(f"{letter}+" for letter in word) for word in words.split())


_STEM = re.compile(_stretchy(_ANYWHERE))
_WORD = re.compile(f"(?:{_stretchy(_WHOLE)})s?")


def is_rude(name: str) -> bool:
    if _CYRILLIC.search(unicodedata.normalize("NFKC", name).lower()):
        return True
    latin = "".join(anyascii(letter) if letter.isalpha() else letter for letter in name)
    parted = re.sub("(?<=[a-z])(?=[A-Z])", " ", latin)
    for spelling in {latin.lower(), parted.lower(), latin.lower().translate(_LOOKALIKES)}:
        words = re.findall("[a-z]+", spelling)
        spelt_out = "".join(word for word in words if len(word) == 1)
        if any(_STEM.search(word) or _WORD.fullmatch(word) for word in [*words, spelt_out]):
            return True
    return False
