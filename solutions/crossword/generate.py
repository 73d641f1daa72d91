"""Fill a crossword, as a constraint satisfaction problem."""

import sys

# BEGIN HELPERS
from collections import Counter, deque

# END HELPERS
from crossword import Crossword, Variable

Assignment = dict[Variable, str]
Arc = tuple[Variable, Variable]


class CrosswordCreator:
    def __init__(self, crossword: Crossword) -> None:
        self.crossword = crossword
        self.domains = {var: set(crossword.words) for var in crossword.variables}

    def solve(self) -> Assignment | None:
        """A word for every variable, or None if the crossword cannot be filled."""
        self.enforce_node_consistency()
        return self.backtrack({}) if self.ac3() else None

    def enforce_node_consistency(self) -> None:
        """Remove from each variable's domain the words of the wrong length."""
        # BEGIN SOLUTION
        for var, words in self.domains.items():
            self.domains[var] = {word for word in words if len(word) == var.length}
        # END SOLUTION

    def revise(self, x: Variable, y: Variable) -> bool:
        """Remove the words of x that fit no word of y, and say whether there were any."""
        # BEGIN SOLUTION
        overlap = self.crossword.overlaps[x, y]
        if overlap is None:
            return False
        i, j = overlap
        letters = {word[j] for word in self.domains[y]}
        unsupported = {word for word in self.domains[x] if word[i] not in letters}
        self.domains[x] -= unsupported
        return bool(unsupported)
        # END SOLUTION

    def ac3(self, arcs: list[Arc] | None = None) -> bool:
        """Revise these arcs (None means all) and any they affect. False if a domain empties."""
        # BEGIN SOLUTION
        if arcs is None:
            arcs = [(x, y) for x in self.domains for y in self.crossword.neighbors(x)]
        queue = deque(arcs)
        while queue:
            x, y = queue.popleft()
            if self.revise(x, y):
                if not self.domains[x]:
                    return False
                queue.extend((z, x) for z in self.crossword.neighbors(x) - {y})
        return True
        # END SOLUTION

    def assignment_complete(self, assignment: Assignment) -> bool:
        """Does every variable have a word?"""
        # BEGIN SOLUTION
        return all(var in assignment for var in self.crossword.variables)
        # END SOLUTION

    def consistent(self, assignment: Assignment) -> bool:
        """Are the words so far all different, of the right lengths, and agreed where they cross?"""
        # BEGIN SOLUTION
        return (
            len(set(assignment.values())) == len(assignment)
            and all(len(word) == var.length for var, word in assignment.items())
            and all(
                assignment[x][i] == assignment[y][j]
                for x in assignment
                for y, i, j in self.crossings(x)
                if y in assignment
            )
        )
        # END SOLUTION

    def order_domain_values(self, var: Variable, assignment: Assignment) -> list[str]:
        """The words of var, first those that rule out fewest words of its unassigned neighbours."""
        # BEGIN SOLUTION
        tallies = [
            (i, Counter(word[j] for word in self.domains[y]))
            for y, i, j in self.crossings(var)
            if y not in assignment
        ]

        def ruled_out(word: str) -> int:
            return sum(letters.total() - letters[word[i]] for i, letters in tallies)

        return sorted(sorted(self.domains[var]), key=ruled_out)  # ties go alphabetically
        # END SOLUTION

    def select_unassigned_variable(self, assignment: Assignment) -> Variable:
        """The unassigned variable with fewest words left, and of those, with most neighbours."""
        # BEGIN SOLUTION
        return min(
            (var for var in self.crossword.variables if var not in assignment),
            key=lambda var: (len(self.domains[var]), -len(self.crossword.neighbors(var))),
        )
        # END SOLUTION

    def backtrack(self, assignment: Assignment) -> Assignment | None:
        """A complete, consistent assignment that extends this one, or None if there is none."""
        # BEGIN SOLUTION
        if self.assignment_complete(assignment):
            return assignment
        var = self.select_unassigned_variable(assignment)
        for word in self.order_domain_values(var, assignment):
            attempt = assignment | {var: word}
            if self.consistent(attempt):
                saved = {v: set(words) for v, words in self.domains.items()}
                if self.infer(var, word) and (solution := self.backtrack(attempt)):
                    return solution
                self.domains = saved
        return None
        # END SOLUTION

    # BEGIN HELPERS
    def infer(self, var: Variable, word: str) -> bool:
        """Maintain arc consistency, now that var is this word. False at a dead end."""
        self.domains[var] = {word}
        return self.ac3([(y, var) for y in self.crossword.neighbors(var)])

    def crossings(self, x: Variable) -> list[tuple[Variable, int, int]]:
        """Each (y, i, j) such that letter i of x is letter j of y."""
        overlaps = self.crossword.overlaps
        return [(y, *at) for y in self.crossword.neighbors(x) if (at := overlaps[x, y])]

    # END HELPERS
    def letter_grid(self, assignment: Assignment) -> list[list[str | None]]:
        """Each cell's letter, or None, row by row."""
        grid: list[list[str | None]] = [[None] * len(row) for row in self.crossword.structure]
        for var, word in assignment.items():
            for (i, j), letter in zip(var.cells, word, strict=False):
                grid[i][j] = letter
        return grid

    def print(self, assignment: Assignment) -> None:
        """Show the grid, with a dot for a blocked cell and _ for an empty one."""
        for i, row in enumerate(self.letter_grid(assignment)):
            blanks = ["_" if is_open else "." for is_open in self.crossword.structure[i]]
            print(*(letter or blank for letter, blank in zip(row, blanks, strict=True)))

    def save(self, assignment: Assignment, filename: str) -> None:
        """Draw the grid in a picture file."""
        from PIL import Image, ImageDraw, ImageFont

        cell, line = 80, 3  # pixels
        size = self.crossword.width * cell + line, self.crossword.height * cell + line
        picture = Image.new("RGB", size, "black")
        draw, font = ImageDraw.Draw(picture), ImageFont.load_default(size=56)
        for i, row in enumerate(self.letter_grid(assignment)):
            for j, letter in enumerate(row):
                if self.crossword.structure[i][j]:
                    x, y = j * cell, i * cell
                    draw.rectangle((x + line, y + line, x + cell - 1, y + cell - 1), "white")
                    centre = x + (cell + line) / 2, y + (cell + line) / 2
                    draw.text(centre, letter or "", "black", font, anchor="mm")
        picture.save(filename)


def main() -> None:
    if len(sys.argv) not in (3, 4):
        sys.exit("Usage: python generate.py data/structure0.txt data/words0.txt [picture.png]")
    structure, words, *picture = sys.argv[1:]
    try:
        creator = CrosswordCreator(Crossword(structure, words))
    except OSError as error:
        sys.exit(f"Cannot read {error.filename}: {error.strerror}.")
    except UnicodeError:
        sys.exit(f"Save {structure} and {words} as UTF-8 text.")
    if not creator.crossword.variables:
        sys.exit(f"{structure} has no slots. Mark each open cell with _, two or more in a line.")
    assignment = creator.solve()
    if assignment is None:
        print("No solution.")
        return
    creator.print(assignment)
    if picture:
        try:
            creator.save(assignment, picture[0])
        except ImportError:
            sys.exit("Saving a picture needs Pillow. Run: python -m pip install pillow")
        except (OSError, ValueError) as error:
            sys.exit(f"Cannot save {picture[0]}: {error}")


if __name__ == "__main__":
    main()
