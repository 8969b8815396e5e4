// Package format writes cards, chips and figures, before they are in any language.
package format

import (
	"slices"
	"strings"

	"croupier/internal/markup"
)

// Indent sets a line under the one before. Platforms trim ordinary spaces.
const Indent = "\u2003"

// Each writes each item.
func Each[T any](items []T, write func(T) string) []string {
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = write(item)
	}
	return written
}

// Join writes each item, with a separator between.
func Join[T any](items []T, separator string, write func(T) string) string {
	return strings.Join(Each(items, write), separator)
}

// Bold sets text in bold.
func Bold(s string) string { return markup.Bold.Wrap(s) }

// Dotted joins the parts that are not empty, with dots between.
func Dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), " · ")
}
