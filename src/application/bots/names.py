"""Names for bots, which nobody would take for a real guest's."""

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
NAMES = len(_MOODS) * len(_COSTUMES)


def costume_name(number: int) -> str:
    """A different one for each number below `NAMES`, and unlike its neighbours in both words."""
    lap, mood = divmod(number, len(_MOODS))
    return f"{_MOODS[mood]} {_COSTUMES[(mood * 7 + lap) % len(_COSTUMES)]}"
