"""Multiplies two matrices on the GPU with JAX. Change it as you like: this file is yours."""

import jax

gpu = jax.devices("gpu")[0]
matrix = jax.device_put(jax.numpy.ones((1000, 1000)), gpu)
print("JAX", jax.__version__, "on", gpu.device_kind + ":", (matrix @ matrix).mean())
