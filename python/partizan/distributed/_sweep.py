"""One question about each of many items, on many workers."""

import base64
import hashlib
import itertools
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from dask.distributed import Client

from .._limits import current, limits
from ._journal import Journal, Place
from ._parcels import Packer, unpack

_T = TypeVar("_T")
# The batches that are handed out ahead for each thread, so that a slow one leaves none idle.
_AHEAD = 64


def _value(position: Any) -> Any:
    return position.value()


def _work(parcel: bytes, memory: int) -> list[Any]:
    question, items = unpack(parcel)
    with limits(memory=memory):
        return [question(item) for item in items]


def sweep(
    items: Iterable[_T],
    client: Client,
    question: Callable[[_T], Any] = _value,
    *,
    journal: Place = None,
    batch: int = 32,
) -> Iterator[tuple[_T, Any]]:
    """Each item with the answer to `question`, which is its value unless given, in order.

    Workers take `batch` items at a time. A call with the same `journal`, items and question
    resumes from it. The answers in a journal are pickled, so trust it as you would a pickle.
    """
    if batch < 1:
        raise ValueError("a batch has at least one item")
    book, packer = Journal(journal, {"question": "sweep", "batch": batch}), Packer()
    known = {entry["batch"]: entry for entry in book.entries}
    source = iter(items)
    batches = enumerate(iter(lambda: list(itertools.islice(source, batch)), []))

    def submit(number: int, some: list[_T]) -> Any:
        parcel = packer.pack((question, some))
        return client.submit(_work, parcel, current().memory, pure=False, priority=-number)

    def answers(number: int, some: list[_T], future: Any) -> list[Any]:
        digest = hashlib.sha256(repr(some).encode()).hexdigest()
        found: list[Any] = [] if future is None else future.result()
        if number not in known:
            text = base64.b64encode(pickle.dumps(found)).decode()
            book.add({"batch": number, "items": digest, "answers": text})
            return found
        saved: list[Any] = pickle.loads(base64.b64decode(known[number]["answers"]))
        if known[number]["items"] != digest or (future is not None and found != saved):
            raise ValueError(f"{book.path} is the journal of other items or another question")
        return saved

    waiting: deque[tuple[int, list[_T], Any]] = deque()
    ahead = _AHEAD * max(1, sum(client.nthreads().values()))
    while True:
        for number, some in itertools.islice(batches, ahead - len(waiting)):
            # Nothing names the question, so the first batch is asked again, to compare.
            is_needed = number == 0 or number not in known
            waiting.append((number, some, submit(number, some) if is_needed else None))
        if not waiting:
            return
        number, some, future = waiting.popleft()
        yield from zip(some, answers(number, some, future), strict=True)
        if future is not None:
            ahead = max(ahead, _AHEAD * sum(client.nthreads().values()))
