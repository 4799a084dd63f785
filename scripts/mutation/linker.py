"""Builds one linker that holds every mutant, in a copy of a build tree."""

import enum
import hashlib
import itertools
import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from .mutants import Mutant, instrumented

Finished = subprocess.CompletedProcess[str]

RUNTIME = Path(__file__).with_name("runtime.c")
# A dropped assignment must do the same on every run, and an error must be on the mutant's line.
CFLAGS = "CFLAGS=-O0 -w -ftrivial-auto-var-init=pattern -ftrack-macro-expansion=0"
INHERITED = ("MAKEFLAGS", "MFLAGS", "MAKELEVEL", "DOTD_MUTANT", "DOTD_MUTANT_MARKS")


class Trouble(Exception):
    """The measurement cannot be made."""


class Mark(enum.IntFlag):
    """As in runtime.c."""

    WANTED = 1
    REACHED = 2
    CHANGED = 4


def run(
    command: Iterable[str | Path], statuses: Iterable[int] = (0,), **variables: str
) -> Finished:
    words = [str(word) for word in command]
    environment = {name: value for name, value in os.environ.items() if name not in INHERITED}
    done = subprocess.run(
        words,
        env=environment | variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        check=False,
    )
    if done.returncode not in statuses:
        output = "\n".join((done.stdout + done.stderr).splitlines()[-30:])
        raise Trouble(f"exit status {done.returncode} from {' '.join(words)}\n{output}")
    return done


def read_source(path: Path) -> str:
    return path.read_bytes().decode("latin-1")


def with_includers(folder: Path, texts: dict[str, str]) -> dict[str, str]:
    """Adds the files that include these. Beside them in the build folder, they get our version."""
    others = {path.name: read_source(path) for path in folder.glob("*.[ch]")}
    texts, unseen = dict(texts), list(texts)
    while unseen:
        include = re.compile(rf'#\s*include "{re.escape(unseen.pop())}"')
        found = [
            name for name, text in others.items() if name not in texts and include.search(text)
        ]
        texts |= {name: others[name] for name in found}
        unseen += found
    return texts


def blamed(mutants: list[Mutant], messages: str) -> set[Mutant]:
    """The mutants on the lines that the compiler refused, such as a "constant" that is a type."""
    found = set()
    for file, line in set(re.findall(r"([^/\s]+):(\d+):\d+: error: ", messages)):
        there = [
            mutant
            for mutant in mutants
            if mutant.file == file and mutant.line <= int(line) <= mutant.last_line
        ]
        found |= {mutant for mutant in there if mutant.change.is_of_constant} or set(there)
    return found


class Linker:
    """A mutant's number is its place in self.mutants, which holds those that compile."""

    def __init__(self, work: Path, source: Path, tree: Path, mutants: list[Mutant]) -> None:
        self.work = work
        self.tree = work / "tree"
        self.path = self.tree / "ld/ld-new"
        names = sorted({mutant.file for mutant in mutants})
        files = {name: read_source(source / "bfd" / name) for name in names}
        built = (tree / "ld/ld-new").stat().st_mtime_ns
        recipe = (files, mutants, RUNTIME.read_text(), CFLAGS, tree, built)
        self.identity = hashlib.sha256(repr(recipe).encode()).hexdigest()
        stamp = self.tree / f"mutants-{self.identity}.json"
        if not stamp.exists():
            kept = set(self.build(tree, with_includers(source / "bfd", files), mutants))
            stamp.write_text(json.dumps([mutant in kept for mutant in mutants]))
        self.mutants = list(itertools.compress(mutants, json.loads(stamp.read_text())))
        self.count = len(self.mutants)

    def build(self, original: Path, texts: dict[str, str], mutants: list[Mutant]) -> list[Mutant]:
        """Only ld is linked again, so the assembler and the dump tools stay correct."""
        if self.tree.exists():
            shutil.rmtree(self.tree)
        shutil.copytree(original, self.tree, symlinks=True)
        while (made := self.compile(texts, mutants)).returncode:
            refused = blamed(mutants, made.stderr)
            mutants = [mutant for mutant in mutants if mutant not in refused]
            if not refused or not mutants:
                raise Trouble(f"the mutants do not compile:\n{made.stderr[-3000:]}")
        run(["cc", "-std=gnu23", "-O2", "-c", RUNTIME, "-o", self.tree / "mutants.o"])
        run(["make", "-C", self.tree / "ld", "ld-new", "LDFLAGS=-Wl,../mutants.o"])
        return mutants

    def compile(self, texts: dict[str, str], mutants: list[Mutant]) -> Finished:
        for file, text in texts.items():
            changes = {at: each.change for at, each in enumerate(mutants) if each.file == file}
            # make prefers a file in the build folder to the one in the sources.
            (self.tree / "bfd" / file).write_bytes(instrumented(text, changes).encode("latin-1"))
        return run(["make", "-k", "-C", self.tree / "bfd", "libbfd.la", CFLAGS], (0, 2), LC_ALL="C")

    def want(self, numbers: set[int]) -> dict[str, str]:
        """The environment in which links try these mutants."""
        marks = self.work / "marks"
        marks.write_bytes(bytes(Mark.WANTED * (number in numbers) for number in range(self.count)))
        return {"DOTD_MUTANT_MARKS": str(marks)}

    def marked(self, mark: Mark) -> set[int]:
        marks = (self.work / "marks").read_bytes()
        return {number for number, byte in enumerate(marks) if byte & mark.value}
