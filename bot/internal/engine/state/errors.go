package state

import (
	"errors"
	"fmt"
)

// ErrDuplicate means that the transaction's action was committed by an earlier delivery.
var ErrDuplicate = errors.New("state: action already handled")

// ErrBusy means that too many transactions are already waiting for the community.
var ErrBusy = errors.New("state: the community has too many waiting transactions")

// StoreError means that the store could not be reached or written.
type StoreError struct{ Err error }

func (e *StoreError) Error() string { return e.Err.Error() }

func (e *StoreError) Unwrap() error { return e.Err }

// NewerError refuses data that a later release wrote. Such data is never rewritten, since that would lose part of it.
type NewerError struct {
	// What describes the part that this release does not know.
	What string
}

func (e *NewerError) Error() string { return "the data has " + e.What + "; upgrade croupier" }

// NewerFormat returns the error for a format above Format.
func NewerFormat(found int) error {
	return &NewerError{What: fmt.Sprintf("format %d and this croupier reads up to format %d", found, Format)}
}

// Unknown returns the error for something stored that this release has no name for.
func Unknown(kind, name string) error {
	return &NewerError{What: fmt.Sprintf("a %s %q that this croupier does not know", kind, name)}
}
