"""Pages a second, ours beside rapidocr's, each as one whole process on one core. Linux only.

    python benchmarks/speed.py PEER_PYTHON FOLDER

PEER_PYTHON is the Python of an environment with `rapidocr onnxruntime`. "plain" is htrdesk with bfloat16, VNNI and
AVX-512 turned off, as on an ordinary laptop; rapidocr keeps them.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PLAIN = {"ONEDNN_MAX_CPU_ISA": "AVX2", "ATEN_CPU_CAPABILITY": "avx2", "MKL_ENABLE_INSTRUCTIONS": "AVX2"}
PLAIN |= {
    "OPENCV_CPU_DISABLE": "AVX512-SKX",
    "NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512_ICL",
    "OPENBLAS_CORETYPE": "Haswell",
}


if __name__ == "__main__":
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    scans, ours = sorted(Path(sys.argv[2]).iterdir()), [sys.executable, "-m", "htrdesk", "transcribe", "--jobs", "1"]
    peer, seconds = [sys.argv[1], Path(__file__).with_name("peer.py"), "rapidocr", "transcribe", "--upright"], {}
    for name, command, variables in (("rapidocr", peer, {}), ("htrdesk", ours, {}), ("plain", ours, PLAIN)):
        with tempfile.TemporaryDirectory() as output:
            start, environment = time.perf_counter(), os.environ | {"OMP_NUM_THREADS": "1"} | variables
            words = [*command, *scans, "--output", output, *["--format", "json"] * (command is peer)]
            subprocess.run(words, env=environment, check=True, capture_output=True)
            seconds[name] = time.perf_counter() - start
        print(
            f"{name}: {len(scans) / seconds[name]:.2f} pages a second, {seconds['rapidocr'] / seconds[name]:.1f} times"
        )
