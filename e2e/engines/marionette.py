"""Carries Selenium's commands straight to Firefox, since Debian has no geckodriver to do it.

Marionette is Firefox's own protocol: WebDriver's commands, as JSON after a length and a colon.
"""

import json
import socket
from typing import Any

from selenium.webdriver.remote.command import Command

_COMMANDS = {
    Command.NEW_SESSION: "WebDriver:NewSession",
    Command.SET_WINDOW_RECT: "WebDriver:SetWindowRect",
    Command.GET: "WebDriver:Navigate",
    Command.W3C_EXECUTE_SCRIPT: "WebDriver:ExecuteScript",
    Command.FIND_ELEMENT: "WebDriver:FindElement",
    Command.CLICK_ELEMENT: "WebDriver:ElementClick",
    Command.SEND_KEYS_TO_ELEMENT: "WebDriver:ElementSendKeys",
    Command.W3C_ACTIONS: "WebDriver:PerformActions",
    Command.QUIT: "Marionette:Quit",
}


class Marionette:
    """A `command_executor` for `selenium.webdriver.Remote`."""

    def __init__(self, port: int) -> None:
        self._socket = socket.create_connection(("127.0.0.1", port), timeout=180)
        self._incoming = self._socket.makefile("rb")
        self._sent = 0
        self._receive()  # Firefox speaks first.

    def execute(self, command: str, parameters: dict[str, Any]) -> dict[str, Any]:
        if command == Command.NEW_SESSION:
            parameters = parameters["capabilities"]["alwaysMatch"]
        self._sent += 1
        message = json.dumps([0, self._sent, _COMMANDS[command], parameters]).encode()
        self._socket.sendall(b"%d:%s" % (len(message), message))
        _, _, error, result = self._receive()
        if error:
            return {"status": error["error"], "value": {"message": error["message"]}}
        return result if result and "value" in result else {"value": result}

    def close(self) -> None:
        self._incoming.close()
        self._socket.close()

    def _receive(self) -> Any:
        length = b""
        while (digit := self._incoming.read(1)) != b":":
            if not digit:
                raise ConnectionError("Firefox has closed")
            length += digit
        return json.loads(self._incoming.read(int(length)))
