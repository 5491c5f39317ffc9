"""Whether SQL only reads, in SQLite, PostgreSQL and MySQL alike."""

from __future__ import annotations

import re

from zcdiag.effects.shell.words import NUMBER, is_literal, word_set

# A backslash, `#`, `$` or `/*` means different things to different servers, so none is accepted.
_TOKEN = (
    r"""\s+|--(?: [^\n]*|(?=\n))|'[^'\\]*'|"[^"\\]*"|`[\w ]*`|\[[\w ]*\]|\w+"""
    r"|(?!/\*|--)[-+*/%<>=!|&~^.,;():?@]"
)

_STARTS = ("select", "with", "values", "table", "show", "describe", "desc", "explain", "use")
_WRITING = word_set("""
    insert update delete merge into create drop alter truncate grant revoke attach detach vacuum reindex
    pragma copy call execute lock set replace analyze
""")
# A function that is not listed may write: `nextval`, `writefile`, or one of the user's own.
_BEFORE_BRACKET = word_set("""
    select from where and or not in exists as on using join over filter values by having when then else case
    between like is union all any some except intersect distinct limit offset with recursive group explain
    count sum total avg min max abs round floor ceil ceiling mod power sqrt length char_length lower upper
    trim ltrim rtrim substr substring instr position replace concat concat_ws left right lpad rpad split_part
    printf format hex quote typeof cast coalesce ifnull nullif iif if greatest least group_concat string_agg
    array_agg unnest generate_series date time datetime julianday strftime unixepoch now age date_trunc
    date_part date_format date_sub date_add datediff year month day extract to_char to_date to_timestamp
    from_unixtime row_number rank dense_rank lag lead ntile first_value last_value percentile_cont stddev
    random numeric decimal varchar json json_extract json_object json_array json_each json_tree json_type
    json_valid json_array_length json_group_array json_group_object json_agg jsonb_agg json_build_object
    jsonb_pretty row_to_json version database user current_database current_setting sqlite_version
    pg_size_pretty pg_database_size pg_relation_size pg_total_relation_size pg_table_size pg_is_in_recovery
    pragma_table_info pragma_index_list pragma_foreign_key_list
    """)
_PRAGMA = r"""pragma (?:\w+ \. )?(?:
    (?:table_x?info|table_list|index_list|index_x?info|foreign_key_list|foreign_key_check|integrity_check
        |quick_check)(?: \( \S+ \))?
    |user_version|schema_version|application_id|journal_mode|page_count|page_size|freelist_count|encoding
    |foreign_keys|database_list|compile_options|synchronous|auto_vacuum|cache_size)"""


def only_reads(sql: str, *, flattened: bool = False) -> bool:
    sql = sql.replace(NUMBER, "1")
    tokens = re.findall(_TOKEN, sql)
    if not is_literal(sql) or sum(map(len, tokens)) != len(sql) or (flattened and "--" in sql):
        return False
    statement: list[str] = []
    for token in (*tokens, ";"):
        if token == ";":
            if statement and not _statement_reads(statement):
                return False
            statement = []
        elif not token.isspace() and not token.startswith("--"):
            statement.append(token.lower())
    return True


def _statement_reads(tokens: list[str]) -> bool:
    if tokens in (["begin"], ["begin", "transaction"], ["commit"], ["rollback"]):
        return True
    if tokens[0] == "pragma":
        return bool(re.fullmatch(re.sub(r"\n +", "", _PRAGMA), " ".join(tokens)))
    if tokens[:2] in (["show", "create"], ["explain", "analyze"]):
        tokens = [tokens[0], *tokens[2:]]
    if tokens[0] not in _STARTS:
        return False
    for previous, token, following in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        if following == "(" and (token[0].isalpha() or token[0] in '_"`['):
            # After `with` or `as`, `name(...)` is a table with its columns, and not a function call.
            names_table = previous in ("with", "recursive", "as") and token not in _WRITING
            if not names_table and (token not in _BEFORE_BRACKET or previous == "."):
                return False
        elif token in _WRITING:
            return False
    return True
