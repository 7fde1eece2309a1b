"""A show with the fields of the mechanics that ship. A catalog with plug-ins has a `show` of its own."""

from .engine.story.show import show_with
from .mechanics import shipped

WholeShow = show_with(tuple(field for kind in shipped() for field in kind.show_fields))
