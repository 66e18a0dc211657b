import atexit
import json
import operator
import os
import threading
import uuid
import weakref
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mcp.types import TextContent

from ._connection import Connection
from ._errors import InputError, ServerError
from ._frame import Frame, frames_of


@dataclass(frozen=True)
class Reply:
    data: dict[str, Any]
    frames: list[Frame]
    text: str


class Server:
    """`hvcr serve`, with one process for each Python process that calls it, since forks cannot share a pipe."""

    def __init__(self, command: Sequence[str], key: str | None = None) -> None:
        self._command = command
        self._key = key or uuid.uuid4().hex
        self._connections: dict[int, Connection] = {}
        self._is_closed = False
        _SERVERS[self._key] = self
        # The collector can run on the client's own thread, which cannot wait for itself.
        weakref.finalize(self, _close_in_background, self._connections).atexit = False

    def call(self, tool: str, **arguments: object) -> Reply:
        """Leaves out the arguments that are None."""
        given = {name: value for name, value in arguments.items() if value is not None}
        # The client can send neither NumPy's integers, which samplers give, nor half of a surrogate pair.
        plain = json.loads(json.dumps(given, default=operator.index, ensure_ascii=False).encode(errors="replace"))
        result = self._connection().request(lambda client: client.call_tool(tool, plain))
        text = next(block.text for block in reversed(result.content) if isinstance(block, TextContent))
        if result.is_error:
            raise InputError(text)
        return Reply(result.structured_content, frames_of(result), text)

    def close(self) -> None:
        self._is_closed = True
        self._own_connection().close()

    def _connection(self) -> Connection:
        if self._is_closed:
            raise ServerError("The lab is closed.")
        return self._own_connection()

    def _own_connection(self) -> Connection:
        return self._connections.setdefault(os.getpid(), Connection(self._command))

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle, (self._command, self._key)


_SERVERS: weakref.WeakValueDictionary[str, Server] = weakref.WeakValueDictionary()
_UNPICKLED: list[Server] = []


def _unpickle(command: Sequence[str], key: str) -> Server:
    """All the problems and tasks that a worker is sent share one server, which lasts as long as the worker."""
    if key not in _SERVERS:
        _UNPICKLED.append(Server(command, key))
    return _SERVERS[key]


def _close_in_background(connections: dict[int, Connection]) -> None:
    if connection := connections.get(os.getpid()):
        threading.Thread(target=connection.close).start()


def _close_all() -> None:
    for server in list(_SERVERS.values()):
        server.close()


atexit.register(_close_all)
