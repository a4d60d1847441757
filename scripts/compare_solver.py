#!/usr/bin/env python3
"""Compares `oddchess solve` with a brute-force search in python-chess, on mates in two and in three.

The positions come from the ends of games between two of the computer's levels, and are chosen by the engine, not by the
solver. Both must give the same number of plies and the same key moves. Exits with 1 if they ever differ.
"""

import argparse
import json
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import chess  # type: ignore[import-not-found, unused-ignore]
from compare_mates import Engine, mated_game

MOVES_TO_MATE = (2, 3)


def mates(board: chess.Board, move: chess.Move, moves: int) -> bool:
    """Whether a move forces mate in so many, itself included."""
    board.push(move)
    replies = list(board.legal_moves) if moves > 1 else []
    result = all(loses(board, reply, moves - 1) for reply in replies) if replies else board.is_checkmate()
    board.pop()
    return result


def loses(board: chess.Board, reply: chess.Move, moves: int) -> bool:
    board.push(reply)
    result = any(mates(board, move, moves) for move in board.legal_moves)
    board.pop()
    return result


def brute_force(board: chess.Board) -> tuple[int | None, list[str]]:
    """The plies of the shortest mate, and every move that begins one."""
    for moves in range(1, max(MOVES_TO_MATE) + 1):
        if keys := [move.uci() for move in board.legal_moves if mates(board, move, moves)]:
            return 2 * moves - 1, sorted(keys)
    return None, []


def solved(program: str, board: chess.Board) -> tuple[int | None, list[str]]:
    command = [program, "solve", "chess", "--fen", board.fen(), "--plies", str(2 * max(MOVES_TO_MATE) - 1), "--json"]
    answer = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return (answer["plies"], sorted(answer["moves"])) if answer["result"] == "win" else (None, [])


def candidates(player: str, seed: int) -> Iterator[tuple[int, chess.Board]]:
    """Positions with the moves in which the engine mates. The move count is too low to matter."""
    engine, judge, rng = Engine(player, "chess"), Engine(player, "chess"), random.Random(seed)
    while True:
        game = mated_game(engine, rng)
        for moves in (game[:-plies] for plies in (7, 5, 3) if len(game) > plies):
            board = chess.Board()
            for move in moves:
                board.push_uci(move)
            if (found := judge.mate(moves, 10_000)) and found in MOVES_TO_MATE:
                board.halfmove_clock = 0
                yield found, chess.Board(board.fen())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--oddchess", default=str(Path(__file__).parent.parent / "target/release/oddchess"))
    parser.add_argument("--player", help="the program that plays the games, if it is another")
    parser.add_argument("--count", type=int, default=200, help="half of them are mates in two")
    parser.add_argument("--men", type=int, default=32, help="the most men in a mate in three, since Python is slow")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    seen: set[str] = set()
    checked: Counter[int | None] = Counter()
    with_several_keys = differences = 0
    for moves, board in candidates(arguments.player or arguments.oddchess, arguments.seed):
        is_wanted = {moves: 2 * checked[2 * moves - 1] < arguments.count for moves in MOVES_TO_MATE}
        if not any(is_wanted.values()):
            break
        if not is_wanted[moves] or board.epd() in seen or (moves > 2 and len(board.piece_map()) > arguments.men):
            continue
        seen.add(board.epd())
        expected, found = brute_force(board), solved(arguments.oddchess, board)
        checked[expected[0]] += 1
        with_several_keys += len(expected[1]) > 1
        if found != expected:
            differences += 1
            print(f"{board.fen()}: python-chess has {expected}, and oddchess {found}")

    print(
        f"Of {checked.total()} positions, {checked[3]} are mates in two and {checked[5]} in three, "
        f"and {with_several_keys} have several keys. The answers differ in {differences}."
    )
    return int(differences > 0)


if __name__ == "__main__":
    sys.exit(main())
