"""Reading the maps, rosters and setups that a club keeps in its own files."""
