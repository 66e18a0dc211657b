from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from itertools import pairwise

from mcp.types import CallToolResult, ImageContent, TextContent


@dataclass(frozen=True)
class Frame:
    time: float
    """In seconds."""
    jpeg: bytes = field(repr=False)
    caption: str = field(repr=False)
    """What a model is told before it is shown this frame."""

    @property
    def data_url(self) -> str:
        return f"data:image/jpeg;base64,{b64encode(self.jpeg).decode()}"


def frames_of(result: CallToolResult) -> list[Frame]:
    pictures = [
        (b64decode(image.data), caption.text)
        for caption, image in pairwise(result.content)
        if isinstance(caption, TextContent) and isinstance(image, ImageContent)
    ]
    times = result.structured_content.get("times") or []
    return [Frame(float(time), *picture) for time, picture in zip(times, pictures, strict=True)]


def message_parts(frames: list[Frame], text: str) -> list[str | Frame]:
    """A message as `hvcr eval` lays it out: each frame after its caption, and then the text."""
    return [*(part for frame in frames for part in (frame.caption, frame)), text]
