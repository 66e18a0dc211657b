import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypedDict

from typing_extensions import Self, Unpack

from ._command import find_command
from ._episode import Episode
from ._problem import Problem, Question
from ._server import Server

Part = Literal["train", "validation", "test"]


class Options(TypedDict, total=False):
    """With a preset and an index, these decide a problem or an episode. They mean what they do to `hvcr generate`."""

    level: int | None
    """By default, successive indices take the levels in turn."""
    part: Part
    """Default "train"."""
    seed: str | int
    """Default "0"."""
    sibling: int | None
    """Which video of a family, 0 or 1. By default it is drawn from the other options."""
    look: str | None
    world: str | None
    max_side: int | None
    """A frame's width in pixels. Default 512."""
    frames: int | None
    """By default, as many as the video needs."""


class Lab:
    """Makes problems and episodes on demand. Threads may share one, and it may be forked or pickled.

    >>> with Lab() as lab:
    ...     problem = lab.problem(preset="circuits", level=3, seed="a", index=7)
    ...     reward = problem.questions[0].reward("Answer: A END")

    Args:
        workers: The server's threads; by default one for each core.
        packs: As for `hvcr generate --pack`.
        max_open: How many episodes may be open at once. Default 1,024.
        command: What runs `hvcr`, such as `["node", "hvcr.js"]`. By default it is found as `npx` finds it.
    """

    def __init__(
        self,
        *,
        workers: int | None = None,
        packs: Iterable[str | os.PathLike[str]] = (),
        max_open: int | None = None,
        command: str | os.PathLike[str] | Sequence[str] | None = None,
    ) -> None:
        command = command or find_command()
        program = [os.fspath(command)] if isinstance(command, str | os.PathLike) else command
        packs = [packs] if isinstance(packs, str | os.PathLike) else packs
        options = [("workers", workers), ("max-open", max_open), *(("pack", os.fspath(pack)) for pack in packs)]
        flags = [f"--{name}={value}" for name, value in options if value is not None]
        self._server = Server([*program, "serve", "--host", *flags])

    def problem(self, preset: str, index: int = 0, **options: Unpack[Options]) -> Problem:
        """The video that `hvcr generate` would write, with its questions."""
        arguments = _arguments(preset, index, options)
        reply = self._server.call("problem", **arguments)
        place = {name: value for name, value in arguments.items() if name not in ("max_side", "frames")}
        questions = [
            Question(each["prompt"], each["type"], each["format"], self._server, {**place, "question": at})
            for at, each in enumerate(reply.data["questions"])
        ]
        return Problem(reply.frames, questions, reply.data.get("level"), reply.data.get("novel"))

    def episode(
        self, preset: str, index: int = 0, *, experiments: int | None = None, **options: Unpack[Options]
    ) -> Episode:
        """Opens an episode with a budget of experiments, by default 3. The same arguments give the same one."""
        arguments = _arguments(preset, index, options)
        return Episode(self._server, self._server.call("open_episode", experiments=experiments, **arguments))

    def close(self) -> None:
        """Ends the server. It also ends when Python does, or when nothing refers to the lab or to what it made."""
        self._server.close()

    def __enter__(self) -> Self:
        # A server that cannot start says so here.
        self._server.call("presets")
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _arguments(preset: str, index: int, options: Mapping[str, Any]) -> dict[str, Any]:
    seed = options.get("seed")
    return {**options, "preset": preset, "index": index, "seed": None if seed is None else str(seed)}
