"""Container engines and Kubernetes."""

from __future__ import annotations

from zcdiag.effects import changes as c
from zcdiag.effects.model import READS, Assessment, Repeat
from zcdiag.effects.shell.arguments import find_option, parse_options
from zcdiag.effects.shell.usage import Invocation, ReadsUnless, Subcommands, Table, on_other_machine
from zcdiag.effects.shell.words import may_be_several, may_hide_option

_CONTAINERS = c.CHANGES_SERVICES.checked_by("docker ps -a")
_CLUSTER = (
    "-ns= --namespace= --context= --kubeconfig= --cluster= --server= --request-timeout= --kube-context="
)


def _exec_in_container(call: Invocation) -> Assessment:
    options = parse_options(call.args, "-itT -uw= --interactive --tty --user= --workdir=", leading=True)
    if options.unlisted or len(options.operands) < 2 or may_be_several(options.operands[0]):
        return c.RUNS_CODE.of(call.label)
    return on_other_machine(
        options.operands[0], call.shell.run(options.operands[1:], call.stdin, remote=True)
    )


def _exec_in_pod(call: Invocation) -> Assessment:
    split = call.args.index("--") if "--" in call.args else len(call.args)
    options = parse_options(call.args[:split], f"-itq -c= --container= --stdin --tty {_CLUSTER}")
    command = call.args[split + 1 :]
    if options.unlisted or len(options.operands) != 1 or not command:
        return c.CHANGES_REMOTE.of(call.label)
    return on_other_machine(
        options.operands[0].rpartition("/")[2], call.shell.run(command, call.stdin, remote=True)
    )


def _change_cluster(call: Invocation) -> Assessment:
    dry_runs = [word for word in call.args if word.startswith("--dry-run")]
    unsure = (
        "--" in call.args
        or any(map(may_hide_option, call.args))
        or find_option(call.args, "--raw") is not None
    )
    if dry_runs in (["--dry-run=client"], ["--dry-run=server"]) and not unsure:
        return READS
    change = {"delete": c.DELETES_REMOTE, "apply": c.CHANGES_REMOTE.repeating(Repeat.OVERWRITE)}
    return change.get(call.path[-1], c.CHANGES_REMOTE).of(call.label)


_ENGINE_ACTIONS: Table = {
    "ps ls list images inspect logs top stats port diff history events df show info version search": None,
    "exec": _exec_in_container,
    "run": c.RUNS_CODE,
    "build pull tag load": c.BUILDS,
    "push": c.PUBLISHES,
    "rm rmi remove prune": c.DELETES_DATA,
    "cp save export": c.WRITES_FILES,
    "login logout use": c.CHANGES_SETTINGS,
}
_COMPOSE = Subcommands(
    {
        **_ENGINE_ACTIONS,
        "config": ReadsUnless({"-o --output": c.WRITES, "--lock-image-digests": c.WRITES_FILES}),
    },
    "-fp= --file= --project-name= --profile= --env-file= --project-directory=",
    otherwise=_CONTAINERS,
)
_KUBECTL_READ = ReadsUnless({"--log-file --log-dir --profile --cache-dir": c.WRITES_FILES})

PROGRAMS: Table = {
    "docker podman nerdctl": Subcommands(
        {
            **_ENGINE_ACTIONS,
            """container image volume network system context service node stack manifest
            pod""": Subcommands(_ENGINE_ACTIONS, otherwise=_CONTAINERS),
            "compose": _COMPOSE,
            "start stop restart kill create pause unpause rename update commit": _CONTAINERS,
        },
        "-Hc= --host= --context=",
    ),
    "docker-compose podman-compose": _COMPOSE,
    "kubectl oc": Subcommands(
        {
            """get describe logs top explain events version api-resources api-versions
            diff wait""": _KUBECTL_READ,
            "cluster-info": Subcommands({}, _CLUSTER),
            "config": Subcommands(
                {"view current-context get-contexts get-clusters get-users": None},
                _CLUSTER,
                None,
                c.CHANGES_SETTINGS,
            ),
            "auth": Subcommands({"can-i whoami": None}, _CLUSTER, otherwise=c.CHANGES_REMOTE),
            "rollout": Subcommands({"status history": None}, _CLUSTER, otherwise=c.CHANGES_REMOTE),
            "exec": _exec_in_pod,
            """apply create delete patch replace scale label annotate set expose run
            autoscale""": _change_cluster,
            """edit drain cordon uncordon taint cp debug attach port-forward proxy
            certificate""": c.CHANGES_REMOTE,
        },
        f"-A --all-namespaces {_CLUSTER}",
    ),
    "helm": Subcommands(
        {
            "list ls status history get show search version env lint": None,
            "template": ReadsUnless(
                {"--output-dir --dependency-update": c.WRITES_FILES, "--post-renderer": c.RUNS_CODE}
            ),
            "repo dependency plugin": Subcommands({"list ls": None}, otherwise=c.CHANGES_SETTINGS),
            "install upgrade rollback test": c.CHANGES_REMOTE,
            "uninstall delete": c.DELETES_REMOTE,
        },
        _CLUSTER,
    ),
}
