"""A show's own name for the boss."""

from typing import Annotated

from msgspec import Meta

from hellowin.mechanic import ShowField, Words

KEY, USUAL_NAME = "target.boss", "FrankenPHP"


def _rename(name: str, shipped: Words) -> Words:
    usual = shipped.get(KEY, USUAL_NAME)
    return {key: text.replace(usual, name) for key, text in shipped.items()} | {KEY: name}


VILLAIN = ShowField(
    "villain",
    Annotated[str, Meta(max_length=40)],
    default="",
    comment="The monster's name.",
    example='villain = "Count Deadline"',
    reword=_rename,
)
