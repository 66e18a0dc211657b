"""Runs the real Inspect or `verifiers` against a mock model on loopback, and checks its rewards against the lab's.

The two need different versions of `openai`, and so an environment each.
Usage: pip install ".[inspect]" openai && python scripts/check_lab_harness.py inspect [PRESET]
       pip install ".[verifiers]" uv && python scripts/check_lab_harness.py verifiers [PRESET]
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import combinations
from pathlib import Path
from typing import Any

import hvcr

PRESET = sys.argv[2] if len(sys.argv) > 2 else "circuits"
OPTIONS: hvcr.Options = {"level": 1, "part": "test", "seed": "check", "max_side": 128, "frames": 2}
COUNT = 3

# What the mock answers to each prompt: a plan, or a reply.
answers: dict[str, Any] = {}


def prepare(lab: hvcr.Lab) -> None:
    """The mock will get the first episode and problem right and the second wrong. It never answers the third."""
    for index in range(COUNT):
        with lab.episode(PRESET, index, experiments=1, **OPTIONS) as episode:
            plans = [plan for size in (1, 2, 3) for plan in combinations(episode.objects, size)]
        plans.sort(key=lambda plan: lab.episode(PRESET, index, **OPTIONS).answer(plan).reward)
        answers[episode.prompt] = [plans[-1], plans[0], None][index]
        for question in lab.problem(PRESET, index, **OPTIONS).questions:
            sets = [letters for size in range(1, 5) for letters in combinations("ABCDEFGH", size)]
            replies = (f"Answer: {' '.join(letters)} END" for letters in sets)
            answers[question.prompt] = next(reply for reply in replies if question.reward(reply) == (index == 0))


def next_message(request: dict[str, Any]) -> dict[str, Any]:
    messages = request["messages"]
    answer = answers[next(each for each in messages if each["role"] == "user")["content"][-1]["text"]]
    turn = sum(each["role"] == "assistant" for each in messages)
    if isinstance(answer, str):
        return {"role": "assistant", "content": answer}
    assert sorted(tool["function"]["name"] for tool in request["tools"]) == ["answer", "experiment"]
    moves = [("answer", ["the moon"]), ("experiment", answer or []), ("experiment", []), ("answer", answer)]
    tool, remove = moves[turn] if turn < 3 or answer else moves[2]
    if turn == 3:
        # The unknown object and the second experiment were refused, and the first experiment's frames were shown.
        sent = json.dumps(messages)
        assert "cannot be taken away" in sent and "no experiments are left" in sent
        assert sent.count("data:image/jpeg") == 4
    function = {"name": tool, "arguments": json.dumps({"remove": remove})}
    return {
        "role": "assistant",
        "tool_calls": [{"index": 0, "id": f"c{turn}", "type": "function", "function": function}],
    }


class Model(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        message, streams = next_message(request), request.get("stream")
        ending = "tool_calls" if "tool_calls" in message else "stop"
        choice = {"index": 0, "delta" if streams else "message": message, "finish_reason": ending}
        usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
        kind = "chat.completion.chunk" if streams else "chat.completion"
        body = json.dumps({"id": "1", "object": kind, "created": 0, "model": "m", "choices": [choice], "usage": usage})
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream" if streams else "application/json")
        self.end_headers()
        self.wfile.write((f"data: {body}\n\ndata: [DONE]\n\n" if streams else body).encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


def run(program: str, *arguments: str) -> None:
    subprocess.run([program, *arguments], check=True, timeout=600)


def inspect_rewards(url: str, folder: str) -> list[float]:
    settings = [f"-T{name}={value}" for name, value in {**OPTIONS, "preset": PRESET, "count": COUNT}.items()]
    model = ["--model=openai-api/mock/model", f"--model-base-url={url}", "--max-retries=0"]
    logs = [f"--log-dir={folder}", "--log-format=json"]
    run("inspect", "eval", "hvcr/episodes", *settings, "-Texperiments=1", *model, *logs)
    samples = json.loads(next(Path(folder).glob("*episodes*.json")).read_text())["samples"]
    return [sample["scores"]["marks"]["value"]["reward"] for sample in samples]


def verifiers_rewards(url: str, folder: str, taskset: str, **more: int) -> list[float]:
    options = {**OPTIONS, "preset": PRESET, **more}
    settings = [word for name, value in options.items() for word in (f"--env.taskset.{name}", str(value))]
    model = ["-m", "mock", "--client.base-url", url, "--client.api-key-var", "MOCK_API_KEY"]
    local = ["--env.agent.runtime.type", "subprocess", "--no-push", "--no-rich", "-o", folder, "--run.name", taskset]
    run("vf-eval", taskset, "-n", str(COUNT), "-r", "2", *settings, *model, *local)
    lines = Path(folder, taskset, "traces.jsonl").read_text().splitlines()
    traces = [trace for line in lines for trace in json.loads(line)["traces"]]
    return [trace["rewards"]["reward"]["score"] for trace in sorted(traces, key=lambda t: t["task"]["data"]["idx"])]


def main() -> None:
    with hvcr.Lab(workers=1) as lab:
        prepare(lab)
    os.environ["MOCK_API_KEY"] = "none"
    with ThreadingHTTPServer(("127.0.0.1", 0), Model) as server, tempfile.TemporaryDirectory() as folder:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        if sys.argv[1] == "inspect":
            expected, rewards = [1, 0, 0], {"episodes": inspect_rewards(url, folder)}
        else:
            expected = [1, 1, 0, 0, 0, 0]
            rewards = {
                "episodes": verifiers_rewards(url, folder, "hvcr-episodes", experiments=1),
                "problems": verifiers_rewards(url, folder, "hvcr-problems"),
            }
        server.shutdown()
    print(f"{sys.argv[1]} gave {rewards}, and the lab gives {expected}.")
    if any(each != expected for each in rewards.values()):
        sys.exit("They differ.")


if __name__ == "__main__":
    main()
