// Package admin is what runs a community: its settings, its bans and its log.
package admin

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/command/people"
	"croupier/bot/internal/module"
)

// Module is /settings, /ban, /unban and /log.
var Module = module.Module{
	Commands: []command.Spec{
		{Name: "settings", Section: command.AdminSection, Private: true, Who: command.Admin, Open: command.Always, New: command.New[settingsCommand]},
		{Name: "ban", Section: command.AdminSection, Who: command.Admin, Open: command.Always, New: people.About(ban)},
		{Name: "unban", Section: command.AdminSection, Who: command.Admin, Open: command.Always, New: people.About(unban)},
		{Name: "log", Section: command.AdminSection, Private: true, Who: command.Admin, Open: command.Always, New: command.New[log]},
	},
}
