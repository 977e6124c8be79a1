import socket

import pytest

from skull.cli.main import main


@pytest.mark.parametrize("command", [["serve"], []])
def test_a_busy_port_gets_a_plain_message(command, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert main([*command, "--port", str(port), "--no-open"]) == 1
    assert capsys.readouterr().err == f"skull: port {port} is in use. Choose another with --port.\n"


@pytest.mark.parametrize("port", ["-1", "65536", "http"])
def test_an_impossible_port_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--port", port])
    assert "is not a port" in capsys.readouterr().err
