# NM-46: the spell that forces an aloft troop down.
spell_points: 1
die: 10
needs: 6
