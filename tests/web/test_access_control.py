import pytest

from mouthful.web.server.access_control import is_welcome, own_names

HOST = "127.0.0.1:8750"


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": HOST},
        {"Host": "localhost:8750", "Origin": "http://localhost:8750"},
        {"Host": "LocalHost:8750"},
        {"Host": "[::1]:8750"},
        {"Host": HOST, "Sec-Fetch-Site": "same-origin", "Sec-Fetch-Dest": "script"},
        {"Host": HOST, "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
    ],
)
def test_our_own_page_and_links_to_it_are_welcome(headers):
    assert is_welcome(headers, own_names(None))


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Host": "["},
        {"Host": "rebound.example:8750", "Origin": "http://rebound.example:8750"},
        {"Host": "127.0.0.1.rebound.example:8750"},
        {"Host": "localhost.rebound.example"},
        {"Host": HOST, "Origin": "http://other.example"},
        {"Host": HOST, "Origin": "http://127.0.0.1:9999"},
        {"Host": HOST, "Origin": "null"},
        {"Host": HOST, "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"},
        {"Host": HOST, "Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "script"},
    ],
)
def test_other_sites_are_refused(headers):
    assert not is_welcome(headers, own_names(None))
    assert not is_welcome(headers, own_names("0.0.0.0"))


def test_the_name_given_with_host_is_ours():
    assert is_welcome({"Host": "den.example:8750"}, own_names("Den.example"))
