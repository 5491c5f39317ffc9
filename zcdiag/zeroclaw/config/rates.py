"""The price of a model, found the way ZeroClaw's cost tracking finds it."""

import json
from typing import NamedTuple

from zcdiag.filesystem import read_regular
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.tree import MODELS, table_at

_SIDES = ("input", "output")


class Rates(NamedTuple):
    """US dollars for a million tokens."""

    input: float
    output: float

    def cost(self, input_tokens: int, output_tokens: int) -> float:
        return (input_tokens * self.input + output_tokens * self.output) / 1_000_000


def rates_for(config: Config, profile_ref: str, model: str) -> Rates | None:
    """Return a model's rates, or None. `profile_ref` may be a family with no alias, as in some records."""
    family, _, alias = profile_ref.partition(".")
    if not alias:
        priced = [name for name, profile in config.table(*MODELS, family).items() if profile.get("pricing")]
        alias = priced[0] if len(priced) == 1 else ""
    prices: dict[str, float] = {}
    for name in (model, model.rpartition("/")[2]):
        if not prices or config.release.merges_rates_by_field:
            prices = _configured(config, family, alias, name) | prices
    prices = prices or _from_price_file(config, model)
    return Rates(prices.get("input", 0.0), prices.get("output", 0.0)) if prices else None


def _configured(config: Config, family: str, alias: str, model: str) -> dict[str, float]:
    own = config.table(*MODELS, family, alias, "pricing")
    sheet = config.table("cost", "rates", *MODELS, family, model)
    return _usable(
        {side: sheet.get(f"{side}_per_mtok", own.get(f"{model}.{side}", own.get(model))) for side in _SIDES}
    )


def _from_price_file(config: Config, model: str) -> dict[str, float]:
    try:
        models = table_at(json.loads(read_regular(config.path.parent / "data/pricing.json")), "models")
    except (OSError, ValueError, RecursionError):
        return {}
    entry = next((table_at(models, name) for name in models if name.lower() == model.lower()), {})
    return _usable({side: entry.get(f"{side}_usd_per_mtok", entry.get("usd_per_mtok")) for side in _SIDES})


def _usable(prices: dict[str, object]) -> dict[str, float]:
    return {
        side: float(price)
        for side, price in prices.items()
        if isinstance(price, int | float) and 0 <= price < 1e12
    }
