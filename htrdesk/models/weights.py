"""Model files: safetensors in half precision, with the network's settings in the metadata."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import safetensors
import safetensors.torch
from torch import nn

from htrdesk.document.errors import FileError
from htrdesk.system.atomic_write import write_atomically

Net = TypeVar("Net", bound=nn.Module)
SEGMENTER_FILE = "segmenter.safetensors"
STANDARD_FILE = "standard.safetensors"
CONTEXT_FILE = "context.safetensors"
DECODER_FILE = "decoder.safetensors"
TWIN_FILE = "twin.safetensors"


def save_net(net: nn.Module, path: Path) -> None:
    tensors = {
        name: (tensor.half() if tensor.is_floating_point() else tensor).cpu().contiguous()
        for name, tensor in net.state_dict().items()
    }
    write_atomically(path, safetensors.torch.save(tensors, {"settings": json.dumps(net.settings)}))


def load_net(build: Callable[..., Net], path: Path) -> Net:
    try:
        with safetensors.safe_open(path, "pt") as file:
            settings: dict[str, Any] = json.loads(file.metadata()["settings"])
        net = build(**settings)
        net.load_state_dict(safetensors.torch.load_file(path))
    except FileNotFoundError as error:
        raise FileError(path, "this model file is missing") from error
    except (OSError, safetensors.SafetensorError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise FileError(path, "this model file is damaged or of another kind") from error
    return net.eval()
