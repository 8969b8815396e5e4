package state

// LeaseKey is the key of a Lease. Leases belong to the processes, and each is kept in a community of its own.
const LeaseKey = "lease"

// Lease is a claim by one process.
type Lease struct {
	untimed
	Holder string  `json:"holder"`
	Until  Instant `json:"until"`
	// Since is set on the lease of a line: it is when the line last began to deliver without a break.
	Since Instant `json:"since,omitempty"`
	WaitStamp
}

// Waits implements Waiter.
func (l *Lease) Waits(yield func(*Instant) bool) { Each(yield, &l.Until, &l.Since) }

// Lease returns the lease that this community stands for.
func (tx *Tx) Lease() *Lease {
	return open[Lease](tx, LeaseKey)
}
