import io
import sys

from mouthful.system import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_terminal_sees_a_bar_that_is_erased_at_the_end(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    assert list(progress.tracked("abcd", "Pulling")) == list("abcd")
    assert "Pulling" in terminal.getvalue() and "50%" in terminal.getvalue()
    assert terminal.getvalue().endswith("\n\x1b[A\x1b[K")
    assert not capsys.readouterr().out


def test_a_pipe_gets_no_bar(capsys):
    assert list(progress.tracked("abcd", "Pulling")) == list("abcd")
    with progress.bar("Copying", 10) as advance:
        advance(10)
    assert tuple(capsys.readouterr()) == ("Copying\n", "")
