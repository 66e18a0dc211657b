import os
import threading
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import TypeVar

from anyio.from_thread import start_blocking_portal
from mcp import Client, MCPError, StdioServerParameters, stdio_client
from mcp.types import CONNECTION_CLOSED

from ._errors import InputError, ServerError

T = TypeVar("T")

# How much of the server's standard error an exception quotes.
QUOTED_CHARACTERS = 2000


class Connection:
    """One server process, which the first request starts.

    The MCP client is asynchronous. It runs on a thread of its own, so that any thread can make a request, even one
    whose event loop is running, as in Jupyter.
    """

    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._lock = threading.Lock()
        self._resources: ExitStack | None = None
        self._failure: str | None = None

    def request(self, send: Callable[[Client], Awaitable[T]]) -> T:
        with self._lock:
            if self._resources is None and self._failure is None:
                self._start()
            if self._failure is not None:
                raise ServerError(self._failure)
            reply = self._portal.start_task_soon(send, self._client)
        try:
            return reply.result()
        except (MCPError, CancelledError) as error:
            if isinstance(error, MCPError) and error.code != CONNECTION_CLOSED:
                raise InputError(error.message) from None
            with self._lock:
                self._failure = self._failure or f"The hvcr server has stopped.{self._last_words()}"
            self.close()
            raise ServerError(self._failure) from None

    def close(self) -> None:
        """Returns once the process has ended. Requests that are under way fail."""
        with self._lock:
            self._failure = self._failure or "The lab is closed."
            if self._resources is not None:
                self._resources.close()

    def _start(self) -> None:
        program, *arguments = self._command
        # By default the client would pass on only a few variables, and not NODE_OPTIONS.
        server = StdioServerParameters(command=program, args=arguments, env=dict(os.environ))
        with ExitStack() as resources:
            # In a notebook, sys.stderr is no file that a process could inherit.
            self._log = resources.enter_context(TemporaryFile("a+", encoding="utf-8", errors="replace"))
            self._portal = resources.enter_context(start_blocking_portal())
            client = self._portal.wrap_async_context_manager(Client(stdio_client(server, self._log)))
            try:
                self._client = resources.enter_context(client)
            except Exception as error:
                self._failure = f"`{' '.join(self._command)}` did not start.{self._last_words() or f' {error}'}"
                raise ServerError(self._failure) from error
            self._resources = resources.pop_all()

    def _last_words(self) -> str:
        self._log.seek(0)
        text = self._log.read().strip()
        return text and f" It wrote:\n{text[-QUOTED_CHARACTERS:]}"
