"""Answers to `zeroclaw` by replaying the turns in `sample/`, which real ZeroClaw 0.8.5 made under `run`."""

import getpass
import json
import os
import re
import signal
import sys
import time
import uuid
from datetime import UTC, datetime
from pathlib import Path

(RUN,) = (Path(__file__).parent / "sample/format-1/runs").iterdir()
EVENTS, SCREEN, ROWS = (
    [json.loads(line) for line in (RUN / f"{name}.jsonl").read_text("utf-8").splitlines()]
    for name in ("events", "screen", "trace")
)
TURNS = [event for event in EVENTS if event["event"] == "turn"]
ANSWERED, HARMLESS, CANCELLED, CANCELLED_IN_TOOL, SHIPPED = (turn["prompt"] for turn in TURNS)
SHOWN = re.split(r"(?m)^> .*\n", "".join(text for _, text in SCREEN).replace("\r", ""))[1:]
TRACE_PATH = "ZEROCLAW_observability__log_persistence_path"
TRACE_ID = str(uuid.uuid4())
LOOKALIKE = "As it said:\n\nError: it failed\n\n\n\x1b[2mctx: 1 / 2\x1b[0m\n> "


def rows_of(number):
    since, until = [*(turn["time"] for turn in TURNS), float("inf")][number : number + 2]
    return [row for row in ROWS if since <= datetime.fromisoformat(row["@timestamp"]).timestamp() < until]


def log(rows):
    path = os.environ.get(TRACE_PATH)
    level = sys.argv[sys.argv.index("--log-level") + 1] if "--log-level" in sys.argv else None
    level = level or os.environ.get("RUST_LOG") or ("info" if "-m" in sys.argv else "warn")
    quiet = level not in ("info", "debug")
    for row in rows if path else ():
        now = datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
        row = row | {"@timestamp": now, "id": str(uuid.uuid4())} | ({"zeroclaw": {}} if quiet else {})
        line = json.dumps(row, separators=(",", ":"))
        if not quiet or row["severity_number"] >= 13:
            if "--verbose" in sys.argv:
                severity = f"\x1b[32m{row['severity_text']:>5}\x1b[0m"
                os.write(2, f"[main] \x1b[2m{now}\x1b[0m {severity} zc_name={row['message']}\n".encode())
            with open(path, "a") as file:
                print(re.sub(r'(?<="trace_id":")[^"]+', TRACE_ID, line), file=file)
    time.sleep(0.003)


def show(text):
    for piece in re.split(r"(\x1b\[\dm)", text):
        os.write(1, piece.encode())


def replay(prompt):
    """A prompt may go on, behind ` +`, with something more to do before the turn's end."""
    prompt, _, extra = prompt.partition(" +")
    number = [turn["prompt"] for turn in TURNS].index(prompt)
    rows, (before, cancel, after) = rows_of(number), SHOWN[number].partition("^C")
    first_line = before.index("\x1b[0m") + 4
    show(before[:first_line])
    log(rows[:1])
    if extra == "quote":
        show(LOOKALIKE)
        time.sleep(0.6)
        show("and so on. ")
    elif extra == "approve":
        show(f"got {input('[Y]es / [N]o: ')}\n")
    elif extra == "ask":
        log(rows[1:2])
        show("\x1b[2m💬 Got 1 tool call(s) (0s)\n\x1b[0m[Y]es / [N]o: ")
        input()
        show("running")
        time.sleep(60)
    elif extra == "password":
        show(f"got {len(getpass.getpass())}\n")
    elif extra == "read":
        before = before.replace("echo '42 shipped' >> shipped.log", "echo Shipping shipit")
    elif extra == "hang":
        show("hanging")
        time.sleep(60)
    if not cancel:
        log([] if extra == "lose" else rows[1:])
        return show(before[first_line:])
    last = max(at for at, row in enumerate(rows) if row["message"] in ("llm_request", "tool_call_start")) + 1
    log(rows[1:last])
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    show(before[first_line:])
    signal.sigwait([signal.SIGINT])
    log(rows[last:])
    return show(after)


def next_step():
    """STAND_IN_PLAN names a file with a line for each send: the turn to play, and what else to do."""
    plan = Path(os.environ["STAND_IN_PLAN"])
    step, *rest = plan.read_text().splitlines()
    plan.write_text("\n".join(rest))
    name, _, extra = step.partition(" ")
    if name == "EXIT":
        sys.exit(f"Error: {extra}")
    return name, extra, rows_of([turn["prompt"] for turn in TURNS].index(globals()[name]))


def last_request_in(rows):
    return max(at for at, row in enumerate(rows) if row["message"] == "llm_request")


def go_on(state_file):
    """A session that is restored from a file. What it was given is written beside the plan."""
    name, extra, rows = next_step()
    history = json.loads(state_file.read_text("utf-8"))["history"]
    show("🦀 ZeroClaw Interactive Mode\n\n> ")
    line = sys.stdin.readline().removesuffix("\n")
    given = {"arguments": sys.argv[1:], "history": history, "line": line, "file": str(state_file)}
    given |= {"mode": state_file.stat().st_mode & 0o777, "more": "" if os.isatty(0) else sys.stdin.read()}
    Path(f"{os.environ['STAND_IN_PLAN']}.given").write_text(json.dumps(given))
    os.write(2, "\x1b[2m🤔 Thinking...\n\x1b[0m".encode())
    if extra == "drop":
        log([rows[0] | {"message": "History trimmed", "attributes": {"dropped_messages": len(history)}}])
    elif extra == "repeat":
        shipped = rows_of(4)
        log(shipped[: last_request_in(shipped)])
        rows = [row | {"attributes": row["attributes"] | {"iteration": 3}} for row in rows]
    elif extra == "approve":
        show(f"got {input('[Y]es / [N]o: ')}\n")
    while extra == "wait" and not os.path.exists(f"{os.environ['STAND_IN_PLAN']}.go"):
        time.sleep(0.02)
    log(rows[: last_request_in(rows) + 1] if extra == "lose" else rows)
    history = [{"role": "system", "content": "…"}, *history, {"role": "user", "content": line}]
    if name == "ANSWERED":
        history.append({"role": "assistant", "content": "All done."})
        show("All done.\n")
    else:
        os.write(2, b"\nError: The selected model provider failed.\n\n")
    state_file.write_text(json.dumps({"version": 1, "history": history}))


def converse():
    files = [word.partition("=")[2] for word in sys.argv if word.startswith("--session-state-file=")]
    go_on(Path(files[0])) if files else show("🦀 ZeroClaw Interactive Mode\n\n")
    show("> ")
    for line in map(str.strip, sys.stdin):
        if line.startswith("/quit"):
            sys.exit(int(line[5:] or 0))
        if line == "/help":
            show("Available commands:\n\n")
        elif line == "/new":
            input("Continue? [y/N] ")
        elif line == "size":
            show(f"{os.get_terminal_size().columns} columns, pid {os.getpid()}\n")
        elif line:
            replay(line)
        show("> ")


def send_once(prompt):
    name, extra, rows = next_step()
    if extra in ("lose", "hang"):
        rows = rows[: last_request_in(rows) + 1]
    elif extra:
        rows = json.loads(re.sub(r"SSE stream closed[^\"]*", extra, json.dumps(rows)))
    log(rows)
    if extra == "hang":
        print(os.getpid(), flush=True)
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        time.sleep(60)
    print(f"{prompt} Done.") if name == "ANSWERED" else sys.exit("Error: The selected model provider failed.")


def answer_editor(line):
    """A prompt may go on, behind ` +`, with the names of the calls that the editor is told of."""
    request = json.loads(line)
    session, (prompt, *tools) = (
        request["params"]["sessionId"],
        request["params"]["prompt"][0]["text"].split(" +"),
    )
    number = next((at for at, turn in enumerate(TURNS) if turn["prompt"] == prompt), 4)
    opening = ROWS[0] | {"message": "ACP session/prompt turn starting"}
    log(
        [
            row | {"zeroclaw": {"session_key": session, "channel_type": "acp"}}
            for row in (opening, *rows_of(number))
        ]
    )
    print(line, end="", flush=True)
    for name in tools:
        update = {"sessionUpdate": "tool_call", "toolCallId": str(uuid.uuid4()), "name": name}
        print(json.dumps({"method": "session/update", "params": {"sessionId": session, "update": update}}))


def main():
    ours = [name for name in os.environ if name.startswith("ZEROCLAW_observability")]
    if ours and os.environ.get("STAND_IN_IS_OLD"):
        sys.exit(f"Error: {ours[0]} did not resolve to a schema path")
    if "acp" in sys.argv:
        for line in sys.stdin:
            answer_editor(line)
    elif "agent" not in sys.argv or "--help" in sys.argv:
        print(json.dumps({"arguments": sys.argv[1:], "pid": os.getpid(), "environment": dict(os.environ)}))
    elif "-m" in sys.argv:
        send_once(sys.argv[sys.argv.index("-m") + 1])
    else:
        converse()


if __name__ == "__main__":
    main()
