"""Telling other servers, and Discord, what a seat's feed says."""
