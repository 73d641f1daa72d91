"""Runs beside the student's puzzle.py. It copies a sentence's structure, and evaluates nothing."""

from typing import Annotated, Any, Literal

Sentence = Annotated[
    str
    | tuple[Literal["Not"], tuple["Sentence"]]
    | tuple[Literal["And", "Or"], list["Sentence"]]
    | tuple[Literal["Implication", "Biconditional"], tuple["Sentence", "Sentence"]],
    "Part of this knowledge",
]


def _structure(sentence: Any) -> Any:
    for kind in type(sentence).__mro__:
        match kind.__name__:
            case "Symbol":
                return sentence.name
            case "Not":
                return "Not", (_structure(sentence.operand),)
            case "And":
                return "And", [_structure(part) for part in sentence.conjuncts]
            case "Or":
                return "Or", [_structure(part) for part in sentence.disjuncts]
            case "Implication":
                parts = sentence.antecedent, sentence.consequent
                return "Implication", tuple(map(_structure, parts))
            case "Biconditional":
                return "Biconditional", tuple(map(_structure, [sentence.left, sentence.right]))
    raise TypeError(
        f"found {type(sentence).__name__} where a sentence belongs. "
        "Use only Symbol, Not, And, Or, Implication and Biconditional."
    )


def knowledge(puzzle: Any, number: int) -> Sentence:
    """
    knowledge
    [symbol for symbol in symbols if model_check(knowledge, symbol)]
    """
    structure = _structure(getattr(puzzle, f"knowledge{number}"))
    if structure == ("And", []):
        raise NotImplementedError
    return structure
