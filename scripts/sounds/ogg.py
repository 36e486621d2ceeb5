"""Writes and reads Ogg Vorbis."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile

from .dsp import RATE, Signal

COMPRESSION = 0.55
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def _checksum(page: bytes) -> bytes:
    """Ogg's CRC is zlib's with the bits in the other order, and none inverted."""
    crc = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(MIRRORED)


def _with_serial(stream: bytes, serial: int) -> bytes:
    """Replaces the encoder's random serial number, so that the same sound is the same bytes."""
    pages, start = [], 0
    while start < len(stream):
        body = start + 27 + stream[start + 26]
        end = body + sum(stream[start + 27 : body])
        page = bytearray(stream[start:end])
        page[14:18], page[22:26] = serial.to_bytes(4, "little"), bytes(4)
        page[22:26] = _checksum(bytes(page))
        pages.append(page)
        start = end
    return b"".join(pages)


def write(path: Path, signal: Signal) -> None:
    stream = io.BytesIO()
    with soundfile.SoundFile(stream, "w", RATE, 1, "VORBIS", format="OGG", compression_level=COMPRESSION) as file:
        # One long write can overflow the encoder's stack.
        for start in range(0, len(signal), RATE):
            file.write(signal[start : start + RATE])
    path.write_bytes(_with_serial(stream.getvalue(), 1))


def read(path: Path) -> Signal:
    return np.asarray(soundfile.read(path)[0], dtype=np.float64)
