"""The classic game, as most tests want it."""

from random import Random

from hellowin.application.traffic import ByteRations
from hellowin.domain.game import Game
from hellowin.domain.tuning import Tuning
from hellowin.policy import LockstepPolicy
from hellowin.shows.files import classic


def classic_game(policy=None, random=None, **tuning):
    return Game(classic().show, Tuning(**tuning), policy or LockstepPolicy(), random or Random(1))


def classic_room(now=0, saved=None):
    return classic_game().open_room(now, ByteRations(), saved)
