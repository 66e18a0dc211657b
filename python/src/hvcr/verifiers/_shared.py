from functools import cache
from typing import Any

import verifiers.v1 as vf

from .._frame import Frame, message_parts
from .._lab import Lab, Part


class LabConfig(vf.TasksetConfig):
    """Set with `--env.taskset.NAME`. They mean what they do to `hvcr.Lab`."""

    preset: str = "circuits"
    level: int | None = None
    part: Part = "train"
    seed: str | int = "0"
    look: str | None = None
    max_side: int | None = None
    frames: int | None = None

    def arguments(self, index: int) -> dict[str, Any]:
        return {**self.model_dump(exclude=set(vf.TasksetConfig.model_fields)), "index": index}


@cache
def shared_lab() -> Lab:
    """Tasks are rebuilt from their data in other processes, so they cannot carry a lab."""
    return Lab()


def user_message(frames: list[Frame], text: str) -> vf.UserMessage:
    return vf.UserMessage(
        content=[
            {"type": "text", "text": part}
            if isinstance(part, str)
            else {"type": "image_url", "image_url": {"url": part.data_url}}
            for part in message_parts(frames, text)
        ]
    )
