// Package shop sells card backs, seat colours and titles for chips.
package shop

import "croupier/bot/internal/module"

// Module is /shop.
var Module = module.Module{}
