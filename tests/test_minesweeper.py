import doctest
import os
import runpy
import sys
from functools import cache
from random import Random
from types import SimpleNamespace

import pytest
from support import ROOT, edited, graded, run

from projects.minesweeper import game_cases, probes
from projects.minesweeper.boards import Game, members, neighbourhoods
from projects.minesweeper.judging import first_wrong_move

SOLUTION = ROOT / "solutions/minesweeper"
HEADLESS = os.environ | {"SDL_VIDEODRIVER": "dummy", "PYTHONDONTWRITEBYTECODE": "1"}

# Flags a mine, clicks it to no effect, and plays on: a safe cell by hand, then the AI's button.
PLAYER = """
import pygame, random, runner
random.seed(1)
def events(window):
    def click(area, button=1):
        return pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=button, pos=area.center)
    match = window.match
    yield click(window.cells[min(match.game.mines)], 3)
    yield click(window.cells[min(match.game.mines)])
    while not match.over():
        if match.ai.make_safe_move():
            yield click(window.buttons["AI move (space)"])
        else:
            yield click(window.cells[min(match.covered - match.game.mines)])
    yield click(window.buttons["New game"])
    yield click(window.cells[min(window.match.game.mines)])
    yield pygame.event.Event(pygame.QUIT)
draw = runner.Window.draw
def watch(window):
    if not hasattr(window, "watched"):
        window.watched = pygame.event.wait = events(window).__next__
    draw(window)
    print(window.match.news)
runner.Window.draw = watch
runner.main()
"""


@cache
def reference():
    return SimpleNamespace(**runpy.run_path(SOLUTION / "minesweeper.py"))


def small_games():
    rng = Random(1)
    for _ in range(150):
        height, width = rng.choice([(1, 7), (2, 4), (3, 3), (5, 2)])
        cells, mines = rng.sample(range(height * width), 7), rng.randint(0, 3)
        moves = cells[mines : mines + rng.randint(1, 4)]
        yield Game(height, width, sum(1 << cell for cell in cells[:mines]), tuple(moves))


def layouts_that_fit(game):
    around = neighbourhoods(game.height, game.width)
    clues = [(around[move], count) for move, (_, count) in zip(game.moves, game.clues, strict=True)]
    return [
        mines
        for mines in range(game.board + 1)
        if not mines & game.played and all((mines & cells).bit_count() == n for cells, n in clues)
    ]


def test_the_handouts_examples(monkeypatch):
    monkeypatch.setitem(sys.modules, "minesweeper", reference())
    handout = str(ROOT / "projects/minesweeper/README.md")
    failed, attempted = doctest.testfile(handout, module_relative=False)
    assert attempted and not failed


def test_the_search_for_a_rival_layout_agrees_with_trying_them_all():
    beyond_the_rules = 0
    for game in small_games():
        layouts = layouts_that_fit(game)
        for cell in members(game.board):
            rivals = [mines for mines in layouts if (mines ^ game.mines) >> cell & 1]
            assert game.rival(cell) in (rivals or [None])
            beyond_the_rules += not rivals and not (game.known[1] | game.known[2]) >> cell & 1
    assert beyond_the_rules


def test_the_referee_and_the_reference_agree_after_every_move():
    for game in [*small_games(), *game_cases.whole_games(Random(2))]:
        assert probes.record(reference(), *game.arguments()) == game.record


def test_whole_games_are_whole_and_never_square():
    for game in game_cases.whole_games(Random(3)):
        assert game.height != game.width
        assert game.played == game.board ^ game.mines


def test_no_cleverness_can_change_which_moves_are_allowed():
    for seed in range(10):
        for (game,) in game_cases.turns_and_endings(Random(seed)):
            unknown = game.board & ~game.known[1] & ~game.known[2]
            assert None not in map(game.rival, members(unknown))


def test_a_record_may_hold_what_is_proved_but_not_what_is_merely_true():
    game = Game.drawn(".ab* .*..")  # a 1 beside a 2, so neither clue is inside the other
    assert first_wrong_move(game, game.record) is None
    assert first_wrong_move(game, [*game.record[:-1], 1 << 3]) == 2
    game = Game.drawn(".ab* .*.*")  # a 1 beside a 3 proves both mines on the right
    assert first_wrong_move(game, [*game.record[:-1], 1 << 3 | 1 << 7]) is None


@pytest.mark.parametrize("record", [[], [0] * 6, [-1] * 6, [2, 2**63, 0] * 2, [2, -1, 0] * 2])
def test_a_forged_record_is_wrong(record):
    assert first_wrong_move(Game.drawn(".ab* .*.*"), record) == 1


@pytest.mark.parametrize(
    ("fault", "message"),
    [("self.mines.add(cell)", "could lie like this"), ("1 / 0", "ZeroDivisionError")],
)
def test_a_failure_late_in_a_game_is_shrunk(fault, message):
    code = f"""
class MinesweeperAI(MinesweeperAI):
    def add_knowledge(self, cell, count):
        super().add_knowledge(cell, count)
        if count == 1 and cell[0] >= 4 and self.width >= 4:
            {fault}
"""
    results = graded("minesweeper", edited("minesweeper", code))
    [failure] = [check for check in results.values() if check.status == "failed"]
    assert message in failure.message
    assert failure.input.startswith("height 5, width 4, after revealing (4, ")
    assert "ai.add_knowledge((" not in failure.reproduce  # one move is left


def test_games_can_be_won_and_lost_in_the_window():
    done = run(sys.executable, "-c", PLAYER, "--width", 11, cwd=SOLUTION, env=HEADLESS)
    assert "The AI knew" in done.stdout
    *_, won, _, lost = done.stdout.splitlines()
    assert won == "Cleared!"
    assert lost.endswith("was a mine")


@pytest.mark.parametrize("options", [["--mines", 64], ["--height", 0]])
def test_an_impossible_board_is_refused(options):
    done = run(sys.executable, "runner.py", *options, cwd=SOLUTION, env=HEADLESS)
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
