package server

import (
	"io"
	"log/slog"
	"strings"

	"croupier/config"
)

// hider replaces the secrets in a text.
func hider(settings config.Config) *strings.Replacer {
	var pairs []string
	for _, secret := range settings.Secrets() {
		pairs = append(pairs, secret, "[hidden]")
	}
	return strings.NewReplacer(pairs...)
}

// NewLog writes JSON lines. The adapters keep secrets out of their errors, and the log hides any that slip through.
func NewLog(out io.Writer, settings config.Config) *slog.Logger {
	secrets := hider(settings)
	hide := func(_ []string, attr slog.Attr) slog.Attr {
		if attr.Key == "error" {
			attr.Value = slog.StringValue(secrets.Replace(attr.Value.String()))
		}
		return attr
	}
	return slog.New(slog.NewJSONHandler(out, &slog.HandlerOptions{Level: settings.LogLevel, ReplaceAttr: hide}))
}
