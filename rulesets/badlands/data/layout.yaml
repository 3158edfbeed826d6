# BC-01. The rows of the stock map from north to south, a letter for each hex.
legend: {p: plains, d: desert, h: hills, m: mountains, s: marsh}
rows:
  - "     m h d d h m"
  - "    h p p d p p h"
  - "   d p d h s d p d"
  - "  d d s d d d h d d"
  - " h p h d h h d s p h"
  - "m p d d h m h d d p m"
  - " h p s d h h d h p h"
  - "  d d h d d d s d d"
  - "   d p d s h d p d"
  - "    h p p d p p h"
  - "     m h d d h m"
sites: ["0,-4", "4,-4", "4,0", "0,4", "-4,4", "-4,0"]
