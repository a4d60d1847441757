#!/usr/bin/env python3
"""Compares oddchess with Fairy-Stockfish (`pip install pyffish`) on every section of a variants.ini file.

Fairy-Stockfish plays seeded random games. Both must have the same legal moves in every position, and the same
result and move count in every tenth and around the end. Prints a line for each section, and
exits with 1 if any loads and then differs.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from pathlib import Path

import pyffish  # type: ignore[import-not-found, import-untyped, unused-ignore]

STEP = re.compile(r"([a-z]\d+)([a-z]\d+)(.?)")
PASS = "0000"
# Each question to pyffish takes milliseconds, so between ends it is asked for more than moves only this often.
SAMPLE = 10


@dataclass(frozen=True)
class Job:
    binary: str
    path: Path
    section: str
    games: int
    plies: int
    seed: int


@dataclass
class View:
    """A position as one program sees it. `score` is White's, if the game is over."""

    fen: str
    legal: set[str]
    score: float | None


@dataclass
class Tally:
    verdict: str = "agrees"
    detail: str = ""
    positions: int = 0
    ends: int = 0
    departures: Counter[str] = field(default_factory=Counter)


def tidy_text(path: Path) -> str:
    """The file without what Fairy-Stockfish stumbles over: other encodings, tabs and trailing comments."""
    data = path.read_bytes()
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", errors="replace")
    lines = (re.split("[#;]", line)[0].replace("\t", " ").strip() for line in text.splitlines())
    return "".join(f"{line}\n" for line in lines if line)


def our_spelling(move: str) -> str:
    step = STEP.fullmatch(move)
    return PASS if step and step[1] == step[2] else move


def their_view(section: str, moves: list[str], legal: set[str]) -> View:
    fen = pyffish.get_fen(section, "startpos", moves)
    if legal:
        is_over, value = pyffish.is_optional_game_end(section, "startpos", moves)
    else:
        is_over, value = True, pyffish.game_result(section, "startpos", moves)
    for_white = value if fen.split()[1] == "w" else -value
    return View(fen, legal, (0.5 if value == 0 else float(for_white > 0)) if is_over else None)


def their_moves(section: str, moves: list[str]) -> set[str]:
    return set(pyffish.legal_moves(section, "startpos", moves))


def their_game(job: Job, number: int) -> tuple[list[str], list[set[str]]]:
    """Every fourth game ends by taking moves back, since uniform play hardly ever repeats a position."""
    chance = random.Random(f"{job.seed} {job.section} {number}")
    dithers_from = chance.randrange(2, job.plies // 4 + 3) if number % 4 == 3 else job.plies
    moves: list[str] = []
    lists = [their_moves(job.section, moves)]
    while lists[-1] and len(moves) < min(job.plies, dithers_from + 24):
        step = STEP.fullmatch(moves[-2]) if len(moves) >= dithers_from else None
        back = step[2] + step[1] if step else ""
        moves.append(back if back in lists[-1] else chance.choice(sorted(lists[-1])))
        lists.append(their_moves(job.section, moves))
    return moves, lists


def our_views(job: Job, moves: list[str]) -> list[View]:
    """They stop at the first move that oddchess refuses."""
    played = " ".join(map(our_spelling, moves))
    command = [job.binary, "show", f"{job.path}:{job.section}", "--json", "--every-ply", "--moves", played]
    lines = map(json.loads, subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines())
    return [View(line["fen"], set(line["legal"]), line["outcome"] and line["outcome"]["scores"][0]) for line in lines]


def pseudo_royal_letters(toml: str) -> list[str]:
    rules = tomllib.loads(toml)
    extinction = rules["end"].get("extinction", {})
    named = json.dumps(extinction["pieces"]) if extinction.get("last_is_royal") else ""
    return [piece["letter"] for name, piece in rules["pieces"].items() if f'"{name}"' in named]


def departure(job: Job, toml: str, moves: list[str], move: str, ours: View, theirs: View) -> str | None:
    """The documented reason why only one program has this move, if there is one."""
    if "@" in move and move in theirs.legal and not their_moves(job.section, [*moves, move]):
        has_lost = their_view(job.section, [*moves, move], set()).score == float(theirs.fen.split()[1] == "b")
        if has_lost and "never_mate" in toml:
            return "mate by a pawn drop"
    step = STEP.fullmatch(move)
    if step and step[2] in re.findall(r"[a-z]\d+", theirs.fen.split()[3]):
        plain = step[1] + step[2]
        if plain in theirs.legal and any(other[:-1] == plain for other in ours.legal - theirs.legal):
            return "promotion en passant"
    if move.endswith("+") and any(letter.startswith("+") for letter in pseudo_royal_letters(toml)):
        return "promotion to a pseudo-royal man"
    if step and step[3].isalpha() and "P" in pseudo_royal_letters(toml):
        return "promotion of a pseudo-royal man"
    if "@" in move and move in ours.legal and move[0] in pseudo_royal_letters(toml):
        return "drop of a pseudo-royal man"
    return None


def compare_game(job: Job, number: int, toml: str, tally: Tally) -> str | None:
    """Returns the first difference that is not a documented one."""
    moves, lists = their_game(job, number)
    views = our_views(job, moves)
    counts_moves = "quiet_plies = false" not in toml
    for ply, legal in enumerate(lists):
        past = moves[:ply]
        if ply == len(views):
            return f'oddchess stopped after "{" ".join(past)}"'
        if [our_spelling(move) for move in past[-2:]] == [PASS, PASS]:
            tally.departures["draw by two passes"] += 1
            return None
        if counts_moves and PASS in map(our_spelling, past[-1:]):
            tally.departures["move count after a pass"] += 1
            counts_moves = False
        ours = views[ply]
        odd = ours.legal ^ set(map(our_spelling, legal))
        tally.positions += 1
        is_near_end = ply == len(moves) or any(view.score is not None for view in views[ply : ply + 2])
        if not odd and not is_near_end and ply % SAMPLE:
            continue
        theirs = their_view(job.section, past, legal)
        where = f'in {theirs.fen} after "{" ".join(past)}"'
        reasons = {move: departure(job, toml, past, move, ours, theirs) for move in sorted(odd)}
        unexplained = [("+" if move in ours.legal else "-") + move for move, why in reasons.items() if not why]
        if unexplained:
            return f"oddchess has {' '.join(unexplained)} {where}"
        tally.departures.update({why for why in reasons.values() if why})
        if ply == 0 and (clock(ours), clock(theirs)) == ("0", "1"):
            tally.departures["move count of a short FEN"] += 1
            counts_moves = False
        if odd and (not ours.legal or not legal or ply < len(moves) and moves[ply] in odd):
            return None
        if ours.score != theirs.score:
            return f"White scores {ours.score} in oddchess, and {theirs.score} {where}"
        if counts_moves and clock(ours) != clock(theirs):
            return f"the move count is {clock(ours)} in oddchess {where}"
        if ours.score is not None:
            tally.ends += 1
            return None
    return None


def clock(view: View) -> str:
    return [word for word in view.fen.split() if word.isdigit()][-2]


def compare_section(job: Job) -> Tally:
    with tempfile.TemporaryDirectory() as folder:
        command = [job.binary, "import", f"{job.path}:{job.section}", "--out", folder]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
        if run.returncode != 0:
            errors = re.findall(r"^error: (.*)", run.stderr, re.MULTILINE)
            return Tally("refused", "; ".join(errors)) if run.returncode == 1 else Tally("DIFFERS", run.stderr)
        toml = Path(run.stdout.strip()).read_text(encoding="utf-8")
    pyffish.load_variant_config(tidy_text(job.path))
    if job.section not in pyffish.variants():
        return Tally("unchecked", "Fairy-Stockfish does not load it")
    tally = Tally()
    for number in range(job.games):
        difference = compare_game(job, number, toml, tally)
        if difference:
            return Tally("DIFFERS", difference)
    notes = [f"{tally.positions} positions", f"{tally.ends} ends"]
    notes += [f"{count} x {name}" for name, count in sorted(tally.departures.items())]
    tally.detail = ", ".join(notes + re.findall(r"^warning: (.* is left out)", run.stderr, re.MULTILINE))
    return tally


def isolated(job: Job) -> Tally:
    """Each section has a process of its own, since some rules crash Fairy-Stockfish."""
    try:
        with ProcessPoolExecutor(1) as pool:
            return pool.submit(compare_section, job).result()
    except BrokenProcessPool:
        return Tally("unchecked", "Fairy-Stockfish crashed")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", type=Path, nargs="?", help="a variants.ini file")
    source.add_argument("--parents", action="store_true", help="a child of each of Fairy-Stockfish's own games")
    parser.add_argument("--only", help="sections, with commas between them")
    parser.add_argument("--bin", default="target/release/oddchess")
    parser.add_argument("--games", type=int, default=8, help="games for each section")
    parser.add_argument("--plies", type=int, default=200, help="the length at which a game is cut off")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if not Path(arguments.bin).is_file():
        parser.error(f"there is no {arguments.bin}; build it, or name it with --bin")
    with tempfile.TemporaryDirectory() as folder:
        path = arguments.file or Path(folder, "parents.ini")
        if arguments.parents:
            path.write_text("".join(f"[my-{name}:{name}]\n" for name in pyffish.variants()))
        elif not path.is_file():
            parser.error(f"there is no file {path}")
        names = [name.strip() for name in re.findall(r"^\[([^:\]\n]+)", tidy_text(path), re.MULTILINE)]
        verdicts: Counter[str] = Counter()
        positions = ends = 0
        for name in arguments.only.split(",") if arguments.only else dict.fromkeys(names):
            tally = isolated(Job(arguments.bin, path, name, arguments.games, arguments.plies, arguments.seed))
            print(f"{tally.verdict:9} {name}: {tally.detail}", flush=True)
            verdicts[tally.verdict] += 1
            positions, ends = positions + tally.positions, ends + tally.ends
    summary = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    print(f"{verdicts.total()} sections: {summary}; {positions} positions and {ends} ends compared")
    return int("DIFFERS" in verdicts)


if __name__ == "__main__":
    sys.exit(main())
