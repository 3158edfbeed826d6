"""warledger referees map campaigns for tabletop wargames. Only this package is public API."""
