package fake

import "strings"

// Registered lists every slash command, subcommand and option, each after its parents, as in "odds streak trials".
func (d *Discord) Registered() []string {
	return locked(&d.world, func() []string { return listPaths("", d.commands) })
}

func listPaths(parents string, options []slashOption) []string {
	var paths []string
	for _, option := range options {
		path := parents + option.Name
		paths = append(paths, path)
		paths = append(paths, listPaths(path+" ", option.Options)...)
	}
	return paths
}

// Listing is what is registered of a command, a subcommand or an option.
type Listing struct {
	Type        int
	Least, Most float64
	Choices     []string
	// Simplified and Traditional are its descriptions in zh-CN and zh-TW.
	Simplified, Traditional string
	Contexts, Installs      []int
	// Names are its names by locale, and ChoiceNames those of each of its Choices.
	Names       map[string]string
	ChoiceNames []map[string]string
}

// Listing describes one of the paths that Registered gives.
func (d *Discord) Listing(path string) Listing {
	defer d.lock()()
	o := slashOption{Options: d.commands}
	for name := range strings.FieldsSeq(path) {
		var found bool
		if o, found = named(o.Options, name); !found {
			d.complain("%q is not registered", path)
		}
	}
	listing := Listing{
		Type:        o.Type,
		Least:       o.Least,
		Most:        o.Most,
		Simplified:  o.Descriptions["zh-CN"],
		Traditional: o.Descriptions["zh-TW"],
		Contexts:    o.Contexts,
		Installs:    o.Installs,
		Names:       o.Names,
	}
	for _, choice := range o.Choices {
		listing.Choices = append(listing.Choices, choice.text())
		listing.ChoiceNames = append(listing.ChoiceNames, choice.Names)
	}
	return listing
}
