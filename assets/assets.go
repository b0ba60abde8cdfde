// Package assets embeds the product's data: presets, lessons and translations.
package assets

import "embed"

// Files holds presets/NAME.json, lessons/NUMBER-ID.json and lang/LANGUAGE/AREA.json.
//
//go:embed presets lessons lang
var Files embed.FS
