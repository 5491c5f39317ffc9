"""Programs that report on or change the machine: its processes, services, users and devices."""

from __future__ import annotations

from zcdiag.effects import changes as c
from zcdiag.effects.model import READS, Assessment, Repeat
from zcdiag.effects.shell.arguments import find_option, parse_options
from zcdiag.effects.shell.usage import Invocation, Reads, ReadsUnless, ReadsWith, Subcommands, Table
from zcdiag.effects.shell.words import is_literal, may_be_several

_REPORTERS = """
    whoami id groups logname users who w last uname nproc uptime free vmstat iostat mpstat ps pstree
    pgrep pidof top lsblk lscpu lsusb lspci lsmod lsmem lsb_release findmnt mountpoint getent
    getconf printenv which whereis whatis apropos locale tty cal ncal sw_vers vm_stat uuidgen tput clear
    systemd-detect-virt getenforce atq ldd
"""
_SYSTEMCTL = """
    -alq -tpnHo= --user --system --all --full --quiet --no-pager --no-legend --plain --failed --now
    --value --type= --state= --property= --lines= --output= --host=
"""
_JOURNALCTL = """
    -aefkqrxmb# -unptoSUgDF= --user --system --no-pager --follow --reverse --catalog --pager-end --dmesg
    --quiet --utc --all --full --no-hostname --boot --list-boots --disk-usage --unit= --user-unit=
    --lines= --priority= --identifier= --output= --since= --until= --grep= --directory= --output-fields=
"""
_SHOWS = Subcommands({"show list ls sh get": None}, otherwise=c.CHANGES_SETTINGS)


def _date(call: Invocation) -> Assessment:
    listed = (
        "-uRj -drfvs= -I? --utc --universal --date= --reference= --iso-8601 --rfc-3339= --rfc-email --set="
    )
    options = parse_options(call.args, listed)
    formats_only = all(word.startswith("+") and not may_be_several(word) for word in options.operands)
    # On older BSDs, `-d 1` tells the kernel that it is summer time.
    sets = options.has("-s --set") or not {"0", "1"}.isdisjoint(options.values("-d"))
    if sets or not (formats_only or options.has("-j")):
        return c.CHANGES_SETTINGS.of(call.label)
    return call.unknown_option() if options.unlisted else READS


def _sysctl(call: Invocation) -> Assessment:
    options = parse_options(call.args, "-aenNb --all --values")
    sets = options.unlisted or any("=" in word or not is_literal(word) for word in options.operands)
    return c.CHANGES_SETTINGS.of(call.label) if sets else READS


def _service(call: Invocation) -> Assessment:
    reads = call.args == ["--status-all"] or (
        call.args[1:] == ["status"] and not may_be_several(call.args[0])
    )
    return READS if reads else c.CHANGES_SERVICES.of(call.label)


def _kill(call: Invocation) -> Assessment:
    probes = call.args[:1] in (["-0"], ["-l"]) and not parse_options(call.args[1:], "").unlisted
    return READS if probes else c.CHANGES_SERVICES.repeating(Repeat.IRREVERSIBLE).of(call.label)


def _ifconfig(call: Invocation) -> Assessment:
    # On BSD, `ifconfig -a down` acts on every interface.
    return Reads("-a", operands=0 if "-a" in call.args else 1, extra_operand=c.CHANGES_SETTINGS)(call)


def _lsof(call: Invocation) -> Assessment:
    # On BSD, `-Db` and `-Du` write a device cache.
    return c.WRITES_FILES.of(call.label) if find_option(call.args, "-D") in ("b", "u") else READS


def _ip(call: Invocation) -> Assessment:
    display = ("-4", "-6", "-br", "-brief", "-s", "-j", "-json", "-o", "-c", "-d", "-p")
    objects = Subcommands({"a addr address l link r route n neigh rule netns": _SHOWS})
    return objects(call.descend(None, [word for word in call.args if word not in display]))


PROGRAMS: Table = {
    _REPORTERS: None,
    "date gdate": _date,
    "hostname": Reads("-fsdiIA --fqdn --short", operands=0, extra_operand=c.CHANGES_SETTINGS),
    "man": Reads("-kfwa"),
    "dmesg": Reads("-THkxtew -lf= --ctime --human --level= --color --since= --until="),
    "ss": Reads("-tulnpaxsrie46oHmw --tcp --udp --listening --numeric --processes --all"),
    "mount": Reads("-l -t=", operands=0, extra_operand=c.CHANGES_STATE),
    "ifconfig": _ifconfig,
    "lsof": _lsof,
    "pmap": Reads("-xXdqp"),
    "route arp": Reads("-nae", operands=0, extra_operand=c.CHANGES_SETTINGS),
    "sensors": Reads("-Afuj"),
    "nvidia-smi": Reads(
        "-Lq -i= --query-gpu= --query-compute-apps= --format= --list-gpus",
        operands=0,
        extra_operand=c.OPERATES_DEVICE,
    ),
    "ip": _ip,
    "sysctl": _sysctl,
    "systemctl": Subcommands(
        {
            """status show cat help is-active is-enabled is-failed is-system-running
            get-default show-environment list-units list-unit-files list-timers list-sockets
            list-jobs list-dependencies""": None
        },
        _SYSTEMCTL,
        otherwise=c.CHANGES_SERVICES,
    ),
    "journalctl": ReadsUnless(
        {"--vacuum-size --vacuum-time --vacuum-files": c.DELETES_DATA}, Reads(_JOURNALCTL)
    ),
    "service": _service,
    "hostnamectl timedatectl localectl loginctl resolvectl networkctl": Subcommands(
        {"status show list list-sessions list-users list-timezones query": None},
        "--no-pager",
        None,
        c.CHANGES_SETTINGS,
    ),
    "launchctl": Subcommands({"list print": None}, otherwise=c.CHANGES_SERVICES),
    "supervisorctl pm2": Subcommands(
        {"status list ls show describe jlist logs tail": None},
        bare=c.CHANGES_SERVICES,
        otherwise=c.CHANGES_SERVICES,
    ),
    "ufw": Subcommands({"status": None}, otherwise=c.CHANGES_SETTINGS),
    "iptables ip6tables": ReadsWith("-L -S --list", "-nv -t= --line-numbers", c.CHANGES_SETTINGS),
    "nginx": ReadsWith("-t -T", "-q -c=", c.CHANGES_SERVICES),
    "crontab": ReadsWith("-l", "-u=", c.SCHEDULES.repeating(Repeat.UNKNOWN).checked_by("crontab -l")),
    "at batch systemd-run": c.SCHEDULES,
    "tmux": Subcommands(
        {"ls list-sessions list-windows list-panes": Reads("-a", operands=0, extra_operand=c.RUNS_CODE)},
        bare=c.STARTS_WORK,
        otherwise=c.STARTS_WORK,
    ),
    "kill": _kill,
    "pkill killall reboot shutdown poweroff halt": c.CHANGES_SERVICES.repeating(Repeat.IRREVERSIBLE),
    "umount swapon swapoff modprobe renice screen open xdg-open pbcopy xclip": c.CHANGES_STATE,
    "useradd userdel usermod adduser groupadd passwd chpasswd update-alternatives": c.CHANGES_SETTINGS,
    "mkfs fdisk parted wipefs": c.DELETES_DATA,
    "logger": c.ADDS_RECORD,
    "gpg osascript": c.NOT_KNOWN,
    "zeroclaw": Subcommands(
        {"status": None, "cron": Subcommands({"list": None}, otherwise=c.SCHEDULES), "agent": c.STARTS_WORK},
        bare=c.NOT_KNOWN,
    ),
    "claude codex gemini opencode": c.STARTS_WORK,
}
