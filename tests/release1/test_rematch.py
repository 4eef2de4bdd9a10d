"""People at a table with release 1: it rematches as it always did, and today's screen says whose it is."""

import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.lan.copies import wait_until


@pytest.fixture
def person(lan, release1, tmp_path):
    script = shutil.copy(Path(__file__).with_name("person.txt"), tmp_path / "person.py")

    def arrive(name, release, *words):
        env = release1.env if release == "old" else {}
        program = SimpleNamespace(command=[sys.executable, "-P", script], env=env)
        return lan.run(name, *words, release=program, env={"REMATCH_WHEN": str(tmp_path / f"{name}.asks")})

    return arrive


def results(copy):
    return {view["match"]: view["seats"] for view in copy.of_kind("view") if view["stage"] == "OVER"}


@pytest.mark.parametrize("first_to_ask", ["host", "guest"])
@pytest.mark.parametrize(("host", "guest"), [("old", "new"), ("new", "old")])
def test_a_mixed_table_rematches_in_the_same_seats_and_names_the_older_computer(
    person, tmp_path, host, guest, first_to_ask
):
    a = person("Ada", host, "host")
    b = person("Bob", guest, "join", a.address)
    wait_until(lambda: results(a) and results(b), lambda: (a, b))
    for copy in (a, b) if first_to_ask == "host" else (b, a):
        (tmp_path / f"{copy.name}.asks").touch()
        copy.wait_for("asked")
    wait_until(lambda: len(results(a)) == len(results(b)) == 2, lambda: (a.lines[-1], b.lines[-1], a, b))
    assert results(a) == results(b)
    assert list(results(a).values()) == [[["Ada", None], ["Bob", None]]] * 2

    old, new = (a, b) if host == "old" else (b, a)
    assert not any(view["outdated"] for view in old.of_kind("view"))
    for match in results(new):
        said = [view["outdated"] for view in new.of_kind("view") if view["match"] == match]
        assert any(f"An older pacnet is at this table ({old.name})" in line for line in said)
