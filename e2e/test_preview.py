"""What a chat app finds when it is given a link to the site."""

import struct
from html.parser import HTMLParser

import pytest

from e2e.driver import open_app
from e2e.hosting import Site
from skull.build.files import read_folder
from skull.cli import build
from skull.cli.main import main


@pytest.fixture
def build_for(built_site, tmp_path, monkeypatch):
    monkeypatch.setattr(build, "load_site", lambda relays: read_folder(built_site))

    def built(url):
        assert main(["build", str(tmp_path), "--url", url]) == 0
        return tmp_path

    return built


def open_graph(folder):
    """Read as a chat app does, without running the page."""
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda _, attributes: tags.append(dict(attributes))
    parser.feed((folder / "index.html").read_text(encoding="utf-8"))
    return {tag["property"]: tag["content"] for tag in tags if "property" in tag}


def test_the_tags_name_the_games_and_a_picture_of_the_size_that_they_give(built_site):
    tags = open_graph(built_site)
    assert tags["og:title"] == "Skull & Skull King"
    assert not [text for text in tags.values() if "{{" in text]
    size = struct.unpack(">II", (built_site / tags["og:image"]).read_bytes()[16:24])
    assert size == (int(tags["og:image:width"]), int(tags["og:image:height"])) == (1200, 630)


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_a_url_makes_the_pictures_address_absolute(build_for, ending):
    tags = open_graph(build_for(f'https://example.org/"rum"&amp;gold{ending}'))
    assert tags["og:url"] == 'https://example.org/"rum"&amp;gold/'
    assert tags["og:image"] == tags["og:url"] + "preview.png"


@pytest.mark.stored
def test_a_site_built_for_one_address_works_offline_at_another_and_fetches_no_picture(
    page, build_for
):
    with Site(build_for("https://skull.test/")) as site:
        open_app(page, site.url)
    assert "preview.png" not in site.sent
    open_app(page, site.url)
