"""Splits C in GNU style into functions and statements, without running the preprocessor."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

Tokens = list["Token"]

LEXEME = re.compile(
    r"""(?P<comment>/\*.*?\*/|//[^\n]*)
      | (?P<directive>^[ \t]*\#(?:/\*.*?\*/|\\\r?\n|[^\n])*)
      | (?P<string>"(?:\\.|[^"\\])*")
      | (?P<character>'(?:\\.|[^'\\])*')
      | (?P<number>\.?\d[\w.]*)
      | (?P<name>\w+)
      | (?P<operator>&&|\|\||->|<<=|>>=|[-+*/%&|^<>=!]=|\S)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
DEPTH = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


class Unreadable(Exception):
    """The brackets do not pair up, as where each arm of an #if opens a block."""


@dataclass
class Token:
    kind: str
    text: str
    start: int
    end: int
    comment: str  # the comments just before it
    follows_directive: bool


@dataclass
class Statement:
    kind: str  # "block", "if", "loop", "switch" or "simple"
    tokens: Tokens  # all of it
    condition: Tokens = field(default_factory=list)
    body: list["Statement"] = field(default_factory=list)
    otherwise: list["Statement"] = field(default_factory=list)


def tokenize(text: str) -> Tokens:
    tokens: Tokens = []
    comment, directive = "", False
    for found in LEXEME.finditer(text):
        if found.lastgroup == "comment":
            comment += found[0]
        elif found.lastgroup == "directive":
            directive = True
        else:
            tokens.append(Token(str(found.lastgroup), found[0], *found.span(), comment, directive))
            comment, directive = "", False
    return tokens


def outermost(tokens: Tokens, start: int = 0) -> Iterator[int]:
    """The indices from START that no bracket encloses. The outer brackets are among them."""
    depth = 0
    for index in range(start, len(tokens)):
        step = DEPTH.get(tokens[index].text, 0)
        if min(depth, depth + step) <= 0:
            yield index
        depth += step


def find(tokens: Tokens, start: int, *texts: str) -> int:
    for index in outermost(tokens, start):
        if tokens[index].text in texts:
            return index
    raise Unreadable


def split(tokens: Tokens, separator: str) -> list[Tokens]:
    cuts = [index for index in outermost(tokens) if tokens[index].text == separator]
    return [tokens[low + 1 : high] for low, high in zip([-1, *cuts], [*cuts, len(tokens)])]


def parse(tokens: Tokens, at: int = 0) -> tuple[Statement, int]:
    """The statement at AT, less its labels, and the index after it."""
    if at + 1 >= len(tokens) or tokens[at].text in ("else", "}"):
        raise Unreadable
    word = tokens[at].text
    if word == "case" or tokens[at + 1].text == ":":
        end = find(tokens, at, ":") + 1
        return (
            (Statement("block", tokens[at:end]), end)
            if tokens[end].text == "}"
            else parse(tokens, end)
        )

    result = Statement("simple", [])
    if word == "{":
        result.kind, end = "block", at + 1
        while end < len(tokens) and tokens[end].text != "}":
            inner, end = parse(tokens, end)
            result.body.append(inner)
        end += 1
    elif word in ("if", "while", "for", "switch"):
        close = find(tokens, at + 1, ")")
        result.kind = "loop" if word in ("while", "for") else word
        result.condition = tokens[at + 2 : close]
        if word == "for":
            result.condition = (split(result.condition, ";") + [[]])[1]
        inner, end = parse(tokens, close + 1)
        result.body = [inner]
        if word == "if" and end < len(tokens) and tokens[end].text == "else":
            inner, end = parse(tokens, end + 1)
            result.otherwise = [inner]
    elif word == "do":
        inner, after = parse(tokens, at + 1)
        end = find(tokens, after, ";") + 1
        result = Statement("loop", [], tokens[after + 2 : end - 2], [inner])
    else:
        end = find(tokens, at, ";") + 1
    result.tokens = tokens[at:end]
    return result, end


def functions(text: str) -> Iterator[tuple[str, Tokens]]:
    """Each function's name and body. GNU style has the name and both braces in column 1."""
    tokens = tokenize(text)
    name, opening = "", None
    for index, token in enumerate(tokens):
        if token.start and text[token.start - 1] != "\n":
            continue
        if token.kind == "name" and opening is None:
            name = token.text
        elif token.text == "{" and tokens[index - 1].text == ")":
            opening = index
        elif token.text == "}" and opening is not None:
            yield name, tokens[opening : index + 1]
            opening = None
