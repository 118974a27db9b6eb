"""Runs one tool in a process of its own. It starts in the peers' environments too, so it imports little.

worker.py TOOL                 writes one line for each line of input
worker.py TOOL FIRST_SENTENCE  reads `[warm-up texts, timed texts]` as JSON, and writes what they cost
"""

import sys
import time
from collections.abc import Callable

Call = Callable[[str], str]


def default() -> Call:
    from normalizer import Normalizer

    return Normalizer().normalize


def rules() -> Call:
    from normalizer import Normalizer

    return Normalizer(models=None).normalize


def pronunciation() -> Call:
    from normalizer import Normalizer

    return Normalizer().pronounce


def kornorm() -> Call:
    from kornorm import dealers_choice

    return lambda text: str(dealers_choice(text))


def kornorm_phonology() -> Call:
    from kornorm import apply_phonology

    return lambda text: str(apply_phonology(text, output_format="hangul"))


def g2pk() -> Call:
    from g2pk import G2p

    call: Call = G2p()
    return call


def g2pk_numbers() -> Call:
    """g2pk has no call for the spoken form, so this runs its idiom, English and number steps and drops their tags."""
    import re

    from g2pk import G2p, english, numerals, utils

    g2p = G2p()

    def call(text: str) -> str:
        tagged = utils.annotate(english.convert_eng(g2p.idioms(text), g2p.cmu), g2p.mecab)
        return re.sub("/[PJEB]", "", numerals.convert_num(tagged))

    return call


def ko_speech_tools() -> Call:
    from ko_speech_tools import G2p

    call: Call = G2p()
    return call


def nemo() -> Call:
    from nemo_text_processing.text_normalization.normalize import Normalizer

    call: Call = Normalizer(input_case="cased", lang="ko", cache_dir=f"{sys.prefix}/grammars").normalize
    return call


LOADERS = {
    load.__name__.replace("_", "-"): load
    for load in (default, rules, pronunciation, kornorm, kornorm_phonology, g2pk, g2pk_numbers, ko_speech_tools, nemo)
}


def peak_megabytes() -> float:
    """Unlike `ru_maxrss`, this leaves out the memory of the process that started this one."""
    with open("/proc/self/status", encoding="utf-8") as status:  # noqa: PTH123 (pathlib would add to start-up)
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) * 1024 / 1e6


def costs(call: Call, first: str) -> str:
    call(first)
    start_up = time.process_time()
    import json

    warm_up, timed = json.load(sys.stdin)
    for text in warm_up:
        call(text)
    warm, seconds = peak_megabytes(), []
    for text in timed:
        start = time.process_time()
        call(text)
        seconds.append(time.process_time() - start)
    return json.dumps({"start_up": start_up, "seconds": seconds, "warm_memory": warm, "memory": peak_megabytes()})


def main() -> None:
    output, sys.stdout = sys.stdout, sys.stderr  # some tools print as they load
    call = LOADERS[sys.argv[1]]()
    if sys.argv[2:]:
        print(costs(call, sys.argv[2]), file=output)
    else:
        for line in sys.stdin:
            print(call(line.removesuffix("\n")), file=output)


if __name__ == "__main__":
    main()
