"""Clients of cloud providers and hosting services."""

from __future__ import annotations

from zcdiag.effects import changes as c
from zcdiag.effects.model import READS, Assessment
from zcdiag.effects.shell.arguments import parse_options
from zcdiag.effects.shell.usage import Invocation, Reads, Subcommands, Table, is_subcommand
from zcdiag.effects.shell.words import may_hide_option, word_set

# Other `get-` operations may save to a file, or issue credentials.
_AWS_READS = word_set("""
    ls tail scan query filter-log-events lookup-events get-caller-identity get-item get-log-events
    get-parameter get-parameters get-function get-function-configuration get-user get-role get-policy
    get-bucket-policy get-bucket-location get-queue-attributes get-queue-url get-metric-statistics
    get-cost-and-usage list get
""")
_AWS_DELETES = ("delete", "terminate", "rm", "rb")
_RESOURCE_GROUPS = word_set("""
    account acr addresses aks app artifacts auth billing bucket buckets builds clusters compute config
    configurations container database databases deployment disks dns droplet firewall-rules functionapp
    functions group iam images instances jobs keyvault logging network networks projects pubsub regions
    repositories resource revisions run secrets service-accounts services sql storage subscriptions topics
    versions vm vnet webapp zones
""")


def _aws(call: Invocation) -> Assessment:
    listed = "--profile= --region= --output= --endpoint-url= --query= --no-cli-pager"
    options = parse_options(call.args, listed, leading=True)
    names = options.operands[:2]
    if options.unlisted or len(names) < 2 or not is_subcommand(names[1].replace("2", "")):
        return call.unknown_option()
    if names[1].startswith(("describe-", "list-", "head-")) or names[1] in _AWS_READS:
        return READS
    label = " ".join([call.label, *names]) if names[0].replace("-", "").isalnum() else call.label
    deletes = names[1].startswith(_AWS_DELETES)
    return (c.DELETES_REMOTE if deletes else c.CHANGES_REMOTE).of(label)


def _by_verb(call: Invocation) -> Assessment:
    """Assess a command of resource groups followed by a verb. A later `list` could be a resource's name."""
    verb = next((word for word in call.args if word not in _RESOURCE_GROUPS), "")
    if verb in ("list", "ls", "describe", "show", "get-value", "get-iam-policy", "version", "info"):
        # In `az acr run list`, `run` is the verb.
        runs = "run" in call.args[1 : call.args.index(verb)]
        return call.unknown_option() if runs or any(map(may_hide_option, call.args)) else READS
    return c.CHANGES_REMOTE.of(call.label)


_STATE = Subcommands({"list show pull": None}, otherwise=c.CHANGES_REMOTE)

PROGRAMS: Table = {
    "aws": _aws,
    "gcloud az doctl": _by_verb,
    "gsutil": Subcommands({"ls cat du stat": None}, "-m", otherwise=c.CHANGES_REMOTE),
    "rclone": Subcommands(
        {"ls lsd lsl lsf lsjson size cat about listremotes": Reads("-R --max-depth=")},
        otherwise=c.CHANGES_REMOTE,
    ),
    "terraform tofu": Subcommands(
        {
            "version show output validate graph": None,
            "state workspace": _STATE,
            "init fmt get": c.WRITES_FILES,
            "apply import taint untaint refresh": c.CHANGES_REMOTE,
            "destroy": c.DELETES_REMOTE,
        }
    ),
    "vercel netlify fly flyctl heroku wrangler firebase pulumi serverless stripe": Subcommands(
        {"whoami status logs version": None}, bare=c.CHANGES_REMOTE, otherwise=c.CHANGES_REMOTE
    ),
}
