package state

// UnexportedRecords are the stored types that a test outside the package cannot name.
var UnexportedRecords = map[string]any{
	"log": logRecord{}, "forgotten": forgotten{}, "handle": handle{}, "shelf": shelf{}, "item": shelved{},
}
