"""The window. Pages show things and forward input; they compute nothing."""

from fcptrainer.ui.services.overrides import guard_every_class

guard_every_class()
