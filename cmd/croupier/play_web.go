package main

import (
	"context"
	"fmt"
	"net"

	"croupier/cmd/croupier/server"
	"croupier/config"
)

// playOnPage prints the link alone on standard output, for a script to open.
func (p process) playOnPage(ctx context.Context, settings config.Config, listen, lang string) error {
	advice := "Open that link in a browser. Ctrl-C closes the table."
	if listen != "" {
		if _, _, err := net.SplitHostPort(listen); err != nil {
			return fmt.Errorf("--listen must be host:port, such as :8481, not %q", listen)
		}
		advice = "Anyone who can reach that link may join by a name. Ctrl-C closes the table."
	}
	return failed(server.Local{
		Settings: settings,
		Listen:   listen,
		Name:     p.playerName(),
		Locale:   p.locale(lang),
		Language: lang,
		Log:      server.NewLog(p.stderr, settings),
		Opened: func(link string) {
			fmt.Fprintln(p.stdout, link)
			fmt.Fprintln(p.stderr, advice)
		},
	}.Run(ctx))
}
