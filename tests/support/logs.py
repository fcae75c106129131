"""Logs written event by event, and the `mouthful` command run in this process."""

import io
import json
from pathlib import Path

import click
from click.testing import CliRunner

from mouthful.cli import main
from mouthful.cli.name_questions import offer_naming
from mouthful.history.analysis.notes import Notes
from mouthful.history.store.games import open_history
from mouthful.history.store.incoming_logs import Arrival, Intake, identify
from mouthful.history.views.report.page import figures_of
from mouthful_core import cards, events, log, records
from mouthful_core.options import Options, side_count
from mouthful_core.referee import Referee

GADGET = "00000000000000aa"
NOON = 1_749_988_800  # 2025-06-15 12:00 UTC
HOUR, DAY = 3600, 86_400


def _as_version_1(header):
    """That is today's without its second record."""
    return b"MFL\x01" + records.pack(*records.read(io.BytesIO(header[len(log.MAGIC) :])))


class GameLog:
    """Each method adds events, which the rules must allow, and returns the log."""

    def __init__(self, serial=1, rules="original", players=4, *, game_id=None, **given):
        """With `teams`, which are lists of names, or an `evening`, it is of today's version."""
        teams, evening = given.pop("teams", None), given.pop("evening", None)
        is_sure = given.pop("is_sure", True)
        self.game_id = game_id or f"a{serial:011x}"
        when = {"started": 0, "not_before": 0, "boot": serial, "uptime_s": 0}
        when = {key: given.pop(key, usual) for key, usual in when.items()}
        origin = log.Origin(given.pop("gadget", GADGET), serial, **when)
        if teams:
            sizes = tuple(map(len, teams))
            options = Options(rules, sum(sizes), len(sizes), sizes=sizes, **given)
        else:
            options = Options(rules, players, side_count(rules, players, 5), **given)
        is_version_1 = not teams and evening is None
        if is_version_1:
            options.has_set_rounds, options.favours_least_read = True, False
        self._people = [name for team in teams or [[""] * players] for name in team]
        party = log.Party(self._people, evening or 0, is_sure and not is_version_1)
        self.data = log.pack_header(log.Header(self.game_id, origin, options, "sample", party))
        if is_version_1:
            self.data = _as_version_1(self.data)
        self._places = {}
        self._referee = Referee(options)

    @property
    def game(self):
        return self._referee.game

    def event(self, code, argument=0, clock_ms=None):
        clock_ms = self.game.clock_ms if clock_ms is None else clock_ms
        assert self._referee.play(code, argument, clock_ms)
        self.data += log.pack_event(code, argument, clock_ms)
        if self.game.winners:
            self.data += log.pack_result(log.RESULT, self.game)
        return self

    def deal(self, *texts, kind=cards.NORMAL):
        card = cards.pack(kind, cards.USUAL_POINTS[kind], "", texts)
        assert self._referee.play(events.DEAL, cards.face_of(card), len(self.data))
        self._places[texts[0]] = len(self.data)
        self.data += log.pack_card(card)
        return self

    def drop(self, text):
        """The latest card that was dealt with this as its first text."""
        return self.event(events.DROP, 0, self._places[text])

    def join(self, side, name):
        if not name or name not in self._people:
            self._people.append(name)
        return self._reseat(events.JOIN, side, name)

    def leave(self, side, name):
        return self._reseat(events.LEAVE, side, name)

    def _reseat(self, code, side, name):
        person = max(number for number, each in enumerate(self._people) if each == name)
        assert self._referee.play(code, events.seat(side, person), 0)
        self.data += log.pack_seating(code, events.seat(side, person), name)
        return self

    def pause(self, after_s):
        return self.event(events.PAUSE, 0, self.game.clock_ms - int(after_s * 1000))

    def guess(self, after_s):
        return self.event(events.GUESS, self.game.side, self.game.clock_ms - int(after_s * 1000))

    def time_up(self):
        return self.event(events.BUZZER, clock_ms=0).event(events.TIME_UP)

    def turn(self, *guesses, stuck_on=None):
        """Each guess is a card's text, or None for a paper card, and the seconds that it took."""
        self.event(events.START)
        for text, after_s in guesses:
            if text:
                self.deal(text)
            self.guess(after_s)
        if stuck_on:
            self.deal(stuck_on)
        return self.time_up()


def short_game(serial=1, scores=(2, 1), **given):
    """One round with paper cards."""
    game = GameLog(serial, players=2 * len(scores), rounds=1, **given)
    for score in scores:
        game.turn(*[(None, 5)] * score)
    return game


def keep(*logs, first_seen_s=NOON):
    """Put logs, or their bytes, into the history in this order."""
    datas = [getattr(each, "data", each) for each in logs]
    intake = Intake()
    with open_history() as history:
        arrivals = [Arrival(identify(data, ""), data, Notes(first_seen_s)) for data in datas]
        history.add(arrivals, intake)
    return intake


def flipped(data, place):
    return data[:place] + bytes([data[place] ^ 4]) + data[place + 1 :]


def mouthful(*arguments, status=0, **options):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)
    assert result.exit_code == status, result.output
    return result


def listed(*filters):
    return json.loads(mouthful("history", "--json", *filters).stdout)


def moves(number, *keys):
    mouthful("export", "--out", "all.json")
    game = json.loads(Path("all.json").read_text(encoding="utf-8"))[number - 1]
    return [tuple(move[key] for key in keys) for move in game["moves"]]


def shown(number):
    return [" ".join(line.split()) for line in mouthful("show", number).stdout.splitlines()]


def figures():
    with open_history() as history:
        return figures_of(history, history.entries())


def answer(*lines):
    @click.command()
    def ask():
        with open_history() as history:
            offer_naming(history, history.entries())

    result = CliRunner().invoke(ask, input="\n".join(lines) + "\n", catch_exceptions=False)
    assert result.exit_code == 0
    return result.output
