"""The parts of a search. Change them if you like: your copy is the one that is graded."""

from typing import Any


class Node:
    """A state, with the node that it was reached from and the action that led here."""

    def __init__(self, state: Any, parent: "Node | None", action: Any) -> None:
        self.state = state
        self.parent = parent
        self.action = action


class StackFrontier:
    """Nodes that wait to be explored. The newest leaves first."""

    def __init__(self) -> None:
        self.frontier: list[Node] = []

    def add(self, node: Node) -> None:
        self.frontier.append(node)

    def contains_state(self, state: Any) -> bool:
        """Looks at every node, so it is slow when the frontier is large."""
        return state in [node.state for node in self.frontier]

    def empty(self) -> bool:
        return not self.frontier

    def remove(self) -> Node:
        """Raises IndexError if the frontier is empty."""
        return self.frontier.pop()


class QueueFrontier(StackFrontier):
    """Nodes that wait to be explored. The oldest leaves first."""

    def remove(self) -> Node:
        """Raises IndexError if the frontier is empty."""
        return self.frontier.pop(0)
