package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"

	"github.com/spf13/cobra"

	"croupier/bot"
)

// platformID matches the ids that the logs and audit print, and a person's id in the same form.
var platformID = regexp.MustCompile(`^[a-z]+:[\w-]+$`)

func (p process) deleteCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "delete person|community ID",
		Short: "Delete one person or one community for good",
		Example: "  croupier delete person telegram:123456789\n" +
			"  croupier delete community discord:987654321",
		Args: kindAndID,
	}
	return p.onStore(command, func(ctx context.Context, b *bot.Bot, args []string) error {
		if args[0] == "person" {
			return p.deletePerson(ctx, b, args[1])
		}
		return p.deleteCommunity(ctx, b, args[1])
	})
}

func kindAndID(command *cobra.Command, args []string) error {
	switch {
	case len(args) != 2 || args[0] != "person" && args[0] != "community":
		return fmt.Errorf("say what to delete: croupier %s", command.Use)
	case !platformID.MatchString(args[1]):
		return errors.New("an ID is the platform and its number, such as telegram:123456789 or discord:987654321")
	default:
		return nil
	}
}

func (p process) deletePerson(ctx context.Context, b *bot.Bot, id string) error {
	communities, err := b.DeletePerson(ctx, id)
	if communities > 0 {
		fmt.Fprintf(p.stdout, "deleted %s (communities: %d)\n", id, communities)
	} else if err == nil {
		return fmt.Errorf("nothing is stored of the person %s", id)
	}
	return failed(err)
}

func (p process) deleteCommunity(ctx context.Context, b *bot.Bot, id string) error {
	switch found, err := b.DeleteCommunity(ctx, id); {
	case err != nil:
		return failed(err)
	case !found:
		return fmt.Errorf("nothing is stored of the community %s", id)
	}
	fmt.Fprintf(p.stdout, "deleted %s\n", id)
	return nil
}
