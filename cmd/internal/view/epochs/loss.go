package epochs

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
)

// A loss that reaches this is on its way to diverging, and only a logarithmic scale shows how.
const mostLinear = 1000

// drawable is false for a loss that is missing or has overflowed.
func drawable(loss float64) bool { return loss >= 0 && loss <= math.MaxFloat64 }

// drawWithLoss draws the losses on the left scale and the mistakes on the right one.
// The updates are left out, because every step makes one.
func drawWithLoss(c *scene.Panel, h history, first, now float64) {
	mistakes := series{Key: scene.Key{Name: c.T("view.staircase.mistakes"), Glyph: shape.Cross, Radius: 4, Colour: c.Mistake}}
	loss := series{Key: scene.Key{Name: c.T("view.loss"), Glyph: shape.Disc, Radius: 4, Colour: c.Ink}}
	test := series{Key: scene.Key{Name: c.T("view.epochs.test-loss"), Glyph: shape.Diamond, Radius: 5, Colour: c.Example}}
	last, most := max(now, first+5), 0
	for _, s := range h.samples {
		mistakes.places = append(mistakes.places, scene.Place{float64(s.epoch), float64(s.mistakes)})
		loss.addLoss(s.epoch, s.loss)
		test.addLoss(s.epoch, s.testLoss)
		last, most = max(last, float64(s.epoch)), max(most, s.mistakes)
	}
	var region [4]float64
	var logarithmic bool
	region[2], region[3], logarithmic = scaleLosses(loss, test)
	if logarithmic {
		h.Note(c.T("view.epochs.logarithmic"))
	}
	if len(loss.places) < len(h.samples) {
		h.Note(c.T("view.epochs.overflow"))
	}
	keys := []scene.Key{loss.Key, mistakes.Key}
	if len(test.places) > 0 {
		keys = []scene.Key{loss.Key, test.Key, mistakes.Key}
	}
	area := c.BesideCounts(c.DrawKey(c.DrawWording(h.Wording, 0), keys...), 2*most)
	region[0], region[1] = c.CountRange(first, last, area.Width())
	p := c.NewChart(area, region, true, c.T("view.epochs.axis"), loss.Name)
	if logarithmic {
		p.ShowPowers()
	}
	p.DrawAxes()
	counts := c.DrawCountAxis(p, most+most/8+1, 0.04, mistakes.Name, c.Mistake)
	top := p.MarkNow(now)
	reached := float64(c.Lab.Progress().Epochs)
	drawSeries(counts, mistakes, h.past)
	drawSeries(p, test, test.upTo(reached))
	drawSeries(p, loss, loss.upTo(reached))
	labelNow(p, top)
}

func (s *series) addLoss(epoch int, loss float64) {
	if drawable(loss) {
		s.places = append(s.places, scene.Place{float64(epoch), loss})
	}
}

// upTo counts the places that are not after an epoch.
func (s series) upTo(epoch float64) (count int) {
	for count < len(s.places) && s.places[count][0] <= epoch {
		count++
	}
	return count
}

// scaleLosses returns an axis for some series. If that is logarithmic, it turns their losses into powers of ten.
func scaleLosses(all ...series) (low, high float64, logarithmic bool) {
	least, highest := 1.0, 0.0
	for _, s := range all {
		for _, x := range s.places {
			least, highest = min(least, x[1]), max(highest, x[1])
		}
	}
	if highest < mostLinear {
		if highest == 0 {
			highest = 1
		}
		low, high = scene.LossRange(highest, 0.04)
		return low, high, false
	}
	least = max(least, 1e-9)
	for _, s := range all {
		for i, x := range s.places {
			s.places[i][1] = math.Log10(max(least, x[1]))
		}
	}
	low, high = math.Floor(math.Log10(least)), math.Ceil(math.Log10(highest))
	return low - 0.04*(high-low), high + 0.08*(high-low), true
}
