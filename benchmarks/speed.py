"""Pages a second, ours beside rapidocr's, on the same pages and the same cores in one run. Linux only.

    python benchmarks/speed.py PEER_PYTHON FOLDER... [--cores N] [--pages N]

PEER_PYTHON is the Python of an environment with `rapidocr onnxruntime`. Each reader has a process on each core, and
is timed from file to text with its models loaded. The readers take turns, page by page, so that a change in the
computer's load falls on all of them. "plain" is htrdesk with bfloat16 and AVX-512 turned off; rapidocr keeps them.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

PLAIN = {"ONEDNN_MAX_CPU_ISA": "AVX2", "ATEN_CPU_CAPABILITY": "avx2", "MKL_ENABLE_INSTRUCTIONS": "AVX2"}
PLAIN |= {
    "OPENCV_CPU_DISABLE": "AVX512-SKX",
    "NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512_ICL",
    "OPENBLAS_CORETYPE": "Haswell",
}
Reader = Callable[[Path], object]


def ours(seconds: Counter[str]) -> Reader:
    from htrdesk.formats.scans.scan_file import read_scan
    from htrdesk.pipeline import line_reader
    from htrdesk.pipeline.options import ReadingOptions
    from htrdesk.pipeline.page import transcribe_page
    from htrdesk.pipeline.process import load_engine
    from htrdesk.pipeline.survey.page_encoder import PageEncoder

    def timed(stage: str, work: Callable[..., object]) -> Callable[..., object]:
        def run(*arguments: object) -> object:
            start, result = time.perf_counter(), work(*arguments)
            seconds[stage] += time.perf_counter() - start
            return result

        return run

    engine = load_engine(None, 1)
    encode, load = engine.recogniser.encode, timed("decoding the file", read_scan)
    engine.recogniser.encode = timed("the encoder", lambda images: list(encode(images)))
    engine.analyser.look = timed("finding lines", engine.analyser.look)
    PageEncoder.cut = timed("cutting lines", PageEncoder.cut)
    line_reader.decode = timed("the beam search", line_reader.decode)
    line_reader.weigh = timed("weighing doubts", line_reader.weigh)
    return lambda scan: transcribe_page(engine, load(scan), ReadingOptions())


def serve(name: str, core: int) -> None:
    """Reads each file named on standard input. An empty line asks where the time went."""
    from peer import rapidocr

    os.sched_setaffinity(0, {core})
    seconds: Counter[str] = Counter()
    read = (lambda scan, peer=rapidocr(""): list(peer(scan))) if name == "rapidocr" else ours(seconds)  # noqa: B008
    for line in sys.stdin:
        if line.strip():
            start = time.perf_counter()
            read(Path(line.strip()))
            seconds["all"] += time.perf_counter() - start
            print(flush=True)
        else:
            whole = seconds.pop("all")
            print(", ".join(f"{stage} {own / whole:.0%}" for stage, own in seconds.most_common()), flush=True)
            seconds.clear()


def ask(servers: list[subprocess.Popen[str]], line: object) -> str:
    for server in servers:
        print(line, file=server.stdin, flush=True)
    answers = [server.stdout.readline() for server in servers]
    if not all(answers):
        sys.exit("A reader has stopped.")
    return answers[0].strip()


def colour_scans(folder: Path, count: int) -> list[Path]:
    sys.path.append(str(Path(__file__).parent.parent / "tests"))
    from benchmark import scan

    for seed in range(count):
        scan(seed).save(folder / f"{seed}.jpg", quality=90)
    return sorted(folder.iterdir())


def main() -> None:
    from htrdesk.formats.scans.raster import SUFFIXES

    parser = argparse.ArgumentParser()
    parser.add_argument("peer_python")
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--cores", type=int, default=1)
    parser.add_argument("--pages", type=int, default=4, help="from each folder")
    arguments = parser.parse_args()
    recogniser = {
        "rapidocr": (arguments.peer_python, {}),
        "htrdesk": (sys.executable, {}),
        "plain": (sys.executable, PLAIN),
    }
    servers = {
        name: [
            subprocess.Popen(
                [python, __file__, "--serve", name, str(core)],
                env=os.environ | {"OMP_NUM_THREADS": "1"} | variables,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
            for core in sorted(os.sched_getaffinity(0))[: arguments.cores]
        ]
        for name, (python, variables) in recogniser.items()
    }
    corpus = []
    for folder in arguments.folders:
        scans = sorted(path for path in folder.rglob("*") if path.suffix in SUFFIXES)
        corpus += scans[:: max(len(scans) // arguments.pages, 1)][: arguments.pages]
    with tempfile.TemporaryDirectory() as scratch:
        warm_up, *colour = colour_scans(Path(scratch), arguments.pages + 1)
        for own in servers.values():
            ask(own, warm_up)
            ask(own, "")
        for title, scans in (("Corpus pages", corpus), ("A4 colour scans at 300 dpi", colour)):
            seconds: Counter[str] = Counter()
            for scan in scans:
                for name, own in servers.items():
                    start = time.perf_counter()
                    ask(own, scan)
                    seconds[name] += time.perf_counter() - start
            print(f"{title}: {len(scans)}")
            for name, own in servers.items():
                rate, times = len(own) * len(scans) / seconds[name], seconds["rapidocr"] / seconds[name]
                print(f"  {name:9} {rate:.2f} pages a second, {times:.1f} times rapidocr  {ask(own, '')}", flush=True)


if __name__ == "__main__":
    serve(sys.argv[2], int(sys.argv[3])) if sys.argv[1:2] == ["--serve"] else main()
