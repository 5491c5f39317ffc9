"""Why a turn failed."""

from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.evidence.model import Failure


class Diagnosis(NamedTuple):
    cause: Cause
    failure: Failure
    seconds: float | None = None  # from the request to its failure

    @property
    def will_recur(self) -> bool:
        return self.cause.recurs
