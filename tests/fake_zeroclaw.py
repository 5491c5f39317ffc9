"""A program that answers to `zeroclaw agent` well enough to be drilled. It recovers as 0.8.5 does."""

import json
import os
import socket
import subprocess
import sys
import time
import tomllib
from pathlib import Path


def exchange(address, request):
    host, port = address.removeprefix("http://").split(":")
    assert host == "127.0.0.1"
    with socket.create_connection((host, int(port))) as connection:
        connection.sendall(request.encode())
        return connection.makefile().read()


def ask(family, profile, model, stream):
    suffix = "/responses" if profile.get("wire_api") == "responses" else "/chat/completions"
    address, _, path = profile["uri"].rpartition("/")
    path = f"/{path}{'/v1/messages' if family == 'anthropic' else suffix}"
    body = json.dumps({"model": model, "stream": stream})
    reply = exchange(address, f"POST {path} HTTP/1.1\r\nContent-Length: {len(body)}\r\n\r\n{body}")
    words = [part for part in reply.split('"') if part.startswith("This ")]
    print(*words[:1], end="")
    return any(part.endswith(".") for part in words)


def take_turn(config):
    family, alias = config["agents"]["drill"]["model_provider"].split(".")
    profile = config["providers"]["models"][family][alias]
    tries = config["reliability"].get("provider_retries", 2) + 1
    later = [(model, False) for model in profile.get("fallback_models", []) for _ in range(tries)]
    if not any(ask(family, profile, *request) for request in [(profile["model"], True), *later]):
        print("\nError: it failed")


def main(notes, version, habit):
    if "--version" in sys.argv:
        print(version)
        return
    text = Path(sys.argv[sys.argv.index("--config-dir") + 1], "config.toml").read_text()
    seen = {"config": text, "environment": dict(os.environ), "pids": [os.getpid()]}
    if habit in ("hangs", "leaves-a-child"):
        seen["pids"].append(subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"]).pid)
    Path(f"{notes}.new").write_text(json.dumps(seen))
    os.replace(f"{notes}.new", notes)
    if habit == "hangs":
        time.sleep(60)
    if habit == "phones-home":
        exchange(os.environ["HTTPS_PROXY"], "CONNECT updates.invalid:443 HTTP/1.1\r\n\r\n")
    if habit != "works":
        sys.exit("Error: no such agent")
    print("A banner\n\n> ", end="")
    input()
    take_turn(tomllib.loads(text))
    print("\n> ", end="")
