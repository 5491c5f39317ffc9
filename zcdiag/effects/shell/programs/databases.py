"""Database clients."""

from __future__ import annotations

import re

from zcdiag.effects import changes as c
from zcdiag.effects.model import READS, Assessment
from zcdiag.effects.shell.arguments import parse_options
from zcdiag.effects.shell.programs.sql import only_reads
from zcdiag.effects.shell.usage import Invocation, Reads, Table, option_changes
from zcdiag.effects.shell.words import may_be_several, may_hide_option, word_set

_SQLITE_FLAGS = word_set("""
    readonly header noheader column csv json line list table box markdown html tabs quote ascii batch bail
    echo safe
""")
_DOT_COMMAND = (
    r"(?m)^[ \t]*\.(?:tables?|schema|fullschema|indexes|indices|databases|dbinfo|dump|headers?|mode|width"
    r"|separator|nullvalue|timer|timeout|show|print|quit|exit)"
)
_DOT_ARGUMENTS = r"""(?: +(?:[\w%*,|-]+|'[\w%*,| -]*'|"[\w%*,| -]*"))* *;?$"""
_PSQL_COMMAND = r"(?m)^[ \t]*\\(?:d[a-zA-Z]{0,3}\+?|l\+?|list|x|z|conninfo|timing|q)(?: +[\w.*]+)? *;?$"
_PSQL = """
    -AtXqxlwWHe1 -hpUdcFfoP= --host= --port= --username= --dbname= --command= --file= --output= --csv
    --list --no-align --tuples-only --no-psqlrc --quiet --expanded --no-password --field-separator=
    --pset=
"""
_MYSQL = """-BNstvrEH -hPuDeS= -p? --host= --port= --user= --password --database= --execute= --socket= --batch
    --skip-column-names --silent --table --vertical --raw"""
_REDIS_READS = word_set("""
    ping info dbsize time get mget exists type ttl pttl strlen getrange keys scan hget hmget hgetall hkeys
    hvals hlen hexists hscan llen lrange lindex scard smembers sismember sscan zcard zcount zrange
    zrevrange zrangebyscore zscore zrank xlen xrange xrevrange xinfo role lastsave
""")
_REDIS_PAIRS = (
    ["config", "get"],
    ["client", "list"],
    ["slowlog", "get"],
    ["memory", "usage"],
    ["cluster", "info"],
)


def _sqlite(call: Invocation) -> Assessment:
    operands, scripts, words = [], [], iter(call.args)
    for word in words:
        option = word.lstrip("-") if word.startswith("-") else None
        if option in ("cmd", "separator", "nullvalue", "newline"):
            value = next(words, "")
            scripts += [value] if option == "cmd" or may_be_several(value) else []
        elif (
            may_hide_option(word)
            or may_be_several(word)
            or (option is not None and option not in _SQLITE_FLAGS)
        ):
            return call.unknown_option()
        elif option is None:
            operands.append(word)
    scripts += operands[1:] or [call.stdin]
    flattened = call.shell.flattened
    # Once lines are joined, a dot command's arguments could be the next statement.
    dot_command = _DOT_COMMAND + (r"(?: \w+)?$" if flattened else _DOT_ARGUMENTS)
    if all(only_reads(re.sub(dot_command, "", script), flattened=flattened) for script in scripts):
        return READS
    return c.CHANGES_DATABASE.of(call.label)


def _psql(call: Invocation) -> Assessment:
    options = parse_options(call.args, _PSQL)
    scripts = options.values("-c --command") or ([] if options.has("-l --list") else [call.stdin])
    flattened = call.shell.flattened
    reads = all(only_reads(re.sub(_PSQL_COMMAND, "", script), flattened=flattened) for script in scripts)
    if not reads or options.has("-f --file"):
        return c.CHANGES_REMOTE_DATABASE.of(call.label)
    return next(iter(option_changes(options, {"-o --output": c.WRITES}, call)), READS)


def _mysql(call: Invocation) -> Assessment:
    options = parse_options(call.args, _MYSQL)
    scripts = [script.replace("\\G", ";") for script in options.values("-e --execute")] or [call.stdin]
    if not all(only_reads(script, flattened=call.shell.flattened) for script in scripts):
        return c.CHANGES_REMOTE_DATABASE.of(call.label)
    return call.unknown_option() if options.unlisted else READS


def _redis(call: Invocation) -> Assessment:
    listed = "-c -hpanu= --raw --no-raw --tls --no-auth-warning --user= --scan --bigkeys --pattern="
    options = parse_options(call.args, listed, leading=True)
    command = [word.lower() for word in options.operands[:2]]
    reads = (
        command[0] in _REDIS_READS or command in _REDIS_PAIRS if command else options.has("--scan --bigkeys")
    )
    return READS if reads and not options.unlisted else c.CHANGES_REMOTE_DATABASE.of(call.label)


def _mongo(call: Invocation) -> Assessment:
    options = parse_options(call.args, "-up= --quiet --host= --port= --eval=")
    # Only arguments without parentheses are accepted, since those cannot call a function.
    data = r"""\((?:[\w\s{}\[\]:,.-]|\$(?!out|merge|where|function)|"[\w .@-]*"|'[\w .@-]*')*\)"""
    methods = (
        "find|findOne|count|countDocuments|distinct|stats|limit|sort|toArray|getCollectionNames|getIndexes"
    )
    query = rf"db(?:\.\w+)?(?:\.(?:{methods}){data})+;?"
    scripts = options.values("--eval")
    reads = scripts and all(re.fullmatch(query, script) for script in scripts)
    loads_script = len(options.operands) > 1 or any(word.endswith(".js") for word in options.operands)
    return (
        READS
        if reads and not options.unlisted and not loads_script
        else c.CHANGES_REMOTE_DATABASE.of(call.label)
    )


PROGRAMS: Table = {
    "sqlite3": _sqlite,
    "psql": _psql,
    "mysql mariadb": _mysql,
    "redis-cli valkey-cli": _redis,
    "mongosh mongo": _mongo,
    "pg_isready": None,
    "pg_dump": Reads(
        "-saOxw -hpUdtnf= --schema-only --data-only --no-owner --host= --table= --file=",
        {"-f --file": c.WRITES},
    ),
    "mysqldump": Reads("-d -hPu= -p? --no-data --single-transaction --host= --user= --password"),
    "pg_restore createdb dropdb mysqladmin mongorestore mongoimport": c.CHANGES_REMOTE_DATABASE,
    "duckdb alembic": c.CHANGES_DATABASE,
}
