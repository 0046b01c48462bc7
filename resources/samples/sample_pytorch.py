"""Multiplies two matrices on the GPU with PyTorch. Change it as you like: this file is yours."""

import torch

matrix = torch.ones(1000, 1000, device="cuda")
print("PyTorch", torch.__version__, "on", torch.cuda.get_device_name() + ":", (matrix @ matrix).mean().item())
