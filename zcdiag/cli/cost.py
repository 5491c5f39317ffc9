"""`zcdiag cost`."""

from typing import Annotated, Any

import typer

from zcdiag.cli.options import Agent, AsJson, ConfigDir, Language, renderer_for

_NOT_PRICED = 11
_MOST = 10**12


def _count(name: str, help_text: str, least: int = 0) -> Any:
    return typer.Option(name, metavar="N", min=least, max=_MOST, help=help_text, show_default=False)


def _rate(name: str, side: str) -> Any:
    def check(rate: float | None) -> float | None:
        if rate is not None and not 0 <= rate < _MOST:
            raise typer.BadParameter("give dollars per million tokens, such as 2.10")
        return rate

    return typer.Option(
        name, metavar="USD", callback=check, help=f"Per million {side} tokens. Default: the config's."
    )


def cost(
    context: typer.Context,
    input_tokens: Annotated[int, _count("--input-tokens", "Tokens sent in one attempt.")],
    output_tokens: Annotated[int, _count("--output-tokens", "Tokens received in one attempt.")] = 0,
    attempts: Annotated[
        int | None, _count("--attempts", "Requests sent. Default: provider_retries + 1.", 1)
    ] = None,
    input_rate: Annotated[float | None, _rate("--input-rate", "input")] = None,
    output_rate: Annotated[float | None, _rate("--output-rate", "output")] = None,
    model: Annotated[
        str | None, typer.Option(metavar="ID", help="The model to price. Default: the agent's own.")
    ] = None,
    config_dir: ConfigDir = None,
    agent: Agent = None,
    as_json: AsJson = False,
    lang: Language = None,
) -> None:
    """Work out what a request and its retries cost. Exits 11 if the model is not priced.

    \b
    Example:
      zcdiag cost --input-tokens 110000 --output-tokens 2000 \\
        --input-rate 2.10 --output-rate 10.50
    """
    from zcdiag.investigation.installs import open_install_if_any
    from zcdiag.report.cost_quote import quote, quote_sentence
    from zcdiag.text.renderer import SCHEMA

    opened = open_install_if_any(renderer_for(context), config_dir)
    result = quote(
        opened.config if opened else None,
        agent,
        model,
        (input_tokens, output_tokens),
        (input_rate, output_rate),
        attempts,
    )
    renderer = renderer_for(context)
    if as_json:
        typer.echo(renderer.json({"schema": SCHEMA, **result._asdict()}))
    else:
        typer.echo(renderer.say(quote_sentence(result)))
    raise typer.Exit(_NOT_PRICED if result.total_usd is None and not result.local_model else 0)
