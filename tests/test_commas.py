import argparse
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from normalizer.commas import LISTING, SEPARATION, CommaClassifier, train
from normalizer.commas.attributes import paper_attributes
from normalizer.commas.classifier import decide
from normalizer.commas.examples import Labelled, read_marked, streamed
from normalizer.commas.learning import distribution_rules, refitted
from normalizer.commas.segments import find_commas
from normalizer.commas.treebanks import labelled, read_trees, universal_words
from normalizer.errors import InputError
from normalizer.model_folder import ModelFolder
from normalizer.morphemes import Tagger
from normalizer.tables import MODELS

DATA = Path(__file__).parent.parent / "data" / "commas"
FASTENERS = """The DET _ 2 det; fasteners NOUN _ 8 nsubj; , PUNCT _ 4 punct; nuts NOUN _ 2 conj; and CCONJ _ 6 cc;
bolts NOUN _ 2 conj; , PUNCT _ 2 punct; are VERB _ 0 root; cheap ADJ _ 8 xcomp; . PUNCT _ 8 punct"""


@pytest.fixture(scope="module")
def tagger():
    return Tagger(ModelFolder(MODELS / "morphemes"))


@pytest.fixture(scope="module")
def usages(tagger):
    classifier = CommaClassifier(ModelFolder(MODELS / "commas"))
    return lambda text: classifier.usages(text, tagger.morphemes(text))


def initials(usages):
    return "".join(usage[0].upper() for usage in usages.values())


def conllu(folder, words):
    """A file of one sentence, from `form universal-tag tags head relation; ...`."""
    rows = enumerate(map(str.split, words.split(";")), 1)
    lines = [
        "\t".join((str(at), form, "_", *tags, "_", head, relation, "_", "_"))
        for at, (form, *tags, head, relation) in rows
    ]
    path = folder / "tree.conllu"
    path.write_text("\n".join(lines), "utf-8")
    return path


def run_training(*arguments):
    parser = argparse.ArgumentParser()
    train.add_arguments(parser)
    train.run(parser.parse_args(map(str, arguments)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("사과, 배, 감", "LL"),
        ("먹고, 잤다", "S"),
        ("네, 알겠습니다.", "S"),
        ("고객님, 주문이 접수되었습니다.", "S"),
        ("네, 알겠습니다. 사과, 배를 담을게요.", "SL"),
        ("비가 오면, 우산, 장화, 비옷을 챙기세요.", "SLL"),
        ("3, 4일 걸려요.", "L"),
        ("삼, 사 일 걸려요.", "L"),
        ("1,000원, 2,000원, 1,234,567원입니다.", "LL"),
        ("쉼표가 없다.", ""),
    ],
)
def test_usages(usages, text, expected):
    assert initials(usages(text)) == expected


def test_only_a_thousands_separator_is_no_comma(usages):
    assert list(usages("1,000 1,2 1,0000 2024,365 가,100")) == [7, 11, 21, 27]


@given(st.text(',,가고사과1a. \n"(', max_size=20))
def test_any_text_gets_an_answer(usages, text):
    found = usages(text)
    assert set(found.values()) <= {LISTING, SEPARATION}
    assert all(text[at] == "," for at in found)
    assert "1" in text or len(found) == text.count(",")


def test_unseen_chat_sentences_whole_and_streamed(usages):
    sentences = read_marked(DATA / "check.txt")
    trained = {sentence.text for path in (DATA / "train").iterdir() for sentence in read_marked(path)}
    assert not trained & {sentence.text for sentence in sentences}
    for views in (sentences, [view for sentence in sentences for view in streamed(sentence)]):
        right = [usages(text)[at] == usage for text, true in views for at, usage in true.items()]
        assert sum(right) / len(right) >= 0.87


def test_a_stream_sees_two_words_ahead():
    assert [view.text for view in streamed(Labelled("네, 지금 바로 가요", {1: SEPARATION}))] == ["네, 지금 바로"]


def test_the_attributes_of_the_papers_example(tmp_path):
    (tree,) = read_trees(conllu(tmp_path, FASTENERS))
    comma, _ = find_commas(labelled(tree).text, universal_words(tree))
    assert " ".join(paper_attributes(comma).values()) == "2 0 DET NOUN NOUN NOUN nuts bolts 0 1 2 3"


def test_a_rule_scores_the_difference_of_shares():
    rows = [({"a": "x", "b": "z"}, LISTING), ({"a": "y", "b": "z"}, LISTING), ({"a": "y", "b": "z"}, SEPARATION)]
    assert distribution_rules(rows) == {("a", "x"): 0.5, ("a", "y"): -0.5}
    assert distribution_rules(rows, epsilon=0.5) == {}
    assert decide({}, {"a": "x"}) == SEPARATION


def test_refitting_lets_a_rare_sure_value_overrule_a_common_one():
    call = {"tag": "noun", "word": "님"}
    rows = [({"tag": "noun"}, LISTING)] * 900 + [({"tag": "verb"}, SEPARATION)] * 900 + [(call, SEPARATION)] * 200
    rules = distribution_rules(rows)
    assert (decide(rules, call), decide(refitted(rules, rows), call)) == (LISTING, SEPARATION)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (FASTENERS, "LS"),
        ("I PRON _ 2 nsubj; ate VERB _ 0 root; , PUNCT _ 5 punct; and CCONJ _ 5 cc; slept VERB _ 2 conj", "S"),
        ("big ADJ _ 4 amod; , PUNCT _ 1 punct; red ADJ _ 4 amod; cars NOUN _ 0 root", "L"),
        ("사과 _ NNG 0 root; , _ SP 3 punct; 배 _ NNG 1 conj; , _ SP 5 punct; 감 _ NNG 1 conj", "LL"),
        ("사과 _ ncn 3 conj; , _ sp 1 punct; 배 _ ncn 5 compound; , _ sp 3 punct; 감 _ ncn 0 root", "LL"),
        ("배 _ ncn 6 conj; ( _ sl 3 punct; 梨 _ f 1 appos; ) _ sr 3 punct; , _ sp 1 punct; 감 _ ncn 0 root", "L"),
        ("물 _ ncn 6 flat; ( _ sl 3 punct; 水 _ f 1 appos; ) _ sr 3 punct; , _ sp 1 punct; 불 _ ncn 0 root", "L"),
        ("사과 _ ncn 4 conj; , _ sp 1 punct; 즉 _ maj 4 cc; 과일 _ ncn 0 root", "S"),
        ("먹고 _ pvg+ecc 3 conj; , _ sp 1 punct; 잤다 _ pvg+ep+ef 0 root", "S"),
        ("먹고 _ VV+EC 0 root; , _ SP 3 punct; 잤다 _ VV+EP+EF 1 conj", "S"),
        ("1,000원 _ SN+NNB 3 obj; , _ SP 1 punct; 냈다 _ VV+EP+EF 0 root", "S"),
    ],
)
def test_labels_from_a_tree(tmp_path, words, expected):
    (tree,) = read_trees(conllu(tmp_path, words))
    assert initials(labelled(tree).usages) == expected


def test_labels_from_klue(tmp_path):
    rows = ["1 씻고, _ VV+EC+SP 4 VP", "2 배, _ NNG+SP 3 NP_CNJ", "3 감을 _ NNG+JKO 4 NP_OBJ", "4 깎다 _ VV+EF 0 VP"]
    (tmp_path / "klue.tsv").write_text("\n".join(rows).replace(" ", "\t"), "utf-8")
    (tree,) = read_trees(tmp_path / "klue.tsv")
    assert labelled(tree) == ("씻고, 배, 감을 깎다", {2: SEPARATION, 5: LISTING})


@pytest.mark.parametrize("options", [[], ["--paper-scores"]])
def test_training_writes_a_model(tmp_path, tagger, options):
    (tmp_path / "marked.txt").write_text("# the other way round\n사과,/S 배\n먹고,/L 잤다\n", "utf-8")
    treebank = conllu(tmp_path, FASTENERS)
    run_training("--out", tmp_path, "--marked", tmp_path / "marked.txt", "--treebanks", treebank, *options)
    classifier = CommaClassifier(ModelFolder(tmp_path / "commas"))
    assert [initials(classifier.usages(text, tagger.morphemes(text))) for text in ("사과, 배", "먹고, 잤다")] == [
        "S",
        "L",
    ]


@pytest.mark.parametrize(
    ("option", "content", "message"),
    [
        ("--marked", "네,/S 가요\n사과, 배", "line 2: write each comma"),
        ("--marked", "네,/S 가요", "both listing and separating"),
        ("--treebanks", "1\t사과,\t_\tNNG\t7\tNP", "line 1: expected a word and its head"),
        ("--treebanks", "사과, 배", "line 1: expected a word and its head"),
    ],
)
def test_bad_training_data_is_named(tmp_path, option, content, message):
    (tmp_path / "input").write_text(content, "utf-8")
    with pytest.raises(InputError, match=message):
        run_training("--out", tmp_path, option, tmp_path / "input")
