package settings

import "embed"

// Words has the settings' names and what their panel says, in each language.
//
//go:embed words
var Words embed.FS
