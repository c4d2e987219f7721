"""The catalogues have every message, with the same fields, and a program can give its own."""

import gettext
import shutil
import subprocess

import polib
import pytest

from dominokit import LANGUAGES, SPECTATOR, Block, DominoError, Match, Passed, Scored, Tile, TilePlayed, describe
from dominokit.render import to_text
from languages import catalogues

each_catalogue = pytest.mark.parametrize("path", catalogues.TRANSLATED.values(), ids=catalogues.TRANSLATED)
UPDATE = "run python tests/languages/catalogues.py, and translate what it lists"


@pytest.fixture(scope="module")
def template():
    return catalogues.template()


def keys(catalogue):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in catalogue}


@each_catalogue
def test_every_message_is_translated_with_the_same_fields(path, template):
    assert list(catalogues.faults(polib.pofile(path), template)) == [], UPDATE


@each_catalogue
def test_the_shipped_files_are_up_to_date(path, template):
    source = polib.pofile(path)
    assert keys(polib.pofile(catalogues.TEMPLATE)) == keys(source) == keys(template), UPDATE
    assert path.with_suffix(".mo").read_bytes() == source.to_binary(), UPDATE


def test_a_missing_message_and_a_changed_field_are_found(template):
    spanish = polib.pofile(catalogues.TRANSLATED["es"])
    spanish.remove(spanish.find("{name} passes"))
    spanish.find("{name} plays {play}").msgstr = "{name} juega {jugada}"
    spanish.find("{n} tile").msgstr_plural[1] = "fichas"
    spanish.find("You pass").fuzzy = True
    assert sorted(catalogues.faults(spanish, template)) == [
        "missing: 'You pass'",
        "missing: '{name} passes'",
        "other fields: '{name} plays {play}' is translated as '{name} juega {jugada}'",
        "other fields: '{n} tile' is translated as 'fichas'",
    ]


def test_each_message_in_the_source_is_given_its_fields():
    supplied = {"count": {"n"}, "phrase_count": {"n"}, "by": {"name"}, "by_side": {"name"}}
    for file, function, node, texts in catalogues.calls():
        given = {keyword.arg for keyword in node.keywords} | supplied.get(function, set())
        if function != "message" and None not in given:
            needed = set().union(*map(catalogues.fields, texts.values()))
            assert needed <= given, f"{file}:{node.lineno}"


@each_catalogue
@pytest.mark.skipif(not shutil.which("msgfmt"), reason="GNU gettext is not installed")
def test_gnu_gettext_accepts_the_catalogue(path, tmp_path):
    subprocess.run(["msgfmt", "--check", "-o", tmp_path / "made.mo", path], check=True)
    assert describe(Passed(0), ["Ann"], tmp_path / "made.mo") == describe(Passed(0), ["Ann"], path.parts[-3])


def polish(tmp_path, passes="{name} pasuje"):
    """Compile a few messages of a language with three plural forms."""
    catalogue = polib.POFile()
    catalogue.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
    }
    forms = {0: "{n} kamień poza grą", 1: "{n} kamienie poza grą", 2: "{n} kamieni poza grą"}
    catalogue.append(polib.POEntry(msgid="{name} passes", msgstr=passes))
    catalogue.append(polib.POEntry(msgid="lucky seven", msgstr="szczęśliwa siódemka"))
    catalogue.append(
        polib.POEntry(msgid="{n} tile out of play", msgid_plural="{n} tiles out of play", msgstr_plural=forms)
    )
    catalogue.save_as_mofile(tmp_path / "pl.mo")
    return tmp_path / "pl.mo"


def test_a_program_gives_its_own_catalogue_as_a_file_or_an_object(tmp_path):
    path = polish(tmp_path)
    with path.open("rb") as file:
        loaded = gettext.GNUTranslations(file)
    for language in (path, str(path), loaded):
        assert describe(Passed(0), ["Ola"], language) == "Ola pasuje"
    assert describe(TilePlayed(0, Tile(6, 4)), ["Ola"], loaded) == "Ola plays 6-4"
    assert describe(Scored(0, 7, "lucky_seven", (0,)), ["Ola"], loaded) == "Ola scores 7 (szczęśliwa siódemka)"
    for hand_size, words in ((12, "4 kamienie poza grą"), (7, "14 kamieni poza grą")):
        assert words in to_text(Match.start(Block(hand_size=hand_size), 1).view(SPECTATOR), language=loaded)


@pytest.mark.parametrize("passes", ["{imie} pasuje", "{name pasuje", "{0} pasuje"])
def test_a_translation_that_cannot_be_filled_in_is_named(tmp_path, passes):
    with pytest.raises(DominoError, match=r"pasuje' cannot be filled in; its fields are \{name\}"):
        describe(Passed(0), language=polish(tmp_path, passes))


@pytest.mark.parametrize("content", [None, b"", b"msgid ''", b"\xde\x12\x04\x95\0\0\0\0\xff"])
def test_a_file_that_is_no_catalogue_is_refused(tmp_path, content):
    if content is not None:
        (tmp_path / "broken.mo").write_bytes(content)
    with pytest.raises(DominoError, match="which msgfmt makes") as caught:
        describe(Passed(0), language=tmp_path / "broken.mo")
    assert caught.value.code == "invalid_catalogue"


@pytest.mark.parametrize("tag", ["es", "ES", "es-MX", "es_PR.UTF-8", "es-419"])
def test_a_tag_is_read_as_browsers_and_shells_write_it(tag):
    assert describe(Passed(0), language=tag) == "Jugador 0 pasa"


@pytest.mark.parametrize("language", ["fr", "", "../es", None, 3])
def test_an_unknown_language_is_refused_with_those_there_are(language):
    with pytest.raises(DominoError, match="'en' or 'es'") as caught:
        describe(Passed(0), language=language)
    assert (caught.value.code, caught.value.details["choices"]) == ("unknown_language", list(LANGUAGES))
