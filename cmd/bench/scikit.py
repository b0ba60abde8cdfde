"""Reads points as JSON, trains for the epochs that the argument gives, and prints the weights and the times."""
import json
import sys
import time

import numpy
from sklearn.linear_model import Perceptron

points = json.load(sys.stdin)
x = numpy.array([point["x"] for point in points], dtype=numpy.float64)
y = numpy.array([point["label"] for point in points])
Perceptron(max_iter=1, tol=None).fit(x, y)  # This keeps any one-off cost of a first fit out of the time.
model = Perceptron(max_iter=int(sys.argv[1]), tol=None, shuffle=False, eta0=1)
began, began_cpu = time.perf_counter_ns(), time.process_time_ns()
model.fit(x, y)
took, cpu = time.perf_counter_ns() - began, time.process_time_ns() - began_cpu
print(json.dumps({"weights": [*model.coef_[0], model.intercept_[0]], "took": took, "cpu": cpu}))
