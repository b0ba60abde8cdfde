// Package assets embeds the product's data: presets, lessons and translations.
package assets

import "embed"

// Files holds presets/NAME.json and lang/LANGUAGE/AREA.json.
//
//go:embed presets lang
var Files embed.FS
