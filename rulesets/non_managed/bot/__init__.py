"""A player that works from its view alone: one module for each kind of decision."""
