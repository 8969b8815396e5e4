package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"croupier/bot"
)

func (p process) auditCommand() *cobra.Command {
	command := &cobra.Command{Use: "audit", Short: "Check that every community's chips add up", Args: cobra.NoArgs}
	return p.onStore(command, func(ctx context.Context, b *bot.Bot, _ []string) error { return failed(p.audit(ctx, b)) })
}

func (p process) audit(ctx context.Context, b *bot.Bot) error {
	var communities, wallets, faulty int
	err := b.Audit(ctx, func(account bot.Account) {
		communities++
		wallets += len(account.Balances)
		if len(account.Faults) > 0 {
			faulty++
			fmt.Fprintf(p.stdout, "%s: %s\n", account.Community, strings.Join(account.Faults, "; "))
		}
	})
	if err != nil {
		return err
	}
	if faulty > 0 {
		return fmt.Errorf("%d of %d communities failed the audit", faulty, communities)
	}
	fmt.Fprintf(p.stdout, "ok: wallets + stakes + house + spent = chips issued (communities: %d, wallets: %d)\n", communities, wallets)
	return nil
}
