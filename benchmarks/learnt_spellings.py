"""Does learning a volume leave its writer's spelling alone?

    python benchmarks/learnt_spellings.py ../shared/bench/measure.py FOLDER CODE K

The folder is read in one hand with its first K long lines typed, as by the scoring script's `volume`, with and
without self-learning. A word is unusual if it is not among the 50,000 commonest of the language CODE in `wordfreq`.
This counts those of all untyped lines that are read correctly before learning, those of them that stay so, and those
that turn into a usual word. CER is for the last third of the pages.
"""

import re
import runpy
import sys
from collections import Counter
from functools import partial
from pathlib import Path

import wordfreq
from rapidfuzz.distance import Levenshtein

WORD = re.compile(r"[^\W\d_]{2,}")

if __name__ == "__main__":
    script, folder, code, k = sys.argv[1:]
    bench, usual = runpy.run_path(script), set(wordfreq.top_n_list(code, 50_000))
    truth = {image: bench["true_lines"](image) for image in sorted(Path(folder).resolve().rglob("*.webp"))}
    last_third = list(truth)[len(truth) * 2 // 3 :]
    typed = [(image, line.id) for image in truth for line in truth[image] if line.plain and len(line.text) >= 15]
    jobs = {image: {name for page, name in typed[: int(k)] if page == image} for image in truth}
    scored = [(image, line) for image in truth for line in truth[image] if line.scored and line.id not in jobs[image]]
    readings = []
    for options in (["--no-self-learning"], []):
        read, seconds = bench["transcribe"](jobs, ["--one-writer", "--jobs", "1", *options])
        texts = {(image, line["id"]): bench["clean"](line["text"]) for image in read for line in read[image]}
        readings.append([texts.get((image, line.id), "") for image, line in scored])
        pairs = [(texts.get((image, line.id), ""), line.text) for image, line in scored if image in last_third]
        print(*options or ["default"], f"CER {bench['error_rates']({'all': pairs})['cer']} in {seconds:.0f} s")
    counts = Counter[str]()
    for (_, line), *own in zip(scored, *readings, strict=True):
        unusual = {word for word in WORD.findall(line.text) if word.casefold() not in usual}
        before, after = (unusual & set(WORD.findall(text)) for text in own)
        words = WORD.findall(own[1]) or [""]
        became = [min(words, key=partial(Levenshtein.distance, word)) for word in before - after]
        made_usual = sum(word.casefold() in usual for word in became)
        counts.update(right_before=len(before), stay=len(before & after), made_usual=made_usual, right_after=len(after))
    print(dict(counts))
