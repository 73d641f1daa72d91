"""The terms in which problems are stated, and an example of each kind."""

from collections.abc import Hashable
from typing import NamedTuple

Amounts = dict[str, float]  # of each resource or good, by name


class Machine(NamedTuple):
    """What one hour of running it costs, uses and makes."""

    cost: float
    uses: Amounts
    makes: Amounts


Machines = dict[str, Machine]
Plan = dict[str, float]  # each machine's hours

Domains = dict[Hashable, set[Hashable]]  # the values that each variable may take
Neighbours = dict[Hashable, set[Hashable]]  # the variables from which each must differ
Assignment = dict[Hashable, Hashable]

MACHINES = {
    "lathe": Machine(cost=50, uses={"labour": 5}, makes={"bolts": 10}),
    "press": Machine(cost=80, uses={"labour": 2}, makes={"bolts": 12}),
}
SUPPLIES: Amounts = {"labour": 20}
ORDERS: Amounts = {"bolts": 90}

TIMETABLES = [["A", "B", "C"], ["B", "D", "E"], ["C", "E", "F"], ["E", "F", "G"]]
DAYS = ["Monday", "Tuesday", "Wednesday"]

SUDOKU = "1...49.8.8..7...9...5....37.....8..2..6...87...4..6......3.......86.7.5.617..4..."
