import pytest
from hypothesis import given
from hypothesis import strategies as st

from mouthful.system.spreadsheets import guarded, unguarded

VALUES = {
    "formulas": "=A1|+pop|-pop|@SUM(A1)| =1|＝1",
    "numbers": "007|1,5|1 000|(5)|5-|12e345|1E-5|1Е5|1/2|1 1/2|½|50%|5 %|٣",
    "dates": "Jan-5|5 March|Sept 5, 2026|MAY5|Monday, January 5, 2026|2026-01-05T10:00:00Z",
    "Russian dates": "5 янв|5.янв|май 2026|5 января 2026 г.|пн, 5 мая 2026 года",
    "Spanish dates": "5-ene|5 de mayo|ago-26|lunes, 5 de enero del 2026",
    "times": "3 PM|3pm|3 a|12:30|1:30:15 am",
    "money": "$5|5€|£1,000|5 ₽|5р.|5 руб.|USD 5|5 CHF",
    "truths": "TRUE|false| True |ИСТИНА|ложь|VERDADERO|falso",
    "errors": "#N/A|#DIV/0!|#ЗНАЧ!|Err:502",
}


@pytest.mark.parametrize("kind", VALUES)
def test_what_a_spreadsheet_would_convert_is_guarded(kind):
    texts = VALUES[kind].split("|")
    assert list(map(guarded, texts)) == [f"'{text}" for text in texts]


def test_ordinary_words_and_phrases_stay_as_they_are():
    texts = "May|Mia, Jan|True love|Boeing 747|99 red balloons|Catch-22|Top 10|'Tis|3 поросёнка|"
    assert list(map(guarded, texts.split("|"))) == texts.split("|")


@given(st.lists(st.sampled_from(["'", "=", " ", "5", "Jan", "mop", "TRUE"])).map("".join))
def test_the_guard_comes_off_exactly(text):
    assert unguarded(guarded(text)) == text
