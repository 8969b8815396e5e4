// Package seeded makes the property tests of a package that imports it repeatable. -rapid.seed=0 picks a random seed.
package seeded

import (
	"flag"

	_ "pgregory.net/rapid" // for its flags
)

func init() {
	if err := flag.Set("rapid.seed", "2026"); err != nil {
		panic(err)
	}
}
