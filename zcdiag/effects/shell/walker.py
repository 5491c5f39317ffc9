"""Walk a parsed script and hand each simple command to the shell model. Unknown syntax is never a read."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from zcdiag.effects.changes import unproved
from zcdiag.effects.shell.scanner import CommandScanner
from zcdiag.effects.shell.shell_state import Shell
from zcdiag.effects.shell.words import NAME, TEXT, UnsupportedSyntaxError, single_word, word_set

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


class TrailingRedirects:
    """Redirects that the parser attached to a list or pipeline, but that belong to its last command."""

    __slots__ = ("end", "heredoc")

    def __init__(self, end: int, heredoc: Callable[[], str] | None) -> None:
        self.end = end
        self.heredoc = heredoc


class SyntaxWalker:
    """Visits a script's statements. Each visiting method returns what is known of the statement's output."""

    def __init__(self, source: str, shell: Shell) -> None:
        self.source = source
        self.shell = shell
        self.variables = shell.variables
        shell.shared.step_limit.count_script(source)
        self.root = parse(source)

    def walk(self) -> str:
        outside = self.source[: self.root.start_byte] + self.source[self.root.end_byte :]
        if self.root.has_error or outside.strip(" \t\n"):
            self.shell.record(unproved("effect-unparsed"))
        return self.statement(self.root, TEXT)

    def statement(self, node: Node, stdin: str, trailing: TrailingRedirects | None = None) -> str:
        try:
            with self.shell.shared.step_limit:
                return self._visit(node, stdin, trailing)
        except UnsupportedSyntaxError:
            self.shell.record(unproved("effect-unparsed"))
            return TEXT

    def substitution(self, start: int) -> tuple[str, int]:
        """Walk the substitution that opens at `start`. Returns its output and its end."""
        opener = self.root.descendant_for_byte_range(start, start + 2)
        if opener is None or opener.type not in ("$(", "<(", ">(") or opener.end_byte != start + 2:
            raise UnsupportedSyntaxError
        node = opener.parent
        if node is None or node.children[-1].type != ")":
            raise UnsupportedSyntaxError
        with self.variables.branch():
            return self._sequence(self._children(node), TEXT), node.end_byte

    def backticks(self, script: str) -> str:
        with self.variables.branch():
            return SyntaxWalker(script, self.shell).walk()

    def _visit(self, node: Node, stdin: str, trailing: TrailingRedirects | None) -> str:
        kind = node.type
        if (
            kind in _SIMPLE
            or kind == "file_redirect"
            or (kind == "test_command" and node.children[0].type == "[")
        ):
            return self._simple(node.start_byte, trailing or TrailingRedirects(node.end_byte, None), stdin)
        if kind == "redirected_statement":
            return self._redirected(node, stdin, trailing)
        if kind == "pipeline":
            return self._pipeline(node, stdin, trailing)
        # Commands that share an input each get an unknown part of it.
        stdin = NAME if stdin == NAME else TEXT
        if kind == "list":
            return self._list(node, stdin, trailing)
        if kind == "negated_command":
            return self.statement(self._children(node)[-1], stdin, trailing)
        if trailing:
            stdin = self._redirects_only(node.end_byte, trailing) or stdin
        if kind in ("program", "do_group", "ERROR") or self.source.startswith("{", node.start_byte):
            output = self._sequence(self._children(node), stdin)
            return TEXT if trailing else output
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
            CommandScanner(self, node.start_byte + 2, node.end_byte - 2).condition()
        elif kind == "compound_statement":
            self._arithmetic_command(node)
        else:
            raise UnsupportedSyntaxError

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
                with self.variables.branch():
                    outputs.append(self.statement(node, stdin))
            else:
                outputs.append(self.statement(node, stdin))
        return outputs[0] if len(outputs) == 1 else TEXT

    def _alternatives(self, nodes: Sequence[Node], stdin: str) -> None:
        clauses = [node for node in nodes if node.type in ("elif_clause", "else_clause")]
        with self.variables.branch():
            self._sequence([node for node in nodes if node not in clauses], stdin)
        self._sequence(clauses, stdin)

    def _simple(self, start: int, trailing: TrailingRedirects, stdin: str) -> str:
        outputs: list[str] = []
        for command in CommandScanner(self, start, trailing.end).commands(
            trailing.heredoc() if trailing.heredoc else None
        ):
            outputs.append(self.shell.execute(command, TEXT if outputs else stdin))
        return outputs[0] if len(outputs) == 1 else TEXT

    def _redirects_only(self, start: int, trailing: TrailingRedirects) -> str | None:
        commands = list(
            CommandScanner(self, start, trailing.end).commands(
                trailing.heredoc() if trailing.heredoc else None
            )
        )
        if len(commands) != 1 or commands[0].words or commands[0].assignments:
            raise UnsupportedSyntaxError
        stdin = commands[0].stdin
        return stdin if stdin in (None, NAME) else TEXT

    def _redirected(self, node: Node, stdin: str, outer: TrailingRedirects | None) -> str:
        last = node.children[-1]
        trailing, rest = outer or TrailingRedirects(node.end_byte, None), list[Node]()
        if last.type == "heredoc_redirect":
            if outer:
                raise UnsupportedSyntaxError
            trailing, rest = self._heredoc(last)
        body = node.child_by_field_name("body")
        if not rest:
            return (
                self.statement(body, stdin, trailing)
                if body
                else self._simple(node.start_byte, trailing, stdin)
            )
        if body is None:
            raise UnsupportedSyntaxError
        with self.variables.branch():
            output = self.statement(body, stdin, trailing)
        with self.variables.branch():
            self.statement(rest[-1], output if rest[0].type == "pipeline" else TEXT)
        return TEXT

    def _heredoc(self, node: Node) -> tuple[TrailingRedirects, list[Node]]:
        """Where a here-document's command ends, and what follows on its line. The body is located anew."""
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
            raise UnsupportedSyntaxError
        indent = r"\t*" if opening[1] else ""
        closing = re.compile(f"(?m)^{indent}{re.escape(opening[3] or opening[5])}$").search(
            self.source, start
        )
        if not closing or closing.end() != node.end_byte:
            raise UnsupportedSyntaxError
        text = self.source[start : closing.start()]
        quoted = opening[2] or opening[4]
        if not quoted and "\\\n" in text:
            # Lines joined by a backslash could spell the delimiter, and end the body early.
            raise UnsupportedSyntaxError

        def body() -> str:
            read = (
                self.shell.quoted(text)
                if quoted
                else CommandScanner(self, start, closing.start()).interpolated(None)
            )
            return re.sub(f"(?m)^{indent}", "", read)

        return TrailingRedirects(own[-1].end_byte, body), rest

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

    def _pipeline(self, node: Node, stdin: str, trailing: TrailingRedirects | None) -> str:
        children = self._children(node)
        for child in children:
            if child.type == "|&":
                stdin = TEXT
            elif child.type != "|":
                with self.variables.branch():
                    stdin = self.statement(child, stdin, trailing if child is children[-1] else None)
        return stdin

    def _list(self, node: Node, stdin: str, trailing: TrailingRedirects | None) -> str:
        # The parser nests `a && b && c` to the left. Flattened, a long chain does not count as deep nesting.
        runs: list[tuple[str, list[Node]]] = []
        while node.type == "list":
            children = self._children(node)
            if len(children) != 3:
                raise UnsupportedSyntaxError
            node, operator, right = children
            if not runs or runs[0][0] != operator.type:
                runs.insert(0, (operator.type, []))
            runs[0][1].insert(0, right)
        self.statement(node, stdin)
        for _, statements in runs:
            with self.variables.branch():
                for statement in statements:
                    self.statement(statement, stdin, trailing if statement is runs[-1][1][-1] else None)
        return TEXT

    def _loop(self, body: Callable[[], object]) -> None:
        """Walk a loop's body repeatedly, until a pass changes no variable whose value was known."""
        before = None
        while (known := self.variables.snapshot()) != before:
            before = known
            with self.variables.branch():
                body()

    def _for(self, node: Node, stdin: str) -> None:
        body, variable = node.children[-1], node.child_by_field_name("variable")
        header = self.source[node.start_byte : body.start_byte].rstrip(" \t\n;")
        opening = re.match(r"for[ \t]*\(\(|for[ \t]+\w+(?:[ \t]+in\b|$)", header)
        if not opening:
            raise UnsupportedSyntaxError
        scanner = CommandScanner(self, node.start_byte + opening.end(), node.start_byte + len(header))
        if variable is None:
            scanner.arithmetic()
            self._loop(lambda: self.statement(body, stdin))
            return
        values = list(dict.fromkeys(map(single_word, scanner.arguments()))) or [
            single_word(self.variables.value("@"))
        ]

        def iterate() -> None:
            for value in values if len(values) <= _MOST_LOOP_VALUES else [TEXT]:
                with self.variables.branch():
                    self.shell.assign(self._text(variable), value)
                    self.statement(body, stdin)

        self._loop(iterate)

    def _case(self, node: Node, stdin: str) -> None:
        children = self._children(node)
        if [child.type for child in (*children[2:3], children[-1])] != ["in", "esac"]:
            raise UnsupportedSyntaxError
        CommandScanner(self, children[1].start_byte, children[1].end_byte).arguments()
        for item in children[3:-1]:
            parts = self._children(item)
            close = next((index for index, part in enumerate(parts) if part.type == ")"), None)
            if close is None:
                raise UnsupportedSyntaxError
            patterns = CommandScanner(self, item.start_byte, parts[close].start_byte)
            while patterns.take(r"[ \t|(]*") and patterns.peek():
                patterns.argument()
            with self.variables.branch():
                self._sequence(parts[close + 1 :], stdin)

    def _function(self, node: Node) -> None:
        name, body = node.child_by_field_name("name"), node.child_by_field_name("body")
        if name is None or body is None or not re.fullmatch(r"[\w-]+", self._text(name)):
            raise UnsupportedSyntaxError
        trailing = TrailingRedirects(node.end_byte, None) if node.end_byte > body.end_byte else None
        self.shell.define(self._text(name), lambda: self.statement(body, TEXT, trailing))

    def _arithmetic_command(self, node: Node) -> None:
        """`(( ))`, which dash runs as a command in two subshells."""
        first = re.fullmatch(r"\(\(\s*(?:\w+(?:\+\+|--)|(\w+)[\w\s=!<+*/%-]*)\s*\)\)", self._text(node))
        if not first or (first[1] and first[1] not in self.variables.assigned):
            self.shell.record(unproved("effect-differs-in-dash"))
        CommandScanner(self, node.start_byte + 2, node.end_byte).arithmetic()
