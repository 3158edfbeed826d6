"""A player that knows only its own view."""
