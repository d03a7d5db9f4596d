"""Use bfloat16 only where the hardware has it: elsewhere it is many times slower than float32."""

import torch


def fastest_precision(device: torch.device) -> torch.autocast:
    if device.type == "cuda":
        supported = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        supported = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=supported)
