import sys
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

sys.path.insert(0, str(Path(__file__).parent.parent / "benchmarks"))

import peers
import speed
from harness import chart, comparison, page, streams, worker
from harness.tools import TOOLS, Result

SVG = "{http://www.w3.org/2000/svg}"


def result(name, accuracy=90.0, ms=1.0):
    return Result(dict.fromkeys(TOOLS[name].task.sets, accuracy), ms, 3 * ms, 0.5, 100, run=1)


def drawn(results, tag):
    return list(ElementTree.fromstring(chart.chart(results)).iter(SVG + tag))


def test_the_worker_loads_every_tool():
    assert set(worker.LOADERS) == set(TOOLS)


@pytest.mark.parametrize(
    ("value", "shown"), [(0, "0"), (0.01234, "0.0123"), (1.5, "1.50"), (9.996, "10.0"), (12345.6, "12,346")]
)
def test_figures(value, shown):
    assert page.figure(value) == shown


def test_rewriting_touches_only_its_own_block(tmp_path):
    path = tmp_path / "page.md"
    path.write_text("가\n<!-- a -->\nold\n<!-- /a -->\n<!-- b -->kept<!-- /b -->\n", "utf-8")
    for _ in range(2):
        page.rewrite(path, "a", page.table(["x", "y"], [["1", "2"]]))
    table = "| x | y |\n|---|---:|\n| 1 | 2 |"
    assert path.read_text("utf-8") == f"가\n<!-- a -->\n\n{table}\n\n<!-- /a -->\n<!-- b -->kept<!-- /b -->\n"


@pytest.mark.parametrize("text", ["", "<!-- a --> rest", "<!-- /a --><!-- a -->"])
def test_a_page_without_its_markers_is_left_alone(tmp_path, text):
    path = tmp_path / "page.md"
    path.write_text(text, "utf-8")
    with pytest.raises(ValueError, match="has no <!-- a -->"):
        page.rewrite(path, "a", "new")
    assert path.read_text("utf-8") == text


def test_the_speed_page_takes_every_table(tmp_path, monkeypatch):
    monkeypatch.setattr(peers, "machine", lambda: "A machine.")
    path = tmp_path / "speed.md"
    path.write_bytes(page.PAGE.read_bytes())
    peers.publish({name: result(name) for name in TOOLS}, path)
    for name in speed.SECTIONS:
        page.rewrite(path, name, "")
    text = path.read_text("utf-8")
    assert "| NeMo | 90.0 | 90.0 | 90.0 | 1.00 | 3.00 | 0.50 | 100 |" in text
    assert "| ko-speech-tools | 90.0 | 1.00 | 3.00 | 0.50 | 100 |" in text
    assert f"({next(tmp_path.glob('*.svg')).name})" in text


def test_the_speed_page_names_the_pinned_versions():
    text = page.PAGE.read_text("utf-8")
    for peer in {tool.peer for tool in TOOLS.values() if tool.peer}:
        assert f"| {peer.requirements[0].partition('==')[2]} |" in text


def test_goals_are_judged_where_both_tools_have_run():
    results = {name: result(name, ms=ms) for name, ms in (("default", 0.5), ("rules", 0.25), ("kornorm", 2))}
    results["rules"] = replace(results["rules"], run=2)
    assert comparison.goals_table(results).splitlines()[2:] == [
        "| Spoken form: speed against kornorm | ≥ 2 | 4.00 | yes |",
        "| Spoken form: 99th percentile against the mean | ≤ 10 | 3.00 | yes |",
        "| Rules alone: speed against kornorm (separate runs) | ≥ 10 | 8.00 | no |",
    ]


def test_a_tool_that_is_left_out_keeps_its_figures(tmp_path):
    path, nemo, faster = tmp_path / "results.json", result("nemo"), result("default", ms=0.1)
    peers.remembered(path, {"default": result("default"), "nemo": nemo})
    assert peers.remembered(path, {"default": faster}) == {"default": faster, "nemo": nemo}


def test_slower_is_further_right_and_more_errors_are_higher():
    points = drawn({"default": result("default", 100, 0.1), "nemo": result("nemo", 70, 100)}, "circle")
    (our_x, our_y), (their_x, their_y) = ((float(point.get("cx")), float(point.get("cy"))) for point in points)
    assert chart.LEFT <= our_x < their_x <= chart.RIGHT
    assert chart.TOP <= their_y < our_y <= chart.BOTTOM


def test_labels_of_points_that_meet_stay_apart():
    texts = drawn({name: result(name) for name in ("default", "kornorm")}, "text")
    ours, theirs = (float(text.get("y")) for text in texts if text.text in ("normalizer", "kornorm"))
    assert abs(ours - theirs) >= chart.LINE_HEIGHT


def test_held_characters_are_counted_in_the_written_text(rules, monkeypatch):
    def stream(_reader, chunks):
        for chunk in chunks:
            if "나" in chunk:
                yield "백이십삼 원."
        yield " 나도 간다."

    monkeypatch.setattr(type(rules), "stream", stream)
    assert list(streams.held_back(rules, "123원. 나도 간다.")) == [(7, 3), (8, 1)]
