"""A small filter for English and Russian names. It errs toward letting a name through: the moderator can rename."""

import unicodedata
from itertools import groupby

import regex
from anyascii import anyascii

# Stems that no ordinary name contains.
_ANYWHERE = (
    "fuck nigger asshole arsehole dumbass jackass asshat faggot cocksuck dickhead bigdick bullshit dipshit shithead "
    "shitface shitlord niggaz bigcunt sonofabitch blowjob pornhub pornstar heilhitler adolfhitler "
    "pizd cykablyat sukablyat dolboeb dolboyob"
)
# Stems that are rude at the start of a word, but not in Babitch or Lapidary.
_OPENING = "bitch cunt whore blyad blyat pidor pidar mudak mudil zalup"
# Words that are rude alone but harmless inside another: Scunthorpe, Assange, Hancock, Yamashita, Dildora.
_WHOLE = (
    "ass arse shit shitty shite sht cock twat wank wanker slut piss pussy penis vagina anus tits cum jizz dildo "
    "fag nigga nazi hitler rape rapist retard chink spic tranny porn porno fck fcker fcking btch stfu bastard "
    "suka cyka khuy xuy gandon"
)
_RUSSIAN = regex.compile(
    r"(?<!\p{L})(?:(?:на|по|о|а|за|вы|у|от|разъ|долбо)?(?:ху[йеёяи]|[её]б(?:[ауилнё]|ок))|бля(?!\p{L})|шлюх|жоп|г[оа]вн)"
)
_LOOKALIKES = str.maketrans("013457@$!асеорхук", "oieastasiaceopxyk")
_UNSEEN = regex.compile(r"[\p{M}\p{Cf}*]")
# Other scripts are left unread: spelt in Latin letters, their ordinary names can turn rude.
_READABLE = regex.compile(r"[\p{Latin}\p{Cyrillic}]+")
_DISGUISABLE = regex.compile(r"\S*[a-z]\S*")  # so that Table 455 is only a number
_CAMEL_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")


def _stretchy(words: str, single: str) -> str:
    """A pattern for any of these words, in which a letter may be drawn out."""
    runs = ((letter, len(list(run))) for letter, run in groupby(words))
    return "".join(
        "|" if letter == " " else letter + ("{2,}" if size > 1 else single.format(letter)) for letter, size in runs
    )


_STEM = regex.compile(f"{_stretchy(_ANYWHERE, '+')}|^(?:{_stretchy(_OPENING, '+')})")
# Drawn out takes three of a letter here, since two make Rappe and Annus.
_WORD = regex.compile(f"(?:{_stretchy(_WHOLE, '(?:{0}{0}+)?')})s?")


def is_rude(name: str) -> bool:
    seen = _UNSEEN.sub("", unicodedata.normalize("NFKC", name))
    plain = seen.lower()
    unmasked = _DISGUISABLE.sub(lambda word: word[0].translate(_LOOKALIKES), plain)
    return any(map(_spells_rudely, {plain, unmasked, _CAMEL_HUMP.sub(" ", seen).lower()}))


def _spells_rudely(spelling: str) -> bool:
    words = [anyascii(word).lower().replace("'", "") for word in _READABLE.findall(spelling)]
    spelt_out = "".join(word for word in words if len(word) == 1)
    in_latin = any(_STEM.search(word) or _WORD.fullmatch(word) for word in [*words, spelt_out])
    return in_latin or bool(_RUSSIAN.search(spelling))
