"""Whether a short Python program only reads: every module, function and method in it must be listed."""

from __future__ import annotations

import ast
import builtins
import warnings

from zcdiag.effects.shell.programs.sql import only_reads
from zcdiag.effects.shell.words import word_set

_MODULE_MEMBERS = {
    "json": "load loads dump dumps JSONDecodeError",
    "sys": "argv stdin stdout stderr exit version version_info platform executable prefix maxsize",
    "os": """
        listdir scandir walk getcwd getenv stat cpu_count getpid getuid name sep uname readlink path
        environ
    """,
    "os.path": """exists isfile isdir islink getsize getmtime join basename dirname abspath realpath relpath
        splitext expanduser""",
    "pathlib": "Path",
    "csv": "reader DictReader writer DictWriter",
    "re": """
        compile search match fullmatch findall finditer sub split escape I M S IGNORECASE MULTILINE DOTALL
    """,
    "collections": "Counter defaultdict OrderedDict deque",
    "itertools": "chain islice groupby product combinations permutations accumulate",
    "math": "sqrt floor ceil log log2 log10 exp pow pi e inf factorial gcd comb prod fsum sin cos isclose",
    "statistics": "mean median mode stdev pstdev variance quantiles",
    "datetime": "datetime date timedelta timezone UTC",
    "time": "time sleep ctime strftime gmtime localtime",
    "glob": "glob iglob",
    "hashlib": "md5 sha1 sha256 sha512",
    "base64": "b64encode b64decode urlsafe_b64decode",
    "platform": "python_version platform system machine release",
    "pprint": "pprint",
    "ast": "parse literal_eval dump",
    "tomllib": "load loads",
    "yaml": "safe_load safe_load_all safe_dump",
    "configparser": "ConfigParser",
    "sqlite3": "connect sqlite_version Row",
    "shutil": "which disk_usage",
    "gzip": "open",
    "tarfile": "open",
    "zipfile": "ZipFile",
    "uuid": "uuid4",
    "random": "random randint choice sample",
}
_BUILTINS = word_set("""
    print len sum min max abs round pow divmod sorted reversed enumerate zip range map filter any all next
    iter str int float bool bytes list dict set frozenset tuple repr format hex bin oct ord chr isinstance id
    type exit input Exception ValueError KeyError OSError FileNotFoundError ImportError SystemExit
    __name__
""")
# No file can be open for writing, so `write` reaches only the standard streams.
_METHODS = word_set("""
    read readline readlines write writerow writerows flush close buffer strip lstrip rstrip split rsplit
    splitlines join lower upper title startswith endswith count find index encode decode ljust rjust zfill
    isdigit partition format get keys values items append extend add update pop sort setdefault
    most_common group groups search match findall finditer sub hexdigest hex now today utcnow utc
    fromtimestamp fromisoformat isoformat strftime strptime timestamp total_seconds date year month day
    days read_text read_bytes exists is_file is_dir iterdir glob rglob stat resolve home cwd name stem
    suffix parent st_size st_mtime major minor sections fieldnames namelist getnames cursor fetchall
    fetchone row_factory description __name__
""")
_OPENERS = ("gzip.open", "tarfile.open", "zipfile.ZipFile")
_SYNTAX_REFUSED = (ast.ClassDef, ast.Global, ast.Nonlocal, ast.Match)


def python_only_reads(source: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    # A coding comment could make Python read other text than was parsed here.
    return (
        "coding" not in "".join(line for line in source.split("\n")[:2] if "#" in line)
        and _PythonChecker(tree).passes()
    )


class _PythonChecker:
    def __init__(self, tree: ast.Module) -> None:
        self.nodes = list(ast.walk(tree))
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.imports: list[tuple[str, str]] = []
        for node in self.nodes:
            if isinstance(node, ast.Import):
                self.imports += [(alias.asname or alias.name, alias.name) for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                origin = "." * node.level + (node.module or "")
                self.imports += [
                    (alias.asname or alias.name, f"{origin}.{alias.name}") for alias in node.names
                ]
        # `import os.path` also binds `os`.
        self.imported = {
            name.partition(".")[0]: name.partition(".")[0] if "." in name else full
            for name, full in self.imports
        }
        self.has_paths = any(full.startswith("pathlib") for _, full in self.imports)

    def passes(self) -> bool:
        one_meaning_each = all(self.imported.get(name, full) == full for name, full in self.imports)
        return (
            one_meaning_each
            and all(_is_listed(full) for _, full in self.imports)
            and all(map(self._allows, self.nodes))
        )

    def _allows(self, node: ast.AST) -> bool:
        parent = self.parents.get(node)
        call = parent if isinstance(parent, ast.Call) and parent.func is node else None
        if self._dotted(node) in _MODULE_MEMBERS and not isinstance(parent, ast.Attribute):
            return False  # If a module were renamed, its functions would be mistaken for methods.
        if self._dotted(node) in _OPENERS or (isinstance(node, ast.Name) and node.id == "open"):
            return call is not None and _opens_for_reading(call, mode_at=1)
        if isinstance(node, ast.Name):
            return node.id in _BUILTINS or not (hasattr(builtins, node.id) or node.id.startswith("__"))
        if isinstance(node, ast.Attribute):
            return self._allows_attribute(node, call)
        return not isinstance(node, _SYNTAX_REFUSED)

    def _allows_attribute(self, node: ast.Attribute, call: ast.Call | None) -> bool:
        if (module := self._dotted(node.value)) in _MODULE_MEMBERS:
            return _is_listed(f"{module}.{node.attr}")
        if node.attr == "open":
            return call is not None and _opens_for_reading(call, mode_at=0)
        if node.attr == "execute":
            query = call.args[0] if call and call.args else None
            return (
                isinstance(query, ast.Constant) and isinstance(query.value, str) and only_reads(query.value)
            )
        # `Path.replace` renames a file, unlike `str.replace`.
        return node.attr in _METHODS or (node.attr == "replace" and not self.has_paths)

    def _dotted(self, node: ast.AST) -> str:
        if isinstance(node, ast.Attribute):
            return f"{self._dotted(node.value)}.{node.attr}"
        return self.imported.get(node.id, "") if isinstance(node, ast.Name) else ""


def _is_listed(dotted: str) -> bool:
    module, _, member = dotted.rpartition(".")
    return dotted in _MODULE_MEMBERS or member in _MODULE_MEMBERS.get(module, "").split()


def _opens_for_reading(call: ast.Call, mode_at: int) -> bool:
    modes = [*call.args[mode_at:], *(keyword.value for keyword in call.keywords if keyword.arg == "mode")]
    return (
        not any(isinstance(argument, ast.Starred) for argument in call.args)
        and all(keyword.arg in ("mode", "encoding", "errors", "newline") for keyword in call.keywords)
        and all(isinstance(mode, ast.Constant) and mode.value in ("r", "rb", "rt") for mode in modes)
    )
