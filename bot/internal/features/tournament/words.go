package tournament

import "embed"

// Words has what the feature says and answers to, in each language.
//
//go:embed words
var Words embed.FS
