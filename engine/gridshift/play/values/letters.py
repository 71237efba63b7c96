"""Numbers as bits, and bits as letters that no messenger breaks. See docs/tokens.md."""

from binascii import crc32
from string import ascii_lowercase

from gridshift.errors import InputError
from gridshift.games.rng import Rng
from gridshift.words import _

# 26**3 is just over 2**14.
GROUP_BITS, GROUP_LETTERS = 14, 3
GROUP_VALUES = 1 << GROUP_BITS
CHECK_GROUPS = 2


def one_of(value: int, choices: int) -> str:
    """Write a number below `choices`, in as many bits as the largest such number needs."""
    width = (choices - 1).bit_length()
    return f"{value:0{width}b}" if width else ""


def any_count(value: int) -> str:
    """Write a number of any size as the Elias gamma code of `value + 1`, which is short for small numbers."""
    digits = f"{value + 1:b}"
    return "0" * (len(digits) - 1) + digits


def any_text(text: str) -> str:
    data = text.encode()
    return any_count(len(data)) + "".join(one_of(byte, 256) for byte in data)


class BitReader:
    """Reads what the functions of the same names write. Raises InputError."""

    def __init__(self, bits: str) -> None:
        self._bits, self._at = bits, 0

    @property
    def has_more(self) -> bool:
        """Whether more is left than the padding that `seal` adds."""
        return len(self._bits) - self._at >= GROUP_BITS

    def _take(self, width: int) -> int:
        start, self._at = self._at, self._at + width
        if self._at > len(self._bits):
            raise InputError(_("It ends too soon."))
        return int(self._bits[start : self._at] or "0", 2)

    def one_of(self, choices: int) -> int:
        value = self._take((choices - 1).bit_length())
        if value >= choices:
            raise InputError(_("It holds a number that is out of range."))
        return value

    def any_count(self, most: int) -> int:
        zeros = 0
        while not self._take(1):
            zeros += 1
        value = (1 << zeros) + self._take(zeros) - 1
        if value > most:
            raise InputError(_("It holds more than a score can."))
        return value

    def any_text(self) -> str:
        length = self.any_count(len(self._bits))
        return bytes(self.one_of(256) for _byte in range(length)).decode(errors="replace")


def _checksum(bits: str) -> list[int]:
    return [*divmod(crc32(bits.encode()) % GROUP_VALUES**CHECK_GROUPS, GROUP_VALUES)]


def _scramble(groups: list[int], checksum: list[int]) -> list[int]:
    """Mix the groups with a stream seeded by the checksum. Scrambling twice gives the groups back."""
    stream = Rng(" ".join(map(str, checksum)))
    return [group ^ stream.below(GROUP_VALUES) for group in groups]


def seal(bits: str) -> str:
    padded = bits + "0" * (-len(bits) % GROUP_BITS)
    checksum = _checksum(padded)
    groups = [int(padded[at : at + GROUP_BITS], 2) for at in range(0, len(padded), GROUP_BITS)]
    return "".join(
        ascii_lowercase[group // 26**place % 26]
        for group in checksum + _scramble(groups, checksum)
        for place in range(GROUP_LETTERS)
    )


def letter_groups(letters: str, size: int) -> list[int]:
    """Read each `size` letters as a number in base 26, lowest digit first. Letters left over give []."""
    digits = [ord(letter) - ord("a") for letter in letters.lower()] if len(letters) % size == 0 else []
    return [
        sum(digit * 26**place for place, digit in enumerate(digits[at : at + size]))
        for at in range(0, len(digits), size)
    ]


def unseal(letters: str) -> str | None:
    """Return the bits that `seal` wrote, or None if the letters were cut short or changed."""
    groups = letter_groups(letters, GROUP_LETTERS)
    checksum = groups[:CHECK_GROUPS]
    bits = "".join(one_of(group, GROUP_VALUES) for group in _scramble(groups[CHECK_GROUPS:], checksum))
    return bits if bits and _checksum(bits) == checksum else None
