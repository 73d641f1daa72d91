"""What a student might do to a copy: rename, reorder, comment and pad it."""

import ast
from random import Random


def _names(statement: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}


def _rename(tree: ast.Module, random: Random) -> None:
    """Every variable, parameter and function that the file itself defines."""
    fields = {ast.Name: "id", ast.arg: "arg", ast.FunctionDef: "name"}
    named = [(node, fields[type(node)]) for node in ast.walk(tree) if type(node) in fields]
    new = {
        getattr(node, field): f"name_{random.getrandbits(40):x}"
        for node, field in named
        if not isinstance(node, ast.Name) or isinstance(node.ctx, ast.Store)
    }
    for node, field in named:
        setattr(node, field, new.get(getattr(node, field), getattr(node, field)))


def _reorder(body: list[ast.stmt], random: Random) -> None:
    """Shuffles the functions, and swaps neighbouring assignments that share no name."""
    places = [n for n, statement in enumerate(body) if isinstance(statement, ast.FunctionDef)]
    shuffled = random.sample([body[n] for n in places], len(places))
    for place, function in zip(places, shuffled, strict=True):
        body[place] = function
    for n in range(len(body) - 1):
        one, other = body[n : n + 2]
        assignments = isinstance(one, ast.Assign) and isinstance(other, ast.Assign)
        if assignments and _names(one).isdisjoint(_names(other)):
            body[n : n + 2] = other, one


def disguised(source: bytes, seed: int = 0) -> bytes:
    random, tree = Random(seed), ast.parse(source)
    _rename(tree, random)
    for node in list(ast.walk(tree)):
        for field in ("body", "orelse"):
            if isinstance(body := getattr(node, field, None), list) and body:
                _reorder(body, random)
                is_elif = field == "orelse" and len(body) == 1 and isinstance(body[0], ast.If)
                if not is_elif:
                    body[:] = [each for statement in body for each in (statement, ast.Pass())]
        if isinstance(node, ast.FunctionDef):
            node.body.insert(0, ast.Expr(ast.Constant("My own work.")))
    lines = ast.unparse(tree).split("\n")
    return "".join(f"{line}  # step {random.randrange(999)}\n" for line in lines).encode()
