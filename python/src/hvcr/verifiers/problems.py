import asyncio
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Any

import verifiers.v1 as vf

from .._problem import Question
from ._shared import LabConfig, shared_lab, user_message


class ProblemData(vf.TaskData):
    arguments: dict[str, Any]
    """Those of `Lab.problem`."""
    question: int


class ProblemTask(vf.Task[ProblemData]):
    @vf.reward
    async def reward(self, trace: vf.Trace) -> float:
        def mark() -> float:
            problem = shared_lab().problem(**{**self.data.arguments, "frames": 0})
            question: Question = problem.questions[self.data.question]
            return question.reward(trace.last_reply, truncated=trace.is_truncated)

        return await asyncio.to_thread(mark)


class ProblemTaskset(vf.Taskset[ProblemTask, LabConfig]):
    """One question about each video, without end."""

    INFINITE = True

    def load(self) -> Iterator[ProblemTask]:
        for index in count():
            arguments = self.config.arguments(index)
            problem = shared_lab().problem(**arguments)
            at = Random(index).randrange(len(problem.questions))
            prompt = [user_message(problem.frames, problem.questions[at].prompt)]
            yield ProblemTask(ProblemData(prompt=prompt, arguments=arguments, question=at), self.config.task)
