package proof

import "slices"

// view shows a row as y·((x − centre)·scale, lift), with no value above 1.
type view struct {
	centre, scale []float64
	lift          float64
}

// trueView keeps the body's shape.
func (b body) trueView() view {
	size := slices.Max(b.reach)
	if b.paired || !b.bias {
		return view{make([]float64, b.dim), slices.Repeat([]float64{inversePowerOfTwo(size)}, b.dim), 0}
	}
	unit := inversePowerOfTwo(max(size, 1))
	return view{make([]float64, b.dim), slices.Repeat([]float64{unit}, b.dim), unit}
}

// evenView gives every feature the same range. It keeps only which blends are 0.
func (b body) evenView() view {
	v := view{make([]float64, b.dim), make([]float64, b.dim), 1}
	for j, size := range b.reach {
		if b.bias {
			v.centre[j] = float64(b.low[j]/2) + float64(b.high[j]/2)
			size = max(b.high[j]-v.centre[j], leastReach)
		}
		v.scale[j] = inversePowerOfTwo(size)
	}
	return v
}
