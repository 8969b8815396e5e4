// Package badges remembers what players have achieved.
package badges

import "croupier/bot/internal/module"

// Module is /badges.
var Module = module.Module{}
