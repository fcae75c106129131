from tests.support.browser import browser, open_page, page  # noqa: F401
