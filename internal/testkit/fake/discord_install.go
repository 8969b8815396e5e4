package fake

import (
	"fmt"
	"net/http"
	"slices"
)

// userInstall is the integration type of an application that a person has added to their own account.
const userInstall = 1

// The contexts of an interaction.
const (
	inServer = iota
	inBotDM
	inOtherDM
)

// KeepOut makes a room one that the bot is no member of, where only a person's own install reaches it.
// A room in group 0 becomes a direct message between people.
func (d *Discord) KeepOut(room Room) {
	defer d.lock()()
	d.keptOut[room] = true
}

func (d *Discord) describeApplication(*restCall) (int, object) {
	installs := object{"0": object{}}
	if d.quirks.UserInstall {
		installs["1"] = object{}
	}
	return http.StatusOK, object{
		"id": applicationID, "name": "Croupier", "verify_key": d.PublicKey(), "integration_types_config": installs,
		"interactions_endpoint_url": d.quirks.Endpoint,
	}
}

func (d *Discord) checkInstalls(commands []slashOption) error {
	for _, command := range commands {
		forUsers := slices.Contains(command.Installs, userInstall)
		switch {
		case forUsers && !d.quirks.UserInstall:
			return fmt.Errorf("%s is for user installs, which are switched off", command.Name)
		case !forUsers && slices.Contains(command.Contexts, inOtherDM):
			return fmt.Errorf("%s is for a context that only a user install reaches", command.Name)
		}
	}
	return nil
}

func (d *Discord) contextOf(room Room) int {
	switch {
	case room.Group != 0:
		return inServer
	case d.keptOut[room]:
		return inOtherDM
	default:
		return inBotDM
	}
}

// offers reports whether a client lists a command in a room.
func (d *Discord) offers(room Room, command slashOption) bool {
	installed := !d.keptOut[room] || slices.Contains(command.Installs, userInstall)
	return installed && slices.Contains(command.Contexts, d.contextOf(room))
}

// describeInstall adds which installs an interaction came through. Once they can, all people have their own.
func (d *Discord) describeInstall(payload object, room Room, who Person) {
	owners := object{}
	if !d.keptOut[room] {
		owners["0"] = guildID(room)
	}
	if d.quirks.UserInstall {
		owners["1"] = fmt.Sprint(who.ID)
	}
	payload["authorizing_integration_owners"] = owners
	payload["context"] = d.contextOf(room)
}
