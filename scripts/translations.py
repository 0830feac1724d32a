"""Brings the Romanian catalogue up to date with the source, and compiles it.

    uv run scripts/translations.py

Translate what it lists in `sirag.po`, then run it again.
"""

from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

SOURCE = Path(__file__).parents[1] / "src/sirag"
PO = SOURCE / "locale/ro/LC_MESSAGES/sirag.po"


def sentences_in_source():
    found = Catalog(locale="ro")
    for _file, _line, sentence, _comments, _context in extract.extract_from_dir(
        SOURCE,
        [
            ("**.py", "python"),
            ("browser/**.js", "javascript"),
            ("**.html", "jinja2.ext:babel_extract"),
        ],
        {
            "**.html": {"silent": "false", "newstyle_gettext": "true"},
            "browser/**.js": {"jsx": False, "parse_template_string": True},
        },
        keywords={"_": None, "gettext_lazy": None, "ngettext": (1, 2)},
    ):
        found.add(sentence)
    return found


def read_catalogue():
    with PO.open("rb") as file:
        return pofile.read_po(file, locale="ro")


def untranslated(catalogue):
    return [
        message.id
        for message in catalogue
        if not all(message.string if message.pluralizable else [message.string])
    ]


def save(catalogue):
    with PO.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, sort_output=True, ignore_obsolete=True)
    with PO.with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, catalogue)


if __name__ == "__main__":
    catalogue = read_catalogue()
    catalogue.update(sentences_in_source(), no_fuzzy_matching=True, update_creation_date=False)
    save(catalogue)
    for sentence in untranslated(catalogue):
        print(sentence)
