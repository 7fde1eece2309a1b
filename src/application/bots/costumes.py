"""Names for bots, which nobody would take for a real guest's."""

from random import Random

_MOODS = (
    "Amber", "Bashful", "Brave", "Cosy", "Dancing", "Dapper", "Dizzy", "Foggy", "Frosty", "Gentle", "Giggly",
    "Glowing", "Humming", "Jolly", "Lucky", "Merry", "Midnight", "Misty", "Moonlit", "Nimble", "Plucky",
    "Silver", "Tiptoe", "Velvet",
)  # fmt: skip
_COSTUMES = (
    "Acorn", "Banshee", "Broom", "Candle", "Cauldron", "Cobweb", "Dragon", "Gargoyle", "Goblin", "Lantern",
    "Moth", "Mummy", "Newt", "Phantom", "Pirate", "Raven", "Skeleton", "Spider", "Toad", "Turnip", "Vampire",
    "Werewolf", "Wisp", "Wizard",
)  # fmt: skip


def costume_name(random: Random) -> str:
    return f"{random.choice(_MOODS)} {random.choice(_COSTUMES)}"
