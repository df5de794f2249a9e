"""The sentence model, on ONNX Runtime. Only this module needs the `model` extra."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from parlour.matching.model.download import TOKENIZER, WEIGHTS

Vectors = NDArray[np.floating]
THEME_SHARE = 0.9
"""How much of the theme to take out. Not all, or a response equal to it would be left as noise."""


class Embedder:
    """Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            folder / WEIGHTS, options, providers=["CPUExecutionProvider"]
        )
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()
        self._embed(["ready"])  # some other model fails here, not in a game

    def similarities(self, theme: str, texts: Sequence[str]) -> list[list[float]]:
        """The cosine of each pair of texts, leaving out what they share with the theme."""
        embedded = self._embed([theme, *texts])
        vectors = np.stack([embedded[text] for text in texts])
        if theme:
            direction = embedded[theme]
            shared = np.outer((vectors * direction).sum(axis=1), direction)
            vectors = _unit(vectors - THEME_SHARE * shared)
        # Not `@`, whose library keeps a thread spinning on every core afterwards.
        cosines: list[list[float]] = np.einsum("ad,bd->ab", vectors, vectors).tolist()
        return cosines

    def _embed(self, texts: Sequence[str]) -> dict[str, Vectors]:
        """Texts of one length go together: three times as fast as singly, and with no padding."""
        ids = {text: self._tokenizer.encode(text).ids for text in sorted(texts)}
        vectors: dict[str, Vectors] = {}
        # Nothing is cached, because a quantised model's output shifts a little with its batch.
        for length in set(map(len, ids.values())):
            batch = [text for text in ids if len(ids[text]) == length]
            vectors.update(zip(batch, self._run([ids[text] for text in batch]), strict=True))
        return vectors

    def _run(self, batch: list[list[int]]) -> Vectors:
        ids = np.array(batch, dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        return _unit(self._session.run(None, inputs)[0].mean(axis=1))


def _unit(vectors: Vectors) -> Vectors:
    unit: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return unit
