"""Turn text into the symbol ids that a voice takes, and show which symbols each written stretch became."""

from itertools import groupby

from normalizer import Normalizer, symbols

TEXT = "16번 버스가 왔다."

ids = {symbol: index for index, symbol in enumerate(symbols("compatibility"))}
phonemes = Normalizer(unknown="error").phonemes(TEXT, "compatibility")
print([ids[phoneme.symbol] for phoneme in phonemes])
for (start, end), group in groupby(phonemes, lambda phoneme: (phoneme.start, phoneme.end)):
    print(f"[{start}:{end}] {TEXT[start:end]} → {''.join(phoneme.symbol for phoneme in group)}")
