"""Multiplies two matrices on the GPU with CuPy. Change it as you like: this file is yours."""

import cupy

matrix = cupy.ones((1000, 1000), dtype=cupy.float32)
print("CuPy", cupy.__version__, "on the GPU:", (matrix @ matrix).mean())
