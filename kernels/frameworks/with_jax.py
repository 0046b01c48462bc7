"""Trains the digit network in JAX."""

from typing import Any, List

import jax
import jax.numpy as jnp

import task

images = task.tensor("images", jnp)
truth = jax.nn.one_hot(jnp.asarray(task.LABELS), 10)


def score(weights: List[Any]) -> Any:
    hidden = jax.nn.relu(jax.lax.conv(images, weights[0], (1, 1), "VALID"))
    return jax.lax.conv(hidden, weights[1], (1, 1), "VALID").reshape(truth.shape)


def learn(weights: List[Any]) -> Any:
    loss, slopes = jax.value_and_grad(lambda at: -(truth * jax.nn.log_softmax(score(at))).sum(1).mean())(weights)
    return loss, [each - task.RATE * slope for each, slope in zip(weights, slopes)]


weights = [task.tensor("featureWeights", jnp), task.tensor("classWeights", jnp)]
scores = jax.jit(score)(weights)
compiled = jax.jit(learn)
for _ in range(task.STEPS):
    loss, weights = compiled(weights)
    task.report_loss(loss)
device = list(scores.devices())[0] if hasattr(scores, "devices") else scores.device()
task.finish(jax.__version__, device.device_kind if device.platform in ("gpu", "cuda") else "", scores)
