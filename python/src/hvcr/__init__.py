"""Problems and episodes of causal reasoning about video, made on demand by `hvcr serve`."""

from ._episode import Episode, Experiment, Result
from ._errors import HvcrError, InputError, ServerError
from ._frame import Frame
from ._lab import Lab, Options
from ._problem import Problem, Question

__all__ = [
    "Episode",
    "Experiment",
    "Frame",
    "HvcrError",
    "InputError",
    "Lab",
    "Options",
    "Problem",
    "Question",
    "Result",
    "ServerError",
]
