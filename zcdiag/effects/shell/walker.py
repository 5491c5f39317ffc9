"""Walk a parsed script and hand each simple command to the shell model. Unknown syntax is a finding."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from zcdiag.effects.changes import unproved
from zcdiag.effects.shell.process import Shell
from zcdiag.effects.shell.scanner import Scanner
from zcdiag.effects.shell.words import NAME, TEXT, UnreadableError, as_one, word_set

_SIMPLE = ("command", "declaration_command", "unset_command", "variable_assignment", "variable_assignments")
_PUNCTUATION = word_set("; ;; & ( ) { } $( <( >( ! if then elif else fi while until do done")
_HEREDOC_PARTS = ("<<", "<<-", "heredoc_start", "file_redirect", "herestring_redirect", "word", "number")
_MOST_LOOP_VALUES = 12


@cache
def _language() -> Language:
    return Language(tree_sitter_bash.language())


def parse(source: str) -> Node:
    """Parse a copy of the same length, so that the tree's offsets are offsets into `source`."""
    plain = source if source.isascii() else re.sub(r"[^\x00-\x7f]", "_", source)
    # The grammar rejects these two operators in places where the shell takes them.
    return Parser(_language()).parse(plain.replace("<<<", "<  ").replace("<>", "< ").encode()).root_node


class Tail:
    """Redirects that the parser hung on a whole list or pipeline, though they belong to its last command."""

    __slots__ = ("end", "heredoc")

    def __init__(self, end: int, heredoc: Callable[[], str] | None) -> None:
        self.end = end
        self.heredoc = heredoc


class Walker:
    """Each method that visits a statement returns what is known of its output."""

    def __init__(self, source: str, shell: Shell) -> None:
        self.source = source
        self.shell = shell
        self.scope = shell.scope
        shell.tally.budget.admit(source)
        self.root = parse(source)

    def walk(self) -> str:
        outside = self.source[: self.root.start_byte] + self.source[self.root.end_byte :]
        if self.root.has_error or outside.strip(" \t\n"):
            self.shell.record(unproved("effect-unparsed"))
        return self.statement(self.root, TEXT)

    def statement(self, node: Node, stdin: str, tail: Tail | None = None) -> str:
        try:
            with self.shell.tally.budget:
                return self._visit(node, stdin, tail)
        except UnreadableError:
            self.shell.record(unproved("effect-unparsed"))
            return TEXT

    def substitution(self, start: int) -> tuple[str, int]:
        """Walk the substitution that opens at `start`. Returns its output and its end."""
        opener = self.root.descendant_for_byte_range(start, start + 2)
        if opener is None or opener.type not in ("$(", "<(", ">(") or opener.end_byte != start + 2:
            raise UnreadableError
        node = opener.parent
        if node is None or node.children[-1].type != ")":
            raise UnreadableError
        with self.scope.branch():
            return self._sequence(self._children(node), TEXT), node.end_byte

    def backticks(self, script: str) -> str:
        with self.scope.branch():
            return Walker(script, self.shell).walk()

    def _visit(self, node: Node, stdin: str, tail: Tail | None) -> str:
        kind = node.type
        if (
            kind in _SIMPLE
            or kind == "file_redirect"
            or (kind == "test_command" and node.children[0].type == "[")
        ):
            return self._simple(node.start_byte, tail or Tail(node.end_byte, None), stdin)
        if kind == "redirected_statement":
            return self._redirected(node, stdin, tail)
        if kind == "pipeline":
            return self._pipeline(node, stdin, tail)
        # Commands that share an input each get an unknown part of it.
        stdin = NAME if stdin == NAME else TEXT
        if kind == "list":
            return self._list(node, stdin, tail)
        if kind == "negated_command":
            return self.statement(self._children(node)[-1], stdin, tail)
        if tail:
            stdin = self._redirects_only(node.end_byte, tail) or stdin
        if kind in ("program", "do_group", "ERROR") or self.source.startswith("{", node.start_byte):
            output = self._sequence(self._children(node), stdin)
            return TEXT if tail else output
        self._compound(node, stdin)
        return TEXT

    def _compound(self, node: Node, stdin: str) -> None:
        kind = node.type
        if kind in ("subshell", "if_statement", "elif_clause", "else_clause"):
            self._alternatives(self._children(node), stdin)
        elif kind == "while_statement":
            self._loop(lambda: self._sequence(self._children(node), stdin))
        elif kind in ("for_statement", "c_style_for_statement"):
            self._for(node, stdin)
        elif kind == "case_statement":
            self._case(node, stdin)
        elif kind == "function_definition":
            self._function(node)
        elif kind == "test_command":
            Scanner(self, node.start_byte + 2, node.end_byte - 2).condition()
        elif kind == "compound_statement":
            self._arithmetic_command(node)
        else:
            raise UnreadableError

    def _children(self, node: Node) -> list[Node]:
        """A node's children without comments, after checking that the parser skipped nothing between them."""
        children = node.children
        for before, after in pairwise(children):
            if self.source[before.end_byte : after.start_byte].replace("\\\n", "").strip(" \t\n"):
                self.shell.record(unproved("effect-unparsed"))
        for comment in (child for child in children if child.type == "comment"):
            if self.source[max(comment.start_byte - 1, 0)] not in "# \t\n;&|(" or "\n" in self._text(comment):
                self.shell.record(unproved("effect-unparsed"))
        return [child for child in children if child.type != "comment"]

    def _text(self, node: Node) -> str:
        return self.source[node.start_byte : node.end_byte]

    def _sequence(self, nodes: Sequence[Node], stdin: str) -> str:
        outputs = []
        for node, following in zip(nodes, (*nodes[1:], None), strict=False):
            if node.type in _PUNCTUATION:
                continue
            if following and following.type == "&":
                with self.scope.branch():
                    outputs.append(self.statement(node, stdin))
            else:
                outputs.append(self.statement(node, stdin))
        return outputs[0] if len(outputs) == 1 else TEXT

    def _alternatives(self, nodes: Sequence[Node], stdin: str) -> None:
        clauses = [node for node in nodes if node.type in ("elif_clause", "else_clause")]
        with self.scope.branch():
            self._sequence([node for node in nodes if node not in clauses], stdin)
        self._sequence(clauses, stdin)

    def _simple(self, start: int, tail: Tail, stdin: str) -> str:
        outputs: list[str] = []
        for command in Scanner(self, start, tail.end).commands(tail.heredoc() if tail.heredoc else None):
            outputs.append(self.shell.execute(command, TEXT if outputs else stdin))
        return outputs[0] if len(outputs) == 1 else TEXT

    def _redirects_only(self, start: int, tail: Tail) -> str | None:
        commands = list(Scanner(self, start, tail.end).commands(tail.heredoc() if tail.heredoc else None))
        if len(commands) != 1 or commands[0].words or commands[0].assignments:
            raise UnreadableError
        stdin = commands[0].stdin
        return stdin if stdin in (None, NAME) else TEXT

    def _redirected(self, node: Node, stdin: str, outer: Tail | None) -> str:
        last = node.children[-1]
        tail, rest = outer or Tail(node.end_byte, None), list[Node]()
        if last.type == "heredoc_redirect":
            if outer:
                raise UnreadableError
            tail, rest = self._heredoc(last)
        body = node.child_by_field_name("body")
        if not rest:
            return self.statement(body, stdin, tail) if body else self._simple(node.start_byte, tail, stdin)
        if body is None:
            raise UnreadableError
        with self.scope.branch():
            output = self.statement(body, stdin, tail)
        with self.scope.branch():
            self.statement(rest[-1], output if rest[0].type == "pipeline" else TEXT)
        return TEXT

    def _heredoc(self, node: Node) -> tuple[Tail, list[Node]]:
        """The command's own end, and what follows it on the line. The body's limits are worked out afresh."""
        line = [child for child in node.children if child.type not in ("heredoc_body", "heredoc_end")]
        own = [child for child in line if child.type in _HEREDOC_PARTS]
        rest = line[len(own) :]
        opening = re.compile(r"""<<(-?)[ \t]*(?:(['"])([\w .-]+)\2|(\\?)([\w.-]+))(?=[ \t\n|&>])""").match(
            self.source, own[0].end_byte - len(own[0].type) if own else 0
        )
        start = self.source.find("\n", line[-1].end_byte) + 1
        if (
            not opening
            or not start
            or line[: len(own)] != own
            or not self._continues_line(own[-1], rest, start)
        ):
            raise UnreadableError
        indent = r"\t*" if opening[1] else ""
        closing = re.compile(f"(?m)^{indent}{re.escape(opening[3] or opening[5])}$").search(
            self.source, start
        )
        if not closing or closing.end() != node.end_byte:
            raise UnreadableError
        text = self.source[start : closing.start()]
        quoted = opening[2] or opening[4]
        if not quoted and "\\\n" in text:
            raise UnreadableError  # Joined lines could spell the delimiter.

        def body() -> str:
            read = (
                self.shell.quoted(text)
                if quoted
                else Scanner(self, start, closing.start()).interpolated(None)
            )
            return re.sub(f"(?m)^{indent}", "", read)

        return Tail(own[-1].end_byte, body), rest

    def _continues_line(self, last: Node, rest: list[Node], body_start: int) -> bool:
        """Whether `rest` is one operator and one statement, and fills the line before a here-document."""
        remainder = self.source[last.end_byte : body_start - 1]
        shape = [node.type for node in rest]
        covered = "".join(self._text(node) for node in rest)
        is_one_statement = shape in ([], ["pipeline"]) or (len(shape) == 2 and shape[0] in ("&&", "||"))
        return (
            is_one_statement
            and "\n" not in remainder
            and "".join(remainder.split()) == "".join(covered.split())
        )

    def _pipeline(self, node: Node, stdin: str, tail: Tail | None) -> str:
        children = self._children(node)
        for child in children:
            if child.type == "|&":
                stdin = TEXT
            elif child.type != "|":
                with self.scope.branch():
                    stdin = self.statement(child, stdin, tail if child is children[-1] else None)
        return stdin

    def _list(self, node: Node, stdin: str, tail: Tail | None) -> str:
        # Lists lean left. Flattening them keeps a long chain from counting as deep nesting.
        runs: list[tuple[str, list[Node]]] = []
        while node.type == "list":
            children = self._children(node)
            if len(children) != 3:
                raise UnreadableError
            node, operator, right = children
            if not runs or runs[0][0] != operator.type:
                runs.insert(0, (operator.type, []))
            runs[0][1].insert(0, right)
        self.statement(node, stdin)
        for _, statements in runs:
            with self.scope.branch():
                for statement in statements:
                    self.statement(statement, stdin, tail if statement is runs[-1][1][-1] else None)
        return TEXT

    def _loop(self, body: Callable[[], object]) -> None:
        """Walk a body until it changes nothing that it took as known."""
        before = None
        while (known := self.scope.snapshot()) != before:
            before = known
            with self.scope.branch():
                body()

    def _for(self, node: Node, stdin: str) -> None:
        body, variable = node.children[-1], node.child_by_field_name("variable")
        header = self.source[node.start_byte : body.start_byte].rstrip(" \t\n;")
        opening = re.match(r"for[ \t]*\(\(|for[ \t]+\w+(?:[ \t]+in\b|$)", header)
        if not opening:
            raise UnreadableError
        scanner = Scanner(self, node.start_byte + opening.end(), node.start_byte + len(header))
        if variable is None:
            scanner.arithmetic()
            self._loop(lambda: self.statement(body, stdin))
            return
        values = list(dict.fromkeys(map(as_one, scanner.arguments()))) or [as_one(self.scope.value("@"))]

        def iterate() -> None:
            for value in values if len(values) <= _MOST_LOOP_VALUES else [TEXT]:
                with self.scope.branch():
                    self.shell.assign(self._text(variable), value)
                    self.statement(body, stdin)

        self._loop(iterate)

    def _case(self, node: Node, stdin: str) -> None:
        children = self._children(node)
        if [child.type for child in (*children[2:3], children[-1])] != ["in", "esac"]:
            raise UnreadableError
        Scanner(self, children[1].start_byte, children[1].end_byte).arguments()
        for item in children[3:-1]:
            parts = self._children(item)
            close = next((index for index, part in enumerate(parts) if part.type == ")"), None)
            if close is None:
                raise UnreadableError
            patterns = Scanner(self, item.start_byte, parts[close].start_byte)
            while patterns.take(r"[ \t|(]*") and patterns.peek():
                patterns.argument()
            with self.scope.branch():
                self._sequence(parts[close + 1 :], stdin)

    def _function(self, node: Node) -> None:
        name, body = node.child_by_field_name("name"), node.child_by_field_name("body")
        if name is None or body is None or not re.fullmatch(r"[\w-]+", self._text(name)):
            raise UnreadableError
        tail = Tail(node.end_byte, None) if node.end_byte > body.end_byte else None
        self.shell.define(self._text(name), lambda: self.statement(body, TEXT, tail))

    def _arithmetic_command(self, node: Node) -> None:
        """`(( ))`, which dash runs as a command in two subshells."""
        first = re.fullmatch(r"\(\(\s*(?:\w+(?:\+\+|--)|(\w+)[\w\s=!<+*/%-]*)\s*\)\)", self._text(node))
        if not first or (first[1] and first[1] not in self.scope.assigned):
            self.shell.record(unproved("effect-differs-in-dash"))
        Scanner(self, node.start_byte + 2, node.end_byte).arithmetic()
