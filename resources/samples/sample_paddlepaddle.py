"""Multiplies two matrices on the GPU with PaddlePaddle. Change it as you like: this file is yours."""

import paddle

paddle.set_device("gpu")
matrix = paddle.ones([1000, 1000])
print("PaddlePaddle", paddle.__version__, "on the GPU:", float(paddle.matmul(matrix, matrix).mean()))
