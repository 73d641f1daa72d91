"""The game of Nim, and a player that teaches itself by Q-learning."""

import math  # noqa: F401, RUF100 (yours to use)
import random
import time
from collections.abc import Sequence

State = Sequence[int]  # the size of each pile
Action = tuple[int, int]  # (pile, count): take `count` objects from that pile


class Nim:
    """Players 0 and 1 take turns. Whoever takes the last object loses."""

    def __init__(self, initial: State = (1, 3, 5, 7)) -> None:
        self.piles = list(initial)
        self.player = 0
        self.winner: int | None = None

    @classmethod
    def available_actions(cls, piles: State) -> set[Action]:
        """Every way to take one or more objects from a single pile."""
        return {(pile, count) for pile, size in enumerate(piles) for count in range(1, size + 1)}

    @classmethod
    def other_player(cls, player: int) -> int:
        """The opponent of this player."""
        return 1 - player

    def switch_player(self) -> None:
        """Pass the turn."""
        self.player = self.other_player(self.player)

    def move(self, action: Action) -> None:
        """Take this action for the current player, or raise ValueError if it is illegal."""
        pile, count = action
        if (pile, count) not in self.available_actions(self.piles):
            raise ValueError(f"Cannot take {count} from pile {pile} of {self.piles}.")
        self.piles[pile] -= count
        self.switch_player()
        if not any(self.piles):
            self.winner = self.player


class NimAI:
    """Learns what each action is worth, at the rate alpha, exploring with probability epsilon."""

    def __init__(self, alpha: float = 0.5, epsilon: float = 0.1) -> None:
        self.q: dict[tuple[tuple[int, ...], Action], float] = {}  # (state, action): its Q-value
        self.alpha = alpha
        self.epsilon = epsilon

    def update(self, old_state: State, action: Action, new_state: State, reward: float) -> None:
        """Learn that this action in old_state earned this reward, and led to new_state."""
        old_q = self.get_q_value(old_state, action)
        future_rewards = self.best_future_reward(new_state)
        self.update_q_value(old_state, action, old_q, reward, future_rewards)

    def get_q_value(self, state: State, action: Action) -> float:
        """The Q-value of this action in this state, or 0 if it has none yet."""
        raise NotImplementedError

    def update_q_value(
        self, state: State, action: Action, old_q: float, reward: float, future_rewards: float
    ) -> None:
        """Store a Q-value that is a fraction alpha of the way from old_q to the new estimate."""
        raise NotImplementedError

    def best_future_reward(self, state: State) -> float:
        """The highest Q-value of any action available in this state, or 0 if there is no action."""
        raise NotImplementedError

    def choose_action(self, state: State, epsilon: bool = True) -> Action:
        """A best action; but if epsilon is True, a random one with probability self.epsilon."""
        raise NotImplementedError


def train(n: int) -> NimAI:
    """A new AI that has played n games against itself."""
    ai = NimAI()
    for played in range(1, n + 1):
        practise(ai, Nim())
        if played % 1000 == 0 or played == n:
            print(f"Played {played} of {n} training games")
    return ai


def practise(ai: NimAI, game: Nim) -> None:
    """Play both sides of a game. An action is judged once the opponent has replied to it."""
    previous: tuple[State, Action] | None = None
    while game.winner is None:
        state = game.piles.copy()
        action = ai.choose_action(state)
        game.move(action)
        lost = game.winner is not None
        if lost:
            ai.update(state, action, game.piles, -1)
        if previous:
            ai.update(*previous, game.piles, 1 if lost else 0)
        previous = state, action


def play(ai: NimAI, human_player: int | None = None) -> None:
    """Play against the AI. The human is player 0, who starts, or player 1; by default, either."""
    if human_player is None:
        human_player = random.randint(0, 1)
    game = Nim()
    print("\nTake any number of objects from one pile. Whoever takes the last one loses.")
    while game.winner is None:
        print()
        for pile, size in enumerate(game.piles):
            print(f"Pile {pile}: {'o ' * size}({size})")
        if game.player == human_player:
            game.move(ask_action(game.piles))
        else:
            time.sleep(1)  # so that the human can follow
            pile, count = ai.choose_action(game.piles, epsilon=False)
            print(f"The AI takes {count} from pile {pile}.")
            game.move((pile, count))
    print("\nYou win!" if game.winner == human_player else "\nThe AI wins.")


def ask_action(piles: State) -> Action:
    """The human's move."""
    pile = ask("Which pile", [pile for pile, size in enumerate(piles) if size])
    return pile, ask("How many", range(1, piles[pile] + 1))


def ask(question: str, choices: Sequence[int]) -> int:
    """One of these numbers, however many tries it takes."""
    answers = [str(choice) for choice in choices]
    while (answer := input(f"{question}? ").strip()) not in answers:
        print(f"Please type one of: {', '.join(answers)}")
    return int(answer)
