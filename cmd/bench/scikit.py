"""Reads points as one line of JSON, then trains once for each line that holds a number of epochs."""
import json
import sys
import time

import numpy
from sklearn.linear_model import Perceptron

points = json.loads(sys.stdin.readline())
x = numpy.array([point["x"] for point in points], dtype=numpy.float64)
y = numpy.array([point["label"] for point in points])
for line in sys.stdin:
    model = Perceptron(max_iter=int(line), tol=None, shuffle=False, eta0=1)
    began = time.perf_counter_ns()
    model.fit(x, y)
    took = time.perf_counter_ns() - began
    print(json.dumps({"weights": [*model.coef_[0], model.intercept_[0]], "took": took}), flush=True)
