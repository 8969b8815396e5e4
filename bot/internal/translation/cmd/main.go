// This program is `make words`. It tells a translator what is left to do, and runs from the top of the repository.
package main

import (
	"flag"
	"log"
	"os"

	"croupier/bot/internal/module"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/translation"
)

func main() {
	tag := flag.String("tag", "", "the language, such as fr; all of them if empty")
	accept := flag.Bool("accept", false, "record that the messages match the English, and drop the unused ones")
	flag.Parse()
	log.SetFlags(0)
	// Unlike modules.Get, this does not panic over a slip in a translator's file.
	set, err := module.Assemble(modules.All, nil)
	if err != nil {
		log.Fatal(err)
	}
	desk, err := translation.Open("bot/internal/text", set)
	if err == nil {
		err = desk.Run(os.Stdout, *tag, *accept)
	}
	if err != nil {
		log.Fatal(err)
	}
}
