"""What `autograder verify attention` leaves out. A tiny random model stands in for BERT."""

import importlib
import sys
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image
from support import edited, graded, run

from autograder.spec.catalog import find_project
from autograder.spec.checks import Failure

PROJECT = find_project("attention")
PACKAGE = PROJECT.checks()[1].run.__module__.removesuffix(".checks")
cases, checks, probes = (
    importlib.import_module(f"{PACKAGE}.{name}") for name in ("cases", "checks", "probes")
)

VOCABULARY = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "dog", "##s", "bark", "run", "."]
TEXT, IDS = "Dogs [MASK].", [2, 5, 6, 4, 9, 3]


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """A model's folder, and what the library's own BERT makes of TEXT."""
    import torch
    import transformers

    folder = tmp_path_factory.mktemp("model")
    torch.manual_seed(0)
    config = transformers.BertConfig(
        vocab_size=len(VOCABULARY),
        hidden_size=12,
        num_hidden_layers=2,
        num_attention_heads=3,
        intermediate_size=16,
        attn_implementation="eager",
    )
    model = transformers.BertForMaskedLM(config).eval().requires_grad_(False)
    for weights in model.parameters():  # biases too, which start at 0
        weights.normal_(std=0.6)
    model.save_pretrained(folder)
    (folder / "vocab.txt").write_text("\n".join(VOCABULARY))
    output = model(torch.tensor([IDS]), output_attentions=True)
    return SimpleNamespace(
        folder=str(folder), logits=output.logits.numpy(), attentions=np.array(output.attentions)
    )


@pytest.fixture
def mask(tiny, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(PROJECT.solution)
    monkeypatch.chdir(tmp_path)
    module = importlib.import_module("mask")
    module.MODEL = tiny.folder
    yield module
    del sys.modules["mask"], sys.modules["bert"]


def test_our_bert_agrees_with_the_librarys(mask, tiny):
    model = mask.load_model(tiny.folder)
    output = model(np.array([IDS]))
    assert output.attentions[0].dtype == np.float32
    np.testing.assert_allclose(output.attentions, tiny.attentions, atol=1e-5)
    np.testing.assert_allclose(output.logits, tiny.logits, atol=1e-4)

    older = {
        name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta"): array
        for name, array in model.weights.items()
    }
    assert (type(model)(model.config, older)(np.array([IDS])).logits == output.logits).all()


def test_the_program_guesses_and_draws_without_pytorch(tiny, tmp_path):
    program = f"""
import os, sys
os.environ["HF_HUB_OFFLINE"] = "1"
sys.modules["torch"] = sys.modules["tensorflow"] = None
sys.path.insert(0, {str(PROJECT.solution)!r})
import mask
mask.MODEL = {tiny.folder!r}
mask.main()
"""
    done = run(sys.executable, "-c", program, input=TEXT, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    best = np.argsort(-tiny.logits[0, 3])[:3]
    assert done.stdout == "Text: " + "".join(f"Dogs {VOCABULARY[word]}.\n" for word in best)
    assert len(list(tmp_path.glob("Attention_Layer*_Head*.png"))) == 6
    pixels = np.array(Image.open(tmp_path / "Attention_Layer2_Head3.png"))
    centres = pixels[220::40, 220::40, 0]
    np.testing.assert_allclose(centres, 255 * tiny.attentions[1, 0, 2], atol=0.51)
    assert pixels[200:, :200].max() == pixels[:200, 200:].max() == 255  # both sets of labels


@pytest.mark.parametrize(
    ("text", "message"), [("", "Write .MASK."), ("dog [mask]", "Write"), ("dog " * 70, "at most")]
)
def test_the_program_explains_bad_input(mask, monkeypatch, text, message):
    monkeypatch.setattr("builtins.input", lambda _: text)
    with pytest.raises(SystemExit, match=message):
        mask.main()


def test_the_program_explains_missing_weights(mask, monkeypatch, tmp_path):
    (tmp_path / "config.json").write_text('{"model_type": "bert"}')
    (tmp_path / "vocab.txt").write_text("\n".join(VOCABULARY))
    mask.MODEL = str(tmp_path)
    monkeypatch.setattr("builtins.input", lambda _: TEXT)
    with pytest.raises(SystemExit, match="Cannot load"):
        mask.main()


def test_the_handouts_examples(mask):
    for word, position in (103, 2), (11286, None):
        inputs = {"input_ids": np.array([[101, 6077, word, 1012, 102]])}
        assert mask.get_mask_token_index(103, inputs) == position
    for score, shade in (0, 0), (0.25, 64), (0.8, 204), (1, 255):
        assert mask.get_color_for_attention_score(np.float32(score)) == (shade,) * 3


def test_the_lines_to_paste_build_the_scores_that_were_sent(mask):
    for reading in cases.readings(Random(1)):
        names = {}
        exec(reading.setup(), names)
        assert names["attentions"][2][0][5].ravel().tolist() == checks.scores_of(reading)[3, 6]


@pytest.mark.parametrize("scores", [[], [1e308, -1e308, 2**63] * 3, [0.5] * 10_000])
def test_forged_scores_fail(scores):
    reading = next(cases.readings(Random(1)))
    drawn = {(1, 1): probes.Drawing(list(reading.tokens), [3, 3], scores)}
    student = SimpleNamespace(map=lambda *_: [(reading, drawn)], call=lambda *_: None)
    with pytest.raises(Failure, match="wrong scores"):
        checks.own_scores.run(student)


def test_a_file_for_transformers_4_gets_tensors_even_if_it_never_names_tensorflow():
    files = edited(
        "attention",
        "from transformers import pipeline\nfrom transformers import TFAutoModelForMaskedLM",
        replace=[["255 * attention_score", "255 * attention_score.numpy()"]],
    )
    results = graded("attention", files)
    assert {result.status for result in results.values()} == {"passed"}
    assert "has no TFAutoModelForMaskedLM" in results["mask_position"].advice[0]


def test_loading_a_model_at_import_is_explained():
    results = graded("attention", edited("attention", "tokenizer = load_tokenizer(MODEL)"))
    assert "only in main()" in results["imports"].message
