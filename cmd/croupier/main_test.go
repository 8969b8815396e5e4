package main

import (
	"os"
	"testing"

	"croupier/internal/testkit/stage"
)

// asChild makes the test binary act as croupier itself, so that tests can kill a real process.
const asChild = "CROUPIER_TEST_CHILD"

func TestMain(m *testing.M) {
	if os.Getenv(asChild) != "" {
		main()
	}
	m.Run()
}

var (
	alice = stage.Alice
	bob   = stage.Bob
	carol = stage.Carol
	owner = stage.Owner
)
