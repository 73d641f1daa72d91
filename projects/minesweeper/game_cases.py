"""What the checks on MinesweeperAI ask. In a drawing, * is a mine and the moves are a, b, c..."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from .boards import Game, Referee
from .probes import Beliefs

# Right solutions compare every pair of sentences, so a game that breeds more is left out.
MOST_SENTENCES = 20

NO_SUBSETS = ["ba", "ba*", "*ab", "a*b.", "a*b*", "*a.b", "a.b*", "*a*b*c.", "*b.a*c.d*e.f*gh"]
ONE_SUBSET = ["*.b *a*", "*.a *b*", "a.. *b*", "b.. *a*", "ab. *..", "ba. *..", "ab. *.*"]

# Each is the shrunken failure of some loop that stops early or skips a pair of sentences.
CHAINS = [
    "..b* a*.c",
    "..b* *.ca",
    "bc*. *.*. ...a",
    ".a* .bc ..*",
    "c.*.. ..ba.",
    "c.ba. ...*.",
    ".*.. .bac ...*",
    ".b.* .**a .*c*",
    "...a .c.* .d*b",
    ".*ad b.** ..*c",
    ".bcd.. .****a",
    "...a. *c.*. d*b*.",
    "c.b.a ..**. ed*..",
    "b... *..c *a.. .d*. e.*.",
    "d..b.. *e*c.a ...*..",
    ".e..*c .f*ba. ..d**.",
    "...c. .d.*b *.f** *ea..",
    "d.... .*e** .acf. ...b*",
    "..e. f*a. *d.* gc.b",
    ".*e.*f .c..g. ..ba.. d*.*..",
    "hc.gf*ed.ba. .**.*..*..*.",
    ".c..d. *.e.*b g*.h** **fa..",
    ".a..b. *.c.*d f*.g** **eh..",
    ".*.*. *igfc *ad*h b*.e.",
    "jh.ig.fe.dc.ba. .**.*..*..*..*.",
    "ji.hg.fe.dc.ba. .*..*..*..*..*.",
    "ji*hg.fe.dc.ba. .**.*..*..*..*.",
]
# High counts, and sentences of many cells.
CROWDED = ["**b.* *a*.. ***.c", "*.*.* .a*b. *.*c*", "*d*.. *a.b* **c.*", "***. *a*b ***c"]

FINISHED = ["a", "a*", "ab cd ef", "a*b cde", "*** *a* ***"]
UNFINISHED = ["a*.", "a * .", "*a. ...", "a.. ...", "**** *a*. ****", "*** *a* *** ..."]


def _mirrored(game: Game, rng: Random) -> Game:
    rows, columns = (range(size)[:: rng.choice([1, -1])] for size in (game.height, game.width))
    return game.rearranged(rows, columns, transpose=True)


def _both_ways(drawings: Iterable[str], rng: Random) -> Iterator[Game]:
    for game in map(Game.drawn, drawings):
        yield game
        yield _mirrored(game, rng)


def _move_by_move(games: Iterable[Game]) -> Iterable[Game]:
    return dict.fromkeys(game.up_to(n + 1) for game in games for n in range(len(game.moves)))


def _game(rng: Random, height: int, width: int, mines: int, care: float, depth: int) -> Game:
    """A game played to the end, in which some move needs `depth` rounds of the subset rule.

    `care` is the chance of playing a cell known to be safe, if there is one, and not a lucky guess.
    """
    if rng.random() < 0.5:
        height, width = width, height
    while True:
        order = rng.sample(range(height * width), height * width)
        layout, covered, moves = sum(1 << cell for cell in order[:mines]), order[mines:], []
        referee = Referee(height, width, layout)
        while covered and referee.size <= MOST_SENTENCES:
            known = (cell for cell in covered if referee.settled >> cell & 1)
            moves.append(next(known, covered[0]) if rng.random() < care else covered[0])
            covered.remove(moves[-1])
            referee.reveal(moves[-1])
        if referee.size <= MOST_SENTENCES and referee.depth >= depth:
            return Game(height, width, layout, tuple(moves))


def first_moves(rng: Random) -> Iterator[Game]:
    """Every cell of two small boards, with no mines around it, only mines, and some."""
    yield from map(Game.drawn, ["a", "a.", "a .", "... ..a"])
    for height, width in (2, 3), (4, 3):
        for move in range(height * width):
            others = (1 << height * width) - 1 ^ 1 << move
            for mines in 0, others, rng.getrandbits(height * width) & others:
                yield Game(height, width, mines, (move,))
    yield from _both_ways(["........a. ..........", "*********a **********"], rng)


def plain_games(rng: Random) -> Iterable[Game]:
    return _move_by_move(_both_ways(NO_SUBSETS, rng))


def subset_games(rng: Random) -> Iterable[Game]:
    return _both_ways(ONE_SUBSET, rng)


def chain_games(rng: Random) -> Iterable[Game]:
    return _both_ways(CHAINS + CROWDED, rng)


def whole_games(rng: Random) -> Iterator[Game]:
    """Small crowded boards played in any order, then large ones played as the AI would."""
    for height, width, mines, games in (2, 5, 3, 10), (3, 4, 4, 15), (3, 5, 5, 20), (4, 5, 7, 15):
        for number in range(games):
            yield _game(rng, height, width, mines, care=0, depth=1 + number % 2)
    yield _game(rng, 5, 7, 9, care=0.5, depth=2)
    yield _game(rng, 7, 9, 12, care=0.9, depth=1)


class Turn(NamedTuple):
    """A position in which to choose a move. The clues decide no more than the rules find."""

    game: Game

    def arguments(self) -> tuple[object, ...]:
        return self.game.arguments(), list(map(self.game.cells, self.game.known))

    def setup(self) -> str:
        known = zip(Beliefs._fields, map(self.game.cells, self.game.known), strict=True)
        return "\n".join([self.game.script(), *(f"ai.{name} = {cells}" for name, cells in known)])

    def __str__(self) -> str:
        return str(self.game)


def _turns(rng: Random) -> Iterator[Game]:
    yield from [Game(2, 3, 0, ()), Game(3, 2, 0, ()), Game.drawn("... ..a")]
    yield from _both_ways(UNFINISHED + FINISHED, rng)
    for height, width in (3, 4), (5, 3):
        first, *others = rng.sample(range(height * width), height * width)
        yield Game(height, width, sum(1 << cell for cell in others), (first,))
        yield Game(height, width, 0, tuple(others[:3]))
        yield Game(height, width, 0, tuple(others))


def turns(rng: Random) -> Iterator[Turn]:
    return map(Turn, _turns(rng))


def turns_and_endings(rng: Random) -> Iterator[Turn]:
    """Also one cell left beyond row or column 7, where a few blind tries will miss it."""
    yield from turns(rng)
    yield from map(Turn, [Game.drawn("abcdefgh*."), Game.drawn("a b c d e f g h * .")])
    yield Turn(Game(4, 9, 0, tuple(range(35))))
