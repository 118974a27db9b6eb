"""Builds the small BERT that the shipped classifier starts from, as a Hugging Face model folder.

Its knowledge of words comes from skip-gram vectors, which cost minutes on a CPU where masked-word training costs days.
"""

import logging
import random
from collections.abc import Sequence
from pathlib import Path

import torch
from gensim.models import Word2Vec
from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers, processors, trainers
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

from normalizer.training.corpus import read_lines

log = logging.getLogger(__name__)
SPECIAL = {"pad_token": "[PAD]", "unk_token": "[UNK]", "cls_token": "[CLS]", "sep_token": "[SEP]"}
VOCABULARY = 32_000
WIDTH = 128
LAYERS = 2
# Caps for one file, so that the largest sources do not drown everyday language.
VOCABULARY_CHARACTERS = 1_000_000
VECTOR_CHARACTERS = 12_000_000


def build_encoder(texts: Sequence[Path], folder: Path, threads: int) -> None:
    """Learn word pieces and their vectors from plain text, and save an encoder that starts from them."""
    folder.mkdir(parents=True, exist_ok=True)
    log.info("learning word pieces")
    tokenizer = _learn_pieces(_sample(texts, VOCABULARY_CHARACTERS))
    pieces = folder / "pieces.txt"
    with pieces.open("w", encoding="utf-8") as file:
        for line in _sample(texts, VECTOR_CHARACTERS):
            print(*tokenizer.encode(line, add_special_tokens=False).ids, file=file)
    log.info("learning word vectors")
    vectors = Word2Vec(
        corpus_file=str(pieces), vector_size=WIDTH, sg=1, window=5, min_count=3, sample=1e-4, epochs=3, workers=threads
    ).wv
    pieces.unlink()

    config = BertConfig(
        vocab_size=tokenizer.get_vocab_size(),
        hidden_size=WIDTH,
        num_hidden_layers=LAYERS,
        num_attention_heads=4,
        intermediate_size=2 * WIDTH,
        max_position_embeddings=256,
        attention_probs_dropout_prob=0.0,
    )
    encoder = BertModel(config)
    known = torch.tensor(vectors.vectors)
    known = torch.nn.functional.normalize(known - known.mean(0))
    encoder.embeddings.word_embeddings.weight.data[[int(key) for key in vectors.index_to_key]] = known
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, **SPECIAL).save_pretrained(folder)
    encoder.save_pretrained(folder)


def _sample(texts: Sequence[Path], characters: int) -> list[str]:
    rng = random.Random(0)
    sample = []
    for path in texts:
        lines = read_lines(path)
        share = characters / max(1, sum(map(len, lines)))
        sample += [line for line in lines if rng.random() < share]
    rng.shuffle(sample)
    return sample


def _learn_pieces(lines: list[str]) -> Tokenizer:
    """Pieces carry no word-start mark, so a word has the same pieces however carelessly it is spaced."""
    tokenizer = Tokenizer(models.Unigram())
    tokenizer.normalizer = normalizers.NFKC()
    runs = Regex(r"[가-힣]+|[0-9]+|[A-Za-z]+|\S")
    tokenizer.pre_tokenizer = pre_tokenizers.Split(runs, behavior="removed", invert=True)
    trainer = trainers.UnigramTrainer(
        vocab_size=VOCABULARY,
        special_tokens=list(SPECIAL.values()),
        unk_token=SPECIAL["unk_token"],
        max_piece_length=6,
        shrinking_factor=0.6,
        show_progress=False,
    )
    tokenizer.train_from_iterator(lines, trainer)
    edges = [(token, tokenizer.token_to_id(token)) for token in ("[CLS]", "[SEP]")]
    tokenizer.post_processor = processors.TemplateProcessing(single="[CLS] $A [SEP]", special_tokens=edges)
    return tokenizer
