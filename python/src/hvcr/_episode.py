import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from typing_extensions import Self

from ._errors import HvcrError
from ._frame import Frame
from ._server import Reply, Server

# How the harnesses describe the two tools, and their one argument, to a model.
EXPERIMENT = "Runs the scene again without some things, and shows its frames. It spends one experiment."
ANSWER = "Gives your plan, which is marked. This ends the episode."
REMOVE = "The names of the things to take away, as the episode lists them."
# The turns that they give it beyond its experiments: one for the answer, and the rest for mistakes.
SPARE_TURNS = 6


@dataclass(frozen=True)
class Experiment:
    frames: list[Frame]
    text: str
    """What a model is told after the frames."""
    experiments_left: int


@dataclass(frozen=True)
class Result:
    reward: float
    """From 0 to 1."""
    works: bool
    """Whether the plan is small enough to count, and meets the goal steadily."""
    chance: float
    """What random plans earn."""
    search_chance: float
    """What a random search earns with this episode's budget."""
    best: float
    """What the best plan earns."""
    experiments_used: int


class Episode:
    """A video, a goal, a few experiments and one answer. It is open until it is answered or closed."""

    def __init__(self, server: Server, opened: Reply) -> None:
        self.frames: list[Frame] = opened.frames
        self.prompt: str = opened.data["prompt"]
        """The text that follows the frames. It tells a model to call the tools "experiment" and "answer"."""
        self.objects: list[str] = opened.data["objects"]
        """The names of the things that may be taken away."""
        self.experiments: int = opened.data["experiments"]
        """The budget."""
        self.level: int | None = opened.data.get("level")
        self.novel: bool | None = opened.data.get("novel")
        self.result: Result | None = None
        self._server = server
        self._id: str = opened.data["episode"]
        self._process = os.getpid()

    def experiment(self, remove: Iterable[str]) -> Experiment:
        """Shows the scene without some things."""
        reply = self._act("experiment", remove)
        return Experiment(reply.frames, reply.text, reply.data["experiments_left"])

    def answer(self, remove: Iterable[str]) -> Result:
        """Marks a plan, and finishes the episode."""
        marks = self._act("answer", remove).data
        # JSON does not tell 1.0 from 1.
        self.result = Result(
            reward=float(marks["reward"]),
            works=marks["works"],
            chance=float(marks["chance"]),
            search_chance=float(marks["search_chance"]),
            best=float(marks["best"]),
            experiments_used=marks["experiments_used"],
        )
        return self.result

    def close(self) -> Result:
        """The result. An episode that has no answer is given up, which earns 0."""
        return self.result or self.answer([])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(HvcrError):
            self.close()

    def _act(self, tool: str, remove: Iterable[str]) -> Reply:
        if self._process != os.getpid():
            raise HvcrError("An episode can be played only in the process that opened it; open it here.")
        return self._server.call(tool, episode=self._id, remove=[remove] if isinstance(remove, str) else list(remove))
