# NM-01, NM-02: the stock maps, smallest first. A custom `map` overrides them.
- {rows: 3, columns: 3, suits_up_to: 2}
- {rows: 3, columns: 6, suits_up_to: 4}
- {rows: 6, columns: 6, suits_up_to: 6}
