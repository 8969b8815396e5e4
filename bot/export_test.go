package bot

var (
	ErrNotEmpty = errNotEmpty
	ErrSeated   = errSeated
)
