"""How much memory an object holds on to."""

import gc
import sys
from collections import defaultdict
from types import FunctionType, ModuleType

from domain.values.pacing import give_way

_SHARED = (type, ModuleType, FunctionType)
_PAGE, _LEAST_OBJECT = 2**16, 16


def weight_of(root: object, *but: object) -> int:
    """In bytes, with all that it refers to, apart from code and whatever is reached only through `but`.

    It marks addresses page by page, since one set of them all would stop every thread each time that it grew.
    """
    pages = defaultdict[int, bytearray](lambda: bytearray(_PAGE // _LEAST_OBJECT))

    def unmarked(objects: list[object]) -> list[object]:
        new = []
        for it in objects:
            marks, place = pages[id(it) // _PAGE], id(it) % _PAGE // _LEAST_OBJECT
            if not marks[place]:
                marks[place] = 1
                new.append(it)
        return [it for it in new if not isinstance(it, _SHARED)]

    unmarked(list(but))
    waiting, total = [root], 0
    while waiting:
        new = unmarked(waiting[-1000:])
        del waiting[-1000:]
        total += sum(map(sys.getsizeof, new))
        waiting += gc.get_referents(*new)
        give_way()
    return total
