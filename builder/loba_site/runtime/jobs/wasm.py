"""Blank the tables of Python's East Asian codecs in Pyodide's wasm. As zeros they cost nothing to download.

Only data changes, and only data that those codecs alone can reach. The survey stops a build that loads one.
"""

import ctypes
import importlib
import struct
from collections.abc import Iterator
from pathlib import Path

CODECS = ("_codecs_cn", "_codecs_hk", "_codecs_jp", "_codecs_kr", "_codecs_tw")
LAID_OUT_OTHERWISE = "__map_jisx0213_pair"
DATA_SECTION = 11
AT_A_FIXED_ADDRESS = b"\x00\x41"  # An active segment, and `i32.const`.


async def main(given: Path, made: Path) -> None:
    wasm = bytearray((given / "pyodide.asm.wasm").read_bytes())
    segments = list(_segments(wasm))
    memory = bytearray(max(address + length for address, _, length in segments))
    for address, place, length in segments:
        memory[address : address + length] = wasm[place : place + length]
    rows = set(_table_rows())
    if any(
        memory[address : address + length] != ctypes.string_at(address, length) for address, length in rows
    ):
        raise RuntimeError("This Pyodide lays out its codecs' tables in another way")
    for address, length in rows:
        memory[address : address + length] = bytes(length)
    for address, place, length in segments:
        wasm[place : place + length] = memory[address : address + length]
    (made / "pyodide.asm.wasm").write_bytes(wasm)


def _table_rows() -> Iterator[tuple[int, int]]:
    """The address and length of each, as this very Python has them.

    A codec publishes each table as a name, an index for encoding and one for decoding. An index has 256
    entries: a row of 16-bit characters, and the first and the last byte that the row covers.
    """
    pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    open_capsule = pointer(("PyCapsule_GetPointer", ctypes.pythonapi))
    for codec in CODECS:
        for name, capsule in vars(importlib.import_module(codec)).items():
            if name.startswith("__map_") and name != LAID_OUT_OTHERWISE:
                table = ctypes.string_at(open_capsule(capsule, b"multibytecodec.map"), 12)
                for index in filter(None, struct.unpack("<4xII", table)):
                    for row, first, last in struct.iter_unpack("<IBB2x", ctypes.string_at(index, 256 * 8)):
                        if row:
                            yield row, 2 * (last - first + 1)


def _segments(wasm: bytearray) -> Iterator[tuple[int, int, int]]:
    """For each segment of data: its address in memory, its place in the file, and its length."""
    place = 8
    while wasm[place] != DATA_SECTION:
        length, place = _number(wasm, place + 1)
        place += length
    _, place = _number(wasm, place + 1)
    count, place = _number(wasm, place)
    for _ in range(count):
        if not wasm.startswith(AT_A_FIXED_ADDRESS, place):
            raise RuntimeError("This Pyodide's data has no fixed address")
        address, place = _number(wasm, place + len(AT_A_FIXED_ADDRESS))
        length, place = _number(wasm, place + 1)  # After the `end` of the address.
        yield address, place, length
        place += length


def _number(wasm: bytearray, place: int) -> tuple[int, int]:
    """A LEB128 number that is not negative, and the place after it."""
    value = shift = 0
    while wasm[place] & 128:
        value, shift, place = value | (wasm[place] & 127) << shift, shift + 7, place + 1
    return value | wasm[place] << shift, place + 1
