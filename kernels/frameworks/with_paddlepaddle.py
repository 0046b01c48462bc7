"""Trains the digit network in PaddlePaddle."""

from typing import Any

import numpy
import paddle
from paddle.nn import functional

import task

has_gpu = paddle.device.is_compiled_with_cuda() and paddle.device.cuda.device_count() > 0
paddle.device.set_device("gpu" if has_gpu else "cpu")

images = paddle.to_tensor(task.tensor("images", numpy))
labels = paddle.to_tensor(task.LABELS, dtype="int64")
weights = [paddle.to_tensor(task.tensor(name, numpy), stop_gradient=False) for name in ("featureWeights", "classWeights")]


def score() -> Any:
    return functional.conv2d(functional.relu(functional.conv2d(images, weights[0])), weights[1]).flatten(1)


scores = score().detach()
for _ in range(task.STEPS):
    loss = functional.cross_entropy(score(), labels)
    task.report_loss(loss.item())
    weights = [(each - task.RATE * slope).detach() for each, slope in zip(weights, paddle.grad(loss, weights))]
    for each in weights:
        each.stop_gradient = False
task.finish(paddle.__version__, paddle.device.cuda.get_device_name() if scores.place.is_gpu_place() else "", scores.numpy())
