// Package host is the commands that run an evening: a table that deals by itself, and word of when one opens.
package host

import "croupier/bot/internal/command"

// Commands are /host and /notify.
func Commands() []command.Spec {
	const section = command.TablesSection
	return []command.Spec{
		{Name: "notify", Section: section, Private: true, Personal: true, Funded: true, Anywhere: true, New: command.New[notify]},
	}
}
