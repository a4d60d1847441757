#!/usr/bin/env python3
"""Runs oddchess on oversized and on growing inputs, under caps on memory and processor time.

Usage: strain.py ODDCHESS [WORD]. With a word, only the cases whose names have it are run. Linux only.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

CAPS = "ulimit -v 1048576 -t 10"
CHESS = "extends = 'chess'\n"
SHUFFLING = "Nf3 Nf6 Ng1 Ng8 "
GAME = '[White "A"]\n[Black "B"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O f6 1/2-1/2\n\n'
SCHEME = "format = 1\nname = 'x'\ngame.loss = 1\n"


def numbered(pattern: str, count: int) -> str:
    """The pattern so many times, with `%` as the number of each and `^` as the next."""
    return "".join(pattern.replace("%", str(n)).replace("^", str(n + 1)) for n in range(count))


# The name, the arguments, the file that they name, and what the refusal must say.
REFUSALS: list[tuple[str, str, str, str]] = [
    ("endless variant file", "check /dev/zero", "", "limit"),
    ("large variant file", "check in.toml", "#" * 3_000_000, "limited to"),
    ("nested lists", "check in.toml", "a = " + "[" * 60_000, "nest"),
    ("nested tables", "check in.toml", "a = " + "{a=" * 20_000, "nest"),
    ("dotted keys", "check in.toml", "a." * 30_000 + "a = 1", "nest"),
    ("extends itself", "check in.toml", "extends = 'in.toml'", "cycle"),
    ("many zones", "check in.toml", CHESS + "[zones]\n" + numbered("z%='y%'\n", 4000), "limited to"),
    ("deep zones", "check in.toml", CHESS + "[zones]\n" + numbered("zone%='zone^'\n", 200), "deep"),
    (
        "unknown zones",
        "check in.toml",
        CHESS + "[zones]\n" + numbered("zone%='a1'\n", 250) + f"last='{'y ' * 29_000}'",
        "neither",
    ),
    ("many pieces", "check in.toml", CHESS + "[pieces]\n" + numbered("p%={}\n", 6000), "limited to"),
    ("long Betza", "check in.toml", CHESS + f"pieces.rook.moves = '{'WF' * 30_000}'", "limited to"),
    ("unknown keys", "check in.toml", numbered("k%=1\n", 8000), "unknown key"),
    ("large .ini", "import in.ini", "#" * 3_000_000, "limited to"),
    ("many sections", "import in.ini", numbered("[g%:x]\n", 90_000), "limited to"),
    (
        "long inheritance",
        "check in.ini:g0",
        "[g900:chess]\n" + "".join(f"[g{n}:g{n + 1}]\n" for n in range(899, -1, -1)),
        "limited to",
    ),
    ("unknown options", "check in.ini", "[g:chess]\n" + numbered("k%=1\n", 100_000), "limited to"),
    ("long .ini line", "check in.ini", "[g:chess]\nflagRegion = " + "e4 " * 300_000, "limited to"),
    ("long .ini Betza", "check in.ini", "[g:chess]\nking = k:" + "RB" * 2000, "limited to"),
    ("long FEN", "show chess --fen " + "8/" * 20_000, "", "limited to"),
    ("long move", "show chess --moves " + "e" * 50_000, "", "limited to"),
    ("deep perft", "perft chess 65", "", "64"),
    ("endless PGN", "replay /dev/zero", "", "not a text file"),
    ("random PGN", "replay /dev/urandom", "", "not a text file"),
    ("long game", "replay in.pgn", SHUFFLING * 1_000_000, "at most"),
    ("deep variations", "replay in.pgn", "1. e4 " + "(d4 " * 1_000_000, "nest"),
    ("open comment", "replay in.pgn", "1. e4 {" + "x" * 10_000_000, "KiB"),
    ("open tags", "replay in.pgn", "1. e4 " + '[a "' * 1_000_000, "a tag is written"),
    ("escapes in a tag", "replay in.pgn", ('[a "' + '\\"]x' * 15_000 + "\n") * 100, "a tag is written"),
    ("endless result", "replay in.pgn", "1. e4 " + ("1 - " * 15_000 + "1x\n") * 50, "game 1"),
    ("many tags", "replay in.pgn", numbered('[T% ""]\n', 500_000), "at most"),
    ("endless net", "analyse chess --net /dev/zero", "", "not a net"),
    ("large net", "analyse chess --net in.net", "oddchess net\1\0\0\0" + "x" * 50_000_000, "limit"),
    ("large scheme", "replay /dev/null --stakes in.toml", SCHEME + "[[capture]]\ncosts = 1\n" * 150_000, "limited to"),
    ("nested scheme", "replay /dev/null --stakes in.toml", SCHEME + "a = " + "[" * 5000, "recurs"),
    ("long UCI line", "uci <in.txt", "position startpos moves " + "e2e4 " * 9_000_000 + "\ngo\n", "limited to"),
    ("long XBoard line", "xboard <in.txt", "x" * 40_000_000, "limited to"),
    ("deep UCI perft", "uci <in.txt", "go perft 65\n", "limited to"),
    ("large hash", "uci <in.txt", "setoption name Hash value 65537\n", "65536"),
    ("hash beyond memory", "uci <in.txt", "setoption name Hash value 65536\ngo depth 1\n", "bestmove"),
    ("threads beyond memory", "uci <in.txt", "setoption name Threads value 256\ngo depth 1\n", "bestmove"),
]

# The name, the arguments, the usual size, and the file of a given size.
GROWTH: list[tuple[str, str, int, Callable[[int], str]]] = [
    ("games", "replay in.pgn", 10_000, lambda size: GAME * size),
    ("faulty games", "replay in.pgn", 10_000, lambda size: GAME.replace("Bb5", "Bb6") * size),
    ("plies in one game", "replay in.pgn", 3000, lambda size: SHUFFLING * (size // 4)),
    ("plies with stakes", "replay in.pgn --stakes strip", 1900, lambda size: SHUFFLING * (size // 4)),
    ("plies over XBoard", "xboard <in.txt", 3000, lambda size: "force\n" + "g1f3\ng8f6\nf3g1\nf6g8\n" * (size // 4)),
    ("sections", "import in.ini --force", 150, lambda size: numbered("[g%:chess]\nmustCapture = true\n", size)),
    ("faulty sections", "import in.ini", 150, lambda size: numbered("[g%:chess]\n" + "no equals sign\n" * 20, size)),
    ("zones", "check in.toml", 25, lambda size: CHESS + "[zones]\n" + numbered("zone%='a1-h4'\n", size)),
    ("mistakes in a variant", "check in.toml", 100, lambda size: CHESS + numbered("key%=1\n", size)),
]


@dataclass
class Run:
    status: int
    output: str
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:5.2f} s {self.megabytes:4.0f} MiB"


def run(program: Path, arguments: str, text: str) -> Run:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file in (word.lstrip("<").split(":")[0] for word in arguments.split()):
            if file.startswith("in."):
                (folder / file).write_text(text)
        command = f"{CAPS}; exec /usr/bin/time -o usage -f '%U %S %M' \"$0\" {arguments} >out 2>&1"
        environment = {**os.environ, "RUST_BACKTRACE": "0"}
        status = subprocess.run(["bash", "-c", command, program], cwd=folder, env=environment, check=False).returncode
        user, system, kilobytes = map(float, (folder / "usage").read_text().split()[-3:])
        return Run(status, (folder / "out").read_text(errors="replace"), user + system, kilobytes / 1024)


def failures(program: Path, word: str) -> Iterator[str]:
    for name, arguments, text, refusal in (case for case in REFUSALS if word in case[0]):
        result = run(program, arguments, text)
        print(f"{name:24} {result}", flush=True)
        if result.status > 2 or refusal not in result.output:
            yield f"{name}: status {result.status}, and no `{refusal}` in: {result.output[:200]}"
    for name, arguments, size, make in (case for case in GROWTH if word in case[0]):
        usual, tenfold = (run(program, arguments, make(count)) for count in (size, 10 * size))
        print(f"{name:24} {size:6}: {usual}  {10 * size:7}: {tenfold}", flush=True)
        if max(usual.status, tenfold.status) > 1:
            yield f"{name}: status {tenfold.status}"


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.exit("\n".join(failures(Path(sys.argv[1]).resolve(), "".join(sys.argv[2:]))) or None)
