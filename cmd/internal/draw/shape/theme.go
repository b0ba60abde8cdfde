package shape

import "image/color"

// Theme is the colours and the line weight of a picture. Blue against orange holds up
// under the common kinds of colour blindness. The page's style sheet repeats these.
type Theme struct {
	Paper, Ink, Faint, Grid    color.NRGBA
	Positive, Negative         color.NRGBA
	Correction, Mistake, Proof color.NRGBA
	Example                    color.NRGBA // the input x of a step or a probe
	// Zoom multiplies type and line widths, for a projector.
	Zoom float64
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// Light returns the light theme.
func Light() Theme {
	return Theme{
		Paper: rgb(0xffffff), Ink: rgb(0x1b2230), Faint: rgb(0x586274), Grid: rgb(0xe4e7ed),
		Positive: rgb(0x1667c4), Negative: rgb(0xc85a00), Correction: rgb(0x8a35c9),
		Mistake: rgb(0xcf1f3c), Proof: rgb(0x47760c), Example: rgb(0x08776b), Zoom: 1,
	}
}

// Dark returns the dark theme.
func Dark() Theme {
	return Theme{
		Paper: rgb(0x171b24), Ink: rgb(0xe9edf4), Faint: rgb(0xa3adbf), Grid: rgb(0x2a303d),
		Positive: rgb(0x62aeff), Negative: rgb(0xffa24d), Correction: rgb(0xd29bff),
		Mistake: rgb(0xff7088), Proof: rgb(0xa9d96a), Example: rgb(0x4fd6c0), Zoom: 1,
	}
}

// Class returns the colour and glyph of a label, +1 or −1.
func (t Theme) Class(label int) (color.NRGBA, Glyph) {
	if label > 0 {
		return t.Positive, Disc
	}
	return t.Negative, Triangle
}
