"""A page's HTML as a tree, for tests that ask what is shown where.

htpy quotes every value and escapes every bracket, so patterns read its HTML exactly, and far
faster than `HTMLParser`.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from html import unescape

VOID = {"br", "hr", "img", "input", "link", "meta"}
_TEXT_OR_TAG = re.compile(r"([^<]+)|<(/?)([\w-]+)([^>]*)>")


@dataclass
class Element:
    tag: str
    attributes: dict = field(default_factory=dict)
    children: list = field(default_factory=list)

    def __getitem__(self, attribute):
        return self.attributes[attribute]

    @property
    def classes(self):
        return (self.attributes.get("class") or "").split()

    @property
    def text(self):
        return "".join(each if isinstance(each, str) else each.text for each in self.children)

    def all(self, selector):
        """Takes steps such as `td`, `.card` and `#tip`, each inside the one before it."""
        step, _, rest = selector.partition(" ")
        found = [each for each in self._descendants() if each._matches(step)]
        return [inner for each in found for inner in each.all(rest)] if rest else found

    def one(self, selector):
        (element,) = self.all(selector)
        return element

    def texts(self, selector):
        return [each.text for each in self.all(selector)]

    def _descendants(self):
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child._descendants()

    def _matches(self, step):
        if step[0] == "#":
            return self.attributes.get("id") == step[1:]
        return step[1:] in self.classes if step[0] == "." else self.tag == step


def parse(html):
    document = Element("document")
    inside = [document]
    for text, is_end, tag, rest in _TEXT_OR_TAG.findall(html):
        if text:
            inside[-1].children.append(unescape(text))
        elif is_end:
            assert inside.pop().tag == tag
        else:
            element = Element(tag, dict(attributes_in(rest)))
            inside[-1].children.append(element)
            if tag not in VOID and not rest.endswith("/"):
                inside.append(element)
    assert len(inside) == 1
    return document


@lru_cache(10_000)
def attributes_in(text):
    """The names and values in what follows a tag's name."""
    found = re.findall(r' ([^ ="/]+)(?:(=)"([^"]*)")?', text)
    return tuple((name, unescape(value) if equals else None) for name, equals, value in found)
