"""`verifiers` and TRL's trainer are too heavy for these tests. `scripts/check_lab_*.py` run them."""

import pickle
from types import SimpleNamespace

import inspect_ai
from conftest import SMALL, best_plan
from inspect_ai.model import ModelOutput, ModelUsage, get_model

import hvcr.trl


def test_trl_rows_are_marked_by_their_own_questions(lab):
    # A data loader pickles its dataset for a spawned worker.
    rows = pickle.loads(pickle.dumps(hvcr.trl.dataset(lab, **SMALL)))[[0, 0, 0, 99_999]]
    [message] = rows["prompt"][0]
    assert [part["type"] for part in message["content"]] == ["text", "image", "text", "image", "text"]
    assert [image.size for image in rows["images"][0]] == [(128, 72)] * 2
    assert rows["images"][0] != rows["images"][3]

    [asked] = [each for each in lab.problem(**SMALL).questions if each.prompt == message["content"][-1]["text"]]
    wrong, right = sorted(["Answer: A END", "Answer: B END"], key=asked.reward)
    completions = [[{"role": "assistant", "content": text}] for text in (right, wrong, right, None)]
    reward = hvcr.trl.reward(SimpleNamespace(max_completion_length=3))
    assert reward(completions=completions, completion_ids=[[1], [1], [1, 2, 3], [1]], **rows) == [1, 0, 0, 0]


def test_inspect_plays_one_episode_and_gives_up_another(lab, tmp_path):
    plan = best_plan(lab, **SMALL, part="test")
    moves = iter([("answer", ["the moon"]), ("experiment", plan), ("experiment", plan), ("answer", plan)])

    def reply(*_):
        tool, remove = next(moves, (None, None))
        output = ModelOutput.from_content("mock", "I give up.")
        if tool:
            output = ModelOutput.for_tool_call("mock", tool, {"remove": remove})
        # Without a count of its own, the mock downloads a tokenizer.
        output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
        return output

    [log] = inspect_ai.eval(
        "hvcr/episodes",
        task_args={**SMALL, "count": 2, "experiments": 1},
        model=get_model("mockllm/model", custom_outputs=reply),
        max_samples=1,
        log_dir=str(tmp_path),
        display="none",
    )
    assert log.status == "success", log.error
    played, given_up = log.samples
    results = [message for message in played.messages if message.role == "tool"]
    assert [message.error is None for message in results] == [False, True, False, True]
    assert [part.type for part in results[1].content].count("image") == 2
    assert given_up.limit.type == "turn"
    means = {score.name: score.metrics["mean"].value for score in log.results.scores}
    assert (means["reward"], means["best"]) == (0.5, 1)
    assert 0 < means["chance"] < 1
