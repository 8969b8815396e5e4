package server

import (
	"io"
	"log/slog"
	"strings"

	"croupier/config"
)

// NewLog writes JSON lines. The adapters keep secrets out of their errors; this is the second fence.
func NewLog(out io.Writer, settings config.Config) *slog.Logger {
	var pairs []string
	for _, secret := range settings.Secrets() {
		pairs = append(pairs, secret, "[hidden]")
	}
	secrets := strings.NewReplacer(pairs...)
	hide := func(_ []string, attr slog.Attr) slog.Attr {
		if attr.Key == "error" {
			attr.Value = slog.StringValue(secrets.Replace(attr.Value.String()))
		}
		return attr
	}
	return slog.New(slog.NewJSONHandler(out, &slog.HandlerOptions{Level: settings.LogLevel, ReplaceAttr: hide}))
}
