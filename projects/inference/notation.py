"""The judge's sentences: how to build one, and how to write it out."""

from collections.abc import Iterable, Iterator

from .probes import Node

SIGNS = {"And": " and ", "Or": " or ", "Implication": " -> ", "Biconditional": " <-> "}


def symbol(name: str) -> Node:
    return Node("Symbol", [name], [])


def node(kind: str, *parts: Node) -> Node:
    return Node(kind, [], list(parts))


def conjunction(clauses: Iterable[Iterable[str]]) -> Node:
    def literal(text: str) -> Node:
        return node("Not", symbol(text[1:])) if text.startswith("~") else symbol(text)

    return node("And", *(node("Or", *map(literal, sorted(clause))) for clause in clauses))


def nodes(sentence: Node) -> Iterator[Node]:
    yield sentence
    for part in sentence.parts:
        yield from nodes(part)


def names_in(*sentences: Node) -> list[str]:
    return sorted({n.labels[0] for s in sentences for n in nodes(s) if n.kind == "Symbol"})


def code(sentence: Node) -> str:
    """Python that builds the sentence."""
    kind, labels, parts = sentence
    return f"{kind}({', '.join([*map(repr, labels), *map(code, parts)])})"


def formula(sentence: Node) -> str:
    """The sentence as one would write it by hand."""
    match sentence:
        case "Symbol", [name], _:
            return str(name)
        case "Predicate", [name, *terms], _:
            return f"{name}({', '.join(terms)})"
        case "Not", _, [part]:
            return "~" + formula(part)
        case "ForAll" | "Exists", [variable], [body]:
            return f"({sentence.kind} {variable}: {formula(body)})"
    parts = [formula(part) for part in sentence.parts]
    if sentence.kind in SIGNS and len(parts) > 1:
        return f"({SIGNS[sentence.kind].join(parts)})"
    return f"{sentence.kind}({', '.join(parts)})"


def written(clause: Iterable[str]) -> str:
    return f"({' or '.join(sorted(clause))})"
