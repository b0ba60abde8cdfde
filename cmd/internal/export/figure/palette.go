package figure

import (
	"maps"
	"slices"
)

const (
	transparent = 0 // the index
	mostColours = 128
)

// choosePalette returns a palette for pixels counted by colour, and the index
// of each colour's nearest entry. Entry after entry goes to the colour whose
// pixels are worst served so far, so flat tints stay exact and never flicker,
// and what is left spreads over the ramps of anti-aliased edges.
func choosePalette(counts map[rgb]int, pace *pace) (palette []rgb, indices map[rgb]uint8) {
	type need struct {
		colour          rgb
		count, distance int64
		index           uint8
	}
	needs := make([]need, 0, len(counts))
	for _, colour := range slices.Sorted(maps.Keys(counts)) {
		needs = append(needs, need{colour: colour, count: int64(counts[colour]), distance: 1 << 20})
	}
	palette = make([]rgb, transparent+1, mostColours)
	for len(palette) < mostColours {
		var worst need
		for _, n := range needs {
			if n.count*n.distance > worst.count*worst.distance {
				worst = n
			}
		}
		if worst.distance == 0 {
			break
		}
		for i := range needs {
			if d := distance(needs[i].colour, worst.colour); d < needs[i].distance {
				needs[i].distance, needs[i].index = d, uint8(len(palette))
			}
		}
		palette = append(palette, worst.colour)
		pace.spend(len(needs))
	}
	indices = make(map[rgb]uint8, len(needs))
	for _, n := range needs {
		indices[n.colour] = n.index
	}
	return palette, indices
}

// distance is squared, and weighted roughly as the eye would.
func distance(a, b rgb) int64 {
	r, g, bl := int64(a>>16)-int64(b>>16), int64(a>>8&255)-int64(b>>8&255), int64(a&255)-int64(b&255)
	return 3*r*r + 4*g*g + 2*bl*bl
}
