"""The taskset `hvcr-episodes`, for `verifiers`. Its harness is plain chat, since a shell could look the answers up."""

from verifiers.v1.harnesses.null import NullHarness

from hvcr.verifiers.episodes import EpisodeTaskset

__all__ = ["EpisodeTaskset", "NullHarness"]
