from itertools import combinations

import pytest

import hvcr

SMALL = {"preset": "circuits", "level": 1, "max_side": 128, "frames": 2}


@pytest.fixture(scope="session")
def lab():
    with hvcr.Lab(workers=1, max_open=4) as lab:
        yield lab


def best_plan(lab, **options):
    with lab.episode(**options) as episode:
        plans = [list(plan) for size in (1, 2, 3) for plan in combinations(episode.objects, size)]
    return next(plan for plan in plans if lab.episode(**options).answer(plan).reward == 1)
