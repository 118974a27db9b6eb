"""Fuzzes SSML input, the sentence cutter and streams, on rules alone.

    pip install atheris
    python fuzz/markup.py -max_total_time=120

A failing input is saved as `crash-…`; pass that file to run it again.
"""

import re
import sys
from xml.etree import ElementTree

import atheris

with atheris.instrument_imports(include=["normalizer"]):
    from normalizer import InputError, Normalizer

SSML = Normalizer(models=None, markup="ssml", unknown="drop")
PLAIN = Normalizer(models=None, lexicon={"좋다. 네": "조타"}, style={"brackets": "skip"})
KINDS = (
    "cardinal",
    "native",
    "sino",
    "ordinal",
    "digits",
    "characters",
    "date",
    "time",
    "duration",
    "fraction",
    "unit",
)
FORMS = ("", "", "", "ymd", "dmy", "md", "y", "yyyymmdd", "hms12", "hms24", "hm", "ms", "english", "korean", "x")
TEXT = (
    *"0123456789::--//..,,  +'\"()*_!?\n\r%가개번일째Ap\u200b\u0301\u1161①²😀",
    *(
        "12",
        "2024",
        "00",
        ". ",
        "좋다. ",
        "네",
        "번째",
        "오후",
        "pm",
        "&amp;",
        "&#10;",
        "&#x1F600;",
        "<![CDATA[",
        "]]>",
    ),
)
TAGS = ("<break/>", '<break time="1s"/>', "<s>", "</s>", "<speak>", "</speak>", "<!--", "-->", "<?x?>", "<", "&", "<!D")


def words(source: atheris.FuzzedDataProvider, most: int) -> str:
    return "".join(source.PickValueInList([*TEXT]) for _ in range(source.ConsumeIntInRange(0, most)))


def part(source: atheris.FuzzedDataProvider) -> str:
    match source.ConsumeIntInRange(0, 7):
        case 0 | 1 | 2:
            kind, form = source.PickValueInList([*KINDS]), source.PickValueInList([*FORMS])
            return f'<say-as interpret-as="{kind}" format="{form}">{words(source, 8)}</say-as>'
        case 3:
            return f'<sub alias="{words(source, 3)}">{words(source, 3)}</sub>'
        case 4:
            return source.PickValueInList([*TAGS])
        case 5:
            return source.ConsumeUnicode(3)
    return words(source, 12)


def check(data: bytes) -> None:
    source = atheris.FuzzedDataProvider(data)
    text = "".join(part(source) for _ in range(source.ConsumeIntInRange(1, 4)))
    size, limit = source.ConsumeIntInRange(1, 5), source.ConsumeIntInRange(2, 30)
    chunks = (text[at : at + size] for at in range(0, len(text), size))
    assert "".join(PLAIN.stream(chunks, limit)) == PLAIN.normalize(text), text
    try:
        document = SSML.analyze(text)
    except InputError as error:
        assert re.match(r"SSML line \d+, column \d+: ", str(error)), text
        return
    assert re.fullmatch("[가-힣 .,?!…]*", document.spoken), text
    assert "".join(ElementTree.fromstring(SSML.ssml(text)).itertext()) == document.spoken, text
    assert all(0 <= span.start <= span.end <= len(text) for span in document.spans), text
    start, end = document.source(0, len(document.spoken))
    assert 0 <= start <= end <= len(text), text


if __name__ == "__main__":
    atheris.Setup([sys.argv[0], "-max_len=96", "-len_control=0", *sys.argv[1:]], check)
    atheris.Fuzz()
