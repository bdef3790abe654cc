"""Writes random programs.  Importing a module of rules enters them in the tables."""
from . import expressions, statements, loops, declarations, hazards  # noqa: F401
from . import dialects, closure_scenes, class_scenes  # noqa: F401
