"""Everything that a mechanic's author needs. Other modules of the package may change without notice."""

from .domain.engine.field.layout import BUSHES, PATCH_RADIUS_X, PATCH_RADIUS_Y, PATCH_X, PATCH_Y
from .domain.engine.field.paths import on_floor, on_lawn
from .domain.engine.hooks.bots import Behaviour, Contestant, Outcome, Turn
from .domain.engine.hooks.calls import call
from .domain.engine.hooks.hooks import WAIT, Fields, Suggestion
from .domain.engine.hooks.invariants import Invariants, require
from .domain.engine.players.scores import FASTEST_TAP_MS
from .domain.engine.records import Player
from .domain.engine.settings import Amount, Interval, Millis, Positive, Settings
from .domain.engine.story.picture import Picture, picture_address
from .domain.engine.story.problem import Problem
from .domain.engine.story.scale import Scale
from .domain.engine.story.schedule import most_held_ms
from .domain.engine.story.show import Act, Language, Phrase, Show, ShowField, Words
from .domain.mechanic.challenge import Challenge
from .domain.mechanic.mechanic import Mechanic
from .domain.names.guesses import SHORTEST_WORD, is_guessed, is_several_guesses, is_too_short
from .domain.names.repeats import as_read, repeats
from .domain.names.rude_words import is_rude
from .domain.names.rules import clean_name
from .domain.wire.base import Command, Count, Counter, Event, Id, Key, Message, Point, Refused, Transition, Typed, View
from .domain.wire.challenges import MOST_OPTIONS, Acted, ActInChallenge, ChallengeView, Number, StartChallenge
from .domain.wire.commands import GetMe, Register
from .domain.wire.events import Regrouped
from .domain.wire.parts import Goal, Person, Setting
from .domain.wire.people import Walker
from .domain.wire.replies import Me, Tapped, Walking
from .domain.wire.snapshot import Snapshot
from .languages.shipped import answers_for

__all__ = [
    "BUSHES",
    "FASTEST_TAP_MS",
    "MOST_OPTIONS",
    "PATCH_RADIUS_X",
    "PATCH_RADIUS_Y",
    "PATCH_X",
    "PATCH_Y",
    "SHORTEST_WORD",
    "WAIT",
    "Act",
    "ActInChallenge",
    "Acted",
    "Amount",
    "Behaviour",
    "Challenge",
    "ChallengeView",
    "Command",
    "Contestant",
    "Count",
    "Counter",
    "Event",
    "Fields",
    "GetMe",
    "Goal",
    "Id",
    "Interval",
    "Invariants",
    "Key",
    "Language",
    "Me",
    "Mechanic",
    "Message",
    "Millis",
    "Number",
    "Outcome",
    "Person",
    "Phrase",
    "Picture",
    "Player",
    "Point",
    "Positive",
    "Problem",
    "Refused",
    "Register",
    "Regrouped",
    "Scale",
    "Setting",
    "Settings",
    "Show",
    "ShowField",
    "Snapshot",
    "StartChallenge",
    "Suggestion",
    "Tapped",
    "Transition",
    "Turn",
    "Typed",
    "View",
    "Walker",
    "Walking",
    "Words",
    "answers_for",
    "as_read",
    "call",
    "clean_name",
    "is_guessed",
    "is_rude",
    "is_several_guesses",
    "is_too_short",
    "most_held_ms",
    "on_floor",
    "on_lawn",
    "picture_address",
    "repeats",
    "require",
]
