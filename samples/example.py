"""Shows a save's party after a level-up, through librpgkit and ctypes alone.

    python3 example.py data save1.json [LIBRARY]
"""
import ctypes
import sys
from ctypes import POINTER, byref, c_bool, c_char, c_char_p, c_double, c_int, c_size_t, c_void_p

RPG_WEAPONS = 4
PARAM_ATK = 2
MOST_MEMBERS = 16
RESERVED = ("reserved", c_void_p * 4)


class Error(ctypes.Structure):
    _fields_ = [("code", c_int), ("where", c_char * 512), ("message", c_char * 764),
                ("refusal", c_int)]


class SaveOptions(ctypes.Structure):
    _fields_ = [("game", c_void_p), ("lock", c_bool), ("any_contents", c_bool),
                ("has_slot", c_bool), ("slot", c_int), ("slot_is_optional", c_bool), RESERVED]


class Member(ctypes.Structure):
    _fields_ = [("id", c_int), ("name", c_char_p), ("class_id", c_int), ("level", c_int),
                ("exp", c_double), ("hp", c_double), ("mp", c_double), ("tp", c_double),
                ("params", c_double * 8), ("slot_count", c_size_t), RESERVED]


def load(path: str) -> ctypes.CDLL:
    lib = ctypes.CDLL(path)
    lib.rpg_save_party.argtypes = [c_void_p, POINTER(c_int), c_size_t]
    lib.rpg_save_party.restype = c_size_t
    lib.rpg_game_number.restype = c_double
    lib.rpg_text_printable.restype = POINTER(c_char)
    return lib


def printable(lib: ctypes.CDLL, text: bytes) -> str:
    """A game's text could drive the terminal if it were printed as it is."""
    safe = lib.rpg_text_printable(text)
    if not safe:
        raise MemoryError
    try:
        return ctypes.string_at(safe).decode()
    finally:
        lib.rpg_free(safe)


def main(data: str, save_path: str, library: str = "librpgkit.so.1") -> None:
    lib = load(library)
    err, game, save = Error(), c_void_p(), c_void_p()

    def check(status: int) -> None:
        if status != 0:
            sys.exit(printable(lib, err.message))

    check(lib.rpg_game_open(data.encode(), byref(game), byref(err)))
    options = SaveOptions(game=game)
    check(lib.rpg_save_open(save_path.encode(), byref(options), byref(save), byref(err)))
    check(lib.rpg_edit(save, b"level @1 +1", 0, byref(err)))

    ids = (c_int * MOST_MEMBERS)()
    count = lib.rpg_save_party(save, ids, MOST_MEMBERS)
    for actor in ids[:count]:
        member = Member()
        check(lib.rpg_save_member(save, actor, byref(member), byref(err)))
        print(f"{printable(lib, member.name)}: level {member.level}, "
              f"ATK {member.params[PARAM_ATK]:g}")
    print(f"weapon 1 costs {lib.rpg_game_number(game, RPG_WEAPONS, 1, b'price'):g}")

    lib.rpg_save_free(save)
    lib.rpg_game_free(game)


if __name__ == "__main__":
    main(*sys.argv[1:])
