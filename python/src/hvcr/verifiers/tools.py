"""The tools of all rollouts. `verifiers` runs this module as one process, and gives each call its rollout's state."""

import asyncio
from base64 import b64encode
from collections.abc import Callable
from typing import Annotated, Any

import verifiers.v1 as vf
from mcp.types import CallToolResult, ImageContent, TextContent
from pydantic import Field

from .._episode import ANSWER, EXPERIMENT, REMOVE, Episode, Result
from .._errors import InputError, ServerError
from .._frame import Frame, message_parts
from .._lab import Lab

Plan = Annotated[list[str], Field(description=REMOVE)]

# Nothing tells the tools that a rollout has ended, so they keep the episodes of this many, and close the oldest.
KEPT_EPISODES = 4096


class EpisodeState(vf.State):
    rollout: str = ""
    arguments: dict[str, Any] = Field(default_factory=dict)
    """Those of `Lab.episode`."""
    result: Result | None = None
    failure: str | None = None


class ToolsConfig(vf.SharedToolsetConfig):
    command: str = "hvcr"


class EpisodeTools(vf.Toolset[ToolsConfig, EpisodeState]):
    TOOL_PREFIX = None

    async def setup(self) -> None:
        self._lab = Lab(command=self.config.command, max_open=2 * KEPT_EPISODES)
        self._episodes: dict[str, asyncio.Task[Episode]] = {}

    @vf.tool
    async def experiment(self, remove: Plan) -> CallToolResult:
        def run(episode: Episode) -> list[str | Frame]:
            seen = episode.experiment(remove)
            return message_parts(seen.frames, seen.text)

        return await self._act(run)

    @vf.tool
    async def answer(self, remove: Plan) -> CallToolResult:
        def run(episode: Episode) -> list[str | Frame]:
            self.state.result = episode.answer(remove)
            return ["The episode is finished."]

        return await self._act(run)

    experiment.__doc__, answer.__doc__ = EXPERIMENT, ANSWER

    async def _act(self, run: Callable[[Episode], list[str | Frame]]) -> CallToolResult:
        try:
            parts = await asyncio.to_thread(run, await self._episode())
        except (InputError, ServerError) as error:
            if isinstance(error, ServerError):
                self.state.failure = str(error)
            return CallToolResult(content=[_block(str(error))], is_error=True)
        return CallToolResult(content=[_block(part) for part in parts])

    async def _episode(self) -> Episode:
        if self.state.rollout not in self._episodes:
            self._episodes[self.state.rollout] = asyncio.create_task(asyncio.to_thread(self._open))
        opening = self._episodes[self.state.rollout]
        if len(self._episodes) > KEPT_EPISODES:
            oldest = await self._episodes.pop(next(iter(self._episodes)))
            await asyncio.to_thread(oldest.close)
        return await asyncio.shield(opening)

    def _open(self) -> Episode:
        try:
            episode = self._lab.episode(**self.state.arguments)
        except InputError as error:
            raise ServerError(f"The episode did not open: {error}") from error
        # The task's prompt has shown them.
        episode.frames.clear()
        return episode


def _block(part: str | Frame) -> TextContent | ImageContent:
    if isinstance(part, str):
        return TextContent(text=part)
    return ImageContent(data=b64encode(part.jpeg).decode(), mime_type="image/jpeg")


if __name__ == "__main__":
    EpisodeTools.run()
