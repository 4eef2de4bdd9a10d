"""The pages of a phone that is not at the table."""

from collections.abc import Callable
from typing import NamedTuple

from pacnet import limits
from pacnet.present.phone import art
from pacnet.present.phone.elements import Child, Controls, Element, Handler, Parts, element
from pacnet.rules.pieces import GHOSTS
from pacnet.table.phones import Admission
from pacnet.text import Text, printable, say


class Wish(NamedTuple):
    """How a phone asks to come in. With no name it only asks whether it is known."""

    name: str = ""
    watches: bool = False
    returning: bool = False


def entrance(
    controls: Controls, admission: Admission, name: str, wish: Callable[[Wish], None], forget: Handler
) -> Parts:
    words, title = controls.words, admission.title
    back = controls.button("back", say("Back"), lambda _: wish(Wish()))
    match admission.stage:
        case "new":
            return _page(
                controls, title, _name_form(controls, name, wish), _absent(controls, admission, wish)
            )
        case "knocking":
            text = say("One of the players has to let you in. They are being asked now.")
            return _page(controls, title, element("p.busy", words(text), role="status"), back)
        case "refused" if admission.why:
            return _page(controls, title, element("p", controls.language.sentence(admission.why)), back)
        case "turned away":
            again = controls.button("again", say("Ask to come in"), forget)
            return _page(controls, title, element("p", words(say("You are not at this table."))), again)
    return _page(controls, title, element("p.busy", words(say("One moment…")), role="status"))


def farewell(controls: Controls, title: str, text: Text, back: Text) -> Parts:
    """Its button is the page's own: there is no connection by then."""
    button = element("button.primary", controls.words(back), data_redial="")
    return _page(controls, title, element("p", controls.words(text), role="status"), button)


def _page(controls: Controls, title: str, *children: Child) -> Parts:
    pieces = [art.icon(ghost, controls.language) for ghost in GHOSTS] + [
        art.icon("pacman", controls.language)
    ]
    parade = element("div.parade", *pieces, aria_hidden="true")
    return {"main": [element("div.entrance", parade, element("h1", printable(title) or "pacnet"), *children)]}


def _name_form(controls: Controls, name: str, wish: Callable[[Wish], None]) -> Element:
    field = element(
        "input",
        value=name,
        maxlength=limits.NAME_LENGTH,
        required="",
        autofocus="",
        autocomplete="nickname",
        autocapitalize="words",
        enterkeyhint="go",
    )
    return element(
        "form.name",
        element("label", controls.words(say("Your name")), field),
        controls.button("join", say("Join"), lambda typed: wish(Wish(typed)), "primary"),
        controls.button("watch", say("Only watch"), lambda typed: wish(Wish(typed, watches=True)), "quiet"),
    )


def _absent(controls: Controls, admission: Admission, wish: Callable[[Wish], None]) -> Element | None:
    def claim(name: str) -> Element:
        label = say("I am {name}", name=name)
        return controls.button(f"claim {name}", label, lambda _: wish(Wish(name, returning=True)))

    return controls.group(say("Were you here before?"), map(claim, admission.away))
