package main

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"croupier/adapters/terminal"
	"croupier/bot"
	"croupier/bot/chat"
	"croupier/config"
	"croupier/games/cards"
	"croupier/internal/server"
	"croupier/internal/textfile"
	"croupier/store/bolt"
)

func (p process) playCommand() *cobra.Command {
	command := &cobra.Command{Use: "play", Short: "Play in the terminal or a browser, with no token or server", Args: cobra.NoArgs}
	path := command.Flags().String("script", "", "play a group chat from this file (- for standard input) on a throwaway store")
	asJSON := command.Flags().Bool("json", false, "with --script, print one JSON object for each line")
	seed := command.Flags().Uint64("seed", 0, "with --script, shuffle the same way every time")
	album := command.Flags().String("pictures", "", "with --script, save every picture in this folder, those of tables too")
	onPage := command.Flags().Bool("web", false, "play in a browser, at the link that is printed")
	listen := command.Flags().String("listen", "", "with --web, the host:port at which friends can join, such as :8481")
	lang := command.Flags().String("lang", "", languageHelp())
	return p.configured(command, func(command *cobra.Command, settings config.Config, _ []string) error {
		seeded := command.Flags().Changed("seed")
		pictured := command.Flags().Changed("pictures")
		language, err := readLanguage(*lang)
		switch {
		case err != nil:
			return err
		case *path == "" && (*asJSON || seeded):
			return errors.New("--json and --seed need --script FILE")
		case *path == "" && pictured:
			return errors.New("--pictures needs --script FILE")
		case *album == "" && pictured:
			return errors.New("--pictures needs the name of a folder")
		case *onPage && *path != "":
			return errors.New("--web and --script cannot be used together")
		case !*onPage && *listen != "":
			return errors.New("--listen needs --web")
		case *onPage:
			return p.playOnPage(command.Context(), settings, *listen, language)
		case *path == "":
			return p.playAlone(command.Context(), settings, language)
		}
		script := terminal.Script{Out: p.stdout, JSON: *asJSON, Colour: p.colour(), Locale: language, Album: *album}
		if seeded {
			script.NewSeed = repeatableSeeds(*seed)
		}
		return p.playScript(command.Context(), script, *path)
	}, "CROUPIER_DATA")
}

func repeatableSeeds(from uint64) func() cards.Seed {
	var key [32]byte
	binary.BigEndian.PutUint64(key[:], from)
	random := rand.NewChaCha8(key)
	return func() (seed cards.Seed) {
		_, _ = random.Read(seed[:]) // it always fills the slice
		return seed
	}
}

func (p process) playScript(ctx context.Context, script terminal.Script, path string) error {
	source := p.stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		source = file
	}
	if script.Album != "" {
		if err := os.MkdirAll(script.Album, 0o755); err != nil {
			return fmt.Errorf("--pictures: %w", err)
		}
	}
	dir, err := os.MkdirTemp("", "croupier-script-")
	if err != nil {
		return failure{err}
	}
	defer os.RemoveAll(dir)
	if script.Store, err = bolt.Open(filepath.Join(dir, "script.db"), bolt.Options{Throwaway: true}); err != nil {
		return failure{err}
	}
	defer script.Store.Close()
	err = script.Run(ctx, source)
	if _, unreadable := errors.AsType[*terminal.LineError](err); unreadable {
		return fmt.Errorf("%s, %w", path, err)
	}
	return failed(err)
}

func (p process) playAlone(ctx context.Context, settings config.Config, lang string) error {
	file, err := server.OpenFile(settings, "play.db", "quit the other `croupier play` first")
	if err != nil {
		return err
	}
	defer file.Close()
	pictures, _ := settings.DataPath("pictures") // the same folder has just been found for the file
	prompt := terminal.Prompt{
		Screen:      &terminal.Screen{Out: p.stdout, Colour: p.colour(), PictureDir: pictures},
		ReadLine:    lineReader(p.stdin),
		Name:        p.playerName(),
		Locale:      p.locale(lang),
		Language:    lang,
		Interrupter: &terminal.Interrupter{},
	}
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	divertInterrupts(ctx, prompt.Interrupter, quit)
	in, typed := descriptor(p.stdin)
	if out, watched := descriptor(p.stdout); typed && watched {
		before, err := term.MakeRaw(in)
		if err != nil {
			return failure{err}
		}
		defer func() {
			_ = term.Restore(in, before)
			fmt.Fprintln(p.stdout)
		}()
		editor := term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{prompt.Interrupter.Watch(p.stdin), p.stdout}, "> ")
		if width, height, err := term.GetSize(out); err == nil && width > 0 {
			_ = editor.SetSize(width, height)
		}
		prompt.Screen.Out, prompt.ReadLine = editor, editor.ReadLine
	}
	b := bot.New(bot.Options{
		Store: file, Senders: map[string]chat.Sender{terminal.Platform: prompt.Screen}, Unlimited: true, Log: server.NewLog(p.stderr, settings),
	})
	return failed(prompt.Run(ctx, b))
}

// divertInterrupts has SIGINT stop a simulation if one is running, and quit otherwise.
func divertInterrupts(ctx context.Context, interrupter *terminal.Interrupter, quit func()) {
	// The program's own handler would end the context at the first one.
	signal.Reset(os.Interrupt)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt)
	go func() {
		defer signal.Stop(signals)
		for {
			select {
			case <-ctx.Done():
				return
			case <-signals:
				if !interrupter.Interrupt() {
					quit()
				}
			}
		}
	}()
}

func lineReader(r io.Reader) func() (string, error) {
	lines := textfile.Lines(r)
	return func() (string, error) {
		if lines.Scan() {
			return lines.Text(), nil
		}
		return "", cmp.Or(lines.Err(), io.EOF)
	}
}
