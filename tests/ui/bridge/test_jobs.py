import threading

import shiboken6
from PySide6.QtCore import QObject

from pacnet.text import PacnetError
from pacnet_ui.bridge import jobs


def fail(error):
    raise error


def test_work_runs_off_the_ui_thread_and_answers_on_it(qtbot):
    owner, heard = QObject(), []

    def work(job):
        job.report(1, 2)
        return threading.current_thread()

    def hear(*values):
        heard.append((threading.current_thread(), values))

    jobs.run_with_progress(owner, work, hear, hear)
    qtbot.waitUntil(lambda: len(heard) == 2)
    main = threading.main_thread()
    assert [thread for thread, _ in heard] == [main, main]
    assert heard[0][1] == (1, 2)
    assert heard[1][1] != (main,)


def test_a_refusal_comes_back_as_its_text(qtbot):
    owner = QObject()
    with qtbot.waitCallback() as failed:
        jobs.run(owner, lambda: fail(PacnetError("no luck")), failed=failed)
    assert str(failed.args[0]) == "no luck"


def test_a_bug_is_raised_on_the_ui_thread(qtbot):
    owner = QObject()
    with qtbot.captureExceptions() as raised:
        jobs.run(owner, lambda: fail(KeyError("bug")), failed=print)
        qtbot.waitUntil(lambda: bool(raised))
    assert raised[0][0] is KeyError


def test_a_job_whose_owner_is_destroyed_is_cancelled_and_says_nothing(qapp):
    owner, heard = QObject(), []
    job = jobs.run(owner, lambda: "done", heard.append)
    shiboken6.delete(owner)
    assert job.cancelled.is_set()
    jobs.finish()
    qapp.processEvents()
    assert heard == []
