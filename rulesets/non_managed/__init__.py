"""The Non-Managed Campaign: two to six players, hidden territories, and no umpire needed."""
