"""Python source, reduced to what a disguise leaves alone.

One pattern that never backtracks does the reading. Python's own tokenizer gives up on broken code,
and its parser can exhaust the stack.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from keyword import iskeyword
from typing import NamedTuple

STRING = '""'  # stands for every string, so that rewording a message hides nothing

_TOKEN = re.compile(
    r"""\n[ \t]*+ | \\\n | \#[^\n]*+
    | [rbfuRBFU]{0,2}+ (?:
        "{3} (?: [^"\\]++ | \\. | "(?!"") )*+ (?:"{3})?
      | '{3} (?: [^'\\]++ | \\. | '(?!'') )*+ (?:'{3})?
      | " (?: [^"\\\n]++ | \\. )*+ "?
      | ' (?: [^'\\\n]++ | \\. )*+ '? )
    | \w++ | -> | [-+*/<>=!:]= | [^\s,]""",
    re.VERBOSE | re.DOTALL,
)
_DEFINITIONS = {"def", "class"}
_OPENING, _CLOSING = set("([{"), set(")]}")
_PARENTHESES = set("()")  # left out in the end, like commas: a formatter adds and removes them
_IDLE = {STRING, ".", "(", ")", "None"}  # a statement of only these does nothing


class Statement(NamedTuple):
    indent: int
    tokens: list[str]
    lines: list[int]  # of each token


class Block(NamedTuple):
    """A function's body, or a statement outside any: what can be moved without harm."""

    first_line: int
    tokens: list[str]
    lines: list[int]


def text_of(source: bytes) -> str:
    return re.sub(r"\r\n?", "\n", source.decode("utf-8-sig", "replace"))


def is_name(token: str) -> bool:
    return token.isidentifier() and not iskeyword(token)


def _statements(text: str, line: int = 0, quoted: bool = False) -> Iterator[Statement]:
    current, depth = Statement(0, [], []), 0
    for token in _TOKEN.findall(f"\n{text}"):
        first = token[0]
        if first == "\n" or first == ";":
            line += first == "\n"
            if depth <= 0:
                if current.tokens:
                    yield current
                indent = len(token) - 1 if first == "\n" else current.indent
                current, depth = Statement(indent, [], []), 0
        elif first == "\\":
            line += token == "\\\n"
        elif first == "#" or token == "pass":
            continue
        elif first in "\"'" or (len(token) > 1 and ('"' in token[:3] or "'" in token[:3])):
            if "\n" in token and "=" in current.tokens[-1:] and not quoted:
                # Lines of text that are given a name, such as a grammar, are part of the answer.
                inside = token.lstrip("rbfuRBFU").strip("\"'")
                for rule in _in_fixed_order(_statements(inside, line - 1, quoted=True)):
                    current.tokens.extend(rule.tokens)
                    current.lines.extend(rule.lines)
            else:
                current.tokens.append(STRING)
                current.lines.append(line)
            line += token.count("\n")
        else:
            if depth > 0 and token in _DEFINITIONS:  # a bracket left open spoils one function
                yield current
                current, depth = Statement(0, [], []), 0
            depth += (token in _OPENING) - (token in _CLOSING)
            current.tokens.append(token)
            current.lines.append(line)
    if current.tokens:
        yield current


def _without_padding(statements: list[Statement]) -> list[Statement]:
    """Less docstrings, imports, and any `if`, `else` or loop that is left with nothing to do."""
    kept: list[Statement] = []
    for statement in reversed(statements):
        indent, tokens, _ = statement
        hollow = tokens[-1] == ":" and (not kept or kept[-1].indent <= indent)
        if not (hollow or tokens[0] in ("import", "from") or _IDLE.issuperset(tokens)):
            kept.append(statement)
    return kept[::-1]


def _in_fixed_order(statements: Iterable[Statement]) -> Iterator[Statement]:
    """Neighbouring simple statements are sorted by their shape, so swapping them hides nothing."""

    def shape(statement: Statement) -> list[str]:
        return ["" if is_name(t) else t for t in statement.tokens if t not in _PARENTHESES]

    for _, neighbours in groupby(statements, lambda each: (each.indent, each.tokens[-1] == ":")):
        stretch = list(neighbours)
        yield from sorted(stretch, key=shape) if len(stretch) > 1 else stretch


def _after_signature(tokens: list[str]) -> int:
    depth = 0
    for index, token in enumerate(tokens, start=1):
        depth += (token in _OPENING) - (token in _CLOSING)
        if token == ":" and depth == 0:
            return index
    return len(tokens)


def blocks_of(source: bytes) -> list[Block]:
    blocks: list[Block] = []
    enclosing: list[tuple[int, Block]] = []
    statements = _without_padding(list(_statements(text_of(source))))
    for indent, tokens, lines in _in_fixed_order(statements):
        while enclosing and indent <= enclosing[-1][0]:
            enclosing.pop()
        defines = tokens[0] in _DEFINITIONS
        if defines or not enclosing:
            blocks.append(Block(lines[0], [], []))
            enclosing.append((indent, blocks[-1]))
        # Signatures are mostly dictated, and annotations are easily added or removed.
        start = _after_signature(tokens) if defines else 0
        kept = [n for n in range(start, len(tokens)) if tokens[n] not in _PARENTHESES]
        block = enclosing[-1][1]
        block.tokens.extend([tokens[n] for n in kept])
        block.lines.extend([lines[n] for n in kept])
    return blocks
