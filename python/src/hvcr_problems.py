"""The taskset `hvcr-problems`, for `verifiers`. Its harness is plain chat, since a shell could look the answers up."""

from verifiers.v1.harnesses.null import NullHarness

from hvcr.verifiers.problems import ProblemTaskset

__all__ = ["NullHarness", "ProblemTaskset"]
