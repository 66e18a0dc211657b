import asyncio
import pickle
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import numpy
import pytest
from conftest import SMALL, best_plan
from PIL import Image

import hvcr


def test_a_problem_has_timed_pictures_and_one_right_answer(lab):
    problem = lab.problem(**SMALL, index=7, seed="a")
    assert [Image.open(BytesIO(frame.jpeg)).size for frame in problem.frames] == [(128, 72)] * 2
    assert [frame.caption for frame in problem.frames] == [f"Frame at {frame.time:.2f} s:" for frame in problem.frames]
    question = next(each for each in problem.questions if each.format == "yes_no")
    replies = ["Answer: A END", "Answer: B END"]
    assert repr(sorted(map(question.reward, replies))) == "[0.0, 1.0]"
    assert [question.reward(reply, truncated=True) for reply in replies] == [0, 0]
    assert question.reward("Answer: A B END") == question.reward("") == question.reward("cut in half \ud83d") == 0


def test_the_same_place_gives_the_same_problem(lab):
    problem = lab.problem(**SMALL, index=1, seed="5")
    assert problem == lab.problem(**SMALL, index=numpy.int64(1), seed=5, part="train")
    assert problem != lab.problem(**SMALL, index=1, seed="5", part="validation")


def test_a_mistake_in_an_episode_costs_nothing(lab):
    plan = best_plan(lab, **SMALL)
    episode = lab.episode(**SMALL, experiments=1)
    for act in (episode.experiment, episode.answer):
        with pytest.raises(hvcr.InputError, match=episode.objects[0]):
            act(["the moon"])
    seen = episode.experiment(plan[0])
    assert seen.experiments_left == 0
    assert [frame.time for frame in seen.frames] == [frame.time for frame in episode.frames]
    assert seen.frames != episode.frames
    with pytest.raises(hvcr.InputError, match="no experiments are left"):
        episode.experiment(plan)
    result = episode.answer(set(plan))
    assert (result.reward, result.works, result.best, result.experiments_used) == (1, True, 1, 1)
    assert 0 < result.chance <= result.search_chance <= 1
    with pytest.raises(hvcr.InputError, match="finished"):
        episode.answer(plan)
    assert episode.close() == result


def test_closing_an_episode_earns_nothing_and_frees_its_place(lab):
    episodes = [lab.episode(**SMALL) for _ in range(4)]
    with pytest.raises(hvcr.InputError, match="limit"):
        lab.episode(**SMALL)
    assert [episode.close().reward for episode in episodes] == [0] * 4
    lab.episode(**SMALL).close()


@pytest.mark.parametrize(
    "wrong, said", [({"preset": "circus"}, "circuits"), ({"levl": 2}, "levl"), ({"level": 9}, "9")]
)
def test_a_wrong_argument_is_named(lab, wrong, said):
    with pytest.raises(ValueError, match=said):
        lab.problem(**{**SMALL, **wrong})


def test_threads_each_get_their_own_reply(lab):
    with ThreadPoolExecutor(8) as pool:
        problems = list(pool.map(lambda count: lab.problem(**{**SMALL, "frames": count}), range(8)))
    assert [len(problem.frames) for problem in problems] == list(range(8))


def test_it_works_inside_a_running_event_loop(lab):
    async def cell():
        return lab.problem(**SMALL)

    assert asyncio.run(cell()) == lab.problem(**SMALL)


def test_an_unpickled_episode_is_the_same_one(lab):
    with lab.episode(**SMALL) as episode:
        assert pickle.loads(pickle.dumps(episode)).experiment([]).experiments_left == 2
        assert episode.experiment([]).experiments_left == 1


def test_a_missing_command_gets_one_sentence(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(hvcr.ServerError, match=r"^The hvcr command is missing: .*npm install") as raised:
        hvcr.Lab()
    assert ". " not in str(raised.value)


def test_a_server_that_cannot_start_says_why():
    with pytest.raises(hvcr.ServerError, match='pack "absent" is neither'), hvcr.Lab(packs=["absent"]):
        pass
