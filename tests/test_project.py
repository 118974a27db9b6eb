import configparser
import doctest
import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def test_every_package_is_installed():
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    found = {".".join(init.parent.relative_to(ROOT).parts) for init in ROOT.glob("normalizer/**/__init__.py")}
    assert set(setup["options"]["packages"].split()) == found | {"normalizer.rules", "normalizer.models"}


PAGES = [str(page.relative_to(ROOT)) for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])]


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in (ROOT / page).read_text("utf-8")])
def test_the_manual_is_true(page):
    text = (ROOT / page).read_text("utf-8").replace("```", "\n")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page, page, 0))
    assert (result.failed, result.attempted > 0) == (0, True)


def commands():
    """Each `normalizer` command that the manual and the model cards show, with its comment."""
    for page in [*PAGES, *ROOT.glob("models/*/README.md")]:
        text = (ROOT / page).read_text("utf-8").replace("\\\n", " ")
        for command, comment in re.findall(r"(?m)^    (?:.* && )?normalizer (?!\[)(.+?)(?: +# (.*))?$", text):
            yield shlex.split(command), comment


@pytest.mark.parametrize(("arguments", "comment"), [each for each in commands() if each[0][0] != "train"], ids=str)
def test_the_commands_in_the_manual_run(run, tmp_path, monkeypatch, arguments, comment):
    monkeypatch.chdir(tmp_path)
    Path("metadata.csv").write_text("a|5kg\n", "utf-8")
    Path("mine.tsv").write_text("5kg\t오 킬로그램\n", "utf-8")
    shutil.copytree(ROOT / "models/numerals", "my-models/numerals")
    status, output, _ = run(*arguments)
    assert status == 0
    if re.fullmatch("[가-힣 .]+", comment):
        assert output == comment + "\n"


@pytest.mark.parametrize("arguments", [arguments for arguments, _ in commands() if arguments[0] == "train"], ids=str)
def test_the_training_commands_in_the_manual_name_real_options(run, capsys, arguments):
    """Their data is not distributed. The training tests run each stage on a few sentences."""
    pytest.importorskip("torch")
    with pytest.raises(SystemExit):
        run(*arguments[:2], "--help")
    offered = re.findall("--[a-z0-9-]+", capsys.readouterr().out)
    assert {argument for argument in arguments if argument.startswith("--")} <= set(offered)


def test_the_examples_in_the_readings_page_are_true(reader):
    lines = (ROOT / "docs/readings.md").read_text("utf-8").splitlines()
    cells = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines if line.startswith("| ")]
    pairs = [(row[1].strip("`"), row[2]) for row in cells if len(row) == 3 and row[1].startswith("`")]
    assert len(pairs) > 50
    assert [(written, reader.normalize(written)) for written, _ in pairs] == pairs


@pytest.mark.parametrize(
    ("name", "expected"), [("announcements", "칠 번 출구"), ("voice_input", "[0:2] 16 → ㅅㅣㅁㄴㅠㄱ")]
)
def test_examples_run(capsys, name, expected):
    runpy.run_path(str(ROOT / "examples" / f"{name}.py"), run_name="__main__")
    assert expected in capsys.readouterr().out
