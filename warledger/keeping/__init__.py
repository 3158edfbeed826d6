"""Backing a database up, and restoring it."""
