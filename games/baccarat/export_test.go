package baccarat

// SixOnTwo returns the Banker's wins on a 6 of two cards.
func (o Odds) SixOnTwo() int64 { return o.coups[bankerWon|sixOnTwo] }
