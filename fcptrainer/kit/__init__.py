"""What pages are built from: the theme, widgets, charts, workers and paper."""

import builtins

from fcptrainer.kit.services.overrides import guard_every_class

guard_every_class()
# PySide reads and keeps the source of every module that is imported after it, in case one asks for
# its `__feature__` switches. None does, so that hook is taken off.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
