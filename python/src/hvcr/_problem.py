from collections.abc import Mapping
from dataclasses import dataclass, field

from ._frame import Frame
from ._server import Server


@dataclass(frozen=True)
class Question:
    prompt: str
    """The text that follows the frames."""
    type: str
    format: str
    _server: Server = field(repr=False, compare=False)
    _address: Mapping[str, object] = field(repr=False, compare=False)

    def reward(self, reply: str, *, truncated: bool = False) -> float:
        """From 0 to 1. Only a reply in the form "Answer: A C END", which no token limit cut off, earns anything."""
        return float(self._server.call("reward", **self._address, reply=reply, truncated=truncated).data["reward"])


@dataclass(frozen=True)
class Problem:
    """One video, and the questions about it."""

    frames: list[Frame]
    questions: list[Question]
    level: int | None
    novel: bool | None
    """Whether its causal structure is one that the train part never has."""
