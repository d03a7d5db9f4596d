"""Model files: safetensors in half precision, each with its manifest."""

import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

import safetensors
import safetensors.torch
import torch
from torch import nn

from htrdesk.models.manifest import FORMAT, damaged, read_manifest
from htrdesk.system.atomic_write import write_atomically

Net = TypeVar("Net", bound=nn.Module)


def save_net(net: nn.Module, path: Path, manifest: Any = None) -> None:
    tensors = {
        name: (tensor.half() if tensor.is_floating_point() else tensor).cpu().contiguous()
        for name, tensor in net.state_dict().items()
    }
    described = {"format": FORMAT, "settings": net.settings} | (asdict(manifest) if manifest else {})
    write_atomically(path, safetensors.torch.save(tensors, {"manifest": json.dumps(described)}))


def load_net(build: Callable[..., Net], path: Path) -> Net:
    settings = read_manifest(path)["settings"]
    try:
        with torch.random.fork_rng(devices=[]):  # A program that calls us may rely on its seed.
            net = build(**settings)
        net.load_state_dict(safetensors.torch.load_file(path))
    except (OSError, safetensors.SafetensorError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise damaged(path) from error
    return net.eval()
