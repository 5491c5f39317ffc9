"""Mutation testing of the guards on the way to `safe`, with mutmut. Needs a Unix.

    uv run --with mutmut==3.10.0 python benchmark/mutate.py [GROUP]...

Each group of source files is copied to `.mutation_cache/`, mutated, and tested with its own quick tests.
The mutants that survive are printed, with the totals. A second run tests only what has changed.
"""

import argparse
import re
import shutil
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import chdir
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import libcst
import tomlkit

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".mutation_cache"


class Group(NamedTuple):
    sources: list[str]  # patterns under zcdiag/
    tests: list[str]  # patterns under tests/, of tests that need no fixture from conftest.py


_TURNS = "join fit draft charges screens merge_calls running delegates cut_short transport_guess"
_JUDGING = ["verdict/test_open_work.py", "verdict/test_proof.py"]
GROUPS = {
    "verdict": Group(["verdict/*.py"], [*_JUDGING, "verdict/test_*_guards.py"]),
    "turns": Group(
        [f"turns/{name}.py" for name in _TURNS.split()],
        [
            "verdict/test_proof.py",
            *(f"turns/test_{name}.py" for name in ("charges", "fit", "join", "screens", "*_guards")),
        ],
    ),
    "evidence": Group(
        [
            "evidence/tool_calls.py",
            "evidence/call_status.py",
            "evidence/trace/scan.py",
            "evidence/stores/ledger.py",
        ],
        ["evidence/test_*_guards.py"],
    ),
    "investigation": Group(
        ["investigation/history.py", "investigation/search.py"], ["investigation/test_*_guards.py"]
    ),
}

# These change wording, or almost always raise an error at once, so they say little about a guard.
_LEFT_OUT = ["string", "argument", "assignment", "lambda", "number"]
# pytest starts once for each mutant, so it loads as little as it can.
_PYTEST = [
    "--noconftest",
    "--disable-plugin-autoload",
    "--assert=plain",
    "--tb=no",
    "--capture=no",
    "--no-summary",
]
_UNUSED_PLUGINS = [
    "cacheprovider",
    "warnings",
    "logging",
    "faulthandler",
    "unraisableexception",
    "threadexception",
]


def without_an_operand(node: libcst.BooleanOperation) -> Iterator[libcst.BaseExpression]:
    """`a and b` becomes `a`, and `b`. This is how a guard is most often lost."""
    parentheses = {"lpar": [libcst.LeftParen()], "rpar": [libcst.RightParen()]}
    yield node.left.with_changes(**parentheses)
    left = node.left
    is_chain = isinstance(left, libcst.BooleanOperation) and type(left.operator) is type(node.operator)
    if not is_chain:  # in a chain, the inner nodes drop the other operands one at a time
        yield node.right.with_changes(**parentheses)


def without_its_branch(node: libcst.If) -> Iterator[libcst.If]:
    yield node.with_changes(test=libcst.Name("False"), whitespace_before_test=libcst.SimpleWhitespace(" "))


def without_its_filter(node: libcst.CompIf) -> Iterator[libcst.CompIf]:
    yield node.with_changes(test=libcst.Name("True"), whitespace_before_test=libcst.SimpleWhitespace(" "))


def with_plain_properties(source: str) -> str:
    """Spell `@property` as an assignment, since mutmut skips every decorated function."""
    decorated = re.compile(
        r"^    @((?:cached_)?property)\n(    def (\w+)\(.*\n(?:        .*\n|\n(?= {8}))+)", re.M
    )
    return decorated.sub(r"\2    \3 = \1(\3)\n", source)


def prepare(group: Group, folder: Path) -> None:
    for name in ("zcdiag", "locales", "tests"):
        shutil.rmtree(folder / name, ignore_errors=True)
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", "*.xz"))
    for path in (path for pattern in group.sources for path in folder.glob(f"zcdiag/{pattern}")):
        path.write_text(with_plain_properties(path.read_text("utf-8")), "utf-8")
    tests = (path for pattern in group.tests for path in sorted(folder.glob(f"tests/{pattern}")))
    settings = {
        "source_paths": ["zcdiag"],
        "only_mutate": [f"zcdiag/{pattern}" for pattern in group.sources],
        "also_copy": ["locales"],
        "disable_mutation_types": _LEFT_OUT,
        "pytest_add_cli_args": [*_PYTEST, *(f"-pno:{name}" for name in _UNUSED_PLUGINS)],
        "pytest_add_cli_args_test_selection": [path.relative_to(folder).as_posix() for path in tests],
        "use_git_change_detection": False,
        "track_dependencies": False,
        # A time-out is measured by the wall clock, so it leaves room for a busy machine.
        "timeout_constant": 10.0,
        "timeout_multiplier": 2.0,
    }
    tools = {"mutmut": settings, "pytest": {"ini_options": {"pythonpath": ["tests"]}}}
    (folder / "pyproject.toml").write_text(tomlkit.dumps({"tool": tools}), "utf-8")


def run_mutmut(workers: int, only: list[str]) -> None:
    """Test the mutants of the project in the current folder, and print those that survive."""
    from mutmut.__main__ import cli
    from mutmut.mutation import mutators

    mutators.mutation_operators += [  # type: ignore[operator]
        (libcst.BooleanOperation, "guard", without_an_operand),
        (libcst.If, "guard", without_its_branch),
        (libcst.CompIf, "guard", without_its_filter),
    ]
    # Dropping each operand is the finer test, so `and` and `or` are not swapped as well.
    del mutators._operator_mapping[libcst.And], mutators._operator_mapping[libcst.Or]
    cli(["run", "--max-children", str(workers), *only], standalone_mode=False)
    print_survivors()


def print_survivors() -> None:
    from mutmut.mutation.data import SourceFileMutationData
    from mutmut.mutation.diff_apply import get_diff_for_mutant
    from mutmut.stats import status_by_exit_code

    totals: Counter[str] = Counter()
    for path in sorted(Path("zcdiag").rglob("*.py")):
        results = SourceFileMutationData(path=path)
        results.load()
        for name, exit_code in results.exit_code_by_key.items():
            totals[status := status_by_exit_code[exit_code]] += 1
            if status not in ("killed", "not checked"):
                diff = get_diff_for_mutant(name, path=path).splitlines()[2:]
                print(f"{status}: {name}", *(line for line in diff if line[:1] in ("+", "-")), sep="\n")
    print(f"{Path.cwd().name}: {totals.total()} mutants,", ", ".join(f"{n} {s}" for s, n in totals.items()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"{', '.join(GROUPS)} (default: all)")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--only", nargs="+", default=[], metavar="MUTANT", help="names, or patterns with *")
    arguments = parser.parse_args()
    if unknown := set(arguments.groups) - GROUPS.keys():
        parser.error(f"no such group: {', '.join(sorted(unknown))}")
    for name in arguments.groups or GROUPS:
        prepare(GROUPS[name], CACHE / name)
        with chdir(CACHE / name):
            # mutmut keeps its settings and results in globals, so each group gets a process of its own.
            process = get_context("fork").Process(target=run_mutmut, args=(arguments.workers, arguments.only))
            process.start()
        process.join()
        if process.exitcode:
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
