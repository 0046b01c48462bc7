"""Multiplies two matrices on the GPU with TensorFlow. Change it as you like: this file is yours."""

import tensorflow

tf = tensorflow.compat.v1

with tf.Graph().as_default(), tf.device("/gpu:0"):
    matrix = tf.ones([1000, 1000])
    mean = tf.reduce_mean(tf.matmul(matrix, matrix))
    with tf.Session() as session:
        print("TensorFlow", tensorflow.__version__, "on the GPU:", session.run(mean))
