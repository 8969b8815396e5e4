package scene

// Timer is the time that is left for a question.
type Timer struct {
	// Ends is in Unix milliseconds, by the server's clock.
	Ends int64 `json:"ends"`
	// Seconds is how long it was to begin with.
	Seconds int `json:"seconds"`
}
