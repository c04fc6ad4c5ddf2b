"""One search on many workers."""

import base64
import itertools
import time
from collections import Counter
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, overload

from dask.distributed import Client, wait

from .. import _native
from .._limits import Stopped, current, limits
from .._values import Outcome, Sum
from ._journal import Journal, Place
from ._parcels import Packer, unpack
from ._relay import Relay, Slot, within
from ._tree import Claim, Node, Scores, Tree, Turn, Wins, leaves, next_job

# The most threads that search one leaf together. More would mostly repeat each other.
_TEAM = 8
# The bytes of each job's news that the journal keeps.
_KEPT_NEWS = 2048


class _Report(NamedTuple):
    holds: bool | None
    seconds: float
    is_out_of_memory: bool
    news: list[bytes]
    branches: list[int]


def _work(parcel: bytes, turn: Turn, memory: int, news: list[bytes], share: int) -> _Report:
    """Takes in the others' news, searches for a turn, and tells its own in `share` bytes."""
    start, is_full = time.monotonic(), False
    try:
        with limits(memory=memory):
            _native.hear(news)
            holds, branches = unpack(parcel).search(turn)
    except Stopped as stop:
        if stop.reason != "memory":
            raise
        holds, branches, is_full = None, [], True
    own = _native.news(share)
    return _Report(holds, time.monotonic() - start, is_full, own, branches)


class _Coordinator:
    def __init__(self, client: Client, journal: Journal, budget: float) -> None:
        self._client, self._journal, self._budget = client, journal, budget
        self._tree, self._packer = Tree(), Packer()
        kept = (piece for entry in journal.entries for piece in entry.get("news", ()))
        self._relay = Relay(list(map(base64.b64decode, kept)))
        self._running: dict[Any, tuple[Node, Slot]] = {}
        # Each thread of a worker, with its last job. The one that finished last comes last.
        self._last: dict[Slot, tuple[int, ...]] = {}
        # How many threads a leaf has room for. Without news, they would all do the same.
        self._room = _TEAM
        self._start, self._jobs = time.monotonic(), 0

    def decide(self, number: int, claim: Claim) -> bool:
        """Whether a claim holds. `number` tells it from the others in the journal."""
        root = self._tree.node(claim, (number,))
        for entry in self._journal.entries:
            if entry["path"][0] == number:
                self._tree.restore(claim, entry["path"], entry["holds"])
        while root.holds is None:
            threads = self._hand_out(root)
            self._report(root)
            if not threads:
                time.sleep(0.1)
            elif not self._running:
                raise Stopped("the game's moves run in a circle, so it is not short", "cycle")
            else:
                self._collect(root, threads)
        return root.holds

    def close(self) -> None:
        self._client.cancel(list(self._running))

    def _hand_out(self, root: Node) -> int:
        """Gives each idle thread a job, and says how many threads there are."""
        threads = self._client.nthreads()
        slots = [(worker, thread) for worker, count in threads.items() for thread in range(count)]
        share = self._relay.connect(threads)
        recent = {slot: place for place, slot in enumerate(self._last)}
        idle = set(slots) - {slot for _, slot in self._running.values()}
        for slot in sorted(idle, key=lambda slot: -recent.get(slot, -1)):
            counts = Counter(node for node, _ in self._running.values())
            full = {node for node, count in counts.items() if count >= self._room}
            if (node := next_job(root, full, self._last.get(slot, ()))) is None:
                break
            turn = self._seconds(node, slot), *self._relay.branches(slot)
            news = self._relay.news_for(slot[0])
            job = self._packer.pack(node.claim), turn, current().memory, news, share
            future = self._client.submit(
                _work, *job, pure=False, workers=[slot[0]], allow_other_workers=True
            )
            self._running[future] = node, slot
        return len(slots)

    def _seconds(self, node: Node, slot: Slot) -> float:
        if not self._relay.knows(slot[0]):
            return self._budget / 4
        # A long search can wait longer for news, and a step that brings none may be very long.
        longer = min(node.spent / 128, 16 * self._budget) if self._room > 1 else node.spent / 8
        return max(self._budget, longer)

    def _collect(self, root: Node, threads: int) -> None:
        try:
            done = wait(list(self._running), timeout=1, return_when="FIRST_COMPLETED").done
        except TimeoutError:
            return
        for future in done:
            node, slot = self._running.pop(future)
            holds, seconds, is_full, news, branches = future.result()
            if holds is None and self._relay.knows(slot[0]):
                self._room = _TEAM if news else 1
            self._relay.tell(slot, news, branches)
            entry = {"path": node.path, "holds": holds, "seconds": round(seconds, 4)}
            kept = [base64.b64encode(piece).decode() for piece in within(_KEPT_NEWS, news)]
            self._journal.add(entry | {"news": kept} if kept else entry)
            self._last.pop(slot, None)
            self._last[slot], self._jobs = node.path, self._jobs + 1
            node.spent += seconds
            self._tree.settle(node, holds)
            # A worker orders moves best, so a leaf is kept whole while all have work.
            if is_full or len(leaves(root, threads)) * self._room < threads:
                self._tree.split(node)

    def _report(self, root: Node) -> None:
        settings = current()
        if settings.seconds_left is not None and settings.seconds_left <= 0:
            raise settings.stopped("time", "", "")
        if settings.progress is not None:
            moves = [child for child, _ in root.cases.values()]
            settled = sum(child.holds is not None for child in moves)
            headway = f"{settled} of {len(moves)} moves settled" if moves else ""
            settings.progress(time.monotonic() - self._start, self._jobs, 0, headway)


_Decide = Callable[[int, Claim], bool]


def _outcome(position: Any, decide: _Decide) -> Outcome:
    left, right = decide(0, Wins(position, False)), decide(1, Wins(position, True))
    return Outcome(("PR", "LN")[left][right])


def _nimber(position: Any, decide: _Decide) -> int:
    if Wins(position, False).key() != Wins(position, True).key():
        raise ValueError("only an impartial position has a nimber")

    def is_lost(heap: int) -> bool:
        beside = position + _native.Game(f"*{heap}") if heap else position
        return not decide(heap, Wins(beside, False))

    return next(filter(is_lost, itertools.count()))


def _score(position: Any, decide: _Decide) -> int:
    """Steps out from 0, since most scores are small. A score has the parity of the boxes left."""

    def reaches(target: int) -> bool:
        return decide(target, Scores(position, target))

    parity = _native.cuts(position)[0] % 2
    if not reaches(parity):
        return next(filter(reaches, itertools.count(parity - 2, -2)))
    return next(itertools.filterfalse(reaches, itertools.count(parity + 2, 2))) - 2


_QUESTIONS: dict[str, Callable[[Any, _Decide], Outcome | int]] = {
    "outcome": _outcome,
    "nimber": _nimber,
    "score": _score,
}


@overload
def solve(
    position: Any,
    client: Client,
    *,
    of: Literal["outcome"] = ...,
    journal: Place = ...,
    budget: float = ...,
) -> Outcome: ...
@overload
def solve(
    position: Any,
    client: Client,
    *,
    of: Literal["nimber", "score"],
    journal: Place = ...,
    budget: float = ...,
) -> int: ...
def solve(
    position: Any,
    client: Client,
    *,
    of: str = "outcome",
    journal: Place = None,
    budget: float = 0.25,
) -> Outcome | int:
    """The outcome, nimber or score of a position, by one search on all of a client's workers.

    A call with the same `journal` resumes from it. A job reports back after `budget` seconds, or
    more in a long search. Inside `partizan.limits`, the time is for the whole search and the
    memory for each worker.
    """
    if of not in _QUESTIONS:
        raise ValueError('`of` is "outcome", "nimber" or "score"')
    if not budget > 0:
        raise ValueError("expected a positive number of seconds")
    terms = position.terms() if isinstance(position, Sum) else [position]
    rules = [getattr(type(term), "rules_version", None) for term in terms]
    about = {"question": of, "position": repr(position), "rules": rules}
    coordinator = _Coordinator(client, Journal(journal, about), budget)
    try:
        return _QUESTIONS[of](position, coordinator.decide)
    finally:
        coordinator.close()
