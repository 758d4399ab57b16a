import subprocess
import sys

import pytest

from scopa_learn.text_files import decode_text

SAVED = [
    ("cp1252", "Luis Pérez\r\nAna Gómez\r\nIñigo Núñez"),
    ("cp1252", "Léa Martin\r\nZoé Bernard\r\nNoé Petit"),
    ("cp1250", "Łukasz Wróbel\r\nMałgorzata Żak\r\nPaweł Dąbrowski"),
    ("cp1251", "Иван Петров\r\nОльга Смирнова\r\nАнна Козлова"),  # noqa: RUF001
    *(
        (encoding, "Niccolò Calì\nGiosuè Cantù\nAda Neri\nUgo Fonti")
        for encoding in ("cp1252", "mac_roman", "cp850")
    ),
    *((encoding, "Niccolò Calì\n李明") for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
    *((encoding, "Niccolò Calì\nAda Neri") for encoding in ("utf-16-le", "utf-16-be")),
    ("utf-8", ""),
]


@pytest.mark.parametrize(("encoding", "text"), SAVED)
def test_text_is_read_as_it_was_written(encoding, text):
    assert decode_text(text.encode(encoding)) == text


def test_an_accent_far_down_the_file_counts():
    text = "Ada Neri\n" * 30_000 + "Niccolò Calì"
    assert decode_text(text.encode()) == text


def test_the_detector_is_not_loaded_until_a_users_file_is_read():
    code = "import sys, scopa_learn.game.records, scopa_learn.i18n as i; i.set_language('it'); i._('Hint');"
    subprocess.run([sys.executable, "-c", code + "assert 'chardet' not in sys.modules"], check=True)
