package figure

import (
	"image/color"
	"maps"
	"slices"

	"example.com/perceptron/cmd/internal/sorting"
)

const mostColours = 128

// choosePalette returns a palette for pixels counted by colour, and the index of
// each colour's nearest entry. Entry 0 is transparent. Each further entry goes to the
// colour whose pixels are worst served so far, so flat tints stay exact and never
// flicker, and the entries left over go to the anti-aliased edges.
func choosePalette(counts map[rgb]int, meter *workMeter) (color.Palette, map[rgb]uint8) {
	colours := slices.Collect(maps.Keys(counts))
	sorting.By(colours, func(colour rgb) rgb { return colour })
	pixels := make([]int64, len(colours))
	for i, colour := range colours {
		pixels[i] = int64(counts[colour])
	}
	distances := slices.Repeat([]int64{1 << 20}, len(colours)) // to the nearest entry
	palette := color.Palette{color.Transparent}
	indices := map[rgb]uint8{}
	for len(palette) < min(mostColours, len(colours)+1) {
		worst := 0
		for i := range colours {
			if pixels[i]*distances[i] > pixels[worst]*distances[worst] {
				worst = i
			}
		}
		for i, colour := range colours {
			d := distance(colour, colours[worst])
			if d < distances[i] {
				distances[i] = d
				indices[colour] = uint8(len(palette))
			}
		}
		palette = append(palette, colours[worst])
		meter.spend(len(colours))
	}
	return palette, indices
}

// distance returns the squared distance between colours, weighted roughly as people see it.
func distance(p, q rgb) int64 {
	r, g, b := int64(p>>16)-int64(q>>16), int64(p>>8&255)-int64(q>>8&255), int64(p&255)-int64(q&255)
	return 3*r*r + 4*g*g + 2*b*b
}
