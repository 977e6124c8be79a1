"""No generator or lambda reads a loop's variable after the loop has moved on.

htpy runs a generator only when the page is rendered, so `[div[(x for ...)] for x in xs]` draws the
last `x` every time. Ruff's B023 does not look at generators. The cure is a list or a function.
"""

import ast
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent.parent / "src"
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
FINISH_WITH_THEIR_ARGUMENTS = {
    *("all", "any", "dict", "frozenset", "list", "max", "min", "next", "set", "sorted", "sum"),
    *("tuple", "Counter", "extend", "fromkeys", "join", "sort", "update"),
    *("listed", "mask", "where"),
}
STAY_LAZY = {"accumulate", "chain", "enumerate", "filter", "islice", "map", "takewhile", "zip"}


def names(nodes, context):
    inside = (each for node in nodes for each in ast.walk(node))
    return {n.id for n in inside if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def free_names(node):
    """What the node reads from the scope around it."""
    if isinstance(node, ast.Name):
        return names([node], ast.Load)
    if isinstance(node, ast.Lambda):
        return read_later(node) | set().union(*map(free_names, node.args.defaults))
    if isinstance(node, COMPREHENSIONS):
        return read_later(node) | free_names(node.generators[0].iter)
    return set().union(*map(free_names, ast.iter_child_nodes(node)))


def read_later(node):
    """A lambda's defaults and a comprehension's first iterable are read at once; the rest waits."""
    if isinstance(node, ast.Lambda):
        own = {each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)}
        return free_names(node.body) - own
    first = node.generators[0]
    parts = [*first.ifs, *(part for part in ast.iter_child_nodes(node) if part is not first)]
    own = names([each.target for each in node.generators], ast.Store)
    return set().union(*map(free_names, parts)) - own


def rebound_by(node, child):
    """The names that `node` binds again for each time that it runs `child`."""
    if isinstance(node, COMPREHENSIONS):
        return names([each.target for each in node.generators], ast.Store)
    if isinstance(node, ast.For | ast.While) and child in node.body:
        own = [each for each in ast.walk(node) if isinstance(each, ast.comprehension)]
        hidden = {name for each in own for name in ast.walk(each.target)}
        stored = (each for each in ast.walk(node) if isinstance(each, ast.Name))
        return names([each for each in stored if each not in hidden], ast.Store)
    return set()


def used_at_once(node, parents):
    parent = parents[node]
    match parent:
        case ast.keyword():
            return used_at_once(parent, parents)
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            passed_on = name in STAY_LAZY and used_at_once(parent, parents)
            return passed_on or name in FINISH_WITH_THEIR_ARGUMENTS
        case ast.comprehension():
            owner = parents[parent]
            return not isinstance(owner, ast.GeneratorExp) or used_at_once(owner, parents)
        case ast.Assign(targets=[ast.Tuple()]):
            return True
        case ast.Assign(targets=[ast.Name(id=name)]):
            near = (each for each in ast.walk(parents[parent]) if isinstance(each, ast.Name))
            uses = [each for each in near if each.id == name and isinstance(each.ctx, ast.Load)]
            return bool(uses) and all(used_at_once(each, parents) for each in uses)
    return isinstance(parent, ast.Starred | ast.For | ast.YieldFrom)


def rendered_in_step(node, parents):
    """htpy renders each item of `div[(… for x in xs)]` in full before it asks for the next."""
    if not isinstance(node, ast.GeneratorExp):
        return False
    holder = parents[node]
    return isinstance(parents[holder] if isinstance(holder, ast.Tuple) else holder, ast.Subscript)


def late_reads(source):
    """Each as its line and the variable's name."""
    tree = ast.parse(source)
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    found = set()
    for node in parents:
        if isinstance(node, ast.GeneratorExp | ast.Lambda) and not used_at_once(node, parents):
            read, child = read_later(node), node
            while not isinstance(child, ast.FunctionDef | ast.Module):
                outer = parents[child]
                if not rendered_in_step(outer, parents):
                    found |= {(node.lineno, name) for name in read & rebound_by(outer, child)}
                child = outer
    return sorted(found)


def test_nothing_in_the_source_reads_a_loops_variable_late():
    files = sorted(SOURCE.rglob("*.py"))
    assert files
    assert not [
        f"{path.relative_to(SOURCE)}:{line} reads `{name}` late"
        for path in files
        for line, name in late_reads(path.read_text(encoding="utf-8"))
    ]


@pytest.mark.parametrize(
    "source",
    [
        "[div[(card == x.winner for card in x.cards)] for x in tricks]",
        "list(div[(x for card in cards)] for x in tricks)",
        "[(card for card in cards if card in x) for x in tricks]",
        "[(card for hand in hands for card in x) for x in tricks]",
        "[map(lambda card: x, cards) for x in tricks]",
        "for x in tricks: later(lambda: x)",
        "for trick in tricks: x = trick.winner; rows.append(x for card in cards)",
        "for x in tricks: row = (x for card in cards); rows.append(row)",
        "while busy: x = take(); later(lambda: x)",
    ],
)
def test_a_late_read_is_found(source):
    assert late_reads(source) == [(1, "x")]


@pytest.mark.parametrize(
    "source",
    [
        "[div[(card for card in x.cards)] for x in tricks]",
        "[div[[x for card in cards]] for x in tricks]",
        "ul[(li[(x for card in cards)] for x in tricks)]",
        "[sum(x for card in cards) for x in tricks]",
        "[(x for x in cards) for x in tricks]",
        "[max(cards, key=lambda card: x) for x in tricks]",
        "[list(map(lambda card: x, cards)) for x in tricks]",
        "for x in tricks: row = (x for card in cards); rows.append(list(row))",
        "for x in tricks: later(lambda x=x: x)",
    ],
)
def test_a_timely_read_is_let_through(source):
    assert late_reads(source) == []
