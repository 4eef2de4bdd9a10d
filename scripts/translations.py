"""Bring the translations up to date with the source: `python scripts/translations.py`.

It lists what is not translated yet. Translate that in Qt Linguist (`pyside6-linguist FILE.ts`) or in an
editor, and run it again to compile the `.qm` files for Qt and the `.json` files for `pacnet.present`.

lupdate alone would miss the sentences that `say` and the errors make, so all messages are collected here
from the syntax tree and handed to it in one list.
"""

import ast
import json
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from xml.etree import ElementTree

from pacnet.present.language import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "pacnet_resources" / "translations"
SOURCE_LANGUAGE = "en"
#: The context of the sentences that `say` and the errors make.
SENTENCES = "pacnet"


class Message(NamedTuple):
    context: str
    source: str
    comment: str = ""
    plural: bool = False


def source_files() -> list[Path]:
    """The command line speaks only English."""
    files = [*(ROOT / "pacnet").rglob("*.py"), *(ROOT / "ui").rglob("*.py")]
    return sorted(file for file in files if ROOT / "pacnet" / "cli" not in file.parents)


def collect(files: list[Path]) -> set[Message]:
    """Raises ValueError for a `tr` or `say` whose text is not a literal, and so cannot be translated."""
    trees = {file: ast.parse(file.read_bytes()) for file in files}
    errors = _error_classes(list(trees.values()))
    found = set()
    for file, tree in trees.items():
        for call, owner in _calls(tree, ""):
            try:
                found.add(_message(call, owner, errors))
            except ValueError as error:
                raise ValueError(f"{file}, line {call.lineno}: {error}") from None
    return {message for message in found if message}


def wanted(messages: set[Message], language: str) -> set[Message]:
    """English needs only its plural forms."""
    return {message for message in messages if message.plural or language != SOURCE_LANGUAGE}


def catalogue(language: str) -> Path:
    return FOLDER / f"pacnet_{language}.ts"


def read(language: str) -> dict[Message, list[str]]:
    """Each message's translation, one for each plural form. An unfinished one has none."""
    translations = {}
    for context in ElementTree.parse(catalogue(language)).iterfind("context"):
        for entry in context.iterfind("message"):
            message = Message(
                context.findtext("name", ""),
                entry.findtext("source", ""),
                entry.findtext("comment", ""),
                entry.get("numerus") == "yes",
            )
            forms = entry.findall("translation/numerusform" if message.plural else "translation")
            unfinished = entry.find("translation[@type]") is not None
            translations[message] = [] if unfinished else [form.text or "" for form in forms]
    return translations


def sentences(language: str) -> dict[str, list[str]]:
    return {
        each.source: forms for each, forms in read(language).items() if each.context == SENTENCES and forms
    }


def _error_classes(trees: list[ast.Module]) -> set[str]:
    """The names of PacnetError and of all that derive from it."""
    classes = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    names = {"PacnetError"}
    while more := {each.name for each in classes if names & set(map(_name, each.bases))} - names:
        names |= more
    return names


def _calls(node: ast.AST, owner: str) -> Iterator[tuple[ast.Call, str]]:
    """Every call, with the name of the class that it is in."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Call):
            yield child, owner
        yield from _calls(child, child.name if isinstance(child, ast.ClassDef) else owner)


def _message(call: ast.Call, owner: str, errors: set[str]) -> Message | None:
    name, callee = _name(call.func), ast.unparse(call.func)
    texts = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
    first = texts[0] if texts else None
    if name == "tr":
        if callee != "self.tr":
            raise ValueError("use self.tr or QCoreApplication.translate, so that the context is known")
        return _qt_message([owner, *texts])
    if callee in ("QCoreApplication.translate", "QT_TRANSLATE_NOOP"):
        # With a context that is no literal, this is the look-up of a message that is named elsewhere.
        return _qt_message(list(texts)) if first and (texts[1] or name != "translate") else None
    if callee == "say" and not isinstance(first, str):
        raise ValueError("the template of say is not a literal")
    makes_text = callee == "say" or name in errors or (callee == "super().__init__" and owner in errors)
    return _qt_message([SENTENCES, first]) if makes_text and isinstance(first, str) else None


def _qt_message(texts: list[object]) -> Message:
    context, source, comment = [*texts, "", ""][:3]
    if not isinstance(source, str):
        raise ValueError("the text to translate is not a literal")
    return Message(
        str(context), source, str(comment or ""), "%n" in source or "%Ln" in source or len(texts) > 3
    )


def _name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""


def _as_cpp(message: Message) -> str:
    texts = ", ".join(json.dumps(text, ensure_ascii=False) for text in message[:3])
    return f"QCoreApplication::translate({texts}{', n' if message.plural else ''});\n"


def _run(tool: str, *arguments: str | Path) -> None:
    subprocess.run(
        [Path(sysconfig.get_path("scripts"), f"pyside6-{tool}"), "-silent", *arguments], check=True
    )


def update(language: str, messages: set[Message]) -> None:
    with TemporaryDirectory() as folder:
        listing = Path(folder, "messages.cpp")
        listing.write_text("".join(map(_as_cpp, sorted(wanted(messages, language)))), "utf-8")
        languages = ("-source-language", SOURCE_LANGUAGE, "-target-language", language)
        _run("lupdate", listing, "-no-obsolete", "-locations", "none", *languages, "-ts", catalogue(language))
    _run("lrelease", "-nounfinished", catalogue(language))
    plain = json.dumps(sentences(language), ensure_ascii=False, indent=0, sort_keys=True)
    catalogue(language).with_suffix(".json").write_bytes(plain.encode() + b"\n")


def main() -> int:
    try:
        messages = collect(source_files())
    except ValueError as error:
        sys.exit(str(error))
    missing = 0
    for language in LANGUAGES:
        update(language, messages)
        for message, forms in read(language).items():
            if not forms:
                missing += 1
                print(f"{catalogue(language).name}: {message.context}: {message.source!r}")
    print(f"{len(messages)} messages, {missing} to translate")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
