"""Use bfloat16 only where the hardware has it: elsewhere it is many times slower than float32."""

import torch
from torch import nn


def fastest_precision(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, enabled=_has_bfloat16(device))


def arrange_for_training(net: nn.Module, device: torch.device) -> None:
    """Channels-last suits bfloat16. In float32 it makes a long strip's gradients up to six times as slow."""
    layout = torch.channels_last if _has_bfloat16(device) else torch.contiguous_format
    net.to(device, memory_format=layout)  # type: ignore[call-overload]


def _has_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return torch.cpu._is_avx512_bf16_supported()
