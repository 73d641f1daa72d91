"""BERT, written out in NumPy. You need not change this file, but it is worth reading."""

import json
import math
import os
from pathlib import Path
from typing import Any, NamedTuple

# Or transformers warns that PyTorch is missing. We use only its tokenizer and its downloads.
os.environ.setdefault("TRANSFORMERS_NO_ADVISORY_WARNINGS", "1")

import numpy as np
import transformers
from numpy.typing import NDArray
from safetensors.numpy import load_file

Array = NDArray[np.float32]
Inputs = transformers.BatchEncoding


class Output(NamedTuple):
    logits: Array  # [text][position][word]: how well each word of the vocabulary fits there
    attentions: tuple[Array, ...]  # [layer][text][head][from token][to token]


def softmax(x: Array) -> Array:
    """Each row turned into positive shares that sum to 1."""
    shares: Array = np.exp(x - x.max(axis=-1, keepdims=True))
    shares /= shares.sum(axis=-1, keepdims=True)
    return shares


def gelu(x: Array) -> Array:
    """A smooth relative of ReLU."""
    erf: Array = np.vectorize(math.erf, otypes=[np.float32])(x / math.sqrt(2))
    return x * (1 + erf) / 2


class Bert:
    """A trained network. In its methods, `x` holds one vector for each token of each text."""

    def __init__(self, config: dict[str, Any], weights: dict[str, Array]) -> None:
        self.config = config
        self.weights = {  # older files say gamma and beta
            name.removeprefix("bert.").replace("gamma", "weight").replace("beta", "bias"): array
            for name, array in weights.items()
        }

    def __call__(self, input_ids: NDArray[np.integer]) -> Output:
        """Read texts of equal length, each a row of token ids."""
        x, attentions = self.embed(input_ids), []
        for layer in range(self.config["num_hidden_layers"]):
            x, scores = self.attend(x, f"encoder.layer.{layer}.attention")
            x = self.feed_forward(x, f"encoder.layer.{layer}")
            attentions.append(scores)
        return Output(self.predict(x), tuple(attentions))

    def embed(self, input_ids: NDArray[np.integer]) -> Array:
        """A token starts as a vector for its word plus a vector for its position."""
        words = self.weights["embeddings.word_embeddings.weight"][input_ids]
        positions = self.weights["embeddings.position_embeddings.weight"][: input_ids.shape[1]]
        first_sentence = self.weights["embeddings.token_type_embeddings.weight"][0]
        return self.normalize(words + positions + first_sentence, "embeddings")

    def attend(self, x: Array, name: str) -> tuple[Array, Array]:
        """Each token takes in a blend of all the tokens. Returns the shares of the blend too."""
        query, key, value = (
            self.split_into_heads(self.linear(x, f"{name}.self.{role}"))
            for role in ("query", "key", "value")
        )
        scores = softmax(query @ key.swapaxes(2, 3) / math.sqrt(key.shape[3]))
        blend = (scores @ value).swapaxes(1, 2).reshape(x.shape)
        change = self.linear(blend, f"{name}.output.dense")
        return self.normalize(x + change, f"{name}.output"), scores

    def split_into_heads(self, x: Array) -> Array:
        """Give each head its own slice of every vector: [text][head][token][number]."""
        return x.reshape(*x.shape[:2], self.config["num_attention_heads"], -1).swapaxes(1, 2)

    def feed_forward(self, x: Array, name: str) -> Array:
        """Each token, on its own, passes through a network with one hidden layer."""
        hidden = gelu(self.linear(x, f"{name}.intermediate.dense"))
        return self.normalize(x + self.linear(hidden, f"{name}.output.dense"), f"{name}.output")

    def predict(self, x: Array) -> Array:
        """Compare each token's final vector with the vector of every word."""
        name = "cls.predictions.transform"
        x = self.normalize(gelu(self.linear(x, f"{name}.dense")), name)
        words = self.weights["embeddings.word_embeddings.weight"]
        return x @ words.T + self.weights["cls.predictions.bias"]

    def linear(self, x: Array, name: str) -> Array:
        """A dense layer with no activation."""
        return x @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def normalize(self, x: Array, name: str) -> Array:
        """Give each vector mean 0 and variance 1, then a learned scale and shift."""
        mean: Array = x.mean(axis=-1, keepdims=True)
        spread: Array = np.sqrt(x.var(axis=-1, keepdims=True) + self.config["layer_norm_eps"])
        x = (x - mean) / spread
        return x * self.weights[f"{name}.LayerNorm.weight"] + self.weights[f"{name}.LayerNorm.bias"]


def load_tokenizer(name: str) -> Any:
    """The tokenizer of a model on the Hugging Face Hub, or in a folder."""
    return transformers.AutoTokenizer.from_pretrained(name)


def load_model(name: str) -> Bert:
    """A model on the Hugging Face Hub, or in a folder. It is downloaded only once."""
    config, weights = (
        str(transformers.utils.hub.cached_file(name, file))
        for file in ("config.json", "model.safetensors")
    )
    return Bert(json.loads(Path(config).read_bytes()), load_file(weights))
