"""Rulings of every kind, proposals, disputes, previews and free rolls."""
