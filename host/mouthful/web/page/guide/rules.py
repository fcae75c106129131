"""A game's rules in a few paragraphs, put together from its rulebook and its line-up."""

from mouthful import languages
from mouthful.languages import Language
from mouthful.web.page.guide.advice import sentences
from mouthful_core import cards, rulebooks
from mouthful_core.options import Options
from mouthful_core.rulebooks import Rulebook

_PASSING = {
    rulebooks.NO_CARD: "pass_none",
    rulebooks.BONUS_ONLY: "pass_bonus",
    rulebooks.ANY_CARD: "pass_any",
}


def in_short(rulebook: Rulebook, language: Language) -> str:
    """A game that has no sentence of its own has that of its family."""
    own = f"guide.about.{rulebook.name}"
    family = "guide.about_tasks" if rulebook.has_tasks else "guide.about_phrases"
    return language.say(own if own in languages.sources() else family)


def passing(rulebook: Rulebook, language: Language) -> str:
    return sentences(language, _PASSING[rulebook.passing])


def paragraphs(line_up: Options, language: Language) -> list[str]:
    rulebook = line_up.rulebook
    length = language.say("guide.rules.length", rounds=line_up.rounds)
    tie = sentences(language, "rules.play_off" if rulebook.plays_off_ties else "rules.draw")
    return [
        in_short(rulebook, language),
        *(_of_tasks(language) if rulebook.has_tasks else _of_phrases(line_up, language)),
        f"{length} {tie}",
        *(sentences(language, f"rules.{key}") for key in ("dropping", "paper", "holding")),
        *([sentences(language, "rules.safety")] if rulebook.has_mouthpieces else []),
    ]


def _of_phrases(line_up: Options, language: Language) -> list[str]:
    rulebook = line_up.rulebook
    turn = language.say("guide.rules.turn", seconds=line_up.turn_seconds)
    style = sentences(language, "rules.gestures" if line_up.gestures else "rules.words_only")
    worth = sentences(language, "rules.bonus" if rulebook.has_bonus else "rules.no_bonus")
    return [
        sentences(language, "rules.teams"),
        f"{turn} {style}",
        f"{worth} {passing(rulebook, language)}",
        *([sentences(language, "rules.faceoff")] if line_up.has_faceoffs else []),
    ]


def _of_tasks(language: Language) -> list[str]:
    frames = [
        f"{language.say(f'frame.{frame}.name')}. {sentences(language, f'frame.{frame}')}"
        for frame in cards.KIND_NAMES[cards.RED :]
    ]
    return [sentences(language, "rules.players"), *frames, sentences(language, "rules.rematch")]
