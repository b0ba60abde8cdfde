package sim

// A boxTree holds the examples of each class in boxes within boxes (a k-d tree). A
// survey takes or leaves a whole box unless the decision boundary crosses it, and
// so scores about √n of n examples in the plane.
//
// The result is that of scoring them all, bit for bit. Rounding never reverses the
// order of two numbers, so every float64 score in a box lies between those of two of its corners.
type boxTree struct {
	points []treePoint
	boxes  []box // the first two hold the classes
}

const (
	// With more features than treeDim, a boundary crosses too many of the boxes.
	treeDim = 3
	// A tree pays for its making only with so many examples, and after so many surveys.
	treeExamples, treeSurveys = 1000, 32

	leafSize = 32
	maxDepth = 48
)

// A corner is a place among the features. Those that the space lacks are 0, and change no sum.
type corner [treeDim]float64

type treePoint struct {
	x       corner
	example int
}

// A box is split only when a boundary first crosses it, which spreads the work over many steps.
type box struct {
	bounds   [2]corner // the least and the greatest of each feature
	from, to int       // its points
	depth    int       // maxDepth if it is not to be split
	halves   int       // the index of the first of its two halves, or 0
}

// surveyAgain carries out a survey that is likely to be one of many.
func (s *Space) surveyAgain(v *survey) {
	if s.tree == nil && s.dim <= treeDim && s.Len() >= treeExamples {
		s.surveys++
		if s.surveys > treeSurveys {
			s.tree = newBoxTree(s)
		}
	}
	if s.tree == nil {
		v.scan(s)
		return
	}
	clear(v.marks)
	for class, label := range [2]float64{1, -1} {
		h := halfSpace{b: label * v.weights[s.dim]}
		for j, w := range v.weights[:s.dim] {
			h.w[j] = label * w
			h.lowest[j] = negative(h.w[j])
		}
		s.tree.visit(class, &h, v)
	}
}

func newBoxTree(s *Space) *boxTree {
	t := &boxTree{points: make([]treePoint, 0, s.Len())}
	for _, label := range []int{1, -1} {
		from := len(t.points)
		for i := range s.Len() {
			if s.Label(i) == label {
				p := treePoint{example: i}
				copy(p.x[:], s.Features(i))
				t.points = append(t.points, p)
			}
		}
		t.addBox(from, len(t.points), 0)
	}
	return t
}

func (t *boxTree) addBox(from, to, depth int) {
	b := box{from: from, to: to, depth: depth}
	if to-from <= leafSize {
		b.depth = maxDepth
	}
	low, high := &b.bounds[0], &b.bounds[1]
	for k, p := range t.points[from:to] {
		for j, f := range p.x {
			if f < low[j] || k == 0 {
				low[j] = f
			}
			if f > high[j] || k == 0 {
				high[j] = f
			}
		}
	}
	t.boxes = append(t.boxes, b)
}

// split parts a box at the mean of a feature. The features take turns, but for those that cannot part it.
func (t *boxTree) split(at int) {
	b := t.boxes[at]
	points := t.points[b.from:b.to]
	for depth := b.depth; depth < min(b.depth+treeDim, maxDepth); depth++ {
		j := depth % treeDim
		if b.bounds[0][j] == b.bounds[1][j] {
			continue
		}
		mean, below := 0.0, 0
		for k := range points {
			mean += points[k].x[j]
		}
		mean /= float64(len(points))
		for k := range points {
			if points[k].x[j] < mean {
				points[k], points[below] = points[below], points[k]
				below++
			}
		}
		if below > 0 && below < len(points) {
			t.boxes[at].halves = len(t.boxes)
			t.addBox(b.from, b.from+below, depth+1)
			t.addBox(b.from+below, b.to, depth+1)
			return
		}
	}
	t.boxes[at].depth = maxDepth
}

// A halfSpace is a survey's weights times the label of one class.
type halfSpace struct {
	w      corner
	b      float64
	lowest [treeDim]uint64 // which of a box's bounds, for each feature, gives the lower score
}

func (h *halfSpace) score(x1, x2, x3 float64) float64 {
	return float64(h.w[0]*x1) + float64(h.w[1]*x2) + float64(h.w[2]*x3) + h.b
}

func (t *boxTree) visit(at int, h *halfSpace, v *survey) {
	if v.found >= v.enough {
		return
	}
	b := &t.boxes[at]
	points, side := t.points[b.from:b.to], &h.lowest
	least := h.score(b.bounds[side[0]&1][0], b.bounds[side[1]&1][1], b.bounds[side[2]&1][2]) - v.level
	most := h.score(b.bounds[^side[0]&1][0], b.bounds[^side[1]&1][1], b.bounds[^side[2]&1][2]) - v.level
	switch bounded := finite(most - least); {
	case bounded && least > v.maxError:
	case bounded && most < -v.maxError:
		v.takeAll(points)
	case b.depth == maxDepth:
		v.takeShort(points, h)
	case b.halves == 0:
		t.split(at)
		t.visit(at, h, v)
	default:
		halves := b.halves // A visit may move the boxes.
		t.visit(halves, h, v)
		t.visit(halves+1, h, v)
	}
}

func (v *survey) takeAll(points []treePoint) {
	v.found += len(points)
	if marks := v.marks; marks != nil {
		for k := range points {
			i := uint(points[k].example)
			marks[i/wordSize] |= 1 << (i % wordSize)
		}
	}
}

func (v *survey) takeShort(points []treePoint, h *halfSpace) {
	for k := range points {
		p := &points[k]
		excess := h.score(p.x[0], p.x[1], p.x[2]) - v.level
		if !isClear(excess, v.maxError) {
			excess = v.ask(p.example)
		}
		v.found += int(negative(excess))
		if i := uint(p.example); v.marks != nil {
			v.marks[i/wordSize] |= negative(excess) << (i % wordSize)
		}
	}
}
