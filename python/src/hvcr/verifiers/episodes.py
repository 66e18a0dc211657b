from collections.abc import Iterator
from itertools import count
from typing import Any

import verifiers.v1 as vf

from .._command import find_command
from .._episode import SPARE_TURNS
from .._errors import ServerError
from ._shared import LabConfig, shared_lab, user_message
from .tools import EpisodeState, EpisodeTools, ToolsConfig


class EpisodeConfig(LabConfig):
    experiments: int = 3


class EpisodeData(vf.TaskData):
    arguments: dict[str, Any]
    """Those of `Lab.episode`."""
    baselines: dict[str, float]


class EpisodeTask(vf.Task[EpisodeData, EpisodeState]):
    async def setup(self, trace: vf.Trace) -> None:
        trace.state.rollout = trace.id
        trace.state.arguments = self.data.arguments

    @vf.stop
    async def finished(self, trace: vf.Trace) -> bool:
        return trace.state.result is not None or trace.state.failure is not None

    @vf.stop
    async def out_of_turns(self, trace: vf.Trace) -> bool:
        return bool(trace.num_turns >= self.data.arguments["experiments"] + SPARE_TURNS)

    async def finalize(self, trace: vf.Trace) -> None:
        # A tool's exception reaches only the model, and the rollout would count as a wrong answer.
        if trace.state.failure is not None:
            raise ServerError(trace.state.failure)

    @vf.reward
    async def reward(self, trace: vf.Trace) -> float:
        return trace.state.result.reward if trace.state.result else 0.0

    @vf.metric
    async def baselines(self) -> dict[str, float]:
        return dict(self.data.baselines)


class EpisodeTaskset(vf.Taskset[EpisodeTask, EpisodeConfig]):
    """Episodes, without end."""

    INFINITE = True

    def load(self) -> Iterator[EpisodeTask]:
        for index in count():
            arguments = self.config.arguments(index)
            episode = shared_lab().episode(**arguments)
            result = episode.close()
            data = EpisodeData(
                prompt=[user_message(episode.frames, episode.prompt)],
                arguments=arguments,
                baselines={"chance": result.chance, "search_chance": result.search_chance, "best": result.best},
            )
            yield EpisodeTask(data, self.config.task)

    @classmethod
    def toolsets(cls, config: EpisodeConfig) -> list[vf.Toolset]:
        # The tools run in another folder, from which the command might not be found.
        return [EpisodeTools(ToolsConfig(command=find_command()))]
