"""Credits cost release 1 nothing."""

from pacnet.match.credits import inherit
from pacnet.match.jsonl import write_jsonl
from tests.match.logs import ADA, BO, PLAY, latecomer, logged, pacman_moves, save


def test_release_1_reads_late_moves_and_inherited_credits(release1, tmp_path):
    log = logged({20: (ADA, BO)}, pacman_moves(1), played_by=inherit(latecomer().match()), number=3)
    (export := tmp_path / "match.jsonl").write_bytes(write_jsonl(log.match()))
    done = release1.run("verify", save(log, tmp_path / "match.pacnet"), export)
    assert done.stdout.count(f"ok, finished, {len(PLAY)} events") == 2
