"""Read notices aloud with a lexicon of your own, and list the readings that deserve a second look."""

from normalizer import Normalizer

NOTICES = [
    "7번 출구는 2026.6.10.(수) 09:00~18:00에 닫습니다.",
    "GTX-A 요금은 4,450원이고 환승은 4번까지 됩니다.",
    "분실물 문의: 02-555-0100",
]

reader = Normalizer(lexicon={"GTX-A": "지티엑스 에이 노선"})
for notice in NOTICES:
    document = reader.analyze(notice)
    print(document.spoken)
    for span in document.spans:
        if span.confidence < 0.9:
            print(f"  check {span.written}: {span.spoken}, or {span.alternatives[0].spoken}?")
