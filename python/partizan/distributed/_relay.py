"""What workers tell each other between jobs, since their branches transpose."""

from collections.abc import Collection

# A thread of a worker.
Slot = tuple[str, int]

# The bytes of news that are passed on, in all, for one job of each worker.
_NEWS = 32 << 20
# The most branches that a job is told to leave to others. Those of the latest jobs are kept.
_BRANCHES = 512


def within(most: int, news: list[bytes]) -> list[bytes]:
    """The first pieces that fit so many bytes."""
    return [piece for piece in news if (most := most - len(piece)) >= 0]


class Relay:
    """News is what a job has proved, the dearest first. A branch is a hash of a position."""

    def __init__(self, earlier_news: list[bytes]) -> None:
        self._earlier_news = earlier_news
        self._unheard: dict[str, list[bytes]] = {}
        self._owners: dict[int, Slot] = {}

    def connect(self, workers: Collection[str]) -> int:
        """Notes who is there, and gives the bytes of news that a job may bring."""
        self._unheard = {name: news for name, news in self._unheard.items() if name in workers}
        self._owners = {branch: at for branch, at in self._owners.items() if at[0] in workers}
        return _NEWS // max(len(workers), 2) ** 2

    def knows(self, worker: str) -> bool:
        """Until a worker has done a job, it has no tables to take news into or to give it from."""
        return worker in self._unheard

    def news_for(self, worker: str) -> list[bytes]:
        if not self.knows(worker):
            return []
        news, self._unheard[worker] = self._unheard[worker], []
        return news

    def branches(self, slot: Slot) -> tuple[list[int], list[int]]:
        """Those that are left to this thread, and those that it leaves to others."""
        ours = [branch for branch, owner in self._owners.items() if owner == slot]
        theirs = [branch for branch, owner in self._owners.items() if owner != slot]
        return ours, theirs[:_BRANCHES]

    def tell(self, slot: Slot, news: list[bytes], branches: list[int]) -> None:
        # Of two that took the same branch, the first to tell keeps it.
        others = {branch: owner for branch, owner in self._owners.items() if owner != slot}
        self._owners = dict.fromkeys(branches, slot) | others
        for worker, unheard in self._unheard.items():
            if worker != slot[0] and sum(map(len, unheard)) < _NEWS:
                unheard += news
        if not self.knows(slot[0]):
            self._unheard[slot[0]] = list(self._earlier_news)
