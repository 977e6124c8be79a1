"""A page's HTML as a tree, for tests that ask what is shown where."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

VOID = {"br", "hr", "img", "input", "link", "meta"}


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


class _Builder(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("document")]

    def handle_starttag(self, tag, attrs):
        element = Element(tag, dict(attrs))
        self.open[-1].children.append(element)
        if tag not in VOID:
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag

    def handle_data(self, data):
        self.open[-1].children.append(data)


def parse(html):
    builder = _Builder()
    builder.feed(html)
    builder.close()
    (document,) = builder.open
    return document
