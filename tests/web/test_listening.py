import ifaddr
import pytest

from mouthful.system.errors import ProblemError
from mouthful.web.server.listening import listen, page_addresses


@pytest.fixture
def busy_port():
    with listen(None, 0, usual_port=0) as taken:
        yield taken.getsockname()[1]


def test_a_busy_usual_port_gives_way_to_another_on_loopback(busy_port):
    with listen(None, None, usual_port=busy_port) as listener:
        assert listener.getsockname()[1] != busy_port
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_busy_port_that_was_asked_for_is_explained(busy_port):
    with pytest.raises(ProblemError, match=rf"using port {busy_port}\. .*--web-port"):
        listen(None, busy_port, usual_port=0)


@pytest.mark.parametrize("host", ["nul\0", "я" * 99])
def test_an_impossible_host_is_explained(host):
    with pytest.raises(ProblemError, match="not an address of this computer"):
        listen(host, 0, usual_port=0)


def test_listening_everywhere_gives_addresses_that_a_phone_can_type(monkeypatch):
    found = ["192.0.2.7", "169.254.3.3", ("::1", 0, 0), "192.168.1.5", "127.0.0.1"]
    adapter = ifaddr.Adapter("net", "net", [ifaddr.IP(each, 8, "net") for each in found])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert page_addresses("0.0.0.0", 80, "key") == [
        "http://127.0.0.1:80/",
        "http://192.168.1.5:80/key/",
        "http://192.0.2.7:80/key/",
    ]
    assert page_addresses("::1", 80, "key") == ["http://[::1]:80/"]
