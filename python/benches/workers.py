"""`partizan.distributed` on one worker and on two, and simulated on many. It needs a release build.

workers.py real EXPR [OF]   a search on real workers, for the outcome, nimber or score
workers.py sweep            four sweeps on real workers
workers.py simulated EXPR   the jobs of a real search, replayed on 16 to 1,024 workers
"""

import functools
import random
import sys
import time

from dask.distributed import Client

import partizan as pz
from partizan.distributed import solve, sweep
from partizan.distributed._tree import Tree, Wins, _by_cases, leaves, search_to_the_end

# The budget of a recorded job. It stands for a longer one in a search that is so much longer.
BUDGET = 0.05


def nimber(seed):
    """Of a seeded pawn word of about 3,000 files."""
    word = "".join(random.Random(seed).choices(["0", "10"], [2, 1], k=2250))
    return pz.pawns(word).value()


def sweep_words(client):
    return sum(answer == 0 for _, answer in sweep(range(60), client, nimber, batch=1))


def outcome(seed):
    """Of a seeded 4x5 Clobber board."""
    cells = "".join(random.Random(seed).sample("xo" * 10, 20))
    return pz.clobber("|".join(cells[row : row + 5] for row in range(0, 20, 5))).outcome()


def sweep_clobber(client):
    return sum(
        answer is pz.Outcome.NEXT for _, answer in sweep(range(200), client, outcome, batch=4)
    )


def temperature(board):
    return pz.domineering(board).temperature()


def sweep_boards(client):
    """Seeded 6x7 boards with six cells filled."""
    seeded = random.Random(1)
    filled = (seeded.sample(range(42), 6) for _ in range(60))
    cells = ("".join(".#"[cell in some] for cell in range(42)) for some in filled)
    boards = ("|".join(text[row : row + 7] for row in range(0, 42, 7)) for text in cells)
    return max(answer for _, answer in sweep(boards, client, temperature, batch=1))


def score(seed):
    """Of 4x4 boxes after 8 seeded safe moves."""
    seeded, board = random.Random(seed), pz.boxes(4, 4)
    for _ in range(8):
        board = board.after(seeded.choice(board.safe_moves()))
    return board.score()


def sweep_boxes(client):
    return sum(answer for _, answer in sweep(range(50), client, score, batch=1))


def real(work):
    times = []
    for workers in 1, 2:
        with Client(
            n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as client:
            start = time.perf_counter()
            answer = work(client)
            times.append(time.perf_counter() - start)
            print(f"{workers} workers: {answer} in {times[-1]:.1f} s")
    print(f"speed-up {times[0] / times[1]:.2f}")


class Recording:
    """The jobs of a real search, each split if it outlasts its budget."""

    def __init__(self, claim):
        self.tree, self.jobs = Tree(), {}
        self.root = self.tree.node(claim, (0,))
        while open_leaves := leaves(self.root, 1):
            self.run(open_leaves[0])

    def run(self, node):
        start = time.perf_counter()
        holds, _ = node.claim.search((BUDGET, [], []))
        seconds = time.perf_counter() - start
        self.tree.settle(node, holds)
        self.tree.split(node)
        self.jobs[node] = holds, seconds, node.cases

    def replay(self, workers):
        """The time that so many workers take, and the jobs that each of them finishes.

        They get jobs 20 times in a budget. One that the real search never needed takes a worker
        for its budget and finds nothing, unless there is no other way on.
        """
        for node in self.tree._nodes.values():
            node.holds, node.cases, node.parents = None, {}, []
        clock, running, taken = 0, {}, set()
        last, finished = [()] * workers, [[] for _ in range(workers)]
        while self.root.holds is None:
            idle = sorted(set(range(workers)) - running.keys(), key=last.__getitem__)
            wanted = (leaves(self.root, len(taken) + len(idle), doubt) for doubt in range(3))
            free = dict.fromkeys(leaf for some in wanted for leaf in some if leaf not in taken)
            for worker, node in zip(idle, sorted([*free][: len(idle)], key=path), strict=False):
                seconds = self.jobs[node][1] if node in self.jobs else BUDGET
                running[worker], last[worker] = (clock + seconds, node), node.path
                taken.add(node)
            if not running:
                self.run(leaves(self.root, 1)[0])
            clock += BUDGET / 20
            for worker in [worker for worker, job in running.items() if job[0] <= clock]:
                if (node := running.pop(worker)[1]) in self.jobs:
                    holds, _, node.cases = self.jobs[node]
                    for child, _ in node.cases.values():
                        child.parents.append(node)
                    self.tree.settle(node, _by_cases(node) if node.cases else holds)
                    finished[worker] += [node] * (holds is not None)
        return clock, finished

    def seconds(self, nodes):
        return sum(self.jobs[node][1] for node in nodes)


def path(node):
    return node.path


def simulated(position):
    """Of the search with Left to start."""
    recording = Recording(Wins(position, False))
    alone = recording.seconds(recording.jobs)
    print(f"{len(recording.jobs)} jobs in {alone:.1f} s")
    replays = {workers: recording.replay(workers) for workers in (16, 64, 256, 1024)}
    for workers, (clock, finished) in replays.items():
        # A real worker has only its own tables, so the busiest one's jobs are run again afresh.
        own = max(finished, key=recording.seconds)
        pz.clear()
        start = time.perf_counter()
        for node in own:
            search_to_the_end(node.claim)
        cold = (time.perf_counter() - start) / recording.seconds(own)
        print(
            f"{workers} workers: {alone / clock:.0f} times as fast with shared tables; a job takes "
            f"{cold:.1f} times as long without, which leaves {alone / clock / max(cold, 1):.1f}"
        )


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["real", expression, *of] if len(of) < 2:
            real(functools.partial(solve, pz.eval(expression), of=of[0] if of else "outcome"))
        case ["sweep"]:
            real(sweep_words)
            real(sweep_clobber)
            real(sweep_boards)
            real(sweep_boxes)
        case ["simulated", expression]:
            simulated(pz.eval(expression))
        case _:
            sys.exit(__doc__)
