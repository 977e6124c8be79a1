"""The adapters of rooms, in Chromium, against a real broker and another implementation."""

import json
import os
import queue
from contextlib import contextmanager
from pathlib import Path

import pytest
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from paho.mqtt.client import CallbackAPIVersion, Client

from e2e.brokers import BROKER, HOST, Aedes, site_with
from e2e.driver import open_app
from e2e.hosting import HOME_NETWORK_HOST, Site
from e2e.in_page import evaluate
from skull.phones.rooms.ports import IV_BYTES, LARGEST_PACKET

PATIENCE_SECONDS = 60
WILL = b"\0gone\xff"
WATCH = """
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(...words) { super(...words); sockets.push(this); }
  };
  window.violations = [];
  addEventListener("securitypolicyviolation", (event) => violations.push(event.blockedURI));
"""


class Probe:
    """This side of relay_probe.py."""

    def __init__(self, page, url):
        self.page = page
        page.add_init_script(WATCH)
        open_app(page, url)
        evaluate(page, "None", Path(__file__).with_name("relay_probe.py").read_text("utf-8"))

    def run(self, expression):
        return evaluate(self.page, expression)

    def next(self):
        self.page.wait_for_function("heard.length || document.body.dataset.screen === 'error'")
        assert self.page.evaluate("heard.length"), self.page.text_content("#app")
        return json.loads(self.page.evaluate("heard.shift()"))

    def ask(self, expression):
        self.run(expression)
        return self.next()

    def equip(self):
        assert self.ask("load()") == ["loaded", True]
        self.run("equip()")

    def fetched(self, name):
        urls = self.page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
        return sum(name in url for url in urls)

    def check(self):
        assert self.page.evaluate("[document.body.dataset.screen, violations]") == ["home", []]


@contextmanager
def other_end(broker):
    """A paho client, and a function that gives the next payload from the page."""
    inbox = queue.Queue()
    client = Client(CallbackAPIVersion.VERSION2, transport="websockets")
    client.on_connect = lambda *_: client.subscribe("skull/out/+")
    client.on_subscribe = lambda *_: inbox.put("subscribed")
    client.on_message = lambda _client, _data, message: inbox.put(message.payload)
    client.connect(HOST, broker.port)
    client.loop_start()
    try:
        assert inbox.get(timeout=PATIENCE_SECONDS) == "subscribed"
        yield client, lambda: inbox.get(timeout=PATIENCE_SECONDS)
    finally:
        client.disconnect()
        client.loop_stop()


@pytest.fixture
def broker():
    with BROKER() as running:
        yield running


@pytest.fixture
def site(broker, tmp_path):
    with Site(site_with([broker.url], tmp_path, unpacked=True)) as server:
        yield server


@pytest.fixture
def probe(page, site):
    probe = Probe(page, site.url)
    yield probe
    probe.check()


def test_nothing_is_loaded_or_contacted_before_it_is_needed(probe, broker):
    assert probe.run("device.relays") == [broker.url]
    assert probe.fetched("rooms.zip") == 0
    probe.run("load(), load()")
    assert [probe.next(), probe.next()] == [["loaded", True]] * 2
    probe.equip()
    assert [probe.fetched(name) for name in ("pairing.zip", "rooms.zip", "mqtt")] == [1, 1, 0]
    assert probe.page.evaluate("sockets.length") == 0

    probe.run("adapter.watch(lambda: note('woke'))")
    for target, event in [
        ("window", "online"),
        ("window", "pageshow"),
        ("document", "visibilitychange"),
        ("navigator.connection", "change"),
    ]:
        probe.page.evaluate(f"{target}.dispatchEvent(new Event('{event}'))")
        assert probe.next() == ["woke"]

    assert probe.ask("connect()") == ["connected"]
    assert probe.fetched("mqtt") == 1


def test_packets_go_both_ways_and_the_will_follows_the_last(probe, broker):
    probe.equip()
    with other_end(broker) as (paho, from_page):
        paho.publish("skull/all", b"retained", qos=1, retain=True).wait_for_publish()
        assert probe.ask("connect(), publish(b'too early')") == ["connected"]
        assert probe.next() == ["received", "skull/all", b"retained".hex()]
        largest = os.urandom(LARGEST_PACKET)
        for payload in (largest + b"!", largest, b""):
            paho.publish("skull/in/a", payload)
        assert probe.next() == ["received", "skull/in/a", largest.hex()]
        assert probe.next() == ["received", "skull/in/a", ""]

        probe.run("publish(b'', bytes(60_000), b'\\xfflast'), broker.close(), publish(b'too late')")
        assert [from_page() for _ in range(4)] == [b"", bytes(60_000), b"\xfflast", WILL]
    assert probe.page.evaluate("[heard, sockets.length]") == [[], 1]


def test_it_comes_back_after_a_restart_and_from_a_dead_socket(probe, broker):
    probe.equip()
    assert probe.ask("connect()") == ["connected"]
    broker.stop()
    assert probe.next() == ["disconnected"]
    probe.run("publish(b'not queued')")
    probe.page.wait_for_function("sockets.length > 2")
    broker.start()
    assert probe.next() == ["connected"]

    with other_end(broker) as (paho, from_page):
        probe.page.evaluate("void Object.assign(sockets.at(-1), { send() {}, close() {} })")
        assert probe.run("broker.reconnect() or js.heard.length") == 0
        assert [probe.next(), probe.next()] == [["disconnected"], ["connected"]]
        probe.run("publish(b'back')")
        assert [from_page(), from_page()] == [WILL, b"back"]
        paho.publish("skull/all", b"\1")
        assert probe.next() == ["received", "skull/all", "01"]


def test_a_slow_handshake_is_waited_for_and_a_refused_login_is_not_tried_again(page, tmp_path):
    with (
        Aedes("--handshake-ms=6000", "--login=ana") as broker,
        Site(site_with([broker.url], tmp_path, unpacked=True)) as site,
    ):
        probe = Probe(page, site.url)
        probe.equip()
        assert probe.ask("connect('eve')") == ["refused"]
        assert probe.ask("connect('ana')") == ["connected"]
        assert page.evaluate("[heard, sockets.length]") == [[], 2]
        probe.check()


def test_on_plain_http_there_are_no_relays_and_failed_downloads_are_tried_again(page, site):
    probe = Probe(page, site.url.replace(HOST, HOME_NETWORK_HOST))
    assert probe.run("device.relays") == []
    site.cut_off = "rooms.zip"
    assert probe.ask("load()") == ["loaded", False]
    site.cut_off = "mqtt.js"
    probe.equip()
    assert probe.run("adapter.has_crypto") is False
    with page.expect_request(lambda request: "mqtt.js?" in request.url):
        probe.run("connect()")
    site.cut_off = None
    assert probe.next() == ["connected"]
    probe.check()


def test_sealing_agrees_with_the_cryptography_package(probe):
    probe.equip()
    assert probe.run("adapter.has_crypto") is True
    private, public = map(bytes.fromhex, probe.ask("adapter.make_keys(lambda it: note(*it))"))
    its_key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), public)
    assert serialization.load_der_private_key(private, None).public_key() == its_key

    ours = ec.generate_private_key(ec.SECP256R1())
    form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    point = ours.public_key().public_bytes(*form)
    off_the_curve = point[:-1] + bytes([point[-1] ^ 1])
    for keys in [(private, off_the_curve), (private, b""), (private[:-9], point), (b"", point)]:
        assert probe.ask(f"agree(*{keys}, b'salt')") == ["agreed", False]
    assert probe.ask(f"agree({private}, {point}, b'salt')") == ["agreed", True]

    aes = AESGCM(HKDF(hashes.SHA256(), 32, b"salt", None).derive(ours.exchange(ec.ECDH(), its_key)))
    probe.run("[cipher.seal(plain, b'up', note) for plain in (bytes(60_000), b'')]")
    sealed = [bytes.fromhex(*probe.next()) for _ in range(2)]
    opened = [aes.decrypt(each[:IV_BYTES], each[IV_BYTES:], b"up") for each in sealed]
    assert opened == [bytes(60_000), b""]
    assert sealed[0][:IV_BYTES] != sealed[1][:IV_BYTES]

    iv = os.urandom(IV_BYTES)
    reply = iv + aes.encrypt(iv, b"\1\2", b"down")
    assert probe.ask(f"cipher.open({reply}, b'down', note)") == ["0102"]
    for wrong in [(reply, b"up"), (reply[:-1], b"down"), (iv, b"down"), (b"", b"down")]:
        assert probe.ask(f"cipher.open(*{wrong}, note)") == [None]
