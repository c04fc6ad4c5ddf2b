import base64
import json
import os
import signal
import subprocess
import sys
import threading
import time
from dataclasses import dataclass

import pytest
from games import Dominoes, TwoHeaps

import partizan as pz
from partizan.distributed import _solve, solve, sweep


def saved_game(version, calls):
    @dataclass(frozen=True)
    class Saved(pz.Position):
        rules_version = version
        size: int

        def options(self, player):
            calls.append(self.size)
            takes = (1, 4) if player is pz.Player.LEFT else (2, 3)
            return [Saved(self.size - take) for take in takes if take <= self.size]

    return Saved


def test_a_game_in_python_starts_from_its_saved_tables(tmp_path):
    path, calls = tmp_path / "tables", []
    game = saved_game(1, calls)
    with pz.tables(path):
        value = game(30).value()
    pz.clear()
    calls.clear()
    game = saved_game(1, calls)
    with pz.tables(path):
        assert game(30).value() == value and not calls

    before, game = path.read_bytes(), saved_game(2, calls)
    with pytest.raises(OSError, match="version 1 of the rules of `Saved`"), pz.tables(path):
        game(30).value()
    assert path.read_bytes() == before


def test_sigterm_saves_the_tables(tmp_path):
    script = """
import os, signal, sys
import partizan as pz
def end(progress):
    os.kill(os.getpid(), signal.SIGTERM)
with pz.tables(sys.argv[1]), pz.limits(progress=end):
    pz.cram(7, 9).value()
"""
    run = subprocess.run([sys.executable, "-c", script, tmp_path / "tables"])
    assert run.returncode == 128 + signal.SIGTERM
    assert b"nimbers of Cram" in (tmp_path / "tables").read_bytes()


def entries(journal):
    return [json.loads(line[9:]) for line in journal.read_text().splitlines()[1:]]


def timed(client, question):
    """The answer on this thread and its seconds, with the tables empty here and on the workers."""
    client.run(pz.clear)
    pz.clear()
    start = time.thread_time()
    return question(), time.thread_time() - start


def test_the_designs_example(client, tmp_path):
    assert solve(pz.domineering(6, 6), client, journal=tmp_path / "six") is pz.Outcome.NEXT


@pytest.mark.parametrize(
    ("position", "of", "alone"),
    [
        (pz.domineering(5, 5), "outcome", pz.outcome),
        (pz.domineering("#....|.....|.....|.....") + pz.Game("{1|-1}"), "outcome", pz.outcome),
        (Dominoes("....|....|...."), "outcome", pz.outcome),
        (pz.cram(3, 7), "nimber", pz.birthday),
        (TwoHeaps(6, 9), "nimber", pz.birthday),
        (pz.boxes(2, 3), "score", pz.score),
    ],
)
@pytest.mark.parametrize("team", [1, 2])
def test_a_search_that_is_split_or_shared_gives_the_answer_of_one_that_is_not(
    client, tmp_path, monkeypatch, position, of, alone, team
):
    journal = tmp_path / "journal"
    monkeypatch.setattr(_solve, "_TEAM", team)
    answer, seconds = timed(client, lambda: alone(position))
    # So short a budget splits the search in any build.
    budget = seconds / 40
    assert solve(position, client, of=of, journal=journal, budget=budget) == answer
    assert team > 1 or any(len(entry["path"]) > 1 for entry in entries(journal))


def work_left(board, journal=None):
    """The bytes of news that a search finds, after it has heard that of a journal."""
    pz.clear()
    pz.domineering("#....|.....|.....|.....|.....").outcome()
    pieces = (
        [piece for entry in entries(journal) for piece in entry.get("news", [])] if journal else []
    )
    pz._native.news(0)
    pz._native.hear(list(map(base64.b64decode, pieces)))
    board.outcome()
    return sum(map(len, pz._native.news(1 << 30)))


def test_a_journal_keeps_the_work_on_a_position_that_is_not_split(client, tmp_path):
    journal, board = tmp_path / "journal", pz.domineering(6, 8)
    outcome, seconds = timed(client, board.outcome)
    budget = seconds / 20
    assert solve(board, client, journal=journal, budget=budget) is outcome
    assert work_left(board, journal) < work_left(board) / 2

    lines = journal.read_bytes().splitlines(keepends=True)
    journal.write_bytes(
        b"".join(line for line in lines if b'"holds": null' in line or line is lines[0])
    )
    client.run(pz.clear)
    assert solve(board, client, journal=journal, budget=budget) is outcome


def test_a_journal_resumes_past_damage_and_refuses_other_work(client, tmp_path):
    journal, board = tmp_path / "journal", pz.domineering(5, 7)
    client.run(pz.clear)
    outcome = solve(board, client, journal=journal, budget=0.005)
    whole = journal.read_bytes()
    assert outcome is board.outcome() is solve(board, client, journal=journal)
    assert journal.read_bytes() == whole

    head, rest = whole.split(b"\n", 1)
    journal.write_bytes(head + b"\n" + rest.replace(b"true", b"false", 1)[:-9])
    assert solve(board, client, journal=journal) is outcome
    with pytest.raises(ValueError, match="journal of other work: its position"):
        solve(pz.domineering(5, 6), client, journal=journal)


def test_what_one_process_has_proved_spares_another_the_search():
    def board():
        return pz.cram("#....|.....|.....|.....|.....")

    def warmed_up():
        pz.clear()
        pz.cram("#....|.....|.....|.....|#..##").outcome()

    warmed_up()
    assert not pz._native.news(1 << 30)
    value, news = board().value(), pz._native.news(1 << 30)
    warmed_up()
    pz._native.news(0)
    pz._native.hear(news)
    assert news and board().value() == value and not pz._native.news(1 << 30)


def test_killing_a_worker_changes_no_answer(client):
    victim, killed = next(iter(client.run(os.getpid).values())), threading.Event()

    def kill(progress):
        if progress.nodes > 2 and not killed.is_set():
            killed.set()
            os.kill(victim, signal.SIGKILL)

    client.run(pz.clear)
    with pz.limits(progress=kill):
        assert solve(pz.domineering(7, 7), client, budget=0.01) is pz.Outcome.NEXT
    assert killed.is_set()


def test_a_sweep_keeps_its_order_and_resumes(client, tmp_path):
    game, journal = saved_game(1, []), tmp_path / "journal"
    positions = [*map(game, range(9)), *(pz.domineering(2, n) for n in range(1, 6))]
    expected = [(position, position.value()) for position in positions]
    cut_short = sweep(positions, client, journal=journal, batch=3)
    assert [next(cut_short) for _ in range(7)] == expected[:7]
    assert list(sweep(positions, client, journal=journal, batch=3)) == expected
    assert len(journal.read_text().splitlines()) == 1 + 5
    with pytest.raises(ValueError, match="another question"):
        list(sweep(positions, client, pz.outcome, journal=journal, batch=3))
