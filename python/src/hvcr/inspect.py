"""Episodes as a task for Inspect: `inspect eval hvcr/episodes -T preset=stacks --model MODEL`."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any, TypeVar

from anyio import to_thread
from inspect_ai import Task, task
from inspect_ai.agent import AgentSubmit, as_solver, react
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser, ContentImage, ContentText
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolDef, ToolError

from ._episode import ANSWER, EXPERIMENT, REMOVE, SPARE_TURNS, Episode
from ._errors import InputError
from ._frame import Frame, message_parts
from ._lab import Lab, Part

T = TypeVar("T")

FIGURES = ("reward", "chance", "search_chance", "best")


@task
def episodes(
    preset: str = "circuits",
    level: int | None = None,
    count: int = 100,
    experiments: int = 3,
    part: Part = "test",
    seed: str | int = "0",
    max_side: int | None = None,
    frames: int | None = None,
) -> Task:
    """The first `count` episodes. Each is made when its turn comes. Unlike the lab's, the default part is "test"."""
    shared = {"preset": preset, "level": level, "part": part, "seed": seed, "experiments": experiments}
    shared |= {"max_side": max_side, "frames": frames}
    samples = [Sample(f"Episode {at}", id=at + 1, metadata={"episode": {**shared, "index": at}}) for at in range(count)]
    return Task(samples, solver=play(), scorer=marks(), turn_limit=experiments + SPARE_TURNS)


@solver
def play() -> Solver:
    """Opens a sample's episode, and hands it to Inspect's ReAct agent."""
    lab = Lab()

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        episode = await _in_thread(partial(lab.episode, **state.metadata["episode"]))
        try:
            state.metadata.update(level=episode.level, novel=episode.novel)
            state.messages = [ChatMessageUser(content=[*_content(episode.frames, episode.prompt)])]
            experiment, answer = _tools(episode)
            agent = react(prompt=None, tools=[experiment], submit=AgentSubmit(tool=answer, keep_in_messages=True))
            return await as_solver(agent)(state, generate)
        finally:
            state.store.set("result", asdict(episode.close()))

    return solve


@scorer(metrics={name: [mean(), stderr()] for name in FIGURES})
def marks() -> Scorer:
    """What the server gave. An agent that never answers gets 0."""

    async def score(state: TaskState, target: Target) -> Score:
        result: dict[str, Any] | None = state.store.get("result")
        if result is None:
            return Score.unscored(explanation="The episode was not played.")
        return Score(value={name: result[name] for name in FIGURES}, metadata=result)

    return score


def _tools(episode: Episode) -> tuple[ToolDef, ToolDef]:
    """They are bound to one episode, so a model can reach no other."""

    async def act(action: Callable[[list[str]], T], remove: list[str]) -> T:
        try:
            return await _in_thread(partial(action, remove))
        except InputError as error:
            raise ToolError(str(error)) from None

    async def experiment(remove: list[str]) -> list[ContentText | ContentImage]:
        seen = await act(episode.experiment, remove)
        return _content(seen.frames, seen.text)

    async def answer(remove: list[str]) -> str:
        await act(episode.answer, remove)
        return f"Taken away: {', '.join(remove) or 'nothing'}."

    return (
        ToolDef(experiment, "experiment", EXPERIMENT, {"remove": REMOVE}),
        ToolDef(answer, "answer", ANSWER, {"remove": REMOVE}),
    )


def _content(frames: list[Frame], text: str) -> list[ContentText | ContentImage]:
    parts = message_parts(frames, text)
    return [ContentText(text=part) if isinstance(part, str) else ContentImage(image=part.data_url) for part in parts]


async def _in_thread(call: Callable[[], T]) -> T:
    return await to_thread.run_sync(call, abandon_on_cancel=True)
