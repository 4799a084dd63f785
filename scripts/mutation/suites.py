"""Finds which mutants a suite notices: one of .d files under dotd, or binutils' own."""

import os
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from .linker import Linker, Mark, Trouble, run


@dataclass
class Findings:
    reached: set[int] = field(default_factory=set)
    changed: dict[int, str] = field(default_factory=dict)  # the first test whose link it changes
    noticed: dict[int, str] = field(default_factory=dict)  # the first test that it fails

    def add_marks(self, linker: Linker, test: str) -> list[int]:
        changed = sorted(linker.marked(Mark.CHANGED))
        self.reached |= linker.marked(Mark.REACHED)
        self.changed = dict.fromkeys(changed, test) | self.changed
        return changed


def measure_ours(
    linker: Linker, dotd: Path, target: str, paths: list[str], wanted: set[int]
) -> Findings:
    tools: list[str | Path] = ["--target", target, "--tools", linker.tree]
    listing = run([dotd, "list", *tools, *paths]).stdout
    tests = dict.fromkeys(line.split("\t")[1] for line in listing.splitlines())
    # A failing test keeps its folder, and dotd keeps a record of it.
    scratch = linker.work / "scratch"
    private = {"TMPDIR": str(scratch), "XDG_STATE_HOME": str(scratch)}
    # A backtrace costs as much as a hundred tests, and nobody would read it.
    idle_gdb = linker.work / "bin/gdb"
    idle_gdb.parent.mkdir(exist_ok=True)
    idle_gdb.write_text("#!/bin/sh\n")
    idle_gdb.chmod(0o755)
    private["PATH"] = f"{idle_gdb.parent}:{os.environ['PATH']}"
    findings = Findings()
    for test in tests:
        if wanted <= findings.noticed.keys():
            break
        scratch.mkdir(exist_ok=True)
        command = [dotd, "run", *tools, "--jobs=1", test]
        # A test that fails without a mutant would seem to notice them all, so that is trouble.
        run(command, (0,), **private, **linker.want(wanted - findings.noticed.keys()))
        for number in findings.add_marks(linker, test):
            # A mutant can make a program loop. A limit on processor time holds on a busy machine.
            limited = ["prlimit", "--cpu=2", "--core=0", *command]
            status = run(limited, (0, 1, 2), **private, DOTD_MUTANT=str(number)).returncode
            if status == 2:
                # dotd blames the machine, so see that the test still passes without the mutant.
                run(command, (0,), **private)
            if status:
                findings.noticed[number] = test
        shutil.rmtree(scratch)
    return findings


def upstream_results(linker: Linker, script: str, **variables: str) -> list[str]:
    summary = linker.tree / "ld/ld.sum"
    summary.unlink(missing_ok=True)
    run(
        ["make", "-C", summary.parent, "check-DEJAGNU", f"RUNTESTFLAGS={script}"],
        (0, 2),
        **variables,
    )
    lines = summary.read_text(errors="replace").splitlines() if summary.exists() else []
    return [line for line in lines if line.startswith(("PASS:", "FAIL:", "XPASS:", "UNRESOLVED:"))]


def measure_upstream(linker: Linker, scripts: list[str], confirm: set[int]) -> Findings:
    """Tries all mutants on the links of these .exp files, and runs a file for those in CONFIRM."""
    findings = Findings()
    for script in scripts:
        settled = findings.noticed.keys() | (findings.changed.keys() - confirm)
        correct = upstream_results(
            linker, script, **linker.want(set(range(linker.count)) - settled)
        )
        if not any(line.startswith("PASS:") for line in correct):
            raise Trouble(f"no test of {script} passes: see {linker.tree}/ld/ld.log")
        for number in findings.add_marks(linker, script):
            if (
                number in confirm
                and upstream_results(linker, script, DOTD_MUTANT=str(number)) != correct
            ):
                findings.noticed[number] = script
    return findings
