"""The referee and the contract that rulesets are written against. Pure: no clock, I/O or randomness."""
