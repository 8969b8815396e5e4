package fake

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
