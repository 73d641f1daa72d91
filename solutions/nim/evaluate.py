"""Train an AI, then measure it against perfect play."""

import argparse
import random
from functools import cache
from itertools import product

from nim import Nim, NimAI, train

MATCHES = 1000


@cache
def winning_actions(piles: tuple[int, ...]) -> list[tuple[int, int]]:
    """The actions that leave the opponent some objects, but no winning action."""
    winning = []
    for pile, count in sorted(Nim.available_actions(piles)):
        left = (*piles[:pile], piles[pile] - count, *piles[pile + 1 :])
        if any(left) and not winning_actions(left):
            winning.append((pile, count))
    return winning


def winnable_states() -> list[tuple[int, ...]]:
    """Every state of the game in which the player to move can force a win."""
    states = product(*(range(size + 1) for size in Nim().piles))
    return [state for state in states if winning_actions(state)]


def knows(ai: NimAI, state: tuple[int, ...]) -> bool:
    """Does the AI choose a winning action in this state?"""
    return ai.choose_action(list(state), epsilon=False) in winning_actions(state)


def beats_perfect_player(ai: NimAI, ai_player: int) -> bool:
    """Play against one who never misses a win, and moves at random when there is none."""
    game = Nim()
    while game.winner is None:
        if game.player == ai_player:
            game.move(ai.choose_action(game.piles, epsilon=False))
        else:
            winning = winning_actions(tuple(game.piles))
            game.move(random.choice(winning or sorted(Nim.available_actions(game.piles))))
    return game.winner == ai_player


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=10_000, help="of training")
    parser.add_argument("--seed", type=int, help="to make the run repeatable")
    arguments = parser.parse_args()
    if arguments.games < 0:
        parser.error("games cannot be negative")
    random.seed(arguments.seed)
    ai = train(arguments.games)
    states = winnable_states()
    known = sum(knows(ai, state) for state in states)
    print(f"Finds a winning action in {known} of {len(states)} winnable states")
    wins = sum(beats_perfect_player(ai, ai_player=1) for _ in range(MATCHES))
    print(f"Moving second, beats a perfect player in {wins} of {MATCHES} games")


if __name__ == "__main__":
    main()
