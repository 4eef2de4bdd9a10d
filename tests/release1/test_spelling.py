"""What release 1 sent and stored is read, and written again, in its spelling. Fields may only be added."""

import json
from pathlib import Path
from typing import get_args

import msgpack
import msgspec
import pytest

from pacnet.match.header import Header
from pacnet.match.log import Entry
from pacnet.match.log_file import HardState
from pacnet.match.packing import pack, unpack
from pacnet.protocol.wire.handshake import Answer, Claim, Greeting, Hello, Proof, Welcome
from pacnet.protocol.wire.messages import PROTOCOL, AnyMessage
from pacnet.protocol.wire.txt_record import SERVICE, TxtRecord
from pacnet.runtime.storage.seat_keys import SeatKey
from pacnet.workshop.draft_file import read_draft, write_draft
from pacnet.workshop.presets_file import read_presets, write_presets
from pacnet_ui.settings import Choices
from tests.support import DATA

SAMPLES = json.loads((DATA / "release-1.json").read_bytes())
HANDSHAKE = Greeting | Claim | Proof | Answer | Welcome


def without_additions(new, old):
    """The new value, less the keys that the old one lacks."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: without_additions(value, old[key]) for key, value in new.items() if key in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(without_additions, new, old))
    return new


def read_and_rewritten(sample, kind):
    """Both as plain data."""
    data = bytes.fromhex(sample)
    return msgpack.unpackb(data), msgpack.unpackb(pack(unpack(data, kind)))


def test_the_samples_are_what_release_1_writes(release1):
    done = release1.python(Path(__file__).with_name("write_samples.txt"))
    assert done.stderr == "" and json.loads(done.stdout) == SAMPLES


@pytest.mark.parametrize("sample", SAMPLES["messages"], ids=lambda sample: sample["tag"])
def test_a_message_keeps_its_tag_and_the_order_of_its_fields(sample):
    kinds = {kind.__struct_config__.tag: kind for kind in get_args(AnyMessage | HANDSHAKE)}
    kind = kinds[sample["tag"]]
    old, new = read_and_rewritten(sample["hex"], kind)
    assert without_additions(new[: len(old)], old) == old
    # The bytes alone would not show that two fields of one type have changed places.
    assert list(kind.__struct_encode_fields__[: len(sample["fields"])]) == sample["fields"]


def test_the_hello_is_the_same_bytes():
    assert pack(Hello(PROTOCOL)).hex() == SAMPLES["hello"]


@pytest.mark.parametrize("sample", SAMPLES["entries"], ids=range(len(SAMPLES["entries"])))
def test_a_log_entry_keeps_its_order_and_keys(sample):
    old, new = read_and_rewritten(sample, Entry)
    assert without_additions(new[: len(old)], old) == old
    entry = unpack(bytes.fromhex(sample), Entry)
    assert (entry.term, entry.index, entry.previous) == (1, 2, b"previous")


def test_the_stored_term_and_vote_keep_their_keys():
    old, new = read_and_rewritten(SAMPLES["hard state"], HardState)
    assert without_additions(new, old) == old


def test_the_txt_record_keeps_its_service_and_keys():
    old = {key.encode(): value.encode() for key, value in SAMPLES["txt"].items()}
    assert without_additions(TxtRecord.from_txt(old).to_txt(), old) == old
    assert SAMPLES["service"] == SERVICE


def test_a_header_is_written_again_as_the_same_bytes():
    assert pack(Header.from_plain(SAMPLES["header"]).to_plain()) == pack(SAMPLES["header"])


@pytest.mark.parametrize(("name", "kind"), [("seat key", SeatKey), ("settings", Choices)])
def test_a_json_file_keeps_its_keys(name, kind):
    new = json.loads(msgspec.json.encode(msgspec.convert(SAMPLES[name], kind)))
    assert without_additions(new, SAMPLES[name]) == SAMPLES[name]


def test_house_rules_and_drafts_are_written_again_as_the_same_bytes():
    assert write_presets(read_presets(data := SAMPLES["house rules"].encode())) == data
    for kind, text in SAMPLES["drafts"].items():
        assert write_draft(kind, read_draft(kind, text.encode())) == text.encode()
