"""The time from a key to its answer on the screen, at turn 50,000. Usage: python bench/key_latency.py build/naiad"""

import os
import pty
import re
import select
import statistics
import subprocess
import sys
import tempfile
import time

TURNS = 50_000
KEYS = 3000


def read_until(descriptor: int, ending: bytes) -> bytes:
    output = b""
    while not output.endswith(ending):
        output += os.read(descriptor, 1 << 16)
    return output


def age_a_game(command: list[str]) -> None:
    """Searches, explores and goes down in plain lines, and declines to die."""
    orders = ("search 50", "explore", "fight east", "explore", "travel down stairs", "down", "pray", "search 99")
    with subprocess.Popen([*command, "--text"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
        assert game.stdin and game.stdout
        sink, source = game.stdin, game.stdout.fileno()

        def say(line: str) -> bytes:
            sink.write(line.encode() + b"\n")
            answer = read_until(source, b"> ")
            return say("cancel") if re.search(rb"\]\n(\d+\. .*\n)*> $", answer) else answer

        read_until(source, b"> ")
        while int(re.findall(rb"turn (\d+)", say("status"))[0]) < TURNS:
            for order in orders:
                say(order)
        print(say("status").decode().splitlines()[0])


def drain(descriptor: int, patience: float) -> float:
    """Returns when the last of the output came."""
    last = time.perf_counter()
    while select.select([descriptor], [], [], patience)[0]:
        os.read(descriptor, 1 << 16)
        last = time.perf_counter()
    return last


def time_keys(command: list[str]) -> list[float]:
    child, terminal = pty.fork()
    if child == 0:
        os.execv(command[0], command)
    drain(terminal, 2)
    times = []
    for count in range(KEYS):
        start = time.perf_counter()
        # Space goes on at any --More--, and says no to dying.
        os.write(terminal, b"s h l "[count % 6 :][:1])
        if select.select([terminal], [], [], 0.1)[0]:
            times.append(1000 * (drain(terminal, 0.002) - start))
    os.close(terminal)
    os.waitpid(child, 0)
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_DATA_HOME=home, TERM="xterm-256color", COLUMNS="120", LINES="40")
        command = [sys.argv[1], "--name", "Clock", "--seed", "1", "--role", "valkyrie", "--explore"]
        age_a_game(command)
        times = time_keys(command)
    median, worst = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"{len(times)} keys: median {median:.2f} ms, 99th percentile {worst:.2f} ms, longest {max(times):.2f} ms")


if __name__ == "__main__":
    main()
