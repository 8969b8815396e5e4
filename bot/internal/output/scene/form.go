package scene

// The kinds of block that features/forms makes. Only the page draws them.
const (
	// Form is a command's arguments, to be filled in.
	Form Kind = "form"
	// Directory is groups of buttons, each with a line that says what it leads to.
	Directory Kind = "directory"
)
