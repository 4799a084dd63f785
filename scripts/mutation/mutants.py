"""Chooses the mutants of a file's code on one topic, and writes them all into its text."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from .csource import DEPTH, Statement, Tokens, Unreadable, find, functions, outermost, parse, split

JUMPS = ("return", "goto", "break", "continue")
# These only report a fault in the linker itself, so a correct linker never needs them.
SELF_CHECKS = ("BFD_ASSERT", "BFD_FAIL", "abort")
NAMED_CONSTANT = re.compile(r"true|false|(?!NULL$|FILE$|ATTRIBUTE_)[A-Z][A-Z0-9_]+")
TYPE_WORDS = ("void", "int", "bool", "enum", "struct", "union")
ASSIGNMENT = re.compile(r"([-+*/%&|^]|<<|>>)?=")
# What runtime.c defines.
PROTOTYPES = "int dotd_mutant_is (int); int dotd_mutant_forces (int, int, int);\n#line 1\n"


@dataclass(frozen=True)
class Change:
    """Text to put around a span of the source, where @ stands for the mutant's number."""

    verb: str
    start: int
    end: int
    before: str
    after: str

    @property
    def is_of_constant(self) -> bool:
        return self.verb.endswith((" plus 1", " negated"))


@dataclass(frozen=True)
class Mutant:
    file: str
    line: int
    last_line: int
    function: str
    change: Change
    code: str

    def __str__(self) -> str:
        return f"bfd/{self.file}:{self.line}: {self.function}: {self.change.verb}: {self.code}"


def around(tokens: Tokens, verb: str, before: str, after: str) -> Iterator[Change]:
    # With an #if inside, only one end of the span might be compiled.
    if tokens and not any(token.follows_directive for token in tokens[1:]):
        yield Change(verb, tokens[0].start, tokens[-1].end, before, after)


def unwrapped(tokens: Tokens) -> Tokens:
    while tokens and tokens[0].text == "(" and find(tokens, 0, ")") == len(tokens) - 1:
        tokens = tokens[1:-1]
    return tokens


def operands(condition: Tokens) -> tuple[list[Tokens], bool]:
    """The operands of && or ||, and the value that takes one of them out of the condition."""
    inner = unwrapped(condition)
    if not any(inner[index].text in ("?", ",", "=") for index in outermost(inner)):
        for operator in ("||", "&&"):
            if len(parts := split(inner, operator)) > 1:
                return parts, operator == "&&"
    return [], False


def forced(condition: Tokens, *values: bool) -> Iterator[Change]:
    """Forces the condition, and takes out each operand. Forcing one the other way is the former."""
    for value in values:
        verb = f"always {str(value).lower()}"
        yield from around(condition, verb, f"dotd_mutant_forces (@, {value:d}, !!(", "))")
    parts, neutral = operands(condition)
    for part in parts:
        yield from forced(part, neutral)


def choices(tokens: Tokens) -> Iterator[Change]:
    """Forces the condition of each ?: operator."""
    for mark in (index for index, token in enumerate(tokens) if token.text == "?"):
        start, depth = mark, 0
        while start:
            text = tokens[start - 1].text
            depth -= DEPTH.get(text, 0)
            if depth < 0 or not depth and (text in (",", "?", ":") or ASSIGNMENT.fullmatch(text)):
                break
            start -= 1
        yield from forced(tokens[start:mark], True, False)


def constants(tokens: Tokens, named: bool) -> Iterator[Change]:
    """Adds 1 to each number. A named constant becomes 0, or 1 if it is 0."""
    for index, token in enumerate(tokens):
        near = tokens[max(index - 1, 0) : index + 2]
        if token.kind == "number":
            yield from around([token], f"{token.text} plus 1", "(dotd_mutant_is (@) + ", ")")
        elif (
            named
            and NAMED_CONSTANT.fullmatch(token.text)
            and not any(other.kind == "string" for other in near)
            and near[0].text not in (".", "->")
            and near[-1].text not in ("(", "[", "=")
        ):
            name = token.text
            before = f"(dotd_mutant_is (@) ? (__typeof__ (({name}) + 0)) (long) !({name}) : "
            yield from around([token], f"{name} negated", before, ")")


def dropped(statement: Statement) -> Iterator[Change]:
    yield from around(statement.tokens, "dropped", "{ if (!dotd_mutant_is (@)) { ", " } }")


def is_declaration(tokens: Tokens) -> bool:
    first, second = tokens[:2]
    return (
        first.kind == "name"
        and first.text not in JUMPS
        and (second.kind == "name" or second.text == "*" or first.text in TYPE_WORDS)
    )


def of_simple(statement: Statement, is_last: bool) -> Iterator[Change]:
    tokens = statement.tokens
    if len(tokens) < 2 or tokens[0].text in (*SELF_CHECKS, "static"):
        return
    values = [tokens[tokens[0].text == "return" : -1]]
    if is_declaration(tokens):
        values = [value for part in split(tokens[:-1], ",") for value in split(part, "=")[1:]]
    elif not is_last or tokens[0].text != "return":
        yield from dropped(statement)
    for value in values:
        if operands(result := split(value, "=")[-1])[0]:
            yield from forced(result, True, False)
        yield from choices(value)
        yield from constants(value, named=True)


def of_condition(statement: Statement) -> Iterator[Change]:
    condition = statement.condition
    if statement.kind == "if":
        # A forced condition is still evaluated, so "if (!work ()) return false;" is dropped too.
        if (
            re.match(r"! \w+ \( ", " ".join(token.text for token in condition))
            and statement.body[0].tokens[0].text in JUMPS
            and not statement.otherwise
        ):
            yield from dropped(statement)
        yield from forced(condition, True, False)
    elif statement.kind == "loop":
        yield from forced(condition, False)
    yield from choices(condition)
    # Another name in a comparison would be one more way to force it.
    yield from constants(condition, named=False)


class Topic:
    """Code is on the topic if the regex matches it, its comment or its function's name.

    So is all that such a condition guards, and the condition that guards such a statement.
    """

    def __init__(self, regex: re.Pattern[str]) -> None:
        self.regex = regex

    def is_in(self, tokens: Tokens) -> bool:
        return any(
            self.regex.search(token.text) or self.regex.search(token.comment) for token in tokens
        )

    def is_just_under(self, statements: list[Statement]) -> bool:
        return any(
            self.is_just_under(inner.body) if inner.kind == "block" else self.is_in(inner.tokens)
            for inner in statements
            if inner.kind in ("block", "simple")
        )

    def changes(
        self, statement: Statement, inside: bool, last: list[Statement]
    ) -> Iterator[Change]:
        if statement.kind == "simple":
            if inside or self.is_in(statement.tokens):
                yield from of_simple(statement, any(statement is other for other in last))
            return
        named = statement.kind != "block" and self.is_in(statement.tokens[:1] + statement.condition)
        if inside or named or self.is_just_under(statement.body + statement.otherwise):
            yield from of_condition(statement)
        for inner in statement.body:
            yield from self.changes(inner, inside or named, last)
        for inner in statement.otherwise:
            yield from self.changes(inner, inside, last)


def mutants_of(file: str, text: str, regex: re.Pattern[str]) -> list[Mutant]:
    topic = Topic(regex)
    mutants = []
    for name, tokens in functions(text):
        whole = bool(regex.search(name))
        if not whole and not topic.is_in(tokens):
            continue
        try:
            body, end = parse(tokens)
            if end != len(tokens):
                raise Unreadable
            changes = list(topic.changes(body, whole, body.body[-1:]))
        except Unreadable:
            print(f"mutate: bfd/{file}: cannot parse {name}, which is left out", file=sys.stderr)
            continue
        for change in changes:
            code = re.sub(r"(\s|/\*.*?\*/)+", " ", text[change.start : change.end], flags=re.DOTALL)
            if change.is_of_constant:
                code = text[text.rfind("\n", 0, change.start) + 1 : text.find("\n", change.end)]
            line = text.count("\n", 0, change.start) + 1
            last_line = line + text.count("\n", change.start, change.end)
            mutants.append(Mutant(file, line, last_line, name, change, " ".join(code.split())))
    return mutants


def instrumented(text: str, changes: dict[int, Change]) -> str:
    """The text with every numbered change in it, and every line where it was."""
    insertions = []
    for number, change in changes.items():
        size = change.end - change.start
        # At one place, spans end before others start, and the longer ones lie outside.
        insertions.append((change.start, 1, -size, number, change.before.replace("@", str(number))))
        insertions.append((change.end, 0, size, -number, change.after))
    pieces, done = [PROTOTYPES], 0
    for place, _, _, _, insertion in sorted(insertions):
        pieces += [text[done:place], " ", insertion]
        done = place
    return "".join(pieces) + text[done:]
