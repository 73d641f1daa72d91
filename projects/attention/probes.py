"""Runs beside the student's mask.py, with no model, no font file and no network.

A file from our starter is given NumPy's arrays. One that was written for transformers 4 is lent the
names that version 5 removed, and is given TensorFlow's tensors, as its own main() would do.
"""

import inspect
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from types import ModuleType
from typing import Annotated, Any, NamedTuple, NoReturn

# transformers and TensorFlow import these if they are installed, which is much of their time.
OPTIONAL = ["keras", "pandas", "scipy", "sklearn", "torch"]
ENVIRONMENT = {
    "HF_HUB_OFFLINE": "1",
    "HF_HOME": "no-models",  # a model that is on the student's disk is not on the grader's
    "TF_ENABLE_ONEDNN_OPTS": "0",  # it searches every kernel at an operation's first use
}

PARAMETERS = ["layer_number", "head_number", "tokens", "attention_weights"]
KEPT_DIAGRAMS = KEPT_SCORES = 300

Shade = Annotated[int, "The red, green or blue in your color"]
Head = tuple[Annotated[int, "A layer_number"], Annotated[int, "A head_number"]]


class Drawing(NamedTuple):
    tokens: object
    shape: list[int] | None  # None for what is no array of numbers
    scores: list[Annotated[float, "A score in attention_weights"]]  # row after row


class Removed:
    """Stands for a TensorFlow class of transformers 4: enough for an import or an annotation."""

    loss = logits = hidden_states = attentions = None

    @classmethod
    def from_pretrained(cls, *_: object, **__: object) -> NoReturn:
        raise OSError("the grader has no model or tokenizer. Load them only in main().")


def _removed(name: str) -> type:
    if not re.match("TF[A-Z]", name):
        raise AttributeError(name)
    return type(name, (Removed,), {})


@cache
def _lend_removed_names() -> None:
    import transformers

    # On the class, because some imports make transformers replace its own module object.
    lazy_module: Any = type(transformers)
    look_up = lazy_module.__getattr__

    def look_up_or_lend(module: ModuleType, name: str) -> Any:
        with suppress(AttributeError):
            return _removed(name)
        return look_up(module, name)

    lazy_module.__getattr__ = look_up_or_lend
    outputs = ModuleType("transformers.modeling_tf_outputs")
    vars(outputs)["__getattr__"] = _removed
    sys.modules[outputs.__name__] = vars(transformers)["modeling_tf_outputs"] = outputs


@cache
def _lend_a_font() -> None:
    from PIL import ImageFont

    truetype = ImageFont.truetype

    def theirs_or_pillows(font: Any, size: float = 10, *more: Any, **named: Any) -> Any:
        if isinstance(font, str | os.PathLike) and not os.path.exists(font):
            return ImageFont.load_default(size)
        return truetype(font, size, *more, **named)

    vars(ImageFont)["truetype"] = theirs_or_pillows


def _refuse_to_load() -> None:
    """In words that say what to do, which the library's own for a missing network do not."""
    import transformers

    for owner, name in [
        (transformers.AutoTokenizer, "from_pretrained"),
        (transformers.utils.hub, "cached_file"),
    ]:
        setattr(owner, name, Removed.from_pretrained)


def _hide_optional(hidden: bool) -> None:
    modules: dict[str, Any] = sys.modules
    for name in OPTIONAL:
        if modules.setdefault(name, None) is None and not hidden:
            del modules[name]


@cache
def _tensorflow() -> Any:
    """The server has already imported it, unless the student's file never names it."""
    _hide_optional(True)
    import tensorflow

    _hide_optional(False)
    return tensorflow


def prepare() -> None:
    _lend_removed_names()
    _lend_a_font()
    _refuse_to_load()
    _hide_optional(False)


def removed_names(student: Any) -> list[str]:
    """dir()"""
    classes = (value for value in vars(student).values() if isinstance(value, type))
    return [each.__name__ for each in classes if issubclass(each, Removed)]


def _given(student: Any, value: Any) -> Any:
    """A NumPy value, as this student's own main() would pass it."""
    if not removed_names(student):
        return value
    return _tensorflow().constant(value, "int32" if value.dtype.kind == "i" else "float32")


def _plain(value: Any) -> Any:
    """A tensor serves as an index or a colour just as the number in it does."""
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    tf = sys.modules.get("tensorflow")
    return value.numpy() if tf and isinstance(value, tf.Tensor) else value


def position(student: Any, mask_token_id: int, tokens: list[str], ids: list[int]) -> int | None:
    """get_mask_token_index(mask_token_id, inputs)"""
    import numpy as np
    from tokenizers import Tokenizer, models
    from transformers import BatchEncoding

    tokenizer = Tokenizer(models.WordLevel(dict(zip(tokens, ids, strict=True))))
    rows = {"input_ids": ids, "token_type_ids": [0] * len(ids), "attention_mask": [1] * len(ids)}
    data = {name: _given(student, np.array([row])) for name, row in rows.items()}
    inputs = BatchEncoding(data, tokenizer.encode(tokens, is_pretokenized=True))
    return _plain(student.get_mask_token_index(mask_token_id, inputs))


def color(student: Any, score: float) -> tuple[Shade, Shade, Shade]:
    """get_color_for_attention_score(score)"""
    import numpy as np

    return _plain(student.get_color_for_attention_score(_given(student, np.float32(score))))


def random_scores(seed: int, layers: int, heads: int, size: int) -> Any:
    """Every head has its own square of scores, in which each row sums to 1."""
    import numpy as np

    return np.random.default_rng(seed).dirichlet([1] * size, (layers, 1, heads, size)).astype("f")


def _visualize(
    student: Any, note: Callable[..., None], tokens: list[str], seed: int, layers: int, heads: int
) -> None:
    """Run visualize_attentions with `note` in the place of generate_diagram."""
    original = student.generate_diagram
    signature = inspect.signature(original)

    def generate_diagram(*values: Any, **named: Any) -> None:
        try:
            call = signature.bind(*values, **named)
        except TypeError as error:
            raise TypeError(f"generate_diagram(): {error}") from None
        call.apply_defaults()
        given = call.arguments  # by name if possible, since they may have added a parameter
        four = [given[name] for name in PARAMETERS] if given.keys() >= {*PARAMETERS} else call.args
        note(*map(_plain, four[:4]))

    scores = random_scores(seed, layers, heads, len(tokens))
    student.generate_diagram = generate_diagram
    try:
        student.visualize_attentions(tokens, tuple(_given(student, layer) for layer in scores))
    finally:
        student.generate_diagram = original


def numbers(student: Any, *reading: Any) -> tuple[list[Head], int]:
    """
    visualize_attentions(tokens, attentions)
    list(drawn)
    """
    calls: list[Any] = []
    _visualize(student, lambda layer, head, *_: calls.append((layer, head)), *reading)
    return [*{repr(call): call for call in calls}.values()][:KEPT_DIAGRAMS], len(calls)


def count_or_zero(student: Any, *reading: Any) -> int:
    """visualize_attentions(tokens, attentions)"""
    with suppress(Exception, SystemExit):
        return len(numbers(student, *reading)[0])
    return 0


def drawings(student: Any, *reading: Any) -> dict[Head, Drawing]:
    """
    visualize_attentions(tokens, attentions)
    drawn.get((layer_number, head_number))
    """
    import numpy as np

    drawn: dict[Head, Drawing] = {}

    def note(layer: Any, head: Any, tokens: Any, weights: Any) -> None:
        tokens = list(tokens) if isinstance(tokens, list | tuple) else tokens
        try:
            array = np.asarray(weights, float)
            drawing = Drawing(tokens, list(array.shape), array.flat[:KEPT_SCORES].tolist())
        except (TypeError, ValueError):
            drawing = Drawing(tokens, None, [])
        drawn[int(layer), int(head)] = drawing if drawing.shape else Drawing(tokens, None, [])

    _visualize(student, note, *reading)
    return drawn


if __name__ == "probes":  # in a server or a worker, before it imports the libraries
    os.environ.update(ENVIRONMENT)
    _hide_optional(True)
