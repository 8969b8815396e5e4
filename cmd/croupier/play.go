package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"croupier/adapters/terminal"
	"croupier/config"
)

// playFlags choose one of three ways to play: at a prompt, from a script or in a browser.
type playFlags struct {
	script, pictures, listen, lang string
	json, web                      bool
	seed                           uint64
	// These say that a flag was given, even as zero or empty.
	hasSeed, hasPictures bool
}

func (p process) playCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "play",
		Short: "Play or practise in the terminal or a browser, with no token or server",
		Args:  cobra.NoArgs,
		// These are commands of the table, which someone may try in the shell.
		SuggestFor: []string{"deal", "baccarat", "drill", "puzzle", "quiz"},
	}
	var given playFlags
	flags := command.Flags()
	flags.StringVar(&given.script, "script", "", "play a group chat from this file (- for standard input) on a throwaway store")
	flags.BoolVar(&given.json, "json", false, "with --script, print one JSON object for each line")
	flags.Uint64Var(&given.seed, "seed", 0, "with --script, shuffle the same way every time")
	flags.StringVar(&given.pictures, "pictures", "", "with --script, save every picture in this folder, those of tables too")
	flags.BoolVar(&given.web, "web", false, "play in a browser, at the link that is printed")
	flags.StringVar(&given.listen, "listen", "", "with --web, the host:port at which friends can join, such as :8481")
	flags.StringVar(&given.lang, "lang", "", languageHelp())
	return p.configured(command, func(command *cobra.Command, settings config.Config, _ []string) error {
		given.hasSeed = flags.Changed("seed")
		given.hasPictures = flags.Changed("pictures")
		return p.play(command.Context(), settings, given)
	}, "CROUPIER_DATA")
}

// check refuses flags that do not go together.
func (f playFlags) check() error {
	switch {
	case f.script == "" && (f.json || f.hasSeed):
		return errors.New("--json and --seed need --script FILE")
	case f.script == "" && f.hasPictures:
		return errors.New("--pictures needs --script FILE")
	case f.pictures == "" && f.hasPictures:
		return errors.New("--pictures needs the name of a folder")
	case f.web && f.script != "":
		return errors.New("--web and --script cannot be used together")
	case !f.web && f.listen != "":
		return errors.New("--listen needs --web")
	default:
		return nil
	}
}

func (p process) play(ctx context.Context, settings config.Config, given playFlags) error {
	language, err := readLanguage(given.lang)
	if err := cmp.Or(err, given.check()); err != nil {
		return err
	}
	switch {
	case given.web:
		return p.playOnPage(ctx, settings, given.listen, language)
	case given.script == "":
		return p.playAtPrompt(ctx, settings, language)
	}
	script := terminal.Script{Out: p.stdout, JSON: given.json, Colour: p.colour(), Locale: language, Album: given.pictures}
	if given.hasSeed {
		script.NewSeed = repeatableSeeds(given.seed)
	}
	return p.playScript(ctx, script, given.script)
}

func (p process) playerName() string { return cmp.Or(p.getenv("USER"), p.getenv("USERNAME"), "player") }
