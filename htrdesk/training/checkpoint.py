"""All that a killed run needs to carry on, in one safetensors file."""

from collections import defaultdict
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor, nn

from htrdesk.document.errors import FileError
from htrdesk.system.atomic_write import write_atomically


def save_checkpoint(
    path: Path, done: tuple[int, float], net: nn.Module, optimisers: list[torch.optim.Optimizer]
) -> None:
    tensors = {f"net/{name}": tensor for name, tensor in net.state_dict().items()}
    tensors |= {"step": torch.tensor(done[0]), "seconds": torch.tensor(done[1])}
    for number, optimiser in enumerate(optimisers):
        for index, state in optimiser.state_dict()["state"].items():
            tensors |= {f"optimiser{number}/{index}/{name}": tensor for name, tensor in state.items()}
    write_atomically(path, safetensors.torch.save({name: each.cpu().contiguous() for name, each in tensors.items()}))


def restore_checkpoint(path: Path, net: nn.Module, optimisers: list[torch.optim.Optimizer]) -> tuple[int, float]:
    """Returns the steps already done, and the processor's seconds that they took."""
    try:
        tensors = safetensors.torch.load_file(path)
        net.load_state_dict(_below("net/", tensors))
    except (safetensors.SafetensorError, RuntimeError) as error:
        raise FileError(path, "this checkpoint is damaged or belongs to another network") from error
    for number, optimiser in enumerate(optimisers):
        weights = optimiser.param_groups[0]["params"]
        state: dict[int, dict[str, Tensor]] = defaultdict(dict)
        for key, tensor in _below(f"optimiser{number}/", tensors).items():
            index, name = key.split("/")
            # Fused AdamW walks raw memory, so its state must be laid out like the weight.
            like = weights[int(index)]
            state[int(index)][name] = torch.empty_like(like).copy_(tensor) if tensor.shape == like.shape else tensor
        optimiser.load_state_dict(optimiser.state_dict() | {"state": dict(state)})
    return int(tensors["step"]), float(tensors["seconds"])


def _below(prefix: str, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    return {name.removeprefix(prefix): tensor for name, tensor in tensors.items() if name.startswith(prefix)}
