"""However Python or the server ends, the other follows."""

import gc
import multiprocessing
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from conftest import SMALL

import hvcr

# Far more than these tests wait for.
SLOW = {"preset": "stacks", "level": 3, "max_side": 1920, "frames": 256}


def servers(pid=None):
    return {child for child in psutil.Process(pid).children(recursive=True) if is_server(child)}


def is_server(process):
    try:
        return "serve" in process.cmdline()
    except psutil.NoSuchProcess:
        return False


def wait_until(condition):
    for _ in range(200):
        if condition():
            return
        time.sleep(0.1)
    pytest.fail("It never happened.")


def start():
    before = servers()
    lab = hvcr.Lab(workers=1).__enter__()
    [server] = servers() - before
    return lab, server


def start_slow_call(pool, lab, server):
    idle = sum(server.cpu_times())
    call = pool.submit(lab.problem, **SLOW)
    wait_until(lambda: sum(server.cpu_times()) > idle + 0.1)
    return call


def test_when_the_server_dies_every_call_raises():
    lab, server = start()
    with ThreadPoolExecutor() as pool:
        call = start_slow_call(pool, lab, server)
        server.kill()
        with pytest.raises(hvcr.ServerError, match="has stopped"):
            call.result(20)
    with pytest.raises(hvcr.ServerError, match="has stopped"):
        lab.problem(**SMALL)
    assert not server.is_running()


def test_a_server_that_died_while_idle_fails_the_next_call():
    lab, server = start()
    server.kill()
    wait_until(lambda: not server.is_running())
    with pytest.raises(hvcr.ServerError, match="has stopped"):
        lab.problem(**SMALL)


def test_an_exception_ends_the_server_and_the_calls_under_way():
    lab, server = start()
    with ThreadPoolExecutor() as pool:
        with pytest.raises(KeyError), lab:
            call = start_slow_call(pool, lab, server)
            raise KeyError
        assert not server.is_running()
        with pytest.raises(hvcr.ServerError, match="closed"):
            call.result(20)


def test_ctrl_c_leaves_the_lab_usable_and_dropping_it_ends_the_server():
    lab, server = start()
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.05)
    with pytest.raises(KeyboardInterrupt):
        lab.problem(**SMALL, index=1)
    signal.signal(signal.SIGALRM, previous)
    assert lab.problem(**SMALL).questions
    del lab
    gc.collect()
    wait_until(lambda: not server.is_running())


PROGRAM = """
import os, sys, hvcr
lab = hvcr.Lab(workers=1).__enter__()
if sys.argv[1] == "fork" and os.fork() == 0:
    sys.stdin.read()
    os._exit(0)
print(flush=True)
sys.stdin.read()
"""


@pytest.mark.parametrize("way", ["exit", "fork"])
def test_the_server_ends_with_python(way):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-Wignore", "-c", PROGRAM, way], **pipes) as python:
        python.stdout.readline()
        [server] = servers(python.pid)
        if way == "exit":
            assert python.communicate(timeout=20) == (b"", b"")
        else:
            # A killed Python cleans nothing up, and its fork holds the server's input open.
            python.kill()
        wait_until(lambda: not is_server(server))


def make(lab, episode):
    with pytest.raises(hvcr.HvcrError, match="only in the process"):
        episode.answer([])
    return lab.problem(**SMALL)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_worker_has_one_server_of_its_own(lab, method):
    before = servers()
    with lab.episode(**SMALL) as episode:
        with multiprocessing.get_context(method).Pool(1) as pool:
            problems = pool.starmap(make, [(lab, episode)] * 2, chunksize=1)
            [workers] = servers() - before
        wait_until(lambda: not is_server(workers))
        assert episode.experiment([]).experiments_left == 2
    assert problems == [lab.problem(**SMALL)] * 2
    assert sum(problems[0].questions[0].reward(f"Answer: {letter} END") for letter in "AB") == 1
    assert servers() == before
