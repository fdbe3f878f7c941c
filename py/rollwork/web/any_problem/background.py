"""Work that follows what the user types."""

from collections.abc import Awaitable, Callable

from rollwork.web.page import Page, Timer

_PAUSE = 0.35


class AfterTyping:
    """It is done after a pause, once for each state. It is never cancelled, as that would end a
    worker, or the compiler: the next waits for it."""

    def __init__(self, page: Page, work: Callable[[], Awaitable[None]]) -> None:
        self._page, self._work = page, work
        self._pausing = Timer(page, self._begin)
        self._wanted: object = None
        self._done: object = None
        self._is_running = False

    @property
    def is_due(self) -> bool:
        return self._wanted is not None and (self._is_running or self._wanted != self._done)

    def follow(self, state: object, *, at_once: bool = False) -> None:
        """None for no work."""
        if state != self._wanted:
            self._wanted = state
            self._pausing.start(0 if at_once else _PAUSE)

    def _begin(self) -> None:
        if self.is_due and not self._is_running:
            self._is_running = True
            self._page.spawn(self._run())

    async def _run(self) -> None:
        try:
            if self._wanted is not None:
                self._done = self._wanted
                await self._work()
        finally:
            self._is_running = False
            self._pausing.start(_PAUSE)
