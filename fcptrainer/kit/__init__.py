"""What pages are built from: the theme, widgets, charts, workers and paper."""

from fcptrainer.kit.services.overrides import guard_every_class

guard_every_class()
