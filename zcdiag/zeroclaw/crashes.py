"""What a Rust program prints as it dies."""

import re

CRASH = re.compile(
    r"thread '[^']{1,80}'.{0,20} (?:panicked at|has overflowed its stack)"
    r"|memory allocation of \d+ bytes failed|fatal runtime error: "
)


def is_crash(text: str) -> bool:
    return CRASH.match(text) is not None
