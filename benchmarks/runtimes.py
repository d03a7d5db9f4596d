"""The reading networks in our 8-bit code, beside the libraries that could take its place. One thread.

    python benchmarks/runtimes.py

Neither library is a dependency: install `onnx onnxruntime openvino` first. Each tuning makes new weights, so the time
to prepare a network counts as well as the time to run it.
"""

import io
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import onnxruntime
import openvino
import torch
from onnxruntime import quantization

from htrdesk.models.inference import probe_lines, quickened
from htrdesk.models.networks.reading_nets import ReadingNets
from htrdesk.models.strip import lay_out
from htrdesk.system.paths import resource

torch.set_num_threads(1)
NETS = ReadingNets.load(resource("models"))
GEOMETRY = NETS.standard.manifest.geometry
STRIP = lay_out(probe_lines(GEOMETRY)[::-1], GEOMETRY)
INPUTS = {"image": STRIP.image.numpy(), "inside": STRIP.inside.numpy()}


class Probe(quantization.CalibrationDataReader):
    def __init__(self) -> None:
        self.get_next = partial(next, iter([INPUTS]), None)

    def get_next(self) -> None: ...


def exported(folder: Path, eight_bit: bool) -> str:
    content, axes = io.BytesIO(), {"image": {3: "columns"}, "inside": {0: "frames"}}
    torch.onnx.export(
        NETS, (STRIP.image, STRIP.inside), content, input_names=list(INPUTS), dynamic_axes=axes, dynamo=False
    )
    (file := folder / "net.onnx").write_bytes(content.getvalue())
    if eight_bit:
        heavy = {"op_types_to_quantize": ["Conv", "MatMul", "Gemm"], "activation_type": quantization.QuantType.QUInt8}
        quantization.quantize_static(file, file, Probe(), per_channel=True, reduce_range=True, **heavy)
    return str(file)


def in_onnx_runtime(folder: Path, eight_bit: bool) -> Callable[[], object]:
    (options := onnxruntime.SessionOptions()).intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(exported(folder, eight_bit), options)
    return lambda: session.run(None, INPUTS)[0]


def in_openvino(folder: Path, eight_bit: bool) -> Callable[[], object]:
    settings = {"INFERENCE_NUM_THREADS": 1, "INFERENCE_PRECISION_HINT": "f32"}
    compiled = openvino.Core().compile_model(exported(folder, eight_bit), "CPU", settings)
    return lambda: compiled(INPUTS)[0]


def ours(_: Path, eight_bit: bool) -> Callable[[], object]:
    run = quickened(NETS, lambda own, *strip: own(*strip), STRIP.image, STRIP.inside) if eight_bit else NETS
    return torch.inference_mode()(lambda: run(STRIP.image, STRIP.inside)[0].numpy())


def seconds(work: Callable[[], object]) -> tuple[float, object]:
    start, result = time.process_time(), work()
    return time.process_time() - start, result


if __name__ == "__main__":
    exact = ours(Path(), False)().argmax(axis=1)
    for name, prepare in (("torch", ours), ("ONNX Runtime", in_onnx_runtime), ("OpenVINO", in_openvino)):
        for eight_bit in (False, True):
            with tempfile.TemporaryDirectory() as scratch:
                preparing, run = seconds(partial(prepare, Path(scratch), eight_bit))
                running, posteriors = min((seconds(run) for _ in range(8)), key=lambda each: each[0])
            print(
                f"{name}, {'8-bit' if eight_bit else 'float32'}: {1e6 * running / len(exact):.0f} µs a frame, ready in "
                f"{preparing:.2f} s, {(posteriors.argmax(axis=1) != exact).mean():.1%} of the frames differ"
            )
