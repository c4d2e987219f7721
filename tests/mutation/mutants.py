"""Choosing mutants of the rule modules, with Cosmic Ray's operators."""

import ast
import hashlib
from collections import Counter, defaultdict
from typing import NamedTuple

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.operators.provider import OperatorProvider

ENGINES = ["layout", "tricks", "solitaire", "games"]
CORE = ["bits", "dealing", "deals", "engine", "events", "game", "moves", "options", "refusals", "results", "seats"]
CORE += ["shuffle", "tiles"]
# Sampling, keys and bounds for search, reading text and describing games state no rule, and are tested elsewhere.
OTHER_MODULES = {"__init__", "_catalogue", "_help", "_inference", "_keys", "_notation", "_registry"}
OTHER_MODULES |= {"_door", "_moments", "_queries", "_sums"}
OTHER_FUNCTIONS = {"sample", "parse_move", "playout", "_repr_svg_"}
OTHER_FUNCTIONS |= {"key", "position_key", "recent_key", "reads_totals", "distinct_calls", "better_openers"}
OTHER_FUNCTIONS |= {"longest_hand", "payoff_range", "widest_settlement", "highest_worth", "goes_by_lot"}

PROVIDER = OperatorProvider()
OPERATORS = {name: PROVIDER[name]() for name in PROVIDER if not PROVIDER[name].arguments()}


class Mutant(NamedTuple):
    name: str
    module: str
    line: int
    source: str
    change: str


def states_rules(path):
    return path.stem not in OTHER_MODULES and path.parent.name != "_how_to_play"


def rule_modules(package):
    engines = [path for folder in ENGINES for path in sorted((package / folder).rglob("*.py"))]
    return [package / "core" / f"_{name}.py" for name in CORE] + [p for p in engines if states_rules(p)]


def left_alone(source):
    """Yield the spans that are not rules, or that only a type checker reads."""
    for node in ast.walk(ast.parse(source)):
        parts = [getattr(node, "annotation", None), getattr(node, "returns", None)]
        parts += [mark for mark in getattr(node, "decorator_list", ()) if ast.unparse(mark) in ("final", "override")]
        if isinstance(node, ast.FunctionDef) and node.name in OTHER_FUNCTIONS:
            parts.append(node)
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            parts.append(node)
        for part in parts:
            # An option's range is written in its annotation.
            if part is not None and not (isinstance(node, ast.AnnAssign) and has_number(part)):
                yield (part.lineno, part.col_offset - 1), (part.end_lineno, part.end_col_offset)


def has_number(annotation):
    return any(isinstance(node, ast.Constant) and isinstance(node.value, int) for node in ast.walk(annotation))


def sites(source):
    """Map each place in a module that can be mutated to the `(operator, occurrence)` pairs that change it."""
    nodes, spans, found = list(ast_nodes(get_ast(source))), list(left_alone(source)), defaultdict(list)
    for name, operator in OPERATORS.items():
        places = [place for node in nodes for place in operator.mutation_positions(node)]
        for occurrence, (start, end) in enumerate(places):
            if not any(first <= start < last for first, last in spans):
                found[start, end].append((name, occurrence))
    return found


def choose(package, low, high):
    """Yield one mutant of each site whose hash, as a percentage, is from `low` up to `high`.

    The hash is of the module's name and the site's own line, so edits elsewhere leave a sample as it was.
    """
    for path in rule_modules(package):
        source, module, seen = path.read_text(encoding="utf-8"), path.relative_to(package).as_posix(), Counter()
        lines = source.splitlines()
        for ((line, column), (_, end_column)), changes in sorted(sites(source).items()):
            site = module, lines[line - 1], column, end_column
            seen[site] += 1
            digest = hashlib.sha256(repr((site, seen[site])).encode()).hexdigest()
            if low <= 100 * int(digest[:8], 16) / 16**8 < high:
                operator, occurrence = changes[int(digest[8:], 16) % len(changes)]
                mutated = mutate_code(source, OPERATORS[operator], occurrence)
                change = f"{lines[line - 1].strip()}  =>  {mutated.splitlines()[line - 1].strip()}"
                yield Mutant(digest[:8], module, line, mutated, change)
