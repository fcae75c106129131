"""Random parties on the simulated gadget, against docs/reference/teams-and-cards.md.

Guests, buttons and decks are drawn by lot. So are latecomers, leavers, power cuts, and new lists
and decks that are flashed in mid-game. What each Reader may get is worked out here from the files.
"""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mouthful.decks.bundled import namesake
from mouthful.simulator.gadget import SimulatedGadget
from mouthful_core.options import LETTERS, RULES
from mouthful_core.rulebooks import BY_NAME
from mouthful_core.seating import OUT
from tests.support.party import party_files
from tests.support.simulated import firmware, game_of, go_on, results
from tests.support.strategies import LONG_RUNS, examples

WORD = {"en": "mop", "ru": "шуба"}
PLAYERS = "hold go" + ", next" * 5 + ", go"


class Party:
    def __init__(self, rules, seed, happened):
        self.rules, self.happened = rules, happened
        self.has_tasks = BY_NAME[rules].has_tasks
        # A variant with no deck of its own borrows one.
        borrowed = "challenge" if self.has_tasks else "original"
        self.bundled = rules if namesake(f"{rules}-en") else borrowed
        self.chance = chance = random.Random(seed)
        self.buttons = chance.randint(2, 5)
        self.guests = [self.new_guest(at) for at in range(chance.randint(3, 20))]
        # The bundled decks are replaced by small ones, so that Readers run out.
        self.decks = {
            f"{name}-{code}": self.texts([code], 100 * at, chance.randint(1, 25))
            for at, name in enumerate((self.bundled, "easy"), 1)
            for code in WORD
        }
        for _ in range(chance.randint(0, 3)):
            self.edit_a_deck()
        self.gadget = SimulatedGadget(self.files(), seed=seed)
        self.ever_dealt, self.dealt_since_shuffle = set(), {}
        self.shuffled_since_flash = set()

    def new_guest(self, number):
        guest = {"name": f"Guest {number}", "language": self.chance.choice(list(WORD))}
        return guest | ({"cards": "easy"} if self.chance.random() < 0.2 else {})

    def texts(self, codes, first, count):
        """Decks that are drawn from one range share some of their cards."""
        numbers = self.chance.sample(range(first, first + 70), count)
        return {f"{WORD[self.chance.choice(codes)]} {number}" for number in numbers}

    def edit_a_deck(self):
        name = self.chance.choice(["jokes", "chat", "family-en", "family-ru"])
        codes = [name[-2:]] if "-" in name else self.chance.choice([["en"], ["ru"], list(WORD)])
        kept = {text for text in sorted(self.decks.get(name, ())) if self.chance.random() < 0.8}
        self.decks[name] = kept | self.texts(codes, 60, self.chance.choice([1, 6, 20, 55]))

    def edit_the_list(self):
        guest, chance = self.chance.choice(self.guests), self.chance
        change = chance.choice(["case", "add", "remove", "reorder"])
        if change == "case":
            guest["name"] = guest["name"].swapcase()
        elif change == "add" and len(self.guests) < 20:
            self.guests.append(self.new_guest(chance.randrange(100, 10**6)))
        elif change == "remove" and len(self.guests) > 3:
            self.guests.remove(guest)
        else:
            chance.shuffle(self.guests)

    def files(self):
        kind = "green" if self.has_tasks else "normal"
        tables = {
            name: "kind,text\n" + "".join(f"{kind},{text}\n" for text in sorted(texts))
            for name, texts in self.decks.items()
        }
        settings = {"rules": self.rules, "team_buttons": self.buttons, "turn_seconds": 5}
        return party_files(settings | {"guests": [dict(guest) for guest in self.guests]}, tables)

    def pool(self, language, cards, languages):
        if cards:
            return self.decks[f"easy-{language}"]
        own = set()
        for name in {"jokes", "chat", f"family-{language}"} & set(self.decks):
            texts = frozenset(self.decks[name])
            readable = frozenset(text for text in texts if text.startswith(WORD[language]))
            own.add(readable)
            if len(languages) == 1 and len(readable) < len(texts) / 2:
                own.add(texts - readable)
        bundled = self.decks[f"{self.bundled}-{language}"] if sum(map(len, own)) < 50 else set()
        return bundled.union(*own)

    def check_card(self, language):
        match = firmware(self.gadget).director.match
        name, place = match.reader_name().lower(), match.game.card.place
        text = match.words(place)[1]
        cards = next((g.get("cards") for g in self.guests if g["name"].lower() == name), None)
        languages = {guest["language"] for guest in self.guests} | set(match.languages)
        reader, pool = (language, cards), self.pool(language, cards, languages)

        assert text in pool
        assert text.startswith(WORD[language]) or len(languages) == 1
        since = self.dealt_since_shuffle.setdefault(reader, set(self.ever_dealt))
        if match.reshuffled[0] == place:
            # A deck that is new to a Reader may bring cards from before their last shuffle.
            assert pool <= (since if reader in self.shuffled_since_flash else self.ever_dealt)
            since.clear()
            self.shuffled_since_flash.add(reader)
            self.happened["shuffle"] += 1
        assert text not in since
        assert text not in self.ever_dealt or pool <= self.ever_dealt
        for seen in (self.ever_dealt, *self.dealt_since_shuffle.values()):
            seen.add(text)

    def play_a_game(self):
        gadget, chance = self.gadget, self.chance
        listed = {guest["name"].lower(): guest["language"] for guest in self.guests}
        match = firmware(go_on(gadget, "A")).director.match
        languages = {name.lower(): listed.get(name.lower(), "en") for name in match.people}
        turns, stayers = Counter(), [set(team) for team in game_of(gadget).queues]
        while not game_of(gadget).winners:
            match, game = firmware(gadget).director.match, game_of(gadget)
            reader, name = game.person_reading(), match.reader_name().lower()
            assert turns[reader] == min(turns[person] for person in game.queues[game.side])
            turns[reader] += 1
            self.take_a_turn(languages.get(name, "en"))
            if not game_of(gadget).winners and game_of(gadget).turns < 25:
                self.interrupt(languages)
            stayers = [
                team & set(now) for team, now in zip(stayers, game_of(gadget).queues, strict=True)
            ]
        game = game_of(gadget)
        assert all(turns[person] for team in game.queues for person in team) or (
            self.has_tasks and sum(map(bool, game.queues)) == 1
        )
        for team in filter(None, stayers):
            assert max(map(turns.__getitem__, team)) - min(map(turns.__getitem__, team)) <= 1
        assert all(game.queues[side] for side in game.winners)
        go_on(gadget, chance.choice(["go", "powercut"]))

    def take_a_turn(self, language):
        gadget, chance, letter = self.gadget, self.chance, LETTERS[game_of(self.gadget).side]
        go_on(gadget, "go")
        self.check_card(language)
        is_task = self.has_tasks
        go_on(gadget, "go" if is_task else "wait 0")
        for _ in range(chance.randint(0, 1 if is_task else 4)):
            go_on(gadget, letter)
            if not is_task:
                self.check_card(language)
            if chance.random() < 0.15:
                go_on(gadget, "powercut, go")
        go_on(gadget, "go" if is_task else "wait 6")

    def interrupt(self, languages):
        event = self.chance.choice(["players"] * 3 + ["deck", "list", "cut"] + [None] * 6)
        if event == "players":
            self.change_players()
            for guest in self.guests:
                if guest["name"] in firmware(self.gadget).director.match.people:
                    languages.setdefault(guest["name"].lower(), guest["language"])
        elif event:
            if event != "cut":
                (self.edit_a_deck if event == "deck" else self.edit_the_list)()
                self.gadget.files.contents |= self.files()
                self.shuffled_since_flash.clear()
            go_on(self.gadget, "powercut")

    def change_players(self):
        """One person comes, goes or moves, or a whole team leaves. The gadget may refuse."""
        chance, sides = self.chance, game_of(self.gadget).options.sides
        seats = firmware(go_on(self.gadget, PLAYERS)).director.scene.seats
        person, side = chance.randrange(len(seats) + 1), chance.randrange(sides)
        is_exodus = chance.random() < 0.15
        for index, own in enumerate([*seats, OUT]):
            if own == side if is_exodus else index == person:
                go_on(self.gadget, LETTERS[side])
            go_on(self.gadget, "next")
        before = game_of(self.gadget).queues
        go_on(self.gadget, "go")
        while type(firmware(self.gadget).director.scene).__name__ == "JoinOrLeave":
            go_on(self.gadget, "back")
        after = game_of(self.gadget).queues
        assert self.rules == "challenge" or all(len(team) != 1 for team in after)
        self.happened["join"] += sum(map(len, after)) > sum(map(len, before))
        self.happened["team left"] += not all(after)


@pytest.mark.parametrize("rules", RULES)
def test_everyone_reads_in_turn_and_gets_unseen_cards_that_they_can_read(rules):
    happened = Counter()

    @examples(40, LONG_RUNS)
    @given(st.integers(0, 2**32))
    def check(seed):
        party = Party(rules, seed, happened)
        for _ in range(3):
            party.play_a_game()
        assert [game["finished"] for game in results(party.gadget)] == [True] * 3

    check()
    assert all(happened[event] for event in ("shuffle", "join", "team left"))
