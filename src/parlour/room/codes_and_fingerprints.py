"""Room codes, and the hashes that stand for secrets."""

import hashlib
from random import Random

# No vowels, so no words; and none of a pair that looks alike on a TV.
CODE_LENGTH = 4
CODE_LETTERS = "BCDFGHJKLMNPRSTWXZ"
_RUDE = (
    *("BCH", "BDSM", "BJ", "BLLS", "BSTD", "CCK", "CNT", "CRP", "DCK", "DMN", "FCK", "FFS", "FG"),
    *("FK", "JZ", "KKK", "KNT", "NGG", "NGR", "NZ", "PNS", "PRN", "PSS", "RTRD", "SHT", "SLT"),
    *("SS", "STD", "SX", "TTS", "TWT", "WHR", "WNK", "WTF", "XXX"),
)


def new_code(rng: Random) -> str:
    while True:
        code = "".join(rng.choices(CODE_LETTERS, k=CODE_LENGTH))
        if not any(rude in code for rude in _RUDE):
            return code


def fingerprint(secret: str) -> str:
    """What is stored in place of a token. A token is random, so it needs no salt."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]
