"""The colour of each verdict."""

from zcdiag.text.printer import BAD, CAUTION, GOOD, INFO
from zcdiag.verdict.judge import Verdict

VERDICT_STYLES: dict[str, str] = {
    Verdict.SAFE: GOOD,
    Verdict.ANSWERED: GOOD,
    Verdict.UNSAFE: BAD,
    Verdict.UNKNOWN: CAUTION,
    Verdict.FIX_FIRST: CAUTION,
    Verdict.WAIT: INFO,
}
