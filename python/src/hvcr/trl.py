"""A dataset and a reward for TRL's `GRPOTrainer`."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from math import inf
from random import Random
from typing import Any, Protocol

from datasets import Dataset
from PIL import Image
from typing_extensions import Unpack

from ._frame import message_parts
from ._lab import Lab, Options
from ._problem import Question


class Config(Protocol):
    """What the reward reads of a `GRPOConfig`."""

    max_completion_length: int | None


def dataset(lab: Lab, preset: str, count: int = 100_000, **options: Unpack[Options]) -> Dataset:
    """One question about each of `count` videos. A row is made when it is read."""
    make = partial(_row, lab, preset, options)
    return Dataset.from_dict({"index": range(count)}).with_transform(partial(_rows, make))


def reward(config: Config) -> Callable[..., list[float]]:
    """The function for `reward_funcs`. A completion that reaches the config's `max_completion_length` earns 0."""

    def hvcr_reward(
        completions: list[list[dict[str, Any]]], completion_ids: list[list[int]], question: list[Question], **_: object
    ) -> list[float]:
        limit = config.max_completion_length or inf
        return [
            asked.reward(messages[-1].get("content") or "", truncated=len(ids) >= limit)
            for asked, messages, ids in zip(question, completions, completion_ids, strict=True)
        ]

    return hvcr_reward


def _rows(make: Callable[[int], dict[str, Any]], batch: dict[str, list[int]]) -> dict[str, list[Any]]:
    # A batch repeats an index for each of its generations.
    made = {index: make(index) for index in set(batch["index"])}
    return {name: [made[index][name] for index in batch["index"]] for name in ("prompt", "images", "question")}


def _row(lab: Lab, preset: str, options: Options, index: int) -> dict[str, Any]:
    problem = lab.problem(preset, index, **options)
    question = Random(index).choice(problem.questions)
    parts = message_parts(problem.frames, question.prompt)
    content = [{"type": "text", "text": part} if isinstance(part, str) else {"type": "image"} for part in parts]
    images = [Image.open(BytesIO(frame.jpeg)) for frame in problem.frames]
    return {"prompt": [{"role": "user", "content": content}], "images": images, "question": question}
