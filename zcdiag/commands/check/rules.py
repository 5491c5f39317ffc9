"""Every rule that the checks declare, by its id."""

from collections.abc import Iterable

from zcdiag.commands.check import abilities, endpoints, fallbacks, keys, loading, records, references, startup
from zcdiag.commands.check.finding import ConfigRule
from zcdiag.commands.check.guess import closest

RULES = {
    rule.id: rule
    for module in (loading, keys, startup, fallbacks, endpoints, references, abilities, records)
    for rule in vars(module).values()
    if isinstance(rule, ConfigRule)
}


def rules_named(given: str | Iterable[str]) -> frozenset[ConfigRule]:
    """Each text is an id, or several with commas between them."""
    texts = [given] if isinstance(given, str) else given
    ids = [name.strip() for text in texts for name in text.split(",")]
    for name in ids:
        if name not in RULES:
            near = closest(name, RULES)
            advice = f"did you mean {near}?" if near else f"choose from {', '.join(RULES)}"
            raise ValueError(f"no finding is called {name!r}; {advice}")
    return frozenset(RULES[name] for name in ids)


def chosen_rules(selected: frozenset[ConfigRule], ignored: frozenset[ConfigRule]) -> frozenset[ConfigRule]:
    return (selected or frozenset(RULES.values())) - ignored
