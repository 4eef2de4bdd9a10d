"""The other tests here mean something only if their release 1 is release 1."""

import pytest

from tests.release1 import release


def test_its_processes_import_release_1_and_refuse_to_start_with_todays_code(release1):
    child = release1.python("-c", "import pacnet; print(pacnet.__file__)")
    assert child.stdout.strip() == str(release1.folder / "pacnet" / "__init__.py")
    assert release1.run("--version").returncode == 0

    mistaken = release.Release(release1.folder)
    mistaken.env = release.Release(release.ROOT).env
    done = mistaken.run("--version")
    assert done.returncode == 1 and "not release 1" in done.stderr


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip.Exception), ("true", pytest.fail.Exception)])
def test_without_the_history_the_tests_are_skipped_but_never_in_ci(tmp_path, monkeypatch, ci, outcome):
    monkeypatch.setattr(release, "COMMIT", "0" * 40)
    monkeypatch.setenv("CI", ci)
    with pytest.raises(BaseException, match="history back to release 1") as raised:
        release.unpacked(tmp_path / "release-1")
    assert raised.type is outcome
